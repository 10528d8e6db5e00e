"""Taking one typed cell apart. What the parts count as is decided for its whole column."""

import re
import unicodedata
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from trumps.decks.importing.dates import Day, read_date
from trumps.decks.importing.numerals import NUMERAL, is_well_formed
from trumps.decks.importing.table import Cell
from trumps.decks.importing.units import known_unit, scale_of
from trumps.decks.importing.vocabulary import means_no_value, terms


class Term(Struct, frozen=True, gc=False):
    numeral: str
    negative: bool = False
    scale: int = 1
    unit: str = ""


class Typed(Struct, frozen=True, gc=False):
    form: Literal["number", "range", "sum", "clock", "ratio", "mixed"]
    terms: tuple[Term, ...]
    remark: str = ""
    """What was passed over, such as `about` or `(est.)`."""


_LONGEST = 80
_SIMPLE = re.compile(
    r"(-?)([£$€]?)(\d+(?:[.,]\d+)?|[1-9]\d{0,2}(?:(?:,\d{3})+(?:\.\d+)?|(?:\.\d{3})+(?:,\d+)?))"
    r"( [^\d ]+|[a-rt-z%][^\d ]*)?"
)
_MONEY = r"US\$|R\$|[$£€¥₹]|USD|GBP|EUR|CHF"
_LETTER = r"[^\d\s(),;:=+~<>&-]"
_UNIT = rf"1/min\.?|{_LETTER}(?:{_LETTER}| |-(?=[^\W\d]))*(?:(?<=[mit^])[23])?"
_TERM = re.compile(rf"([-+]?) ?({_MONEY})? ?(-?)({NUMERAL})(?:[.,]-|\.)? ?({_UNIT})?")
_BEFORE = re.compile(
    r"(?:about|approx(?:imately)?|around|circa|ca?|over|under|up to|nearly|at least|more than"
    r"|less than|max|est|etwa|bis(?: zu)?|über|até|hasta|cerca de)(?:\. ?| )|[~≈<>≤≥]=? ?|#|no\. ?",
    re.I,
)
_AFTER = re.compile(r"(?<=.)(?: ?\([^()]*\)| ?\[[^\[\]]*\]|\*+|\?| ?± ?[\d.,]+)$|(?<=\d)\+")
_RANGE = re.compile(r"(?<=[^\s-]) ?(?:-|\.\.+|~) ?| (?:to|bis|a|à|até|and|or) ")
_RATIO = re.compile(rf"({NUMERAL}) ?(?:/|out of|of|von|de) ?({NUMERAL}) ?({_UNIT})?")
_MIXED = re.compile(rf"(?:(\d+) (?=\d+/)|(\d*) ?(?=\d⁄))(\d+)[/⁄](\d+) ?({_UNIT})?")
_CLOCK = re.compile(r"(\d+):([0-5]\d)(?::([0-5]\d))?([.,]\d+)? ?(?:h|min|s)?")
_SUM = re.compile(rf"({NUMERAL}) ?([^\d\s,]+),? ?({NUMERAL}) ?([^\d\s]*)")
_POWER = re.compile(r" ?[x×*·] ?10\^([-+]?\d+)")
_RAISED = re.compile(r"(?<=10)(?=[⁻⁰¹²³⁴-⁹])")
_BC = terms("bc bce vchr ac avjc")
_AD = terms("ad ce nchr dc")
_MARKS = str.maketrans("−–—‐‑’′”″“º", '-----\'\'"""°')


def take_apart(cell: str) -> Typed | Day | None:
    """`None` for a cell that holds no figure."""
    if len(cell) > _LONGEST:
        return None
    if found := _SIMPLE.fullmatch(cell):
        sign, money, numeral, unit = found.groups("")
        if not unit or (not money and known_unit(unit := unit.lstrip())):
            return Typed("number", (Term(numeral, bool(sign), 1, money or unit),))
    text = _normalised(cell)
    if stars := text.count("★") + text.count("⭐"):
        only_stars = not text.strip("★⭐☆\ufe0f ")
        if only_stars:
            return Typed("number", (Term(str(stars)),))
    if re.fullmatch(rf"\({NUMERAL}\)|{NUMERAL}-", text):
        return _checked(Typed("number", (Term(text.strip("()-"), True),)))
    before = _BEFORE.match(text)
    rest = text[before.end() :] if before else text
    core = _AFTER.sub("", rest).strip()
    if day := read_date(core):
        return day
    typed = _parts(core)
    return typed and _checked(typed if core == text else replace(typed, remark=cell))


