"""The size of a maze."""

from functools import partial
from typing import Annotated

from trumps.core.messages import msg
from trumps.core.options import About, Options, Preset

_MOST = 30
_about_maze = partial(About, group=msg("The maze"))


class MazeOptions(Options, frozen=True, kw_only=True):
    rows: Annotated[
        int,
        _about_maze(msg("Rows"), msg("Squares from top to bottom."), least=2, most=_MOST),
    ] = 14
    columns: Annotated[
        int,
        _about_maze(msg("Columns"), msg("Squares from side to side."), least=2, most=_MOST),
    ] = 12


PRESETS = (
    Preset("standard", msg("Standard"), msg("12 squares across and 14 down.")),
    Preset(
        "pocket", msg("Pocket"), msg("Wide paths for small fingers."), {"rows": 7, "columns": 6}
    ),
    Preset(
        "large",
        msg("Large"),
        msg("20 across and 24 down, to get lost in."),
        {"rows": 24, "columns": 20},
    ),
)
