"""From text to rows: CSV and its kin, tables lined up with spaces, and cards in blocks of lines."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import islice

from trumps.core.errors import DeckError
from trumps.decks.importing.limits import MAX_CELL_LENGTH, check_table, check_values
from trumps.decks.importing.report import Layout
from trumps.decks.importing.table import Cell, Row, tidy
from trumps.decks.importing.values.cells import is_figure

FORMULA = re.compile(r"'*[=+\-@]")
"""What a spreadsheet would run, unless an apostrophe came before it."""

_SEPARATORS = {"\t": 1.0, ";": 1.0, "|": 1.0, ",": 1.0, "  ": 0.7, " ": 0.6, ":": 0.5}
# The commas and semicolons of Chinese, Japanese and Arabic.
_OTHER_SCRIPTS = "，、；،؛"
_SEPARATORS |= dict.fromkeys(_OTHER_SCRIPTS, 0.95)
_NAMED = {"tab": "\t", "\\t": "\t", "space": " ", "spaces": "  "}
_RULE = " -=+|:─━═┼╪├┤┌┐└┘┬┴"
_SAMPLE_ROWS = 60


def split_text(text: str, chosen: str | None, layout: Layout) -> list[Row]:
    first_row = 1
    if stated := re.match(r'"?sep=(.)"?[,;\t]*\n', text, re.I):
        chosen, text, first_row = chosen or stated[1], text[stated.end() :], 2
    separator = _NAMED.get(chosen or "", chosen) or _likeliest(text)
    if separator not in _SEPARATORS and (len(separator) != 1 or separator in '"\n\r'):
        raise DeckError.coded(
            "import.bad-separator", "A separator is one character, or tab, space or spaces."
        )
    layout.separator = separator
    check_values(max(text.count("\n"), text.count(separator.strip(" ") or "\n")))
    rows: list[Row] = []
    widest = 0
    for number, cells in enumerate(_split(text, separator, strict=True), first_row):
        if any(cell.strip(_RULE) for cell in cells):
            widest = max(widest, len(cells))
            check_table(len(rows) + 1, widest)
            rows.append(Row(number, _tidied(cells)))
    return _rejoin_names(rows) if separator == " " else rows


def _tidied(cells: list[str]) -> list[Cell]:
    # One look at the whole row spares most files a look at each cell.
    row = "".join(cells)
    if len(row) <= MAX_CELL_LENGTH and row.isascii() and row.isprintable() and "'" not in row:
        return [*map(str.strip, cells)]
    return [c[1:] if c[:1] == "'" and FORMULA.match(c) else c for c in map(tidy, cells)]


def _split(text: str, separator: str, strict: bool) -> Iterator[list[str]]:
    if separator == "  ":
        yield from (re.split(r"\s{2,}|\t", line.strip()) for line in io.StringIO(text))
        return
    lines = io.StringIO(text).readlines()
    if separator == " ":
        lines = [line.replace("\t", " ").strip() + "\n" for line in lines]
    if separator == "|":
        lines = [_unframed(line) for line in lines]
    if separator in _OTHER_SCRIPTS and lines:
        # Whoever switches keyboards for the digits types some plain commas too.
        usual = lines[0].count(separator)
        lines = [
            each.replace(",", separator) if each.count(separator) < usual else each
            for each in lines
        ]
    reader = partial(csv.reader, delimiter=separator, skipinitialspace=True)
    rows, done = reader(lines), 0
    try:
        for cells in rows:
            if strict and rows.line_num > done + 1:
                # A cell of several lines is either well quoted, or has swallowed the rows below.
                next(reader(lines[done : rows.line_num], strict=True))
            done = rows.line_num
            yield cells
    except csv.Error:
        if strict:
            raise DeckError.coded(
                "import.unclosed-quote",
                "Row {row} has a quotation mark that is never closed, or a cell that is far too"
                " long.",
                row=str(done + 1),
            ) from None


def _unframed(line: str) -> str:
    framed = line.strip()
    return framed[1:-1] + "\n" if framed[:1] == "|" == framed[-1:] else line


def _likeliest(text: str) -> str:
    """The separator that gives rows of one width with the most figures in them."""
    start = text[:200_000]

    def merit(separator: str) -> float:
        if separator not in start and not (separator[0] == " " and "\t" in start):
            return 0
        every = (row for row in _split(start, separator, strict=False) if any(row))
        rows = list(islice(every, _SAMPLE_ROWS))
        wide = Counter(len(row) for row in rows if len(row) > 1)
        if not wide:
            return 0
        agreement = wide.most_common(1)[0][1] / len(rows)
        figures = sum(
            is_figure(cell.strip()) for row in rows if len(row) > 1 for cell in row[:_SAMPLE_ROWS]
        )
        return _SEPARATORS[separator] * (figures + _SEPARATORS[separator] ** 9) * agreement

    return max(_SEPARATORS, key=merit)


def _rejoin_names(rows: list[Row]) -> list[Row]:
    """Where spaces separate the cells, `Snow leopard` has been split in two."""

    def rejoined(row: Row) -> Row:
        extra = len(row.cells) - width
        if extra <= 0 or is_figure(row.cells[0]) or not is_figure(row.cells[-1]):
            return row
        return Row(
            row.number, [" ".join(map(str, row.cells[: extra + 1])), *row.cells[extra + 1 :]]
        )

    counts = Counter(_figures_at_the_end(row) for row in rows if is_figure(row.cells[-1]))
    width = 1 + counts.most_common(1)[0][0] if counts else 0
    if not counts or any(len(row.cells) > width and not _figures_at_the_end(row) for row in rows):
        return rows
    return [rejoined(row) for row in rows]


def _figures_at_the_end(row: Row) -> int:
    return next(
        (n for n, cell in enumerate(row.cells[::-1]) if not is_figure(cell)), len(row.cells)
    )
