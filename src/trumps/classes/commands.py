"""What a pupil or the teacher can ask of a class. Sending one twice does no harm."""

from typing import Annotated

from msgspec import Meta, Struct, field

from trumps.classes.classroom import MOST_CATEGORIES, MOST_PUPILS, Key, Note, Task, Title, When

Figures = Annotated[dict[Key, Title], Meta(max_length=MOST_CATEGORIES)]
DeckName = Annotated[str, Meta(max_length=255)]


class Command(Struct, frozen=True, omit_defaults=True):
    pass


class Enrol(Command, frozen=True, tag="enrol"):
    name: Title
    avatar: Title


class ComeBack(Command, frozen=True, tag="come_back"):
    """Move a pupil's place to this device."""

    key: Title


class OwnCommand(Command, frozen=True):
    """Only that pupil's device may send these."""

    pupil: Key


class HandOn(OwnCommand, frozen=True, tag="hand_on"):
    """Leave this device, and keep the place."""


class Write(OwnCommand, frozen=True, tag="write"):
    """Only the fields that it names change, so that an older tab undoes nothing."""

    name: Title | None = None
    about: Note | None = None
    figures: Figures = field(default_factory=dict)


class SendIn(OwnCommand, frozen=True, tag="send_in"):
    sure: bool = False
    """Even though something on the card was questioned."""


class Answer(OwnCommand, frozen=True, tag="answer"):
    when: When
    question: int
    """How many the pupil has answered before it."""
    choice: int
    shown: str | None = None
    """The question's tag. If the quiz has changed since it was shown, the answer is left."""


class TeacherCommand(Command, frozen=True):
    """Only the teacher may send these."""


class RenamePupil(TeacherCommand, frozen=True, tag="rename"):
    pupil: Key
    name: Title


class ClearRoll(TeacherCommand, frozen=True, tag="clear_roll"):
    pupils: Annotated[tuple[Key, ...], Meta(max_length=MOST_PUPILS)]
    """Those that the teacher chose. Anyone who has joined since stays."""


class SignOut(TeacherCommand, frozen=True, tag="sign_out"):
    """Every tablet forgets its pupils."""


class ChangeKey(TeacherCommand, frozen=True, tag="change_key"):
    pupil: Key


class Door(TeacherCommand, frozen=True, tag="door"):
    open: bool


class PauseAll(TeacherCommand, frozen=True, tag="pause"):
    paused: bool


class Gather(TeacherCommand, frozen=True, tag="gather"):
    """Stop what the class is doing, and show the code."""


class Range(Struct, frozen=True, omit_defaults=True):
    least: Title | None = None
    most: Title | None = None


class SetTask(TeacherCommand, frozen=True, tag="set_task"):
    task: Task
    ranges: dict[Key, Range] = field(default_factory=dict)
    """Ends that were typed, by category. They are read as a pupil's figures are."""
    is_first: bool = False
    """It is not meant as a change to the task that the class has."""


class GoOnMaking(TeacherCommand, frozen=True, tag="make"):
    pass


class TeachDeck(TeacherCommand, frozen=True, tag="teach_deck"):
    """Set the task that a deck makes."""

    deck: DeckName


class Correct(TeacherCommand, frozen=True, tag="correct"):
    pupil: Key
    name: Title | None = None
    about: Note | None = None
    figures: Figures = field(default_factory=dict)


class Approve(TeacherCommand, frozen=True, tag="approve"):
    cards: dict[Key, int]
    """The revision that the teacher saw, by pupil. A card that has changed since is left."""


class SendBack(TeacherCommand, frozen=True, tag="send_back"):
    pupil: Key
    note: Note = ""


class NewDeck(TeacherCommand, frozen=True, tag="new_deck"):
    """Leave the deck in the library, and give everyone a blank card."""


class ChooseDeck(TeacherCommand, frozen=True, tag="choose_deck"):
    deck: DeckName
    """Empty for the class's own."""


class StartQuiz(TeacherCommand, frozen=True, tag="quiz"):
    when: When | None = None
    """With none, it is only made ready for the teacher to read."""
    fresh: bool = False


class DropQuestion(TeacherCommand, frozen=True, tag="drop_question"):
    tag: Title


class AddQuestion(TeacherCommand, frozen=True, tag="add_question"):
    text: Note
    answers: Annotated[tuple[Title, ...], Meta(max_length=4)]
    """The right one first."""


class Deal(TeacherCommand, frozen=True, tag="deal"):
    after_round: int
    """How many there have been, so that two presses deal once."""
    minutes: Annotated[int, Meta(ge=1, le=60)] = 5
    size: Annotated[int, Meta(ge=2, le=8)] = 4
    knockout: bool = False


class EndRound(TeacherCommand, frozen=True, tag="end_round"):
    round: int


Simple = (
    Enrol
    | ComeBack
    | HandOn
    | Write
    | SendIn
    | Answer
    | RenamePupil
    | ClearRoll
    | SignOut
    | ChangeKey
    | Door
    | PauseAll
    | Gather
    | SetTask
    | GoOnMaking
    | Correct
    | Approve
    | SendBack
    | DropQuestion
    | AddQuestion
    | EndRound
)
"""Those that need nothing but the class's document."""

AnyCommand = Simple | NewDeck | TeachDeck | ChooseDeck | StartQuiz | Deal
