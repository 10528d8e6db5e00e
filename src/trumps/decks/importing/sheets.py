"""Choosing among the sheets of a workbook, or the decks of a data file."""

from collections.abc import Sequence

from trumps.core.words import unknown
from trumps.decks.importing.report import Layout, UnclearError, flag, quoted, some


def choose_sheet(names: Sequence[str], chosen: str | None, likeliest: str, layout: Layout) -> str:
    layout.sheets = tuple(names)
    if chosen is not None and chosen not in names:
        raise UnclearError(unknown("sheet", chosen, names), layout=layout)
    layout.sheet = likeliest if chosen is None else chosen
    others = [name for name in names if name != layout.sheet]
    if others and chosen is None:
        text = f"Only {quoted(likeliest)} was read, not {some([quoted(each) for each in others])}."
        layout.note(text, flag("sheet", others[0]))
    return layout.sheet
