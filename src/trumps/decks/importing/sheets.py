"""Choosing among the sheets of a workbook, or the decks of a data file."""

from collections.abc import Sequence

from trumps.core.messages import (
    coded,
    suggestion,
)
from trumps.decks.importing.report import Layout, UnclearError, flag, quoted, some


def choose_sheet(names: Sequence[str], chosen: str | None, likeliest: str, layout: Layout) -> str:
    layout.sheets = tuple(names)
    if chosen is not None and chosen not in names:
        cause = coded("import.unknown-sheet", "There is no sheet {name}.", name=repr(chosen))
        raise UnclearError(cause, layout=layout, hint=suggestion(chosen, names))
    layout.sheet = likeliest if chosen is None else chosen
    others = [name for name in names if name != layout.sheet]
    if others and chosen is None:
        said = coded(
            "import.other-sheets",
            "Only {sheet} was read, not {others}.",
            sheet=quoted(likeliest),
            others=some([quoted(each) for each in others]),
        )
        layout.note(said, flag("sheet", others[0]))
    return layout.sheet
