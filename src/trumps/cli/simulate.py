"""`trumps simulate`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from trumps.cli import flags
from trumps.core.errors import SetupError

app = typer.Typer()

_INTERRUPTED = 130


@app.command(
    cls=flags.WithRules, epilog="Example: trumps simulate animals --players 3 --report animals.html"
)
def simulate(
    context: typer.Context,
    deck: Annotated[
        str | None, typer.Argument(help="A deck's name or file. Left out, the game's usual one.")
    ] = None,
    more: Annotated[
        list[str] | None, typer.Argument(help="Further decks, for a game that takes several.")
    ] = None,
    game: flags.GameName = "trumps",
    players: Annotated[
        int | None,
        typer.Option(help="Left out, one for each bot listed, or else two if the game allows."),
    ] = None,
    games: Annotated[int, typer.Option(help="How many games to play.")] = 10_000,
    bots: Annotated[
        str,
        typer.Option(
            metavar="BOT,BOT",
            help="Names or .py files. One bot fills every seat.",
            show_default="the game's usual one",
        ),
    ] = "odds",
    preset: flags.PresetFlag = None,
    rule: flags.RuleFlags = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same results.")] = None,
    seconds_per_trick: Annotated[float, typer.Option(help="How fast people play.")] = 8,
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Also write a page with plots.")
    ] = None,
    record: Annotated[
        Path | None,
        typer.Option(metavar="FILE.jsonl[.gz]", help="Also write the games, for `trumps replay`."),
    ] = None,
    rows: flags.Rows = False,
    as_json: flags.AsJson = False,
) -> None:
    """Find how long a deck or a game takes and whether it is fair, by playing it many times."""
    from trumps.cli import simulate_display
    from trumps.cli.progress import progress
    from trumps.lab import simulator
    from trumps.lab.report import report_file
    from trumps.lab.results import GameSimulation, Simulation

    if report:
        simulator.check_report(game, report)
    if report and record and report.resolve() == record.resolve():
        raise SetupError("--report and --record need a file each.")
    with progress(games, "Ctrl-C shows the results so far") as watcher:
        result: Simulation | GameSimulation = simulator.simulate(
            None if deck is None else [deck, *(more or ())],
            game=game,
            players=players,
            games=games,
            bots=bots if flags.is_given(context, "bots") else None,
            rules=flags.chosen_rules(preset, rule),
            seed=seed,
            workers=workers,
            scheduler=scheduler,
            seconds_per_trick=seconds_per_trick,
            record=record,
            rows=rows,
            watcher=watcher,
        )
    if as_json or rows:
        flags.print_json(result.to_json() + b"\n")
    else:
        simulate_display.show(result)
    if record:
        print(f"Wrote {record}", file=sys.stderr)
    if report and isinstance(result, Simulation):
        report_file.save(result, report)
        print(f"Wrote {report}", file=sys.stderr)
    if result.interrupted:
        print(f"Stopped after {result.games:,} of {games:,} games.", file=sys.stderr)
        raise typer.Exit(_INTERRUPTED)
