"""A stored number or date as its format shows it: `45%`, `£12`, `140 cm`, `02/07/2004`."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import NamedTuple

from trumps.core.deck import Number
from trumps.decks.importing.table import Cell, ShownDate, simplest, tidy
from trumps.decks.importing.values.dates import day_and_month
from trumps.decks.importing.values.numerals import is_ambiguous

_CURRENCY = re.compile(r"\[\$([^\]-]*)[^\]]*\]")
_SPACING = re.compile(r"\[[^\]]*\]|[_*].")
_TEXT = r'(?:"[^"]*"|\\.|[ %$£€¥₹])*'
_FORMAT = re.compile(rf"({_TEXT})(?:[#,]*0+(?:\.(0{{1,9}}))?|(General))({_TEXT})")
_STORED_DATE = re.compile(r"\d{4}-\d\d-\d\d( \d\d:\d\d:[\d.]+)?")
_DATE_PART = re.compile(r'"[^"]*"|\\.|y+|m+|d+|.')
_CLOCK = re.compile(r"[\\ ,]*h+.*")
_EXACT = Context(prec=400, rounding=ROUND_HALF_UP)


class Format(NamedTuple):
    before: str
    decimals: int | None
    after: str
    scale: int


def show_as_formatted(
    rows: Mapping[int, list[Cell]], places: Sequence[tuple[int, int]], code: str
) -> None:
    """`places` are the cells that have this format. One that is not understood changes nothing."""
    form, dates = _format(code), {}
    for number, at in places:
        if 0 <= at < len(cells := rows.get(number, [])):
            if not isinstance(cell := cells[at], str):
                cells[at] = _shown(cell, form) if form else cell
            elif _STORED_DATE.fullmatch(cell):
                with suppress(ValueError):
                    dates[number, at] = datetime.fromisoformat(cell)
    # A spreadsheet that takes 10-12 for a date gives it the present year, and does not show that.
    is_made_up = len({moment.year for moment in dates.values()}) == 1
    for (number, at), moment in dates.items():
        text = tidy(code[1:] if code[0] == "=" else _written(moment, code))
        has_year = f"{moment:%y}" in text if code[0] == "=" else "y" in code.lower()
        if is_made_up and not has_year and day_and_month(text):
            rows[number][at] = text
        elif text:
            rows[number][at] = ShownDate.of(moment.date(), text)


def _written(moment: datetime, code: str) -> str:
    code, has_clock = _CLOCK.subn("", _SPACING.sub("", code[:255].partition(";")[0]).lower())
    parts = {
        "d": str(moment.day),
        "dd": f"{moment:%d}",
        "ddd": f"{moment:%a}",
        "dddd": f"{moment:%A}",
        "m": str(moment.month),
        "mm": f"{moment:%m}",
        "mmm": f"{moment:%b}",
        "mmmm": f"{moment:%B}",
        "yy": f"{moment:%y}",
        "yyyy": str(moment.year),
    }
    text = "".join(parts.get(each, each.strip('"\\')) for each in _DATE_PART.findall(code))
    return f"{text} {moment:%H:%M:%S}".strip() if has_clock else text


def _shown(cell: Number, form: Format) -> Cell:
    """As the sheet shows it, with the number spelt out if the text alone would not give it."""
    number = rounded = cell
    digits = f"{abs(cell):.{form.decimals or 0}f}"
    if form.scale != 1 or float(digits) != abs(cell):
        exact = Decimal(repr(cell)) * form.scale
        near = exact.normalize()
        if form.decimals is not None:
            near = exact.quantize(Decimal(10) ** -form.decimals, context=_EXACT)
        number, rounded, digits = float(exact), float(near), f"{abs(near):f}"
    text = tidy(f"{'-' * (rounded < 0)}{form.before}{digits}{form.after}")
    is_plain = rounded == number and not is_ambiguous(digits) and text[0] in "-£$€¥₹0123456789"
    return text if is_plain else f"{text} [={simplest(number)}]"


def _format(code: str) -> Format | None:
    positive = _SPACING.sub("", _CURRENCY.sub(r'"\1"', code[:255].partition(";")[0]))
    if not (found := _FORMAT.fullmatch(positive)):
        return None
    before, after = (re.sub(r'["\\]', "", found[part]) for part in (1, 4))
    if not (before + after).strip() or any(map(str.isdigit, before)):
        return None
    # A percent sign in quotes is only text.
    scale = 100 if "%" in re.sub(r'"[^"]*"|\\.', "", positive) else 1
    return Format(before.strip(), None if found[3] else len(found[2] or ""), after, scale)
