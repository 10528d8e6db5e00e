"""A ladder in the terminal."""

from rich.console import Group
from rich.table import Table
from rich.text import Text

from trumps.catalog import find_game
from trumps.cli.lab_tables import bare_table
from trumps.core.messages import all_of
from trumps.lab.ladder import Ladder
from trumps.terminal.screen import Screen

_BAR = 24


def show(ladder: Ladder) -> None:
    against = "All against all" if ladder.pairings else f"Against {ladder.against}"
    heading = f"{against}, {ladder.players} players" if ladder.players > 1 else "Playing alone"
    if ladder.game != "trumps":
        heading = f"{find_game(ladder.game).title}. {heading}"
    played = f"{ladder.games:,} games a {'pairing' if ladder.pairings else 'bot'}"
    decks = f" with {all_of(ladder.decks)}" if ladder.decks else ""
    tables = (_rungs(ladder), "", _pairings(ladder)) if ladder.pairings else (_rungs(ladder),)
    Screen().show(Group(Text(heading, "bold cyan"), Text(played + decks, "dim"), *tables))


def _table(first: str) -> Table:
    table = bare_table()
    table.add_column(first, overflow="fold")
    return table


def _rungs(ladder: Ladder) -> Table:
    table = _table("Bot")
    for title in ("Rating", "Wins") if ladder.pairings else ("Wins",):
        table.add_column(title, justify="right")
        table.add_column("95% interval", justify="right", style="dim")
    table.add_column(style="cyan")
    for rung in ladder.rungs:
        low, high = rung.interval
        cells = [f"{rung.wins:.1%}", f"{100 * low:.1f}–{high:.1%}", "█" * round(_BAR * rung.wins)]
        if rung.rating_interval:
            cells[:0] = f"{rung.rating:.0f}", "{:.0f}–{:.0f}".format(*rung.rating_interval)
        table.add_row(Text(rung.bot), *cells)
    return table


def _pairings(ladder: Ladder) -> Table:
    """Columns go by number, since a file's name would not fit."""
    table, names = _table("Wins against"), [rung.bot for rung in ladder.rungs]
    wins = {(each.bot, each.against): f"{each.wins:.0%}" for each in ladder.pairings}
    for place in range(1, len(names) + 1):
        table.add_column(str(place), justify="right")
    for place, bot in enumerate(names, 1):
        table.add_row(Text(f"{place} {bot}"), *(wins.get((bot, other), "·") for other in names))
    return table
