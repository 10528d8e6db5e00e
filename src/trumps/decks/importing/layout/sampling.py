"""Quick looks at a column, before its use is decided."""

from trumps.decks.importing.table import Cell, Column
from trumps.decks.importing.values.cells import mostly_figures

_SAMPLE = 20


def sample(column: Column) -> list[Cell]:
    """Filled cells from all down it."""
    spread = column.cells[:: max(1, len(column.cells) // _SAMPLE)]
    return [cell for cell in spread if cell != ""] or [c for c in column.cells if c != ""][:_SAMPLE]


def holds_figures(column: Column) -> bool:
    return mostly_figures(sample(column))
