"""`--one-unit`, and suggesting it."""

import shlex
from typing import Annotated

import typer
from msgspec.structs import replace

from trumps.core.deck import Deck
from trumps.core.errors import DeckError
from trumps.decks.importing.report import Imported, Note

OneUnit = Annotated[
    list[str] | None,
    typer.Option(
        metavar="COLUMN[=UNIT[:DECIMALS]]",
        help="Write all its figures alike, as in Height, Height=cm or Height=m:2. Can be repeated.",
    ),
]


def in_one_units(imported: Imported, flags: list[str] | None) -> Imported:
    from trumps.decks.figures.one_unit import in_one_unit

    deck = imported.deck
    for flag in flags or ():
        column, _, wanted = flag.rpartition("=") if "=" in flag else (flag, "", "")
        unit, _, decimals = wanted.partition(":")
        if decimals and not (decimals.isdecimal() and len(decimals) < 3):
            raise DeckError(f"--one-unit ends with a number of decimals, not {decimals!r}.")
        deck = in_one_unit(deck, column, unit, int(decimals) if decimals else None)
    return replace(imported, deck=deck)


def suggestions(deck: Deck) -> list[Note]:
    from trumps.decks.figures.one_unit import mixed_units

    mixed = ((each, mixed_units(deck, each)) for each in deck.categories)
    return [Note.of(said, f"--one-unit {shlex.quote(each.name)}") for each, said in mixed if said]
