"""Notes and questions about one column, each naming its cell."""

from collections.abc import Sequence

from trumps.core.words import listed
from trumps.decks.importing.report import ColumnReading, Note, Question, flag, quoted
from trumps.decks.importing.table import Cell, Column, SourceTable


class Remarks:
    def __init__(self, table: SourceTable, column: Column, reading: ColumnReading) -> None:
        self._table, self._column, self._reading = table, column, reading

    def note(self, text: str, option: str = "", *answer: object) -> None:
        self._add(f"{quoted(self._column.heading)} {text}", option, answer)

    def note_cell(self, cell: Cell, text: str, option: str = "", *answer: object) -> None:
        self._add(f"{self._about(cell)} {text}", option, answer)

    def note_cells(self, cells: Sequence[str], text: str) -> None:
        """One note for all cells of a kind. Any of them can be given a number."""
        if cells:
            more = f" The same goes for {len(cells) - 1:,} more." if len(cells) > 1 else ""
            self.note_cell(cells[0], text + more, "word", cells[0][:80], "NUMBER")

    def ask(self, cell: str, text: str, correction: str, choices: tuple[str, ...] = ()) -> None:
        question = Question(f"{self._about(cell)} {text}", cell, correction, choices)
        self._reading.question = self._reading.question or question

    def _about(self, cell: Cell) -> str:
        place = self._table.place(self._column.cells.index(cell), self._column.heading)
        return f"In {place}, {quoted(cell)}"

    def _add(self, text: str, option: str, answer: Sequence[object]) -> None:
        change = flag(option, self._column.heading, *answer) if option else ""
        self._reading.notes.append(Note(text, change))


def how_to_answer(heading: str, question: Question) -> str:
    flags = [flag(question.correction, heading, choice) for choice in question.choices]
    ways = listed(flags, "or") or flag("word", heading, question.cell, "NUMBER")
    return f"{question.text} Change the cell, or answer with {ways}"
