"""Every built-in deck is complete, safe to show, and a good game."""

import re
from collections import Counter
from itertools import combinations
from xml.etree import ElementTree

import pytest

from tests.support import ROOT
from trumps.core.hyphenation import hyphenated
from trumps.core.themes import THEMES
from trumps.decks.builtin import builtin_deck, builtin_names
from trumps.games.trumps.rules.special_cards import is_a_card

FOLDER = ROOT / "src/trumps/decks/builtin"
SHAPES = {"svg", "g", "defs", "use", "path", "circle", "ellipse", "rect", "clipPath", "marker"}
PAINTS = {"linearGradient", "radialGradient", "stop"}


@pytest.fixture(params=builtin_names())
def name(request):
    return request.param


@pytest.fixture
def deck(name):
    return builtin_deck(name)


def strengths(deck):
    """For each card, its official figures, signed so that more is better."""
    signs = {c.name: 1 if c.better == "higher" else -1 for c in deck.categories if not c.extra}
    return [tuple(card.values[name] * sign for name, sign in signs.items()) for card in deck.cards]


def cards_beaten(deck):
    """For each card, how many cards it beats in each official category."""
    rows = strengths(deck)
    return [[sum(other[c] < value for other in rows) for c, value in enumerate(r)] for r in rows]


def test_a_deck_is_complete(name, deck):
    assert 30 <= len(deck.cards) <= 40
    assert deck.theme in THEMES
    assert deck.description
    assert deck.credits
    assert len(set(deck.prompts)) >= 8
    assert f"`{name}`" in (ROOT / "docs/credits.md").read_text(encoding="utf-8")
    assert len({card.name for card in deck.cards}) == len(deck.cards)
    for card in deck.cards:
        assert 0 < len(card.description) <= 80, card.name
        assert all(card.values.get(c.name) is not None for c in deck.categories), card.name


def test_families_are_whole_and_match_the_codes(name, deck):
    letters = "ABCDE" if name == "monsters" else "ABCD"
    families = dict.fromkeys(card.family for card in deck.cards)
    assert [(card.family, card.code) for card in deck.cards] == [
        (family, f"{number}{letter}")
        for number, family in enumerate(families, start=1)
        for letter in letters
    ]


def test_each_role_has_one_card_and_the_supertrump_is_no_a_card(deck):
    roles = [card.role for card in deck.cards]
    assert Counter(filter(None, roles)) == {"supertrump": 1, "super": 1, "mini": 1}
    assert not is_a_card(deck, roles.index("supertrump"))


def test_every_card_has_its_own_picture_and_no_file_is_left_over(name, deck):
    assert len(set(deck.pictures.values())) == len(deck.cards)
    assert {file.name for file in (FOLDER / name).iterdir()} == {"deck.json", *deck.pictures}


def test_drawings_are_self_contained(deck):
    for file, picture in deck.pictures.items():
        if not file.endswith(".svg"):
            continue
        root = ElementTree.fromstring(picture)
        for element in root.iter():
            assert element.tag.removeprefix("{http://www.w3.org/2000/svg}") in SHAPES | PAINTS, file
            assert not any(key == "style" or key.startswith("on") for key in element.attrib), file
        targets = re.findall(r'(?:href="|url\()([^")]*)', picture.decode())
        assert set(targets) <= {f"#{element.get('id')}" for element in root.iter()}, file


def test_the_shirt_number_is_the_footballers_extra_figure():
    assert [c.name for c in builtin_deck("footballers").categories if c.extra] == ["Shirt number"]


def test_no_card_is_unbeatable_hopeless_or_a_twin(deck):
    rows = strengths(deck)
    assert len(set(rows)) == len(rows)
    assert tuple(map(max, zip(*rows, strict=True))) not in rows
    assert min(map(max, cards_beaten(deck))) >= len(rows) / 3


def test_every_category_is_worth_calling(deck):
    best_calls = Counter(beaten.index(max(beaten)) for beaten in cards_beaten(deck))
    for category, column in enumerate(zip(*strengths(deck), strict=True)):
        ties = [one == other for one, other in combinations(column, 2)]
        assert sum(ties) / len(ties) < 0.3
        assert best_calls[category] >= 2


def test_compounds_that_the_german_dictionary_gets_wrong_break_at_their_joints():
    broken = hyphenated("Freiheitsstatue, Mondmampfer", "de").replace("\xad", "-")
    assert broken == "Frei-heits-sta-tue, Mond-mamp-fer"
