"""A stored number or date as its format shows it: `45%`, `£1,200`, `0.33`, `02/07/2004`."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from trumps.core.deck import Number
from trumps.decks.importing.table import Cell, ShownDate, ShownNumber, simplest, tidy
from trumps.decks.importing.values.cells import is_figure
from trumps.decks.importing.values.dates import day_and_month
from trumps.decks.importing.values.numerals import is_ambiguous

_CURRENCY = re.compile(r"\[\$([^\]-]*)[^\]]*\]")
_SPACING = re.compile(r"\[[^\]]*\]|[_*].")
_TEXT = r'(?:"[^"]*"|\\.|[ %$]|[^\0-\x7f])*'
_FORMAT = re.compile(rf"({_TEXT})(?:([#,]*[#0])(?:\.(0{{0,15}})(#{{0,9}}))?|General)({_TEXT})")
_STORED_DATE = re.compile(r"\d{4}-\d\d-\d\d( \d\d:\d\d:[\d.]+)?")
_DATE_PART = re.compile(r'"[^"]*"|\\.|y+|m+|d+|.')
_HALF_UP = 1 + 1e-15
"""A spreadsheet rounds a half up, and Python to what the nearest binary fraction says."""
_CLOCK = re.compile(r"[\\ ,]*h+.*")


class Format(NamedTuple):
    before: str
    digits: str
    """As Python formats a number, or nothing for General."""
    optional: int
    """How many of the last decimals are left out if they are noughts."""
    after: str
    scale: int
    is_unit: bool


def show_as_formatted(rows: Iterable[list[Cell]], at: int, code: str) -> None:
    """In one column of these rows. A format that is not understood changes nothing."""
    form, dates = _format(code), []
    spec = form and not (form.before or form.after or form.optional) and form.digits
    for cells in rows:
        if type(cell := cells[at]) is float and spec and cell > 0:
            # Whole sheets have such a format, so these take a short way.
            cells[at] = _showing(cell, format(cell * _HALF_UP, spec))
        elif not isinstance(cell, str):
            cells[at] = _shown(cell, form) if form else cell
        elif _STORED_DATE.fullmatch(cell):
            with suppress(ValueError):
                dates.append((cells, datetime.fromisoformat(cell)))
    # A spreadsheet that takes 10-12 for a date gives it the present year, and does not show that.
    is_made_up = len({moment.year for _, moment in dates}) == 1
    for cells, moment in dates:
        text = tidy(code[1:] if code[0] == "=" else _written(moment, code))
        has_year = f"{moment:%y}" in text if code[0] == "=" else "y" in code.lower()
        if is_made_up and not has_year and day_and_month(text):
            cells[at] = text
        elif text:
            cells[at] = ShownDate.of(moment.date(), text)


def show_as_general(rows: Iterable[list[Cell]]) -> None:
    """A number with no format shows ten digits at most."""
    for cells in rows:
        for at, cell in enumerate(cells) if float in map(type, cells) else ():
            if type(cell) is not float or (
                -1e6 < cell < 1e6 and (cell * 1e4 + 0.5) // 1 / 1e4 == cell
            ):
                continue
            if float(text := f"{cell:.10g}" if -1e9 < cell < 1e9 else f"{cell:.0f}") != cell:
                cells[at] = _showing(cell, text)


def _showing(number: Number, text: str) -> Cell:
    if text == str(number):
        return number
    shown = ShownNumber(number)
    shown.number, shown.text = number, text
    return shown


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
    before, spec, optional, after, scale, is_unit = form
    number = cell if scale == 1 else float(f"{cell * scale:.15g}")
    size = -number if number < 0 else number
    digits = format(
        size * _HALF_UP if size % 1 else size, spec or (".10g" if size < 1e9 else ".0f")
    )
    if optional:
        digits = (digits[:-optional] + digits[-optional:].rstrip("0")).rstrip(".")
    text = f"{'-' if number < 0 and digits.strip('0.') else ''}{before}{digits}{after}"
    if not is_unit:
        return _showing(simplest(number), text)
    if float(digits.replace(",", "")) == size and not is_ambiguous(digits):
        return text
    exact = str(simplest(number))
    return f"{text} [={before}{exact}{'0' * is_ambiguous(exact.lstrip('-'))}{after}]"


@lru_cache(maxsize=256)
def _format(code: str) -> Format | None:
    positive = _SPACING.sub("", _CURRENCY.sub(r'"\1"', code[:255].partition(";")[0]))
    if not (found := _FORMAT.fullmatch(positive)):
        return None
    before, whole, fixed, optional, after = found.groups("")
    before, after = (tidy(re.sub(r'["\\]', "", f"|{part}|"))[1:-1] for part in (before, after))
    before, after = before.lstrip(), after.rstrip()
    if any(map(str.isdigit, before)):
        return None
    digits = f"{',' * (',' in whole)}.{len(fixed + optional)}f" if whole else ""
    # A percent sign in quotes is only text.
    scale = 100 if "%" in re.sub(r'"[^"]*"|\\.', "", positive) else 1
    is_unit = bool(before + after) and is_figure(f"{before}1{after}")
    return Format(before, digits, len(optional), after, scale, is_unit)
