"""From a deck to a file that imports as the same deck."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from functools import cache
from os import PathLike
from pathlib import Path, PurePath

import msgspec
from msgspec.structs import replace

from trumps.core.deck import Card, Deck
from trumps.core.errors import DeckError
from trumps.core.files import write_whole
from trumps.core.messages import msg, one_of
from trumps.decks.disk_errors import on_disk
from trumps.decks.importing.formats.delimited import FORMULA
from trumps.decks.importing.formats.workbooks.number_formats import show_as_formatted
from trumps.decks.importing.reader import read_deck
from trumps.decks.importing.table import Cell
from trumps.decks.sheet import Sheet

_FIGURE = re.compile(r'-?([^\d"]*)(\d[\d,]*)(\.\d+)?([^\d"]*)')

_Formatted = tuple[float, str]
Rows = Sequence[Sequence[Cell | _Formatted]]


def export_deck(deck: Deck, filename: str) -> bytes:
    """In the format that the name ends with: .json, .csv or .xlsx.

    Only JSON holds artwork and translations.
    """
    suffix = PurePath(filename).suffix.lower()
    if suffix == ".json":
        return as_json(deck)
    if suffix not in _WRITERS:
        endings = one_of([".json", *_WRITERS])
        raise DeckError.coded(
            "export.unknown-format",
            "Cannot tell what to write to {file}.",
            file=repr(filename),
            hint=msg("End its name with {endings}.", endings=endings),
        )
    sheet, write = Sheet(deck), _WRITERS[suffix]
    full, brief = sheet.settings(), sheet.settings(by_headings=True)
    rows = [list[Cell | _Formatted](row) for row in sheet.rows]
    for row, card in zip(rows[1:], deck.cards if suffix == ".xlsx" else (), strict=False):
        for at, each in enumerate(deck.categories, start=1):
            row[at] = _formatted(card, each.name) or row[at]
    tries = [[], [[], *brief]] if brief != full else [[]]
    for below in tries if rows == sheet.rows else [*tries, [[], *full]]:
        if _reads_as(deck, data := write([*rows, *below]), filename):
            return data
    return write([*sheet.rows, [], *full])


def save_deck(deck: Deck, path: str | PathLike[str]) -> None:
    """As JSON, CSV or xlsx, by the file's ending."""
    file = Path(path)
    with on_disk("write", file):
        write_whole(file, export_deck(deck, file.name))


def as_json(deck: Deck) -> bytes:
    """The deck format, with every category on every card."""
    data = {key: value for key, value in msgspec.to_builtins(_complete(deck)).items() if value}
    return msgspec.json.format(msgspec.json.encode(data | {"name": deck.name})) + b"\n"


def _complete(deck: Deck) -> Deck:
    names = [category.name for category in deck.categories]
    cards = (replace(c, values={name: c.values.get(name) for name in names}) for c in deck.cards)
    return replace(deck, cards=tuple(cards))


def _reads_as(deck: Deck, data: bytes, filename: str) -> bool:
    cards = tuple(replace(card, crop=None, credit=None, sources={}) for card in deck.cards)
    held = replace(deck, cards=cards, pictures={}, look=None, translations={})
    try:
        return read_deck(data, filename).deck == _complete(held)
    except DeckError:
        return False


def _formatted(card: Card, category: str) -> _Formatted | None:
    """As text, `£8.00` would not sort or sum, and `207 [=206.9]` would outlast a correction."""
    text, number = card.text.get(category, ""), card.values.get(category)
    found = _FIGURE.fullmatch(text)
    if number is None or not found or text == str(number) or not _fits(number):
        return None
    before, whole, fraction, after = found.groups("")
    digits = "#,##" * ("," in whole) + re.sub(r"\d", "0", "0" + fraction)
    code = f'"{before}"{digits}"{after}"'.replace('""', "")
    if (before, after) == ("", "%"):
        # A spreadsheet stores a typed 50% as 0.5, so the others must be fractions too.
        number, code = float(f"{number / 100:.15g}"), f"{digits}%"
    show_as_formatted([shown := list[Cell]([float(number)])], 0, code)
    return (number, code) if str(shown[0]).partition(" [=")[0] == text else None


def _fits(number: float) -> bool:
    """A spreadsheet keeps 15 digits."""
    return float(f"{number:.15g}") == number


def _csv(rows: Rows) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(
        [
            f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell.lstrip()) else cell
            for cell in row
        ]
        for row in rows
    )
    # Excel takes a file for UTF-8 only by its byte-order mark.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")


def _xlsx(rows: Rows) -> bytes:
    from xlsxwriter import Workbook  # type: ignore[import-untyped]

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        sheet, bold = workbook.add_worksheet("Cards"), workbook.add_format({"bold": True})
        style = cache(lambda code: workbook.add_format({"num_format": code}))
        for number, row in enumerate(rows):
            for place, cell in enumerate(row):
                if isinstance(cell, tuple):
                    sheet.write_number(number, place, cell[0], style(cell[1]))
                elif not isinstance(cell, str) and _fits(cell):
                    sheet.write_number(number, place, cell)
                elif cell != "":
                    sheet.write_string(number, place, str(cell), None if number else bold)
        sheet.freeze_panes(1, 1)
        sheet.autofit(320)
    return file.getvalue()


_WRITERS: dict[str, Callable[[Rows], bytes]] = {".csv": _csv, ".xlsx": _xlsx}
