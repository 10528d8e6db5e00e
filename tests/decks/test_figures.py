"""Figures that can be compared at a table."""

import pytest

import trumps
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
