"""Everyone's pile as a bar."""

from rich.bar import Bar
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from trumps.core.names import Names
from trumps.core.themes import THEMES
from trumps.games.trumps.rules.view import TrumpsView
from trumps.ui.terminal.layout import GOLD, one_line

_COLOURS = THEMES["classic"].frames


def standings(view: TrumpsView, names: Names) -> RenderableType:
    """With score piles the bars are those, since they decide the game."""
    sizes = view.piles or view.counts
    longest = max(*sizes, len(view.middle), (sum(view.counts) + sum(view.piles or ())) // 2, 1)
    grid = Table.grid(padding=(0, 1, 0, 0), expand=True)
    grid.add_column(width=1)
    grid.add_column(max_width=12)
    grid.add_column(justify="right", style="bold", no_wrap=True)
    grid.add_column(ratio=1)
    grid.add_column(style="dim", no_wrap=True)
    for seat, size in enumerate(sizes):
        calls = seat == view.caller and view.phase != "over"
        grid.add_row(
            Text("▶" * calls, GOLD),
            one_line(names.label(seat), "bold" if calls else "" if size else "dim"),
            str(size),
            Bar(longest, 0, size, color=_COLOURS[seat]),
            ", ".join(_notes(view, seat)),
        )
    if view.middle:
        size = len(view.middle)
        grid.add_row("", Text("Middle", "italic"), str(size), Bar(longest, 0, size, color=GOLD))
    return grid


def _notes(view: TrumpsView, seat: int) -> list[str]:
    notes = []
    if view.piles is not None:
        notes.append(f"{view.counts[seat]} to play")
    elif not view.counts[seat]:
        notes.append("out")
    if view.bids:
        notes.append(f"bid {view.bids[seat]}, won {view.won[seat]}")
    if view.penalties[seat]:
        notes.append(f"−{view.penalties[seat]}")
    if view.second_call and seat == view.caller and view.phase != "over":
        notes.append("2nd call")
    return notes
