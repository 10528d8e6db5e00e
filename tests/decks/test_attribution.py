"""A picture's credit and a figure's sources stay with them, and with nothing else."""

import msgspec
import pytest

import trumps
from trumps.core.catalogues import find_language
from trumps.core.deck import Attribution, Card, Category, Deck
from trumps.core.errors import DeckError
from trumps.decks.builtin import builtin_deck
from trumps.decks.drafts.folder import Edit
from trumps.decks.export import as_json, export_deck
from trumps.decks.library import Library
from trumps.decks.shown import as_shown
from trumps.decks.translation import in_language

CREDIT = Attribution("Ada <b>", "CC BY 4.0", "https://example.org/lion")
LION, TIGER = (builtin_deck("animals").pictures[name] for name in ("lion.svg", "tiger.svg"))
SOURCES = {"Speed": ("Atlas", "Guide"), "Age": ("Zoo",)}
CATS = Deck(
    name="Cats",
    categories=(Category("Speed"), Category("Age")),
    cards=(
        Card("Lion", {"Speed": 80, "Age": 27}, picture="a.svg", credit=CREDIT, sources=SOURCES),
        Card("Tiger", {"Speed": 60, "Age": 26}, picture="b.svg"),
    ),
    pictures={"a.svg": LION, "b.svg": TIGER},
    translations={"de": {"Speed": "Tempo"}},
)


def test_they_outlast_a_file_a_translation_and_a_table():
    assert trumps.read_deck(as_json(CATS), "cats.json").deck == CATS
    lion = as_shown(in_language(CATS, find_language("de"))).cards[0]
    assert (lion.credit, lion.sources["Tempo"]) == (CREDIT, ("Atlas", "Guide"))
    told = trumps.Corrections(columns={"Speed": trumps.ColumnCorrection(name="Pace")})
    assert "Pace" in trumps.read_deck(as_json(CATS), "cats.json", told).deck.cards[0].sources
    assert b"#trumps" not in export_deck(msgspec.structs.replace(CATS, translations={}), "Cats.csv")


def test_a_source_for_no_category_is_refused():
    data = msgspec.json.decode(as_json(CATS))
    data["cards"][0]["sources"]["Sped"] = ["Atlas"]
    with pytest.raises(DeckError, match="no category 'Sped'"):
        trumps.read_deck(msgspec.json.encode(data), "cats.json")


def test_in_the_editor_they_follow_the_picture_and_the_figure():
    library = Library()
    folder = library.open(library.add(CATS))
    assert folder.deck().cards == CATS.cards
    draft = folder.read()[0].draft
    (lion, tiger), (speed, age) = draft.cards, draft.categories
    swapped = {
        lion: {"picture": draft.cards[tiger].picture, "cells": {speed: "81"}},
        tiger: {"picture": draft.cards[lion].picture},
    }
    folder.edit([Edit("1", {"cards": swapped, "categories": {age: {"name": "Years"}}})])
    assert [(card.credit, card.sources) for card in folder.deck().cards] == [
        (None, {"Years": ("Zoo",)}),
        (CREDIT, {}),
    ]


def test_another_picture_does_not_inherit_the_credit(tmp_path):
    (tmp_path / "Lion.svg").write_bytes(builtin_deck("animals").pictures["beaver.svg"])
    assert trumps.add_pictures(CATS, tmp_path).deck.cards[0].credit is None


def test_public_domain_is_said_in_the_readers_language():
    german = in_language(builtin_deck("wildlife"), find_language("de"))
    licences = {card.credit.licence for card in german.cards}
    assert "gemeinfrei" in licences
    assert "public domain" not in licences
