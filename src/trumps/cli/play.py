"""`trumps play`."""

import typer

app = typer.Typer()
