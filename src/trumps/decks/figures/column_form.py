"""How a column writes its numbers, so that a new one can be written the same way."""

import re
from collections import Counter
from decimal import Decimal
from typing import NamedTuple

from trumps.core.deck import Card, Category, Deck, Number
from trumps.decks.importing.corrections import Mark
from trumps.decks.importing.values.numerals import NUMERAL, OTHER, amount, is_well_formed
from trumps.decks.importing.values.rounding import as_shown
from trumps.decks.importing.values.units import known_unit

MARKS: dict[Mark, str] = {"point": ".", "comma": ","}

_ONE_NUMBER = re.compile(rf"([-\u2212]?)([^\d\u2212-]*?)({NUMERAL})(\D*|[^\d\s]*\D+[23])")
_SPACES = str.maketrans("\u00a0\u202f", "  ")
_ORDINAL = ("st", "nd", "rd", "th")


class _Wording(NamedTuple):
    """What stands around a number. In `£1.2 million` the number counts a million times."""

    before: str = ""
    after: str = ""
    times: Decimal = Decimal(1)


class _Written(NamedTuple):
    wording: _Wording
    whole: str
    mark: Mark
    fraction: str


class ColumnForm:
    def __init__(self, deck: Deck, category: Category) -> None:
        self._name = name = category.name
        self._bare = bare = Category(name)
        shown = Counter(
            (as_shown(value, card.text.get(name, ""), category.unit), card.figure(bare).text)
            for card in deck.cards
            if (value := card.values.get(name)) is not None
        )
        self._cells = [
            cell for each, count in shown.items() if (cell := _read(*each)) for _ in range(count)
        ]
        self._wordings = [each for each, _ in Counter(c.wording for c in self._cells).most_common()]
        self._singular = next((text for value, text in shown if value == 1), "")
        unit = known_unit(category.unit)
        self._is_money = bool(unit and unit.is_money)
        marks = Counter(c.mark for c in self._cells if c.fraction or set(c.whole) & {".", ","})
        self.mark: Mark = "comma" if marks["comma"] > marks["point"] else "point"
        grouped = [c.whole for c in self._cells if c.mark == self.mark and not c.whole.isdigit()]
        self._groups_four = any(len(whole) == len("1,000") for whole in grouped)
        usual = MARKS[OTHER[self.mark]]
        self._separator = next((each for whole in grouped for each in whole[-4:-3]), usual)

    def text(self, figure: Number) -> str:
        """For `Card.text`. It is empty if the number alone is shown just so."""
        exact = Decimal(repr(figure))
        wording = next((w for w in self._wordings if w.times > 0 or exact < 0), None)
        if wording is None:
            return ""
        number = (exact / wording.times).normalize()
        numeral = self.numeral(abs(number), max(decimals_of(number), self._padding(wording)))
        text = f"{'-' * (number < 0)}{wording.before}{numeral}{wording.after}"
        if figure == 1 and wording.after.endswith("s") and self._singular:
            text = self._singular
        return "" if text == Card("", {self._name: figure}).figure(self._bare).text else text

    @property
    def decimals(self) -> int:
        """Those that its plainest figures are filled out to."""
        return next((self._padding(each) for each in self._wordings if each.times == 1), 0)

    def numeral(self, number: Decimal, decimals: int) -> str:
        # Four digits usually stay ungrouped, because they are so often a year.
        grouping = "," if self._groups_four or abs(number) >= 10_000 else ""
        marks = str.maketrans({",": self._separator, ".": MARKS[self.mark]})
        return f"{number:{grouping}.{decimals}f}".translate(marks)

    def _padding(self, wording: _Wording) -> int:
        """The decimals that the column fills out with noughts."""
        fractions = [cell.fraction for cell in self._cells if cell.wording == wording]
        lengths = set(map(len, fractions))
        if len(lengths) == 1 or (self._is_money and wording.times == 1 and max(lengths) == 2):
            return max(lengths)
        return max((len(each) for each in fractions if each.endswith("0")), default=0)


def is_word(text: str, category: Category) -> bool:
    """Whether a card's text names its figure, and does not spell it."""
    agreed = text.casefold() in map(str.casefold, category.words)
    return agreed or (any(map(str.isalpha, text)) and not any(map(str.isnumeric, text)))


def decimals_of(number: Decimal) -> int:
    return max(0, -int(number.normalize().as_tuple().exponent))


def _read(value: Number, text: str) -> _Written | None:
    """`None` unless the text is the value itself, but for a power of ten."""
    found = _ONE_NUMBER.fullmatch(text.translate(_SPACES))
    if not found or not value:
        return None
    sign, before, numeral, after = found.groups()
    if not is_well_formed(numeral) or "e" in numeral.lower() or after in _ORDINAL:
        return None
    readings = []
    for mark, character in MARKS.items():
        number = amount(numeral, mark) * (-1 if sign else 1)
        whole, _, fraction = numeral.partition(character)
        if number and (fraction.isdigit() or not fraction) and decimals_of(number) <= len(fraction):
            times = (Decimal(repr(value)) / number).normalize()
            if times.as_tuple().digits == (1,):
                readings.append(
                    _Written(_Wording(before, after, times), whole or "0", mark, fraction)
                )
    return min(readings, key=lambda each: each.wording.times != 1, default=None)
