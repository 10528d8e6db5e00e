"""All that is known of one class. Encoded as JSON, it is part of the database format."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from trumps.core.deck import Number
from trumps.core.errors import TrumpsError
from trumps.core.language import Translations
from trumps.core.look import Crop
from trumps.core.questions import Question
from trumps.decks.importing.corrections import Mark

MOST_PUPILS = 60
MOST_CATEGORIES = 8
TITLE_LENGTH = 40
UNIT_LENGTH = 20
NOTE_LENGTH = 140

Title = Annotated[str, Meta(max_length=TITLE_LENGTH)]
Note = Annotated[str, Meta(max_length=NOTE_LENGTH)]
Key = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{1,24}\Z")]
When = Literal["before", "after"]
Activity = Literal["gather", "make", "before", "play", "after"]
Status = Literal["draft", "sent", "returned", "approved"]


class Measure(Struct, frozen=True):
    """A category that the teacher has set."""

    key: Key
    """Figures are kept under this, so that renaming a category loses none."""
    name: Title
    unit: Annotated[str, Meta(max_length=UNIT_LENGTH)] = ""
    lower: bool = False
    least: float | None = None
    most: float | None = None
    kind: Literal["fact", "date", "opinion"] = "fact"

    @property
    def is_rating(self) -> bool:
        is_scale = not self.unit and self.least in (0, 1) and self.most in (5, 10, 100)
        return is_scale or self.kind == "opinion"


class Task(Struct, frozen=True):
    topic: Title
    categories: Annotated[tuple[Measure, ...], Meta(max_length=MOST_CATEGORIES)]
    subjects: tuple[str, ...] = ()
    usual_mark: Mark | None = None
    """The teacher's decimal mark, by which every pupil's 1.200 is read."""
    answers: dict[Title, dict[Key, float]] = field(default_factory=dict)
    """The answer key, by subject and category. No pupil is sent it."""


class Amount(Struct, frozen=True, omit_defaults=True):
    value: Number
    unit: str = ""
    guessed: bool = False
    """What was typed, such as 2-3, is not just this number."""
    text: str = ""
    """What the card shows instead, such as 1600 BC."""


class Work(Struct, frozen=True):
    """A pupil's card."""

    name: str = ""
    about: str = ""
    figures: dict[str, str] = field(default_factory=dict)
    """As typed, by the category's key."""
    picture: str = ""
    crop: Crop | None = None
    status: Status = "draft"
    note: str = ""
    """From the teacher."""
    revision: int = 0
    """An approval names it, so that only what the teacher has seen is approved."""
    amounts: dict[str, Amount] | None = None
    """Those of the figures that are numbers."""

    @property
    def is_in(self) -> bool:
        return self.status in ("sent", "approved")

    def amount(self, category: Measure) -> Amount | None:
        return self.amounts.get(category.key) if self.amounts else None

    def revised(self, **changes: Any) -> Self:
        changed = replace(self, **changes)
        return self if changed == self else replace(changed, revision=self.revision + 1)


