"""Digits with points, commas and spaces among them."""

import re
from collections.abc import Iterable
from decimal import Decimal

from trumps.decks.importing.corrections import Mark

NUMERAL = (
    r"(?:\d{1,3}(?:[ ']\d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,]\d+)*|[.,]\d+)(?:[eE][-+]?\d{1,3})?"
)
OTHER: dict[Mark, Mark] = {"point": "comma", "comma": "point"}

_FORMS: dict[Mark, re.Pattern[str]] = {
    "point": re.compile(r"(\d*|[1-9]\d{0,2}((,\d\d)*,\d{3}|([, ']\d{3})+))(\.\d+)?([eE].*)?"),
    "comma": re.compile(r"(\d*|[1-9]\d{0,2}([. ']\d{3})+)(,\d+)?([eE].*)?"),
}
_SHAPE = str.maketrans("23456789", "11111111")
_EITHER = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


def is_ambiguous(numeral: str) -> bool:
    """`1,234` is a thousand times more to some readers than to others."""
    return bool(_EITHER.fullmatch(numeral))


def is_well_formed(numeral: str) -> bool:
    return numeral.isdigit() or any(form.fullmatch(numeral) for form in _FORMS.values())


def marks_shown(numerals: Iterable[str]) -> set[Mark]:
    """The decimal marks that some numeral cannot be read without."""
    # Thousands of numerals have only a few shapes.
    shapes = set("\n".join(numerals).translate(_SHAPE).split("\n"))
    marked = [shape for shape in shapes if not shape.isdigit()]
    return {OTHER[mark] for mark, form in _FORMS.items() if not all(map(form.fullmatch, marked))}


def bare(numeral: str, mark: Mark) -> str:
    """As Python writes it. `mark` settles only a numeral that reads both ways."""
    if numeral.replace(".", "", mark == "point").isdigit():
        return numeral
    if not _FORMS[mark].fullmatch(numeral):
        mark = OTHER[mark]
    grouped = numeral.replace(",", "") if mark == "point" else numeral.replace(".", "")
    return grouped.replace(",", ".").replace(" ", "").replace("'", "")


def amount(numeral: str, mark: Mark) -> Decimal:
    return Decimal(bare(numeral, mark))
