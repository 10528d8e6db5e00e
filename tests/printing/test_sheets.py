"""Where things land on the paper, measured in the PDF."""

from itertools import pairwise, product

import pytest

from tests.printing.measuring import (
    Box,
    colour_at,
    grounds,
    letters_in,
    marks,
    near,
    numbered,
    printed,
    size_of,
    words,
    words_in,
)
from trumps.printing.choices import Choices
from trumps.printing.pages import Piece
from trumps.printing.sheets import Sheet
from trumps.printing.sizes import PAPERS, SIZES

WHITE = (255, 255, 255)


def test_backs_run_in_reverse_and_the_sheet_names_the_flip():
    # Ten sets of one card, so that every back says whose it is.
    pages = printed(numbered(1), sets=10, backs="long-edge", bleed=1)
    rows = []
    for page in pages:
        assert "flip on the long edge" in words(page)
        by_row = {}
        for box in sorted(grounds(page)):
            number = int(words_in(page, box).rpartition("Set ")[2])
            by_row.setdefault(round(box.top), []).append(number)
        rows.append([by_row[top] for top in sorted(by_row)])
    assert rows == [
        [[1, 2, 3], [4, 5, 6]],
        [[3, 2, 1], [6, 5, 4]],
        [[7, 8, 9], [10]],
        [[9, 8, 7], [10]],
    ]
    lone_front, lone_back = grounds(pages[2])[-1], grounds(pages[3])[-1]
    assert lone_back.centre == near((210 - lone_front.centre[0], lone_front.centre[1]))
    assert lone_back.left > 130


def test_the_lone_card_of_ten_has_its_back_behind_it_with_the_usual_choices():
    *_, fronts, backs = printed(numbered(10))
    lone = grounds(fronts)[-1]
    assert "Card 9" in words_in(fronts, lone)
    assert words_in(backs, lone._replace(left=210 - lone.left - lone.width)) == "My deck"
    assert words_in(backs, lone) == ""


@pytest.mark.parametrize(
    ("orientation", "backs", "sideways"),
    [
        ("portrait", "long-edge", True),
        ("portrait", "short-edge", False),
        ("landscape", "long-edge", False),
        ("landscape", "short-edge", True),
    ],
)
def test_each_back_is_behind_its_front_and_the_same_way_up(orientation, backs, sideways):
    choices = {"orientation": orientation, "backs": backs, "paper": "letter", "bleed": 1}
    front, back = printed(numbered(1), sets=5, **choices)
    width, height = size_of(front)
    assert backs.replace("-", " ") in words(front)
    for number, (face, behind) in enumerate(zip(grounds(front), grounds(back), strict=True), 1):
        x, y = face.centre
        assert behind.centre == near((width - x, y) if sideways else (x, height - y))
        assert words_in(back, behind).endswith(f"Set {number}")
        assert {letter["matrix"][0] > 0 for letter in letters_in(back, behind)} == {sideways}


@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
def test_an_offset_moves_only_the_backs(backs):
    front, back = printed(numbered(4), backs=backs, bleed=3)
    same_front, moved = printed(numbered(4), backs=backs, bleed=3, offset_x=2, offset_y=-1.5)
    assert grounds(same_front) == grounds(front)
    assert marks(same_front) == marks(front)
    assert len(grounds(back)) == 4
    for before, after in zip(grounds(back), grounds(moved), strict=True):
        assert after == near(before._replace(left=before.left + 2, top=before.top - 1.5))


def test_bleed_is_68_by_106_of_colour_with_cut_marks_62_by_100_apart():
    front, back = printed(numbered(1), bleed=3)
    for page in (front, back):
        (ground,) = grounds(page)
        assert ground[2:] == near((68, 106))
        x, y = ground.centre
        assert colour_at(page, x, y + 52.7) != WHITE == colour_at(page, x, y + 53.3)
    (x, y), (across, down) = grounds(front)[0].centre, marks(front)
    assert across == near([x - 31, x + 31])
    assert down == near([y - 50, y + 50])


@pytest.mark.parametrize(
    ("paper", "size", "sheet", "card", "holds"),
    [
        ("a4", "62x100", (210, 297), (62, 100), 6),
        ("a4", "59x91", (210, 297), (59, 91), 9),
        ("letter", "poker", (215.9, 279.4), (63.5, 88.9), 9),
    ],
)
def test_paper_and_cards_are_their_true_size(paper, size, sheet, card, holds):
    page, _ = printed(numbered(10), paper=paper, size=size, backs="none")
    assert size_of(page) == near(sheet)
    assert [box[2:] for box in grounds(page)] == [near(card)] * holds
    for places, side in zip(marks(page), card, strict=True):
        assert [b - a for a, b in pairwise(places)] == near([side] * (len(places) - 1))


def test_the_ruler_is_5_cm_long_and_marks_can_be_left_off():
    def rulers(page):
        return [line for line in page.lines if Box.of(line).width == near(50)]

    usual, bare = (printed(numbered(1), ruler=on, cut_marks=on)[0] for on in (True, False))
    assert len(rulers(usual)) == 1
    assert "5 cm" in words(usual)
    assert rulers(bare) == []
    assert marks(bare) == ([], [])


@pytest.mark.parametrize(("orientation", "axis"), [("portrait", 1), ("landscape", 0)])
def test_a_folded_back_mirrors_its_front_across_the_fold(orientation, axis):
    (page,) = printed(numbered(1), backs="fold", orientation=orientation, bleed=2)
    front, back = grounds(page)
    (fold,) = marks(page, dashed=True)[axis]
    side = (62, 100)[axis]
    assert (front[axis] + front[axis + 2], back[axis]) == near((fold, fold))
    assert front[2:] == near(back[2:])
    assert marks(page)[axis] == near([fold - side, fold + side])
    assert {letter["matrix"][0] > 0 for letter in letters_in(page, back)} == {axis == 0}


def test_every_layout_keeps_cards_printable_and_clear_of_marks_and_the_note():
    ways = ("portrait", "landscape"), ("long-edge", "fold"), (0, 0.5, 2, 3, 5)
    for paper, size, orientation, backs, bleed in product(PAPERS, SIZES, *ways):
        choices = Choices(paper=paper, size=size, orientation=orientation, backs=backs, bleed=bleed)
        sheet = Sheet(choices)
        page = sheet.pages([Piece(0, 1, None)] * sheet.holds)[0]
        cards = [Box(card.x, card.y, *sheet.card) for card in page.cards]
        width, height = sheet.paper
        clear = Box(8, 0, width - 8, height) if sheet.note_at_side else Box(0, 0, width, height - 8)
        for card in cards:
            assert Box(0, 0, width, height).holds(card, inset=4.99), choices
            assert clear.holds(card, inset=bleed - 0.01), choices
            edges = [card.left, card.left + card.width], [card.top, card.top + card.height]
            lines = [*page.cuts, *page.folds]
            for axis in (0, 1):
                marked = [line[axis] for line in lines if line[axis] == line[axis + 2]]
                assert all(near(edge) in marked for edge in edges[axis]), choices
            for x1, y1, x2, y2 in lines:
                beside = x2 < card.left - bleed or x1 > card.left + card.width + bleed
                assert beside or y2 < card.top - bleed or y1 > card.top + card.height + bleed, (
                    choices
                )
