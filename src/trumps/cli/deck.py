"""`trumps deck`."""

import typer

app = typer.Typer()
