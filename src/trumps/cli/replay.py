"""`trumps replay`."""

import typer

app = typer.Typer()
