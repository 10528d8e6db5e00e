"""Notes and questions about one column, each naming its cell."""

from collections.abc import Sequence

from trumps.core.messages import (
    Argument,
    Message,
    one_of,
)
from trumps.decks.importing.report import ColumnReading, Note, Question, flag, quoted
from trumps.decks.importing.table import Cell, Column, SourceTable


class Remarks:
    def __init__(self, table: SourceTable, column: Column, reading: ColumnReading) -> None:
        self._table, self._column, self._reading = table, column, reading

    @property
    def heading(self) -> str:
        return quoted(self._column.heading)

    def about(self, cell: Cell) -> dict[str, Argument]:
        """The arguments `place` and `cell`, for a sentence about a cell."""
        place = self._table.place(self._column.cells.index(cell), self._column.heading)
        return {"place": place, "cell": quoted(cell)}

    def note(self, said: Message, option: str = "", *answer: object, more: int = 0) -> None:
        change = flag(option, self._column.heading, *answer) if option else ""
        self._reading.notes.append(Note.of(said, change, more))

    def note_cells(self, cells: Sequence[str], of_the_first: Message) -> None:
        """One note for all cells of a kind. Any of them can be given a number."""
        self.note(of_the_first, "word", cells[0][:80], "NUMBER", more=len(cells) - 1)

    def ask(self, cell: str, said: Message, correction: str, choices: tuple[str, ...] = ()) -> None:
        question = Question(str(said), cell, correction, choices, said.code, said.arguments)
        self._reading.question = self._reading.question or question


def how_to_answer(heading: str, question: Question) -> str:
    """On the command line."""
    flags = [flag(question.correction, heading, choice) for choice in question.choices]
    ways = one_of(flags) if flags else flag("word", heading, question.cell, "NUMBER")
    return f"Change the cell, or answer with {ways}"
