"""The projector."""

from trumps.classes import cards, rounds
from trumps.classes.live import LiveClass
from trumps.classes.roll import is_here
from trumps.web.classroom.views.parts import Face, Overview, faces_of, overview, points_in_play
from trumps.web.shared.deck_view import DeckFace


class Leader(Face):
    points: int
    place: int


class BoardView(Overview):
    """For the projector: no card that is not approved, and no result but the leaders'."""

    pupils: list[Face]
    topic: str
    cards: DeckFace | None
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
        *overview(live, now),
        [Face(pupil.name, pupil.avatar) for pupil in classroom.pupils if is_here(pupil, now)],
        classroom.task.topic if classroom.task else "",
        faces_of(classroom, cards.authors(classroom)) if is_making else None,
        leaders,
        max(points.values(), default=0),
    )
