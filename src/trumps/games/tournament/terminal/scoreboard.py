"""Everyone's pegs and cards."""

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from trumps.core.names import Names
from trumps.core.themes import THEMES
from trumps.games.tournament.rules.view import TournamentView
from trumps.ui.terminal.layout import GOLD, one_line

_COLOURS = THEMES["classic"].frames


def scoreboard(view: TournamentView, names: Names, seats: int) -> RenderableType:
    mini, scores = view.mini, view.scores
    to_act: int | None = scores.turn if scores else 0
    if mini:
        to_act = None if mini.phase == "over" else mini.caller
    grid = Table.grid(padding=(0, 1, 0, 0))
    grid.add_column(width=1)
    grid.add_column(max_width=12)
    for seat in range(seats):
        row = [Text("▶" * (seat == to_act), GOLD), one_line(names.label(seat), "bold")]
        if scores:
            pegs = scores.pegs[seat]
            row.append(Text.assemble(("●" * pegs, _COLOURS[seat]), ("·" * (scores.bar - pegs))))
            row.append(Text(str(pegs), "bold"))
        if mini and (held := len(mini.hands[seat])):
            row.append(Text(f"{'▮' * held} {held}", "" if seat in mini.playing else "dim"))
        grid.add_row(*row)
    return grid
