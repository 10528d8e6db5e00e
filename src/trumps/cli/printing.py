"""`trumps deck print`."""

import typer

app = typer.Typer()
