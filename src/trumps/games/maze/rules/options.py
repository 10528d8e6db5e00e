"""The size of a maze."""

from typing import Annotated

from trumps.core.messages import msg
from trumps.core.options import About, Options, Preset

_MOST = 30


class MazeOptions(Options, frozen=True, kw_only=True):
    rows: Annotated[
        int,
        About(
            "number",
            msg("Rows"),
            msg("Squares from top to bottom."),
            msg("The maze"),
            least=2,
            most=_MOST,
        ),
    ] = 14
    columns: Annotated[
        int,
        About(
            "number",
            msg("Columns"),
            msg("Squares from side to side."),
            msg("The maze"),
            least=2,
            most=_MOST,
        ),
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
