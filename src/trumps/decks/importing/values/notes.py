"""Notes and questions about one column, each naming its cell."""

from collections.abc import Collection, Mapping, Sequence

from trumps.core.messages import Argument, Message, coded, one_of
from trumps.decks.importing.report import ColumnReading, Note, Question, flag, named, quoted, some
from trumps.decks.importing.table import Cell, Column, SourceTable
from trumps.decks.importing.values.kinds import CellKinds


class ColumnNotes:
    """It fills in a sentence's `column`, or its `place` and `cell`."""

    def __init__(self, table: SourceTable, column: Column, reading: ColumnReading) -> None:
        self._table, self._column, self.reading = table, column, reading

    def note(self, said: Message, option: str = "", *answer: object) -> None:
        change = flag(option, self._column.heading, *answer) if option else ""
        self.reading.notes.append(Note.of(_with(said, column=named(self._column.heading)), change))

    def note_cell(
        self, cell: Cell, said: Message, option: str, *answer: object, more: int = 0
    ) -> None:
        change = flag(option, self._column.heading, *answer)
        self.reading.notes.append(Note.of(self._about(cell, said), change, more))

    def note_cells(self, cells: Sequence[str], said: Message) -> None:
        """One note for all cells of a kind, if there are any. Each can be given a number."""
        if cells:
            self.note_cell(cells[0], said, "word", cells[0][:80], "NUMBER", more=len(cells) - 1)

    def ask(self, cell: str, said: Message, correction: str, choices: tuple[str, ...] = ()) -> None:
        said = self._about(cell, said)
        question = Question(str(said), cell, correction, choices, said.code, said.arguments)
        self.reading.question = self.reading.question or question

    def _about(self, cell: Cell, said: Message) -> Message:
        place = self._table.place(self._column.cells.index(cell), self._column.heading)
        return _with(said, place=place, cell=quoted(cell))


def _with(said: Message, **more: Argument) -> Message:
    return Message(said.text, more | said.arguments, said.plural, said.code)


def how_to_answer(heading: str, question: Question) -> str:
    """On the command line."""
    flags = [flag(question.correction, heading, choice) for choice in question.choices]
    ways = one_of(flags) if flags else flag("word", heading, question.cell, "NUMBER")
    left_out = "" if flags else f" or {flag('use', heading, 'ignored')}"
    return f"Change the cell, or answer with {ways}{left_out}"


def counts_as(why: str, facts: Mapping[str, Argument], passed_over: Collection[str]) -> Message:
    match why:
        case "units":
            return coded(
                "cell.unknown-units",
                "In {place}, {cell} counts as {value}, passing over {units}.",
                units=some([*map(quoted, sorted(passed_over))]),
                **facts,
            )
        case "range":
            return coded(
                "cell.range", "In {place}, {cell} counts as {value}, its upper end.", **facts
            )
        case "restored":
            return coded(
                "cell.restored-range",
                "In {place}, {cell} seems to be a range that a spreadsheet turned into a date. It"
                " counts as {value}, its upper end.",
                **facts,
            )
        case "pair":
            return coded(
                "cell.two-parts",
                "In {place}, {cell} was read as {parts}, and counts as {value}.",
                **facts,
            )
        case "clock":
            return coded(
                "cell.time", "In {place}, {cell} counts as {value}, read as a time.", **facts
            )
    return coded("cell.counts-as", "In {place}, {cell} counts as {value}.", **facts)


def note_lost_figures(cells: CellKinds, notes: ColumnNotes) -> None:
    """These are worth a reason even when they leave the column with no figures."""
    said = coded(
        "cell.made-a-date",
        "In {place}, {cell} counts as missing. A spreadsheet may have turned a range or a fraction"
        " into this date. If so, format the column as text and type it again.",
    )
    notes.note_cells(cells.mangled, said)
    said = coded(
        "cell.two-numbers",
        "In {place}, {cell} counts as missing, since it is two numbers and the column's are not all"
        " ranges.",
    )
    notes.note_cells(cells.pairs, said)