def is_figure(cell: Cell) -> bool:
    return not isinstance(cell, str) or take_apart(cell) is not None


def is_word(cell: Cell) -> bool:
    return isinstance(cell, str) and not means_no_value(cell) and take_apart(cell) is None


def _normalised(cell: str) -> str:
    if not cell.isascii():
        cell = re.sub("(?<=\\d)(?=[¼-¾⅐-⅞])", " ", _RAISED.sub("^", cell.translate(_MARKS)))
        cell = unicodedata.normalize("NFKC", cell).translate(_MARKS)
    cell = _POWER.sub(r"e\1", " ".join(cell.split()))
    return re.sub(r"^(A\.?D\.?|B\.?C\.?) ?(\d+)$", r"\2 \1", cell)


def _checked(typed: Typed) -> Typed | None:
    return typed if all(is_well_formed(term.numeral) for term in typed.terms) else None


def _parts(text: str) -> Typed | None:
    if term := _term(text):
        return Typed("number", (term,))
    if found := _CLOCK.fullmatch(text):
        *larger, seconds = filter(None, found.groups()[:3])
        # The last nought stops thousandths from looking like thousands.
        seconds += found[4].replace(",", ".") + "0" * (len(found[4]) == 4) if found[4] else ""
        return Typed("clock", tuple(map(Term, (*larger, seconds))))
    if (found := _MIXED.fullmatch(text)) and int(found[4]):
        whole = Term(found[1] or found[2] or "0", unit=found[5] or "")
        return Typed("mixed", (whole, Term(found[3]), Term(found[4])))
    if found := _RATIO.fullmatch(text):
        return Typed("ratio", (Term(found[1], unit=found[3] or ""), Term(found[2])))
    first, _, second = (_term(part.strip()) for part in text.partition(" / "))
    if first and second and first.unit and second.unit:
        return Typed("number", (first,), remark=text)
    for joint in _RANGE.finditer(text):
        low, high = _term(text[: joint.start()]), _term(text[joint.end() :])
        if low and high:
            return _range(low, high, text)
    if found := _SUM.fullmatch(text):
        units = found[2], found[4] or {"'": "in", "ft": "in", "m": "cm", "h": "min"}.get(found[2])
        if units[1] and known_unit(units[0]) and known_unit(units[1]):
            return Typed("sum", (Term(found[1], unit=units[0]), Term(found[3], unit=units[1])))
    return None


def _range(low: Term, high: Term, text: str) -> Typed:
    """What follows the second end belongs to both, as in `2-3 million` and `500-400 BC`."""
    if re.fullmatch(r"[12]\d{3}-\d\d", text):
        first = int(low.numeral)
        high = Term(str(first + (int(high.numeral) - first) % 100))
    elif not low.unit and low.scale == 1:
        before_christ = high.negative and text[-1].upper() in "CE.R" and not high.unit
        low = Term(low.numeral, low.negative or before_christ, high.scale, high.unit)
    return Typed("range", (low, replace(high, unit=high.unit or low.unit)))


def _term(text: str) -> Term | None:
    found = _TERM.fullmatch(text)
    if not found:
        return None
    sign, money, second_sign, numeral, suffix = found.groups("")
    negative, suffix = "-" in sign + second_sign, suffix.strip()
    era = re.sub("[. ]", "", suffix.lower())
    if era in _BC or era in _AD:
        return Term(numeral, era in _BC)
    if re.fullmatch(r"[12]\d\d0'?s", text):
        return Term(numeral)
    if re.match("(st|nd|rd|th) ", suffix):
        return None
    if re.search(r"\d(st|nd|rd|th)$", text) and (era != "st" or numeral[-1] == "1"):
        return Term(numeral, negative)
    word, _, rest = suffix.partition(" ")
    letters = {"k": 10**3, "m": 10**6, "b": 10**9} if money or known_unit(rest) else {}
    if scale := scale_of(word) or letters.get(word.lower()):
        suffix = rest
    return Term(numeral, negative, scale or 1, money or suffix)
