"""Cells that are merged over several rows or columns."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from trumps.decks.importing.limits import check_cells
from trumps.decks.importing.table import Cell


class Span(NamedTuple):
    """By row number and by place in the row. Both ends are included."""

    top: int
    left: int
    bottom: int
    right: int


def fill_spans(rows: Mapping[int, list[Cell]], spans: Iterable[Span]) -> None:
    """Each row gets the merged cell. A title or a subheading stays one cell, as it looks."""
    last, filled = max(rows, default=0), 0
    for top, left, bottom, right in spans:
        cells = rows.get(top, [])
        if not 0 <= left < len(cells) or cells[left] == "":
            continue
        right, bottom = min(right, len(cells) - 1), min(bottom, last)
        check_cells(filled := filled + (bottom - top + 1) * (right - left + 1))
        is_alone = len(cells) - cells.count("") == 1 and right - left + 2 >= len(cells)
        width = 1 if left == 0 or is_alone else right - left + 1
        for number in filter(rows.__contains__, range(top, bottom + 1)):
            rows[number][left : left + width] = [cells[left]] * width
