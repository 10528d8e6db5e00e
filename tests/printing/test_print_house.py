"""Any size of card, one card to a page, the title card and the box."""

import pytest

from tests.printing.measuring import MM, Box, grounds, near, numbered, printed, size_of, words
from trumps.printing.choices import Choices, PrintError
from trumps.printing.pages import Piece
from trumps.printing.printout import print_deck
from trumps.printing.tuck_box import TuckBox


@pytest.mark.parametrize(("bleed", "backs", "sides"), [(3, "long-edge", 2), (0, "none", 1)])
def test_a_page_for_each_side_has_its_trim_and_bleed_boxes(bleed, backs, sides):
    deck = numbered(2)
    pages = printed(deck, paper="card", size="70x110", bleed=bleed, backs=backs)
    assert len(pages) == 2 * sides
    whole = (0, 0, 70 + 2 * bleed, 110 + 2 * bleed)
    for page in pages:
        boxes = [
            [side / MM for side in page.page_obj.attrs[key]] for key in ("BleedBox", "TrimBox")
        ]
        assert boxes == [near(whole), near((bleed, bleed, 70 + bleed, 110 + bleed))]
        assert grounds(page)[0] == near(whole)
    assert deck.cards[1].name in words(pages[sides])


@pytest.mark.parametrize(("size", "sides"), [("30x30", (30, 30)), ("3.5 x 2.5in", (88.9, 63.5))])
def test_everything_stays_on_a_card_of_any_shape(size, sides):
    more = {"title_card": True, "rules_card": True, "grids": ["maze"], "blanks": 1}
    for page in printed(numbered(1), paper="card", size=size, **more):
        assert size_of(page) == near(sides)
        assert all(Box(0, 0, *sides).holds(Box.of(letter)) for letter in page.chars)


def test_each_set_gets_a_title_card_and_a_box_with_a_clean_inside():
    pages = printed(numbered(3), title_card=True, tuck_box=True, sets=2)
    assert "3 cards" in words(pages[0])
    assert [("Glue" in words(page), "Set 2" in words(page)) for page in pages[4::2]] == [
        (True, False),
        (True, True),
    ]
    assert [words(page) for page in pages[5::2]] == ["", ""]


@pytest.mark.parametrize(
    ("cards", "choices", "depth"),
    [(30, {}, 12), (80, {}, 29.5), (30, {"backs": "fold"}, 22.5), (40, {"thickness": 0.6}, 25.5)],
)
def test_the_box_is_as_deep_as_the_deck_and_on_the_paper(cards, choices, depth):
    (page,) = TuckBox(Choices(**choices), cards).pages(Piece(0, 1, None), 1)
    net = page.net
    upright = sorted(x1 for x1, _, x2, _ in net.folds if x1 == x2)
    assert upright == near([depth, depth + 63.5, 2 * depth + 63.5, 2 * depth + 127])
    across = sorted(y1 for _, y1, _, y2 in net.folds if y1 == y2)
    assert across == near([-depth, 0, 101.5, 101.5 + depth])
    for x, y in net.outline:
        assert Box(0, 0, *page.paper).holds(Box(net.at[0] + x, net.at[1] + y, 0, 0), inset=4.99)


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"size": "20x90"}, "from 30 to 210 mm"),
        ({"size": "huge"}, "size cannot be 'huge'"),
        ({"size": "205x210"}, "does not fit on the paper"),
        ({"tuck_box": True, "blanks": 199}, "A box 72 mm deep needs paper"),
    ],
)
def test_what_cannot_fit_is_refused(choices, cause):
    with pytest.raises(PrintError, match=cause):
        print_deck(numbered(1), **choices)
