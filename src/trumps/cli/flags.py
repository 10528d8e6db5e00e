"""Flags that several commands share."""

from typing import Annotated

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Players = Annotated[int, typer.Option(help="How many play.")]
Workers = Annotated[int | None, typer.Option(help="Left out, one for each core.")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")]
GameName = Annotated[str, typer.Option("--game", help="`trumps rules` lists the games.")]


def is_given(context: typer.Context, name: str) -> bool:
    source = context.get_parameter_source(name)
    return source is not None and source.name != "DEFAULT"
