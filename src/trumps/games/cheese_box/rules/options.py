"""The sheet and the house rules of Cheese Box."""

from typing import Annotated

from trumps.core.options import About, Options, Preset
from trumps.core.paper import First

_MOST = 9


class CheeseBoxOptions(Options, frozen=True, kw_only=True):
    rows: Annotated[
        int, About("number", "Rows", "Boxes from top to bottom.", "The sheet", least=1, most=_MOST)
    ] = 5
    columns: Annotated[
        int,
        About("number", "Columns", "Boxes from side to side.", "The sheet", least=1, most=_MOST),
    ] = 5
    extra_move: Annotated[
        bool,
        About("flag", "Extra move", "Whoever closes a box draws another line.", "Turns"),
    ] = True
    first: First = 0


PRESETS = (
    Preset("standard", "Standard", "25 boxes, five by five."),
    Preset("pocket", "Pocket", "A quick game of nine boxes.", {"rows": 3, "columns": 3}),
    Preset(
        "large", "Large", "49 boxes, with long chains to fight over.", {"rows": 7, "columns": 7}
    ),
)
