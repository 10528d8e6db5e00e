"""A class's results as an xlsx file."""

import io
from collections.abc import Iterator, Sequence

from trumps.classes.classroom import Classroom
from trumps.classes.report import Learning, QuizReport, report_on
from trumps.core.language import Language
from trumps.core.messages import Message, all_of, coded, msg

Row = Sequence[Message | str | float | None]

_MARKS = (
    msg("Right before"),
    msg("Answered before"),
    msg("Share before"),
    msg("Right after"),
    msg("Answered after"),
    msg("Share after"),
    msg("Learned"),
)


def workbook_of(classroom: Classroom, language: Language) -> bytes:
    from xlsxwriter import Workbook  # type: ignore[import-untyped]

    reports = [report_on(quiz, classroom.pupils) for quiz in classroom.results()]
    sheets = {
        coded("sheet.pupils", "Pupils"): _pupils(classroom),
        coded("sheet.quiz", "Quiz"): _quiz(reports),
        coded("sheet.facts", "Facts"): _facts(reports),
    }
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        bold, share = workbook.add_format({"bold": True}), workbook.add_format({"num_format": "0%"})
        for title, rows in sheets.items():
            sheet = workbook.add_worksheet(title.to(language))
            for number, row in enumerate(rows):
                for place, cell in enumerate(row):
                    if isinstance(cell, int | float):
                        sheet.write_number(
                            number, place, cell, None if isinstance(cell, int) else share
                        )
                    elif cell:
                        # Never `write`, which would take a pupil called =A1 for a formula.
                        text = cell if isinstance(cell, str) else cell.to(language)
                        sheet.write_string(number, place, text, None if number else bold)
            sheet.freeze_panes(1, 1)
            sheet.autofit(400)
    return file.getvalue()


def _pupils(classroom: Classroom) -> Iterator[Row]:
    numbers = range(1, len(classroom.rounds) + 1)
    rounds = (msg("Round {number}", number=number) for number in numbers)
    yield [msg("Pupil"), msg("Card"), *rounds, msg("Points"), msg("Rounds with a bot's help")]
    for pupil in sorted(classroom.pupils, key=lambda pupil: pupil.name.casefold()):
        points = classroom.points_of(pupil.id)
        card = pupil.work.name if pupil.work.status == "approved" else None
        helped = [n for n, its in zip(numbers, classroom.helped_in(pupil.id), strict=True) if its]
        marked = all_of(helped) if helped else None
        yield [pupil.name, card, *points, sum(filter(None, points)), marked]


def _quiz(reports: Sequence[QuizReport]) -> Iterator[Row]:
    yield [msg("Pupil"), msg("Deck"), *_MARKS, msg("Questions missed")]
    for report in reports:
        for pupil in report.pupils:
            missed = all_of(number + 1 for number in pupil.missed) if pupil.missed else None
            yield [pupil.name, report.title, *_marks(pupil.marks), missed]
        is_twice = report.marks.before.answered and report.marks.after.answered
        label = msg("All that was answered both times") if is_twice else msg("The whole class")
        yield [label, report.title, *_marks(report.marks)]


def _facts(reports: Sequence[QuizReport]) -> Iterator[Row]:
    asked = (msg("Question"), msg("Number"), msg("Deck"), msg("Choices"), msg("Answer"))
    yield [*asked, msg("Figure"), msg("Missed by"), *_MARKS]
    for report in reports:
        for fact in report.facts:
            about = (fact.question, fact.number + 1, report.title, all_of(fact.choices))
            yield [*about, fact.answer, fact.figure, fact.missed, *_marks(fact.marks)]


def _marks(marks: Learning) -> Row:
    tries = (marks.before, marks.after)
    return [*(cell for t in tries for cell in (t.right, t.answered, t.share)), marks.learned]
