"""The sheet and the house rules of Cheese Box."""

from functools import partial
from typing import Annotated

from trumps.core.messages import msg
from trumps.core.options import About, Options, Preset
from trumps.core.pencil_games import First

_MOST = 9
_about_sheet = partial(About, group=msg("The sheet"))


class CheeseBoxOptions(Options, frozen=True, kw_only=True):
    rows: Annotated[
        int,
        _about_sheet(msg("Rows"), msg("Boxes from top to bottom."), least=1, most=_MOST),
    ] = 5
    columns: Annotated[
        int,
        _about_sheet(msg("Columns"), msg("Boxes from side to side."), least=1, most=_MOST),
    ] = 5
    extra_move: Annotated[
        bool,
        About(
            msg("Extra move"), msg("Whoever closes a box draws another line."), group=msg("Turns")
        ),
    ] = True
    first: First = 0


PRESETS = (
    Preset("standard", msg("Standard"), msg("25 boxes, five by five.")),
    Preset("pocket", msg("Pocket"), msg("A quick game of nine boxes."), {"rows": 3, "columns": 3}),
    Preset(
        "large",
        msg("Large"),
        msg("49 boxes, with long chains to fight over."),
        {"rows": 7, "columns": 7},
    ),
)
