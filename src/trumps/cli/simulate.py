"""`trumps simulate`."""

import typer

app = typer.Typer()
