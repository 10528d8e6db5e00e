"""What several of a class's screens show."""

from collections.abc import Sequence

import msgspec
from cachetools import TTLCache, cached
from msgspec import Struct

from trumps.classes import cards
from trumps.classes.card_checks import Doubt
from trumps.classes.classroom import Activity, Classroom, Group, Pupil, Work
from trumps.classes.live import GroupProgress, LiveClass
from trumps.classes.roll import is_here
from trumps.core.language import reader
from trumps.store.interface import digest_of
from trumps.web.shared.deck_view import DeckFace, deck_face


class Face(Struct):
    name: str
    avatar: str


class Member(Face):
    """What a pupil and their teacher both see of them."""

    id: str
    key: str
    subject: str
    work: Work
    doubts: list[Doubt]
    points: list[int | None]


class RoundView(Struct):
    number: int
    ends_at: float
    paused_at: float | None
    over: bool


class Lesson(Struct):
    """What every screen may know."""

    code: str
    name: str
    is_open: bool
    paused: bool
    activity: Activity
    round: RoundView | None


class TableView(Struct):
    code: str
    pupils: list[Face]
    moves: int
    """Not points, which at a small table would tell who is last."""
    done: bool


class Overview(Struct):
    """What the teacher's page and the projector both show."""

    lesson: Lesson
    finished: tuple[int, int]
    tables: list[TableView]


def overview(live: LiveClass, now: float) -> tuple[Lesson, tuple[int, int], list[TableView]]:
    return lesson_of(live.classroom), _finished_quiz(live.classroom, now), _tables_of(live)


def member(pupil: Pupil) -> tuple[str, str, str, str, str, Work]:
    return pupil.name, pupil.avatar, pupil.id, pupil.key, pupil.subject, pupil.work


def lesson_of(room: Classroom) -> Lesson:
    latest = None
    if room.rounds:
        last = room.rounds[-1]
        latest = RoundView(len(room.rounds), last.ends_at, room.paused_at, last.over)
    return Lesson(room.code, room.name, room.is_open, bool(room.paused_at), room.activity, latest)


def _what_is_drawn(classroom: Classroom, pupils: Sequence[Pupil]) -> object:
    shown = classroom.code, classroom.task, [(p.name, p.subject, p.work) for p in pupils]
    return reader.get(), digest_of(msgspec.json.encode(shown))


# Every screen is drawn again whenever points change, and the cards are most of that work.
@cached(TTLCache(3000, 60, getsizeof=lambda face: len(face.cards) if face else 1), _what_is_drawn)
def faces_of(classroom: Classroom, pupils: Sequence[Pupil]) -> DeckFace | None:
    if not classroom.task or not pupils:
        return None
    face = deck_face(classroom.code, cards.deck_of(classroom.task, pupils), classroom.pictures())
    for card, pupil in zip(face.cards, pupils, strict=True):
        address = f"api/classes/{classroom.code}/pictures/{pupil.work.picture}"
        card.picture = address if pupil.work.picture else None
    return face


def _finished_quiz(classroom: Classroom, now: float) -> tuple[int, int]:
    """How many have finished the open quiz, and those together with all who are still at it."""
    if not (when := classroom.open_quiz):
        return 0, 0
    quiz = classroom.quizzes[-1]
    done = {p for p in quiz.answers[when] | quiz.answers["after"] if not quiz.left_for(p, when)}
    return len(done), len(done | {pupil.id for pupil in classroom.pupils if is_here(pupil, now)})


def points_in_play(live: LiveClass) -> dict[str, int]:
    earned = (group.earned(_uncounted(live, group).points) for group in live.classroom.groups)
    return {who: won for each in earned for who, won in each.items()}


def _uncounted(live: LiveClass, group: Group) -> GroupProgress:
    progress = live.progress.get(group.table)
    return progress if progress and progress.game > group.games else GroupProgress(is_done=False)


def _tables_of(live: LiveClass) -> list[TableView]:
    classroom = live.classroom
    faces = {pupil.id: Face(pupil.name, pupil.avatar) for pupil in classroom.pupils}
    return [
        TableView(
            group.table,
            [faces[pupil] for pupil in group.pupils if pupil in faces],
            group.moves + _uncounted(live, group).moves,
            latest.over or (group.table in live.progress and live.progress[group.table].is_done),
        )
        for latest in classroom.rounds[-1:]
        for group in latest.groups
    ]
