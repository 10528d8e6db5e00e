"""`trumps deck`: list, show and convert."""

import sys
from typing import Annotated

import typer

from trumps.core.errors import DeckError

app = typer.Typer(
    help="List, show and convert decks.",
    epilog="Example: trumps deck show cats.csv",
    no_args_is_help=True,
)

Source = Annotated[
    str, typer.Argument(metavar="DECK", help="A deck's name, or the path of a file to import.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


@app.command("list", epilog="Example: trumps deck list --json")
def list_decks(as_json: AsJson = False) -> None:
    """List the built-in decks and those in your library."""
    from trumps.cli import deck_display
    from trumps.decks.builtin import builtin_deck, builtin_names
    from trumps.decks.library import Library

    library = Library()
    decks = [(name, "built-in", builtin_deck(name)) for name in builtin_names()]
    for name in library.names():
        try:
            decks.append((name, "library", library.load(name)))
        except (DeckError, OSError) as error:
            print(f"Warning: {error}", file=sys.stderr)
    deck_display.print_list(decks, as_json)


@app.command(epilog="Example: trumps deck show cars.csv")
def show(deck: Source, as_json: AsJson = False) -> None:
    """Show a deck as it was understood, and what was assumed."""
    from trumps.cli import deck_display
    from trumps.decks.loading import find_deck

    imported = find_deck(deck)
    deck_display.print_deck(imported.deck, as_json)
    deck_display.print_notes(imported.notes)
