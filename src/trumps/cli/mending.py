"""`trumps deck check` and `trumps deck balance`."""

import typer

app = typer.Typer()
