"""`trumps ladder`."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from trumps.cli.flags import AsJson, Players, Workers
from trumps.cli.rule_flags import PresetFlag, RuleFlags, WithRules, chosen_rules

if TYPE_CHECKING:
    from trumps.lab.ladder import Ladder

app = typer.Typer()

_BAR = 24


@app.command(cls=WithRules, epilog="Example: trumps ladder animals --add my_bot.py")
def ladder(
    decks: Annotated[
        list[str] | None, typer.Argument(help="Names or files. Left out, animals.")
    ] = None,
    add: Annotated[
        list[str] | None, typer.Option(metavar="FILE.py[:Class]", help="A bot of your own.")
    ] = None,
    bots: Annotated[
        str | None, typer.Option(metavar="BOT,BOT", help="Left out, all the built-in ones.")
    ] = None,
    against: Annotated[str, typer.Option(metavar="BOT", help="Fills the other seats.")] = "odds",
    players: Players = 2,
    games: Annotated[int, typer.Option(help="For each bot and deck.")] = 200,
    preset: PresetFlag = None,
    rule: RuleFlags = None,
    seed: Annotated[int, typer.Option(help="Another seed gives other deals.")] = 0,
    workers: Workers = None,
    as_json: AsJson = False,
) -> None:
    """Rank bots, and your own among them, by how often they win on the same deals."""
    from trumps.cli.progress import progress
    from trumps.games.trumps import LADDER
    from trumps.lab.ladder import rank_bots

    usual = [each.name for each in LADDER] if bots is None else bots.split(",")
    names, decks = [*filter(None, map(str.strip, usual)), *(add or ())], decks or ["animals"]
    with progress(games * len(names) * len(decks)) as watcher:
        result = rank_bots(
            decks,
            bots=names,
            against=against,
            players=players,
            rules=chosen_rules(preset, rule),
            games=games,
            seed=seed,
            workers=workers,
            watcher=watcher,
        )
    if as_json:
        sys.stdout.buffer.write(result.to_json() + b"\n")
    else:
        _show(result)


def _show(ladder: "Ladder") -> None:
    from rich.console import Group
    from rich.table import Table
    from rich.text import Text

    from trumps.core.messages import all_of
    from trumps.terminal.screen import Screen

    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column("Bot", overflow="fold")
    table.add_column("Wins", justify="right")
    table.add_column("95% interval", justify="right", style="dim")
    table.add_column(style="cyan")
    for rung in ladder.rungs:
        low, high = rung.interval
        bar = "█" * round(_BAR * rung.wins)
        table.add_row(Text(rung.bot), f"{rung.wins:.1%}", f"{100 * low:.1f}–{high:.1%}", bar)
    heading = Text(f"Against {ladder.against}, {ladder.players} players", "bold cyan")
    played = Text(f"{ladder.games:,} games a bot with {all_of(ladder.decks)}", "dim")
    Screen().show(Group(heading, played, table))
