"""Dates, which count as the year and the part of it gone by, so that they mix with plain years."""

import re
from calendar import isleap
from datetime import date
from typing import NamedTuple

from trumps.decks.importing.corrections import DateOrder
from trumps.decks.importing.vocabulary import plain, terms

_MONTH_NAMES = (
    "jan january januar janeiro enero janvier",
    "feb february februar fevereiro febrero fevrier",
    "mar march marz marco marzo mars",
    "apr april abril avril",
    "may mai maio mayo",
    "jun june juni junho junio juin",
    "jul july juli julho julio juillet",
    "aug august agosto aout",
    "sep sept september setembro septiembre septembre",
    "oct october okt oktober outubro octubre octobre",
    "nov november novembro noviembre novembre",
    "dec december dez dezember dezembro diciembre decembre",
)
_MONTHS = {name: month for month, names in enumerate(_MONTH_NAMES, 1) for name in terms(names)}
_CLOCK = r"(?:[T ]\d\d?:\d\d[\d:.]* ?(?:Z|[AP]M|[-+][\d:]+)?)?"
_YEAR_FIRST = re.compile(rf"(\d{{4}})[-/.](\d\d?)[-/.](\d\d?){_CLOCK}")
_YEAR_LAST = re.compile(rf"(\d\d?)([-/.])(\d\d?)\2(\d{{4}}|\d\d){_CLOCK}")
_IN_WORDS = re.compile(r"(?:(\d\d?)[a-z]{0,2} )?([a-z]+) (?:(\d\d?)[a-z]{0,2} )?(\d{3,4})")
_LAST_SHORT_YEAR = 29


class Day(NamedTuple):
    """What a date counts as under each order in which it is a real date."""

    readings: dict[DateOrder, float]
    short_year: bool = False


def read_date(text: str) -> Day | None:
    short = False
    if found := _YEAR_FIRST.fullmatch(text):
        year, month, day = map(int, found.groups())
        swapped = day, month
    elif found := _YEAR_LAST.fullmatch(text):
        day, month, year = int(found[1]), int(found[3]), int(found[4])
        swapped = (day, month) if found[2] == "." else (month, day)
        if short := len(found[4]) == 2:
            year += 2000 if year <= _LAST_SHORT_YEAR else 1900
    elif (
        text[-3:].isdigit()
        and (found := _IN_WORDS.fullmatch(re.sub(" (of|de) ", " ", plain(text))))
        and found[2] in _MONTHS
    ):
        day, month, year = int(found[1] or found[3] or 1), _MONTHS[found[2]], int(found[4])
        swapped = day, month
    else:
        return None
    orders: dict[DateOrder, tuple[int, int]] = {"day-first": (day, month), "month-first": swapped}
    readings = {order: _in_years(year, *parts) for order, parts in orders.items()}
    real = {order: years for order, years in readings.items() if years}
    return Day(real, short) if real else None


def _in_years(year: int, day: int, month: int) -> float | None:
    try:
        gone = date(year, month, day).timetuple().tm_yday - 1
    except ValueError:
        return None
    return round(year + gone / (365 + isleap(year)), 4)
