"""Numbers such as -99, which stand for a figure that is not known."""

import re
from collections.abc import Mapping
from statistics import median

from trumps.core.deck import Number
from trumps.core.messages import coded
from trumps.decks.importing.table import Cell, Column, SourceTable, all_text
from trumps.decks.importing.values.notes import ColumnNotes
from trumps.decks.importing.vocabulary import has_stem, plain

_NINES = re.compile(r"-99+(\.9+)?")
_HUGE = re.compile(r"10{4,}|9{3,}")
_SIGNED = re.compile(r"[°º℃℉±]|^\+", re.M)


def stand_ins(
    numbers: Mapping[Cell, Number | None], column: Column, table: SourceTable, notes: ColumnNotes
) -> list[Cell]:
    """The cells that count as missing. Those, and any that only might, get a note."""
    figures = list(filter(None, numbers.values())) or [0]
    odd, most = min(figures), max(figures)
    are_nines = bool(_NINES.fullmatch(str(odd)))
    if not (are_nines or odd in (-1, -9)):
        sizes = sorted(set(map(abs, figures))) if _HUGE.fullmatch(str(odd := most)) else []
        if len(sizes) < 6 or most <= 100 * sizes[-2]:
            return []
    found = [cell for cell, number in numbers.items() if number == odd]
    others = [number for number in numbers.values() if number is not None and number != odd]
    if others and odd < 0 and _is_out_of_place(odd, others, found, column, table):
        for cell in found:
            said = coded(
                "cell.unknown-marker",
                "In {place}, {cell} seems to stand for no value, so it counts as missing.",
            )
            notes.note_cell(cell, said, "word", cell, odd, more=column.cells.count(cell) - 1)
        return found
    if odd > 0 or are_nines:
        notes.reading.words |= dict.fromkeys(map(str, found), odd)  # So that a page can clear it.
    if odd > 0 or (are_nines and min(others, default=0) > odd / 2):
        said = coded(
            "cell.stand-in", "In {place}, {cell} may stand for no value, but counts as written."
        )
        notes.note_cell(found[0], said, "word", found[0], "")
    return []


def _is_out_of_place(
    odd: Number, others: list[Number], found: list[Cell], column: Column, table: SourceTable
) -> bool:
    """Where figures can be below nought, it must also recur or be far from the rest."""
    low, spread = min(others), max(others) - min(others)
    text = f"{column.heading}\n{column.stated.unit}\n{all_text(column.cells)}"
    is_signed = low < 0 or _SIGNED.search(text) or has_stem(plain(column.heading), "signed")
    if odd > -10:
        is_repeated = sum(map(column.cells.count, found)) > 1
        return is_repeated and not is_signed and low > 0 and median(others) >= 20
    is_repeated = sum(each.cells.count(cell) for each in table.columns for cell in found) > 1
    is_far = low > odd / 10 if is_repeated else odd < -100 and low - odd > 3 * spread
    return not is_signed or is_far or (is_repeated and low - odd > 2 * spread and low > odd / 2)
