"""Units: those that convert into each other, and finding one in a heading."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from trumps.decks.importing.vocabulary import SCALES, direction_within, plain, terms


class Unit(NamedTuple):
    measures: str
    size: float
    zero: float = 0


_DAY = 86_400
_YEAR = 365.25 * _DAY
_SIZES: dict[str, dict[str, float]] = {
    "length": {
        "pm": 1e-12,
        "nm": 1e-9,
        "μm micron": 1e-6,
        "mm millimetre millimeter": 1e-3,
        "cm centimetre centimeter": 0.01,
        "m metre meter metro mètre metri": 1,
        "km kilometre kilometer": 1000,
        "in inch inches \" ''": 0.0254,
        "ft foot feet fuss '": 0.3048,
        "yd yard": 0.9144,
        "mi mile": 1609.344,
        "au": 149_597_870_700,
        "ly light_year": 9.4607304725808e15,
    },
    "mass": {
        "mg milligram": 1e-6,
        "g gr gram gramme gramm grama": 1e-3,
        "kg kilo kilogram kilogramm": 1,
        "t tonne ton tonnen tonelada": 1000,
        "oz ounce": 0.028349523125,
        "lb pound": 0.45359237,
        "st stone": 6.35029318,
    },
    "time": {
        "ms millisecond": 1e-3,
        "s sec second sek sekunden seg segundo": 1,
        "min minute minuten minuto": 60,
        "h hr hour std stunde stunden hora": 3600,
        "d day tag tage tagen dia día jour": _DAY,
        "wk week woche wochen semana": 7 * _DAY,
        "mo month mth monat monate monaten mes mês meses mois mesi maanden": _YEAR / 12,
        "mya myr": 365.25e6 * _DAY,
        "y yr year jahr jahre jahren ano año an anni jaar": _YEAR,
    },
    "speed": {
        "km/h kmh kph km/hr kmph km/u kilometre/h kilometer/h": 1,
        "mph mi/h mile/h": 1.609344,
        "m/s": 3.6,
        "km/s": 3600,
        "knot kt knoten": 1.852,
    },
    "power": {"w watt": 1, "kw": 1000, "mw": 1e6, "hp bhp": 745.69987, "ps cv ch pk": 735.49875},
    "volume": {"ml cc ccm cm3": 1e-3, "cl": 0.01, "l litre liter litro": 1, "m3": 1000},
    "area": {
        "m2 sq_m qm": 1,
        "km2 sq_km qkm": 1e6,
        "ha hectare": 1e4,
        "acre": 4046.8564224,
        "mi2 sq_mi sq_mile": 2_589_988.110336,
        "ft2 sq_ft": 0.09290304,
    },
    "data": {"byte": 1, "kb": 1e3, "mb": 1e6, "gb": 1e9, "tb": 1e12},
    "frequency": {"hz": 1, "khz": 1e3, "mhz": 1e6, "ghz": 1e9},
    "revolutions": {"rpm u/min 1/min /min": 1},
    "energy": {"kj": 1, "kcal": 4.184, "kwh": 3600},
    "force": {"kn": 1},
    "share": {"% percent per_cent prozent": 1},
    "pounds": {"£ gbp": 1, "p pence": 0.01},
    "dollars": {"$ us$ usd dollar": 1, "¢": 0.01},
    "euros": {"€ eur euro": 1},
    "reais": {"r$ brl": 1},
    "yen": {"¥ jpy yen": 1},
    "rupees": {"₹ inr": 1},
    "francs": {"chf": 1},
}
MONEY = terms("pounds dollars euros reais yen rupees francs")
_UNITS = {
    **{
        name: Unit(measures, size)
        for measures, sizes in _SIZES.items()
        for names, size in sizes.items()
        for name in terms(names)
    },
    **dict.fromkeys(terms("°c c degrees_c celsius"), Unit("temperature", 1, 273.15)),
    **dict.fromkeys(
        terms("°f f degrees_f fahrenheit"), Unit("temperature", 5 / 9, 273.15 - 32 * 5 / 9)
    ),
    **dict.fromkeys(terms("k kelvin"), Unit("temperature", 1)),
}
_SHORT = {"k": " thousand", "m": " million", "b": " billion", "bn": " billion"}
_BRACKETED = re.compile(r"[(\[（]([^()\[\]]{1,30})[)\]）]$")
_QUALIFIER = re.compile(
    r" (ago|old|long|tall|high|wide|deep|across|max|approx|alt|lang|hoch|breit"
    r"|de (altura|alto|largo|comprimento|idade|edad))$|\^"
)
_PER_HOUR = re.compile(r"s? (per|an|pro|por) (hour|stunde|hora)$")
_ALSO_WORDS = terms(
    "in an year day tag jahr ano dia mes anni jaar mois jahren tagen second stone foot"
    " st d y c f k p w t"
)


@lru_cache(maxsize=1024)
def known_unit(text: str) -> Unit | None:
    name = unicodedata.normalize("NFKC", text.replace("º", "°")).casefold().rstrip(".")
    name = _PER_HOUR.sub("/h", _QUALIFIER.sub("", name.replace("° ", "°")))
    # Newton metres are not nanometres.
    return None if text == "Nm" else _UNITS.get(name) or _UNITS.get(name.removesuffix("s"))


def scale_of(word: str) -> int | None:
    """A million for `million`."""
    name = plain(word) if word.rstrip(".").isalpha() else ""
    return SCALES.get(name) or SCALES.get(name.removesuffix("s"))


def meaning_of_m(beside: Iterable[Unit | None]) -> str:
    """Months beside years, minutes beside other times, and otherwise metres."""
    times = [unit.size for unit in beside if unit and unit.measures == "time"]
    return "m" if not times else "months" if max(times) > 7 * _DAY else "min"


def is_part_of(smaller: Unit, larger: Unit) -> bool:
    """Inches are of a foot, and days of a year, but feet are not of a metre."""
    times = round(larger.size / smaller.size, 6)
    fits = larger.measures == "time" or times.is_integer()
    return smaller.measures == larger.measures and times > 1 and fits


def split_scale(unit: str) -> tuple[int, str]:
    """A million and `£`, for `£m` or `millions of £`."""
    spelt = re.sub(r"(?<=[£$€]) ?(k|m|bn?)$", lambda short: _SHORT[short[1]], unit)
    words = [word for word in spelt.split() if word not in ("of", "in")]
    scales = [scale for word in words if (scale := scale_of(word))]
    return (scales[0], " ".join(w for w in words if not scale_of(w))) if scales else (1, unit)


def converted(number: float, source: Unit, target: Unit) -> float:
    exact = (number * source.size + source.zero - target.zero) / target.size
    # Rounded, so that 150 cm ties with 1.5 m.
    return float(f"{round(exact, 9) if source.zero else exact:.12g}")


def heading_unit(heading: str) -> str:
    """The unit of `Speed (km/h)`, `Speed, km/h` or `thrust/kN`, but not of `0-100 km/h`."""
    if len(heading) > 200 or known_unit(heading):
        return ""
    if found := _BRACKETED.search(heading):
        unit = found[1].strip()
        remark = re.match(r"\d|out of|max|higher|lower", unit, re.I) or direction_within(unit)
        return unit if found.start() and (known_unit(unit) or not remark) else ""
    last_word = re.fullmatch(r"(.*[^\W\d_].*?)(, ?|[ _])([^ ,_]+)", heading)
    for found in filter(None, (last_word, re.fullmatch(r"(.+)(/)([^/]+)", heading))):
        name, joint, unit = found.groups()
        meaning = known_unit(unit)
        is_rate = re.search(r"\b(per|pro|por|\d+)$", name) or (
            joint == "/" and meaning and meaning.measures == "time"
        )
        if meaning and not is_rate and (name[-1] == "," or unit.lower() not in _ALSO_WORDS):
            return unit
    return ""
