import csv
import io
import json

import msgspec

from trumps.decks.importing.corrections import Corrections
from trumps.decks.importing.reader import read_deck


def read(content, filename="deck.csv", **corrections):
    if isinstance(content, dict | list):
        content, filename = json.dumps(content), "deck.json"
    data = content.encode() if isinstance(content, str) else content
    imported = read_deck(data, filename, msgspec.convert(corrections, Corrections))
    assert not any(noted(imported, unfilled) for unfilled in ("{column}", "{place}", "{cell}"))
    return imported


def read_column(cells, heading="Size", separator=";", **correction):
    text = io.StringIO()
    rows = [(f"Card {at}", cell, 7) for at, cell in enumerate(cells)]
    csv.writer(text, delimiter=separator).writerows([("Name", heading, "Legs"), *rows])
    return read(text.getvalue(), columns={heading: correction})


def values(imported, at=0):
    name = imported.deck.categories[at].name
    return [card.values[name] for card in imported.deck.cards]


def table(imported):
    """The categories' names, then each card's name and values."""
    deck = imported.deck
    cards = [(card.name, *card.values.values()) for card in deck.cards]
    return [tuple(category.name for category in deck.categories), *cards]


def noted(imported, *phrases):
    return any(all(phrase in note for phrase in phrases) for note in imported.notes)
