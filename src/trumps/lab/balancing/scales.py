"""The figures that a category may be given: within its range, and to its precision."""

import re
from decimal import Decimal

from msgspec.structs import replace

from trumps.core.deck import Card, Category, Deck, Number
from trumps.decks.figures.column_form import ColumnForm
from trumps.decks.importing.values.rounding import as_shown
from trumps.lab.checking.typos import strays

_NEARBY = (-2, -1, 1, 2)
_EVERY_STEP = 120
"""A range with no more steps than this, as ratings have, is offered whole."""
_NUMBERS = re.compile(r"\d[\d.,'\s]*")


class Scale:
    """A category's figures from the lowest up: those that it has, and new ones among them."""

    def __init__(self, deck: Deck, category: Category) -> None:
        self.name = category.name
        typed = [
            (value, card.text.get(self.name, ""))
            for card in deck.cards
            if (value := card.values.get(self.name)) is not None
        ]
        known = sorted(value for value, _ in typed)
        low, high = strays(known)
        usual = known[low : len(known) - high]
        # Nobody can spell a new figure between two words, dates or heights in feet and inches.
        spelt = 2 * sum(_is_spelt(text) for _, text in typed) > len(typed)
        shown = {value: as_shown(value, text, category.unit) for value, text in typed}
        self._spellings = {value: text for value, text in typed if spelt or shown[value] != value}
        self._form = None if spelt else ColumnForm(deck, category)
        new = () if spelt else _among(sorted(shown[each] for each in usual)) - {*shown.values()}
        self.figures = sorted({*known, *new})
        self.notch = {figure: notch for notch, figure in enumerate(self.figures)}
        self.usual = (self.notch[usual[0]], self.notch[usual[-1]]) if usual else (0, 0)
        """The lowest and highest notches to move a card to. A likely typo is outside them."""

    def put(self, card: Card, notch: int) -> Card:
        figure = self.figures[notch]
        text = {name: text for name, text in card.text.items() if name != self.name}
        if spelling := self._spellings.get(figure) or (self._form and self._form.text(figure)):
            text[self.name] = spelling
        sources = {name: each for name, each in card.sources.items() if name != self.name}
        return replace(card, values=card.values | {self.name: figure}, text=text, sources=sources)


def _is_spelt(text: str) -> bool:
    return bool(text) and (len(_NUMBERS.findall(text)) != 1 or text.count(".") > 1)


def _among(ordered: list[Number]) -> set[Number]:
    exact = sorted({Decimal(repr(figure)) for figure in ordered})
    if len(exact) < 2:
        return set()
    step = _precision(exact)
    if (steps := (exact[-1] - exact[0]) / step) <= _EVERY_STEP:
        new = {exact[0] + n * step for n in range(int(steps))}
    else:
        new = {figure + n * step for figure in exact for n in _NEARBY}
    figures = (int(each) if each == each.to_integral_value() else float(each) for each in new)
    return {figure for figure in figures if ordered[0] < figure < ordered[-1]}


def _precision(figures: list[Decimal]) -> Decimal:
    """The largest power of ten, or five times one, of which every figure is a multiple."""
    digits = [figure.normalize().as_tuple() for figure in figures if figure]
    power = min(int(each.exponent) for each in digits)
    fives = all(each.exponent != power or each.digits[-1] == 5 for each in digits)
    return Decimal(5 if fives else 1).scaleb(power)
