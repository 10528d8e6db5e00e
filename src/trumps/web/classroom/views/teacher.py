"""The teacher's screen."""

from msgspec.structs import replace

from trumps.classes.card_checks import doubts_about, usual_spans
from trumps.classes.classroom import Task, Work
from trumps.classes.live import LiveClass
from trumps.classes.report import QuizReport, report_on
from trumps.classes.roll import is_here
from trumps.web.classroom.views import parts
from trumps.web.shared.deck_view import DeckFace


class RollEntry(parts.Member):
    here: bool
    helped: list[bool]


class TeacherView(parts.Overview):
    task: Task | None
    pupils: list[RollEntry]
    cards: DeckFace | None
    """One for each pupil."""
    published: str
    chosen_deck: str
    reports: list[QuizReport]


def teacher_view(live: LiveClass, device: str, now: float) -> TeacherView:
    classroom, in_play = live.classroom, parts.points_in_play(live)
    usual = usual_spans(classroom)
    # Leaving out drafts spares the teacher's screen a message for every word that is typed.
    pupils = [
        p if p.work.is_in else replace(p, work=Work(status=p.work.status, note=p.work.note))
        for p in classroom.pupils
    ]
    entries = [
        RollEntry(
            *parts.member(pupil),
            doubts_about(classroom, pupil, usual, with_key=True) if pupil.work.is_in else [],
            _with_game_in_play(classroom.points_of(pupil.id), in_play.get(pupil.id)),
            is_here(pupil, now),
            classroom.helped_in(pupil.id),
        )
        for pupil in pupils
    ]
    return TeacherView(
        *parts.overview(live, now),
        classroom.task,
        entries,
        parts.faces_of(classroom, pupils),
        classroom.published.name if classroom.published else "",
        classroom.chosen_deck,
        [report_on(quiz, classroom.pupils) for quiz in reversed(classroom.results())],
    )


def _with_game_in_play(points: list[int | None], won: int | None) -> list[int | None]:
    return [*points[:-1], (points[-1] or 0) + won] if won else points
