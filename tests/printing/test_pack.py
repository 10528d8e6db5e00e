"""Which cards are in the pack, and what is refused."""

import re

import pytest
from msgspec.structs import replace
from PIL import ImageDraw

from tests.printing.measuring import Box, colour_at, grounds, numbered, printed, words, words_in
from tests.support import deck_of
from trumps.core.deck import Category
from trumps.decks.builtin import builtin_deck
from trumps.printing.choices import PrintError
from trumps.printing.images import deck_images
from trumps.printing.printout import print_deck


def fronts(deck, **choices):
    pages = printed(deck, backs="none", **choices)
    return [words_in(page, ground) for page in pages for ground in grounds(page)]


@pytest.mark.parametrize(
    ("wanted", "codes"),
    [
        ("tiger", "1B"),
        (["2a", 0, "Lion"], "2A 1A"),
        ("Cats", "1A 1B 1C 1D"),
        ("Leopard..2A", "1C 1D 2A"),
        (range(1, 3), "1B 1C"),
    ],
)
def test_chosen_cards(wanted, codes):
    cards = fronts(builtin_deck("animals"), cards=wanted)
    assert [re.search(r"\d[A-D]", card)[0] for card in cards] == codes.split()


@pytest.mark.parametrize(
    ("name", "shown"),
    [("Ogres (Kopie) (balanced) (copia)", "Ogres"), ("Ogres (2027)", "Ogres (2027)")],
)
def test_the_backs_lack_what_the_library_adds_to_a_name(name, shown):
    _, backs = printed(replace(numbered(2), name=name), language="de")
    assert backs.extract_text().startswith(f"{shown} {shown}\n")


def test_a_reprinted_card_matches_the_one_that_it_replaces():
    def last_card(**choices):
        *_, front, back = printed(numbered(5), bleed=3, **choices)
        face, behind = grounds(front)[-1], grounds(back)[-1]
        return [
            (words_in(page, box), colour_at(page, box.left + 1, box.top + 30))
            for page, box in ((front, face), (back, behind))
        ]

    for reprinted, first in zip(last_card(cards=4, first_set=3), last_card(sets=3), strict=True):
        assert reprinted[0] == first[0]
        assert reprinted[0].endswith("Set 3")
        assert reprinted[1] == pytest.approx(first[1], abs=2)


def test_six_sets_have_six_colours_of_back():
    _, backs = printed(numbered(1), sets=6, bleed=3)
    assert len({colour_at(backs, box.left + 1, box.top + 30) for box in grounds(backs)}) == 6


def test_penalty_and_blank_cards_have_the_decks_own_back():
    front, back = printed(numbered(1), penalty_cards=True, blanks=1, rules_card=True, bleed=1)
    _, yellow, red, blank, rules, special = (words_in(front, box) for box in grounds(front))
    assert (yellow[:6], red[:3], blank) == ("YELLOW", "RED", "Speed")
    assert rules.startswith("How to play")
    assert "yellow or red" in special
    backs = [words_in(back, box) for box in grounds(back)]
    assert backs == ["My deck"] * 4 + ["How to play", "Special cards"]


def test_the_rules_card_carries_the_decks_credits():
    _, back = printed(replace(numbered(1), credits="By Class 4"), cards=[], rules_card=True)
    assert "By Class 4" in words(back)


@pytest.mark.parametrize(
    ("special", "ribbons"),
    [
        ("deck", {"MINI"}),
        ("none", set()),
        ("supertrump", {"SUPERTRUMP"}),
        ("mini", {"MINI", "SUPER"}),
    ],
)
def test_special_cards_are_marked_once_each(special, ribbons):
    deck = numbered(3)
    deck = replace(deck, cards=(*(replace(c, role="mini") for c in deck.cards[:2]), deck.cards[2]))
    found = [re.findall("SUPERTRUMP|SUPER|MINI", card) for card in fronts(deck, special=special)]
    assert sorted(word for card in found for word in card) == sorted(ribbons)
    assert ("MINI" in found[0]) == ("MINI" in ribbons)


