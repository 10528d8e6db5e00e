"""`trumps simulate`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from trumps.cli.flags import AsJson, Scheduler, Workers
from trumps.cli.rule_flags import PresetFlag, RuleFlags, WithRules, chosen_rules

app = typer.Typer()

_INTERRUPTED = 130


@app.command(
    cls=WithRules, epilog="Example: trumps simulate animals --players 3 --report animals.html"
)
def simulate(
    deck: Annotated[str, typer.Argument(help="A deck's name or file.")],
    players: Annotated[
        int | None, typer.Option(help="Left out, one for each bot listed, or else two.")
    ] = None,
    games: Annotated[int, typer.Option(help="How many games to play.")] = 10_000,
    bots: Annotated[
        str,
        typer.Option(metavar="BOT,BOT", help="Names or .py files. One bot fills every seat."),
    ] = "odds",
    preset: PresetFlag = None,
    rule: RuleFlags = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same results.")] = None,
    seconds_per_trick: Annotated[float, typer.Option(help="How fast people play.")] = 8,
    workers: Workers = None,
    scheduler: Scheduler = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Also write a page with plots.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Find how long a deck takes and whether it is fair, by playing it many times."""
    from trumps.cli.progress import progress
    from trumps.cli.simulate_display import show
    from trumps.lab import simulating
    from trumps.lab.report import saving

    if report:
        saving.check_output(report)
    with progress(games, "Ctrl-C shows the results so far") as watcher:
        result = simulating.simulate(
            deck,
            players=players,
            games=games,
            bots=[bot.strip() for bot in bots.split(",") if bot.strip()],
            rules=chosen_rules(preset, rule),
            seed=seed,
            workers=workers,
            scheduler=scheduler,
            seconds_per_trick=seconds_per_trick,
            watcher=watcher,
        )
    if as_json:
        sys.stdout.buffer.write(result.to_json() + b"\n")
    else:
        show(result)
    if report:
        saving.save(result, report)
        print(f"Wrote {report}", file=sys.stderr)
    if result.interrupted:
        print(f"Stopped after {result.games:,} of {games:,} games.", file=sys.stderr)
        raise typer.Exit(_INTERRUPTED)
