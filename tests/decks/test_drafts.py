import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace

from tests.decks.helpers import read
from tests.support import deck_of
from trumps.core.errors import DeckError
from trumps.decks.builtin import builtin_deck, builtin_names
from trumps.decks.drafts.folder import DraftFolder, Edit, Source
from trumps.decks.export import export_deck
from trumps.decks.importing.corrections import Corrections
from trumps.decks.library import Library
from trumps.decks.loader import load_deck
from trumps.web.shared.import_preview import preview_of

MESSY = """Name;Height;Born;Mark (%);Price;Danger
Mia;1,42 m;2 July 2014;1,234;£5;High
Zoë;138 cm;13/01/2015;0,5;2 million;Too fast [=300]
Tom;n/a;44 BC;;6-6,5;Low
"""


class Opened:
    def __init__(self, deck):
        self.library = Library()
        self.name = self.library.add(deck)
        self.folder = self.library.open(self.name)
        draft = self.folder.read()[0].draft
        self.cards, self.categories = list(draft.cards), list(draft.categories)

    def typing(self, card, text):
        patch = {"cards": {self.cards[card]: {"cells": {self.categories[0]: text}}}}
        return Edit(f"{card} {text}", patch)

    def values(self):
        return [next(iter(card.values.values())) for card in load_deck(self.name).cards]


@pytest.mark.parametrize("name", [*builtin_names(), "messy"])
def test_opening_a_deck_changes_nothing(name):
    danger = {"Danger": {"words": {"Low": 1, "High": 3}, "better": "lower"}}
    deck = read(MESSY, columns=danger).deck if name == "messy" else builtin_deck(name)
    assert load_deck(Opened(deck).name) == deck


def test_typed_cells_are_read_as_a_spreadsheets_are():
    deck = Opened(read("Name,Height (m)\nA,1\nB,2\nC,3\n").deck)
    deck.folder.edit([deck.typing(0, "150 cm"), deck.typing(1, "2,5"), deck.typing(2, "tall")])
    assert deck.values() == [1.5, 2.5, None]
    deck.folder.edit([Edit("word", {"categories": {deck.categories[0]: {"words": [["tall", 9]]}}})])
    assert deck.values() == [1.5, 2.5, 9]


def test_a_doubtful_cell_is_kept_and_stops_play_until_it_is_answered():
    deck = Opened(deck_of(Speed=[1, 2, 3]))
    deck.folder.edit([deck.typing(0, "1,234"), deck.typing(1, "1.234")])
    with pytest.raises(DeckError, match=r"card 1, category 'Speed', '1,234' could be"):
        deck.values()
    deck.folder.edit([Edit("mark", {"categories": {deck.categories[0]: {"decimal": "comma"}}})])
    assert deck.values() == [1.234, 1234, 3]


def test_an_edit_sent_again_does_not_undo_a_later_one():
    deck = Opened(deck_of(Speed=[1, 2]))
    for text in ("5", "6", "5"):
        deck.folder.edit([deck.typing(0, text)])
    assert deck.values() == [6, 2]


def test_edits_made_at_once_are_all_kept():
    deck = Opened(deck_of(Speed=[0] * 12))
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda card: deck.folder.edit([deck.typing(card, str(card))]), range(12)))
    assert deck.values() == list(range(12))


def test_a_late_edit_does_not_bring_back_a_deleted_card():
    deck = Opened(deck_of(Speed=[1, 2]))
    deck.folder.edit([Edit("delete", {"cards": {deck.cards[0]: None}})])
    assert deck.folder.edit([deck.typing(0, "5")]) == []
    assert deck.values() == [2]


@pytest.mark.parametrize(
    "patch",
    [
        {"cards": 5},
        {"cards": {"a": 5}},
        {"name": {"a": 1}},
        {"name": "Cats\0"},
        {"cards": {"new": {"order": 9, "name": "x" * 4000}}},
        {"colour": "red"},
        {"pictures": {"../draft.json": {"name": "a"}}},
        {"categories": {str(number): {"order": 1} for number in range(50)}},
    ],
)
def test_a_bad_edit_is_refused_and_its_neighbours_are_made(patch):
    deck = Opened(deck_of(Speed=[1, 2]))
    refusals = deck.folder.edit([deck.typing(0, "5"), Edit("bad", patch), deck.typing(1, "6")])
    assert len(refusals) == 1
    assert deck.values() == [5, 6]


