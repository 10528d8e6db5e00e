"""The percent signs, currencies and units that an xlsx sheet shows beside its stored numbers."""

import io
import re
import zipfile
import zlib
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import cache
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError

from defusedxml.ElementTree import fromstring

from trumps.decks.importing.numerals import is_ambiguous
from trumps.decks.importing.table import Cell, simplest, tidy

_MOST_INDEX_BYTES = 5_000_000
_BUILT_IN = {"9": "0%", "10": "0.00%"}
_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,7})" s="(\d{1,7})"')
_CURRENCY = re.compile(r"\[\$([^\]-]*)[^\]]*\]")
_SPACING = re.compile(r"\[[^\]]*\]|[_*].")
_TEXT = r'(?:"[^"]*"|\\.|[ %$£€¥₹])*'
_FORMAT = re.compile(rf"({_TEXT})(?:[#,]*0+(?:\.(0{{1,9}}))?|(General))({_TEXT})")
_EXACT = Context(prec=400, rounding=ROUND_HALF_UP)


class Format(NamedTuple):
    before: str
    decimals: int | None
    after: str
    scale: int


def number_formats(data: bytes, sheet: str) -> dict[tuple[int, int], Format]:
    """By row from 1 and column from 0. What cannot be made out is left as a bare number."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        styles = _styles(archive)
        cells = _CELL.finditer(_part(archive, _path(archive, sheet))) if styles else ()
        return {(int(c[2]), _column(c[1])): styles[c[3]] for c in cells if c[3] in styles}
    except (
        LookupError,
        ValueError,
        ParseError,
        RuntimeError,
        EOFError,
        zipfile.BadZipFile,
        zlib.error,
    ):
        return {}


def shown(cell: Cell, form: Format | None) -> Cell:
    """As the sheet shows it, with the number spelt out if the text alone would not give it."""
    if form is None or isinstance(cell, str):
        return cell
    number = Decimal(repr(cell)) * form.scale
    rounded = number.normalize()
    if form.decimals is not None:
        rounded = number.quantize(Decimal(10) ** -form.decimals, context=_EXACT)
    digits = f"{abs(rounded):f}"
    text = tidy(f"{'-' * (rounded < 0)}{form.before}{digits}{form.after}")
    is_plain = rounded == number and not is_ambiguous(digits) and text[0] in "-£$€¥₹0123456789"
    return text if is_plain else f"{text} [={simplest(float(number))}]"


def _styles(archive: zipfile.ZipFile) -> dict[bytes, Format]:
    root = _index(archive, "xl/styles.xml")
    written = root.iterfind("{*}numFmts/{*}numFmt")
    codes = _BUILT_IN | {each.attrib["numFmtId"]: each.attrib["formatCode"] for each in written}
    used = (each.get("numFmtId", "") for each in root.iterfind("{*}cellXfs/{*}xf"))
    forms = {str(at).encode(): _format(codes.get(key, "")) for at, key in enumerate(used)}
    return {style: form for style, form in forms.items() if form}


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


def _path(archive: zipfile.ZipFile, sheet: str) -> str:
    sheets = _index(archive, "xl/workbook.xml").iterfind("{*}sheets/{*}sheet")
    links = {
        each.get("name"): link
        for each in sheets
        for key, link in each.items()
        if key.endswith("}id")
    }
    targets = {each.get("Id"): each for each in _index(archive, "xl/_rels/workbook.xml.rels")}
    return "xl/" + targets[links[sheet]].attrib["Target"].removeprefix("/xl/")


def _index(archive: zipfile.ZipFile, name: str) -> Element:
    if archive.getinfo(name).file_size > _MOST_INDEX_BYTES:
        raise KeyError(name)
    return fromstring(_part(archive, name))


def _part(archive: zipfile.ZipFile, name: str) -> bytes:
    member = archive.getinfo(name)
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise KeyError(name)
    with archive.open(member) as file:
        return file.read(member.file_size)


@cache
def _column(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters))) - 1
