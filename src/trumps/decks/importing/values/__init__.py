"""The last stage: a column's cells to numbers in one unit.

A cell counts only if all of it is understood. Otherwise it is missing, with a note.
"""

from collections.abc import Iterable

from trumps.decks.importing.corrections import ColumnCorrection, Mark
from trumps.decks.importing.report import ColumnReading
from trumps.decks.importing.table import Column, SourceTable, cell_of
from trumps.decks.importing.values.column import Figures, figures_of
from trumps.decks.importing.values.kinds import CellKinds

__all__ = ["Figures", "read_figures"]


def read_figures(
    cells: Iterable[object],
    heading: str = "",
    told: ColumnCorrection | None = None,
    *,
    usual_mark: Mark | None = None,
    lenient: bool = False,
) -> Figures:
    """`read_figures(["1.42 m", "138 cm"], "Height").values` is `[1.42, 1.38]`.

    `told.unit` chooses the unit. Nothing is raised for what a cell means: the result's `reading`
    has the notes, and a question if the column could be read in two ways. `usual_mark` is the
    writer's decimal mark, which settles 1.200 when the cells do not.

    `lenient` is for cells that the first release stored. It counted a number whatever words
    followed, and took any two numbers around a hyphen for a range.
    """
    told = told or ColumnCorrection()
    column = Column(heading, [cell_of(cell) for cell in cells])
    kinds = CellKinds(column, told, lenient)
    reading = ColumnReading(
        heading=heading,
        use=told.use or "category",
        better=told.better or "higher",
        words=kinds.offered_words(told.words),
    )
    rows = range(1, len(column.cells) + 1)
    table = SourceTable([column], rows, ("card", "category"), usual_mark=usual_mark)
    return figures_of(table, column, kinds, told, reading)
