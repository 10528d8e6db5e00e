"""The projector."""

from msgspec import Struct

from trumps.classes import cards, rounds
from trumps.classes.live import LiveClass
from trumps.classes.roll import is_here
from trumps.web.classroom.views.parts import (
    Face,
    Lesson,
    TableView,
    faces_of,
    finished_quiz,
    lesson_of,
    points_in_play,
    tables_of,
)
from trumps.web.shared.deck_view import DeckFace


class Leader(Face):
    points: int
    place: int


class BoardView(Struct):
    """For the projector: no card that is not approved, and no result but the leaders'."""

    lesson: Lesson
    pupils: list[Face]
    topic: str
    cards: DeckFace | None
    finished: tuple[int, int]
    tables: list[TableView]
    leaders: list[Leader]
    best: int
    """The top score, for when too many have it to be named."""


def board_view(live: LiveClass, device: str, now: float) -> BoardView:
    classroom = live.classroom
    points = rounds.totals(classroom, points_in_play(live))
    leaders = [
        Leader(pupil.name, pupil.avatar, won, place)
        for pupil in map(classroom.pupil, rounds.leaders(points))
        for won in [points[pupil.id]]
        for place in [1 + sum(other > won for other in points.values())]
    ]
    is_making = classroom.activity == "make"
    return BoardView(
        lesson_of(classroom),
        [Face(pupil.name, pupil.avatar) for pupil in classroom.pupils if is_here(pupil, now)],
        classroom.task.topic if classroom.task else "",
        faces_of(classroom, cards.authors(classroom)) if is_making else None,
        finished_quiz(classroom, now),
        tables_of(live),
        leaders,
        max(points.values(), default=0),
    )
