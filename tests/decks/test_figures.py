"""Figures that can be compared at a table."""

import pytest

import trumps
from trumps.decks.figures.one_unit import mixed_units
from trumps.lab.balancing.scales import Scale


def column(*cells, heading="Size"):
    return trumps.load_deck([{"Name": f"Card {n}", heading: cell} for n, cell in enumerate(cells)])


def shown(deck):
    return [str(card.figure(deck.categories[0])) for card in deck.cards]


@pytest.mark.parametrize(
    ("cells", "figure", "expected"),
    [
        (["£2.50", "£19.89", "£30"], 19.9, "£19.90"),
        (["£2.55", "£19.89", "£30"], 19.9, "£19.90"),
        (["1,42 m", "1,38 m", "2,05 m"], 1.4, "1,40 m"),
        (["1.42 m", "138 cm", "1.45 m"], 1.4, "1.40 m"),
        (["1,200 kg", "950 kg", "12,400 kg"], 1250, "1,250 kg"),
        (["$1.2 million", "$3.5 million", "$2.4 million"], 2_000_000, "$2.0 million"),
        (["-£5.50", "£2.20", "£4.70"], -1.5, "-£1.50"),
        (["1066", "1215", "1999"], 1216, "1216"),
        (["1.5", "2", "3.25"], 3, "3"),
        (["1 year", "3 years", "9 years"], 1, "1 year"),
    ],
)
def test_a_tuned_figure_is_written_as_its_column_is(cells, figure, expected):
    deck = column(*cells)
    scale = Scale(deck, deck.categories[0])
    card = scale.put(deck.cards[1], scale.notch[figure])
    assert (card.values["Size"], str(card.figure(deck.categories[0]))) == (figure, expected)


@pytest.mark.parametrize("sign", ["", "%"])
def test_tuning_keeps_to_the_decimals_that_a_sheet_shows(sign):
    deck = column(f"5.8{sign} [=5.78]", f"6.1{sign} [=6.05]", f"6.2{sign} [=6.24]")
    scale = Scale(deck, deck.categories[0])
    cards = [scale.put(deck.cards[0], notch) for notch in scale.notch.values()]
    assert scale.figures == [5.78, 5.9, 6, 6.05, 6.24]
    texts = [card.figure(deck.categories[0]).text for card in cards]
    assert texts == [each + sign for each in ("5.8", "5.9", "6.0", "6.1", "6.2")]


HEIGHTS = ("1.42 m", "138 cm", "4ft 7in", "1.5 m", "n/a")


@pytest.mark.parametrize(
    ("cells", "wanted", "expected"),
    [
        (HEIGHTS, (), ["1.42 m", "1.38 m", "1.40 m", "1.50 m", "n/a"]),
        (HEIGHTS, ("cm",), ["142 cm", "138 cm", "140 cm", "150 cm", "n/a"]),
        (HEIGHTS, ("m", 1), ["1.4 m", "1.4 m", "1.4 m", "1.5 m", "n/a"]),
        (("140 cm", "4ft 7in", "150 cm"), (), ["140.0 cm", "139.7 cm", "150.0 cm"]),
        (("1,25 kg", "900 g", "2 kg"), (), ["1,25 kg", "0,90 kg", "2,00 kg"]),
        (("£2.50", "90p", "£3"), (), ["£2.50", "£0.90", "£3.00"]),
        (("1.2 million", "950,000"), (), ["1,200,000", "950,000"]),
    ],
)
def test_one_unit_shows_what_counts_and_survives_a_spreadsheet(cells, wanted, expected, tmp_path):
    deck = trumps.in_one_unit(column(*cells), "size", *wanted)
    assert shown(deck) == expected
    assert mixed_units(deck, deck.categories[0]) is None
    assert [c.values for c in deck.cards] == [c.values for c in column(*expected).cards]
    trumps.save_deck(deck, tmp_path / "deck.csv")
    assert trumps.load_deck(tmp_path / "deck.csv").cards == deck.cards


def test_a_unit_in_the_heading_changes_too():
    deck = trumps.in_one_unit(column(1.42, 1.5, heading="Height (m)"), "Height", "cm")
    assert [card.values for card in deck.cards] == [{"Height (cm)": 142}, {"Height (cm)": 150}]


def test_only_a_mix_of_units_is_remarked_on():
    mixed, even = column(*HEIGHTS), column("4ft 7in", "5ft", "5 feet 1 inch")
    assert "Size has figures in m, cm and ft." in str(mixed_units(mixed, mixed.categories[0]))
    assert mixed_units(even, even.categories[0]) is None


@pytest.mark.parametrize(
    ("cells", "wanted", "cause"),
    [
        (HEIGHTS, ("kg",), "Size is in m, which cannot be put in kg"),
        (HEIGHTS, ("m", -1), "from 0 to 9 decimals"),
        (("14 March 2015", "2 May 2016"), (), "holds dates"),
    ],
)
def test_one_unit_refuses_what_it_cannot_do(cells, wanted, cause):
    with pytest.raises(trumps.DeckError, match=cause):
        trumps.in_one_unit(column(*cells), "Size", *wanted)