def test_extra_figures_are_printed_only_on_request():
    deck = deck_of(Speed=[1], Shirt=[9])
    deck = replace(deck, categories=(Category("Speed"), Category("Shirt", extra=True)))
    assert "Shirt" not in fronts(deck)[0]
    assert "Shirt9" in fronts(deck, extras=True)[0]


def test_sinking_ships_has_a_card_for_each_player():
    cards = fronts(numbered(1), cards=[], grids=["cheese-box", "sinking-ships"])
    assert [card[:10] for card in cards] == ["Sinking Sh", "Sinking Sh", "Cheese Box"]
    assert cards[0].count("ABCDEF123456") == 2


def test_each_set_has_its_own_maze_and_a_pencil_can_get_through():
    (page,) = printed(numbered(1), cards=[], grids="maze", sets=3, backs="none")
    picture = page.to_image(resolution=127).original.convert("L").point(lambda v: 255 * (v > 128))
    walls = [Box.of(line) for line in page.lines if line["linewidth"] > 1.2]
    mazes = set()
    for ground in grounds(page):
        corners = [(wall.left, wall.top) for wall in walls if ground.holds(wall)]
        (left, right), (top, bottom) = ((min(v), max(v)) for v in zip(*corners, strict=True))
        maze = picture.crop([round(5 * mm) for mm in (left, top, right, bottom)])
        mazes.add(frozenset((round(x - left), round(y - top)) for x, y in corners))
        first, last = ([(x, y) for x in range(maze.width)] for y in (0, maze.height - 1))
        entrance = [place for place in first if maze.getpixel(place)]
        assert 0 < len(entrance) < maze.width / 10
        ImageDraw.floodfill(maze, entrance[0], 100)
        assert 0 < sum(maze.getpixel(place) == 100 for place in last) < maze.width / 10
        assert len(corners) > 200
    assert len(mazes) == 3


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"paper": "a3"}, "takes a4, card or letter"),
        ({"bleed": 9}, "millimetres from 0 to 5"),
        ({"offset_x": float("nan")}, "from -10 to 10"),
        ({"sets": 0}, "from 1 to 99"),
        ({"first_set": 100}, "from 1 to 99"),
        ({"grids": "chess"}, "cheese-box, maze or sinking-ships"),
        ({"ruler": "perhaps"}, "true or false"),
        ({"theme": "midnite"}, "Did you mean 'midnight'"),
        ({"bled": 3}, "Did you mean 'bleed'"),
        ({"cards": "Crad 1"}, "Did you mean 'Card 1'"),
        ({"cards": "zzz"}, "name, code or family"),
        ({"cards": [-1]}, "positions are 0 to 99"),
        ({"cards": []}, "nothing to print"),
        ({"sets": 16}, "534 pages, and the limit is 500"),
    ],
)
def test_bad_choices_are_refused_with_the_reason(choices, message):
    with pytest.raises(PrintError, match=message):
        print_deck(numbered(100), **choices)


def test_too_many_figures_are_refused():
    deck = deck_of(**{f"Skill {n}": range(301) for n in range(50)})
    with pytest.raises(PrintError, match="15,050 figures, and the limit is 15,000"):
        print_deck(deck)


def test_a_photograph_brings_its_credit_unless_that_is_declined():
    deck = builtin_deck("wildlife")
    _, card = fronts(deck, cards="Gibbon")
    assert "JJ Harrison, CC BY 3.0: Gibbon" in card
    assert "Sharp" not in card
    assert len(fronts(deck, cards="Gibbon", credits_card=False)) == 1


def test_credits_in_words_alone_get_a_card_when_it_is_asked_for():
    deck = builtin_deck("animals")
    assert len(fronts(deck, cards="Lion")) == 1
    assert "AnAge," in fronts(deck, cards="Lion", credits_card=True)[1]
    assert len(fronts(deck_of(Speed=[1]), credits_card=True)) == 1


def test_a_print_house_gets_the_credits():
    names = deck_images(builtin_deck("buildings"), made_for="game-crafter", cards="1A").files
    assert "02-credits.png" in names
