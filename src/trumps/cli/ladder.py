"""`trumps ladder`."""

from typing import Annotated

import typer

from trumps.cli import flags

app = typer.Typer()


@app.command(cls=flags.WithRules, epilog="Example: trumps ladder animals --add my_bot.py")
def ladder(
    context: typer.Context,
    decks: Annotated[
        list[str] | None, typer.Argument(help="Names or files. Left out, the game's usual ones.")
    ] = None,
    game: flags.GameName = "trumps",
    add: Annotated[
        list[str] | None, typer.Option(metavar="FILE.py[:Class]", help="A bot of your own.")
    ] = None,
    bots: Annotated[
        str | None, typer.Option(metavar="BOT,BOT", help="Left out, all the built-in ones.")
    ] = None,
    against: Annotated[
        str,
        typer.Option(
            metavar="BOT",
            help="Fills the other seats. `all` plays all against all, and gives ratings.",
            show_default="the game's usual one",
        ),
    ] = "odds",
    players: flags.Players = 2,
    games: Annotated[int, typer.Option(help="For each bot, opponent and deck.")] = 200,
    preset: flags.PresetFlag = None,
    rule: flags.RuleFlags = None,
    seed: Annotated[int, typer.Option(help="Another seed gives other deals.")] = 0,
    workers: flags.Workers = None,
    rows: flags.Rows = False,
    as_json: flags.AsJson = False,
) -> None:
    """Rank bots, and your own among them, by how often they win on the same deals."""
    from trumps.catalog import find_game
    from trumps.catalog.own_bots import bots_in
    from trumps.cli.ladder_display import show
    from trumps.cli.progress import progress
    from trumps.lab.ladder import rank_bots

    listed = [each.name for each in find_game(game).opponents] if bots is None else bots_in(bots)
    with progress(games) as watcher:
        result = rank_bots(
            decks or None,
            game=game,
            bots=[*listed, *(add or ())],
            against=against if flags.is_given(context, "against") else None,
            players=players if flags.is_given(context, "players") else None,
            rules=flags.chosen_rules(preset, rule),
            games=games,
            seed=seed,
            workers=workers,
            rows=rows,
            watcher=watcher,
        )
    if as_json or rows:
        flags.print_json(result.to_json() + b"\n")
    else:
        show(result)