class Pupil(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    avatar: str
    device: str
    """Empty once they have handed their tablet on."""
    key: str
    """What they type to get their place back."""
    seen_at: float
    subject: str = ""
    work: Work = Work()


class Group(Struct, frozen=True):
    table: str
    pupils: tuple[str, ...]
    """By seat. Bots have the seats after theirs."""
    games: int = 0
    """How many of the table's games are in `moves` and `points`."""
    moves: int = 0
    points: dict[str, int] = field(default_factory=dict)
    """Only for pupils who have come to the table."""
    helped: tuple[str, ...] = ()
    """Those for whom a bot played part of the round."""
    since: dict[str, int | None] = field(default_factory=dict)
    """A seat's points in the present game when its pupil took it back. None until they do."""

    def earned(self, won: Mapping[str, int]) -> dict[str, int]:
        """The pupils' own share of what their seats have in the present game."""
        return {
            who: max(-had, won[who] - start)
            for who, had in self.points.items()
            if who in won and (start := self.since.get(who, 0)) is not None
        }


class Round(Struct, frozen=True):
    groups: tuple[Group, ...]
    seconds: int
    ends_at: float
    over: bool = False


class Quiz(Struct, frozen=True):
    """The same questions are asked before and after, only in that order, to compare the two."""

    title: str
    deck: str
    """A digest."""
    questions: tuple[Question, ...]
    answers: dict[When, dict[str, tuple[int | None, ...]]]
    """Each pupil's choices, in the order of the questions."""
    translations: Translations = {}
    """The deck's, for the texts that are asked about."""
    source: str | None = None
    """The chosen deck's name, or empty for the class's own. Release 0.2.0 noted only the title."""
    is_past: bool = False
    """It is kept for its results, and no longer follows a deck."""
    withdrawn: tuple[int, ...] = ()
    """Questions that a correction has spoilt. Their answers wait, unmarked."""
    dropped: tuple[int, ...] = ()
    """By the teacher."""
    retired: tuple[int, ...] = ()
    """Questions about a card that is out. Their answers keep their marks."""
    makers: dict[str, str] = field(default_factory=dict)
    """Once it is past, the name that each pupil's card had."""

    @property
    def asked(self) -> list[int]:
        left_out = self.withdrawn + self.dropped + self.retired
        return [number for number in range(len(self.questions)) if number not in left_out]

    @property
    def marked(self) -> list[int]:
        given = {
            n for when, of in self.answers.items() for p in of for n in self.answers_of(p, when)
        }
        return sorted({*self.asked, *given.intersection(self.retired)} - {*self.dropped})

    def asked_of(self, pupil: str, when: When) -> list[int]:
        """Not again if their first answer is out, since only a guess would have got better."""
        first = self.answers_of(pupil, "before") if when == "after" else {}
        spent = {n for n, choice in first.items() if self.questions[n].choices[choice].is_out}
        return [number for number in self.asked if number not in spent]

    def answers_of(self, pupil: str, when: When) -> dict[int, int]:
        given = enumerate(self.answers[when].get(pupil, ()))
        return {number: choice for number, choice in given if choice is not None}

    def left_for(self, pupil: str, when: When) -> list[int]:
        given = self.answers_of(pupil, when) | self.answers_of(pupil, "after")
        return [number for number in self.asked_of(pupil, when) if number not in given]


class Published(Struct, frozen=True):
    """The class's own deck, as it was last put in the library."""

    name: str
    cards: str
    """A digest of what it was made from."""
    file: str
    """A digest by which to tell whether it has been edited since."""


class Classroom(Struct, frozen=True, kw_only=True, omit_defaults=True):
    code: str
    name: str
    is_open: bool = True
    paused_at: float | None = None
    activity: Activity = "gather"
    pupils: tuple[Pupil, ...] = ()
    task: Task | None = None
    published: Published | None = None
    left_decks: tuple[str, ...] = ()
    """The names of this task's earlier decks, which the teacher edited."""
    chosen_deck: str = ""
    """An existing deck to use instead of the class's own."""
    rounds: tuple[Round, ...] = ()
    quizzes: tuple[Quiz, ...] = ()
    used_at: float = 0
    """About when anyone last did anything, which tells one lesson from the next."""
    rests: int = 0
    """How often it has woken from a rest, in which its tablets may have changed hands."""

    @property
    def host(self) -> str:
        """The class hosts its tables under this name, which no device can have."""
        return f"class {self.code}"

    @property
    def running(self) -> Round | None:
        return self.rounds[-1] if self.rounds and not self.rounds[-1].over else None

    @property
    def groups(self) -> tuple[Group, ...]:
        return self.running.groups if self.running else ()

    @property
    def other_deck(self) -> str:
        """The chosen deck, unless that is the class's own."""
        is_own = self.published and self.chosen_deck == self.published.name
        return "" if is_own else self.chosen_deck

    @property
    def open_quiz(self) -> When | None:
        activity = self.activity
        return "before" if activity == "before" else "after" if activity == "after" else None

    def results(self) -> list[Quiz]:
        """Any that were answered, and last the one in use."""
        answered = [quiz for quiz in self.quizzes[:-1] if any(quiz.answers.values())]
        return [quiz for quiz in (*answered, *self.quizzes[-1:]) if not quiz.is_past or quiz.marked]

    def time_left(self, now: float) -> float:
        """Below zero while the last tricks are played."""
        return self.rounds[-1].ends_at - (self.paused_at or now)

    def pupil(self, wanted: str) -> Pupil:
        for pupil in self.pupils:
            if pupil.id == wanted:
                return pupil
        raise TrumpsError.coded("class.no-pupil", "That pupil is no longer in the class.")

    def pupils_on(self, device: str) -> list[Pupil]:
        return [pupil for pupil in self.pupils if pupil.device == device]

    def with_pupil(self, wanted: str, **changes: Any) -> Self:
        changed = replace(self.pupil(wanted), **changes)
        return replace(self, pupils=tuple(changed if p.id == wanted else p for p in self.pupils))

    def with_round(self, **changes: Any) -> Self:
        return replace(self, rounds=(*self.rounds[:-1], replace(self.rounds[-1], **changes)))

    def pictures(self) -> set[str]:
        return {pupil.work.picture for pupil in self.pupils} - {""}

    def helped_in(self, pupil: str) -> list[bool]:
        return [any(pupil in group.helped for group in each.groups) for each in self.rounds]

    def points_of(self, pupil: str) -> list[int | None]:
        """For each round. None is a round that they missed."""
        return [
            next((group.points[pupil] for group in each.groups if pupil in group.points), None)
            for each in self.rounds
        ]