def test_a_name_that_was_stored_before_the_limit_stops_no_other_edit():
    deck = Opened(replace(deck_of(Speed=[1, 2]), name="x" * 4000))
    assert deck.folder.edit([deck.typing(0, "5")]) == []
    assert load_deck(deck.name).name == "x" * 4000


def test_an_empty_deck_is_kept_but_cannot_be_played():
    name = Library().add_empty()
    assert Library().names() == [name]
    with pytest.raises(DeckError, match="No card has a figure yet"):
        load_deck(name)


def test_a_deleted_deck_comes_back_beside_one_that_took_its_name():
    deck = Opened(deck_of(Speed=[1, 2]))
    deck.folder.edit([deck.typing(0, "5")])
    library, edited = deck.library, load_deck(deck.name)
    ticket = library.delete(deck.name)
    assert library.names() == []
    assert library.add(deck_of(Speed=[7, 8])) == deck.name
    assert library.load(library.restore(ticket)) == edited
    assert deck.values() == [7, 8]
    assert library.deleted() == {}


def test_a_draft_from_a_newer_version_is_left_alone():
    deck = Opened(deck_of(Speed=[1, 2]))
    deck.folder.file.write_text('{"format": 2}')
    with pytest.raises(DeckError, match="has format 2"):
        deck.folder.edit([deck.typing(0, "5")])
    assert deck.folder.file.read_text() == '{"format": 2}'


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Name;Size\nA;1,234\nB;1.234\n", "could be 1.234 or 1234."),
        ("Name,Price\nA,£5\nB,$6\n", "cannot be compared"),
        ("Name,Danger\nLion,High\nLynx,Low\n", "No column holds figures"),
    ],
)
def test_a_preview_names_no_flag(text, said):
    preview = preview_of(Source("a.csv", text.encode(), Corrections()), {})
    assert said in str(preview.problem)
    assert "--" not in str(preview.problem)
    assert len(preview.columns) == 2


def test_what_the_first_release_stored_keeps_its_figures(tmp_path):
    """It counted a number whatever followed. Only its plain mistakes are put right."""
    cells = ["3 cubs", "4", "5", "2+2", "10-2", "6"]
    cards = {str(at): {"order": at, "name": "A", "cells": {"c": c}} for at, c in enumerate(cells)}
    draft = {"categories": {"c": {"order": 0, "name": "Young"}}, "cards": cards}
    folder = DraftFolder(tmp_path / "old")
    folder.folder.mkdir()
    folder.file.write_text(json.dumps({"format": 1, "id": "a", "revision": 0, "draft": draft}))
    deck = folder.deck()
    assert [card.values["Young"] for card in deck.cards] == [3, 4, 5, 4, 10, 6]
    assert deck.cards[0].text == {"Young": "3 cubs"}

    folder.edit([Edit("1", {"cards": {"1": {"cells": {"c": "4 pups"}}}})])
    deck = folder.deck()
    assert [card.values["Young"] for card in deck.cards] == [3, None, 5, 4, 10, 6]
    assert read(export_deck(deck, "a.csv")).deck.cards == deck.cards
    exported = "Name,Young\nA,3 cubs\nB,4\nC,5\n\n#trumps,1\n#use,category\n"
    assert read(exported).deck.cards[0].values == {"Young": 3}


@pytest.mark.parametrize(("usual_mark", "values"), [("comma", [1200, 3450]), (None, [1.2, 3.45])])
def test_a_new_deck_is_read_with_its_makers_decimal_mark(tmp_path, usual_mark, values):
    library = Library(tmp_path)
    name = library.add_empty("Tiere", usual_mark)
    folder = library.open(name)
    draft = folder.read()[0].draft
    category = next(iter(draft.categories))
    typed = zip(draft.cards, ["1.200", "3.450"], strict=False)
    cards = {card: {"cells": {category: cell}} for card, cell in typed}
    folder.edit([Edit("typed", {"cards": cards})])
    assert [card.values["Category 1"] for card in library.load(name).cards] == values
