"""From rows to a table: which way the cards run, where the header is, and which rows are cards."""

import re
from collections.abc import Sequence
from itertools import takewhile
from statistics import median

from msgspec.structs import replace

from trumps.core.errors import DeckError
from trumps.decks.importing import vocabulary as words
from trumps.decks.importing.cells import is_figure, is_word
from trumps.decks.importing.corrections import Corrections
from trumps.decks.importing.orientation import cards_are_in_columns, transposed
from trumps.decks.importing.report import Layout, UnclearError, quoted, some
from trumps.decks.importing.settings import apply_settings, split_settings
from trumps.decks.importing.table import Cell, Column, Row, Table, distinct, one_line
from trumps.decks.importing.units import known_unit
from trumps.decks.importing.vocabulary import direction, direction_within, means_no_value, plain

_HEAD = 30


def arrange(rows: list[Row], corrections: Corrections, layout: Layout) -> Table:
    rows, settings = split_settings([row for row in rows if any(cell != "" for cell in row.cells)])
    if not settings:
        rows = [row for row in rows if not _is_comment(row)]
    if not rows:
        raise DeckError("There are no cards in it.")
    lengths = {row.number: len(row.cells) for row in rows}
    width = max(lengths.values())
    rows = [Row(row.number, [*row.cells, *[""] * (width - len(row.cells))]) for row in rows]
    top = 0 if settings else _top(rows)
    layout.cards_in = corrections.cards_in or "rows"
    if not corrections.cards_in and not settings and cards_are_in_columns(rows[top:], layout):
        layout.cards_in = "columns"
    lines = ("row", "column")
    if layout.cards_in == "columns":
        rows, top, lines, lengths = transposed(rows[top:]), 0, ("column", "row"), {}

    figures = _figure_places(rows[top:])
    header = rows[0] if settings else _header(rows, top, figures, corrections.header_row)
    layout.header_row = header.number if header else 0
    start = rows.index(header) + 1 if header else top
    above, body = rows[: start - bool(header)], rows[start:]
    if lengths and layout.separator:
        _check_lengths(header, body, lengths, layout)
    headings = _headings(header, len(rows[0].cells), lines[1], tidy=not settings)
    columns = [Column(heading, ()) for heading in headings]
    table = Table(columns, (), lines, "point" if layout.separator == "," else None)
    if settings:
        apply_settings(settings, table)
    else:
        above = [row for row in above if not _take_directions(row, figures, columns)]
        body = _cards_among(body, header, figures, table, layout)
        _note_the_top(above, header, corrections, table, layout)
    table.numbers = [row.number for row in body]
    for column, cells in zip(columns, zip(*(row.cells for row in body), strict=True), strict=False):
        column.cells = cells
    return table


def _is_comment(row: Row) -> bool:
    return str(row.cells[0]).startswith(("# ", "//")) and not any(map(is_figure, row.cells[1:]))


def _top(rows: Sequence[Row]) -> int:
    """The first row that is as full as a table's, below any title."""
    counts = [len(row.filled) for row in rows[:200]]
    usual = median(count for count in counts if count > 1) if max(counts) > 1 else 1
    return next(
        at for at, count in enumerate(counts) if count > usual / 2 and count >= min(usual, 2)
    )


def _figure_places(rows: Sequence[Row]) -> list[int]:
    columns = zip(*(row.cells for row in rows[1 : 2 * _HEAD] or rows), strict=True)
    return [
        place
        for place, cells in enumerate(columns)
        if sum(map(is_figure, cells)) >= max(1, sum(map(is_word, cells)) - 2)
        and (place or sum(map(is_figure, cells)) > sum(map(is_word, cells)))
    ]


def _has_figures(row: Row, places: Sequence[int]) -> bool:
    cells = [row.cells[place] for place in places]
    return sum(map(is_figure, cells)) > sum(map(is_word, cells))


def _header(rows: list[Row], top: int, figures: list[int], chosen: int | None) -> Row | None:
    if chosen is not None:
        header = next((row for row in rows if row.number == chosen), None)
        if chosen and not header:
            raise UnclearError(f"Row {chosen} is empty, so it cannot be the header.")
        return header
    head = rows[top : top + _HEAD]
    wordy = list(takewhile(lambda row: not _has_figures(row, figures), head))
    for row in head[: len(wordy) + 1]:
        said = {plain(str(cell)) for cell in row.cells}
        if said & words.NAME or (row in wordy and said & words.TITLE):
            return row
    if not figures:
        return head[0]
    wordy = [row for row in wordy if any(is_word(row.cells[place]) for place in figures)]
    wordy = [row for row in wordy if not _directions(row, figures)] or wordy
    if wordy:
        return max(wordy, key=lambda row: sum(row.cells[place] != "" for place in figures))
    first = head[0]
    years = all(re.fullmatch(r"(19|20)\d\d", str(first.cells[place])) for place in figures)
    no_corner = first.cells[0] == "" and all(row.cells[0] != "" for row in head[1:])
    return first if no_corner or (years and len(figures) > 1) else None


def _headings(header: Row | None, width: int, line: str, tidy: bool) -> list[str]:
    cells = [one_line(cell) for cell in header.cells] if header else [""] * width
    if tidy and header:
        last = max(place for place, cell in enumerate(cells) if cell)
        cells[last] = re.sub(r"(?<=\S)\s+# (?!of\b).*", "", cells[last])
    return distinct(cell or f"{line} {place}" for place, cell in enumerate(cells, start=1))


def _check_lengths(
    header: Row | None, body: Sequence[Row], lengths: dict[int, int], layout: Layout
) -> None:
    """A separator too many or too few puts figures under the wrong headings."""
    if not body:
        return
    usual = sorted(lengths[row.number] for row in body)[(len(body) - 1) // 2]
    width = lengths[header.number] if header else usual
    for row in body:
        if any(cell != "" for cell in row.cells[width:]):
            raise UnclearError(
                f"Row {row.number} has {lengths[row.number]} cells, and"
                f" {'the header has' if header else 'the others have'} {width}, so column"
                f" {width + 1} has no heading. If a cell holds a {layout.separator!r}, put the"
                " cell in quotation marks.",
                layout=layout,
            )
    full = min(width, usual) if not header else len(header.filled)
    short = [row for row in body if lengths[row.number] < full and len(row.filled) > 1]
    if short:
        layout.note(
            f"Too few cells, so the last ones count as missing: "
            f"{some([f'row {row.number}' for row in short])}. Check that no separator was left out."
        )


def _directions(row: Row, figures: Sequence[int]) -> bool:
    said = [str(row.cells[place]) for place in figures]
    said = [cell for cell in said if not means_no_value(cell)]
    return bool(said) and all(map(direction, said))


def _take_directions(row: Row, figures: Sequence[int], columns: Sequence[Column]) -> bool:
    if not _directions(row, figures):
        return False
    for column, cell in zip(columns, row.cells, strict=True):
        column.stated = replace(column.stated, better=direction(str(cell)) or column.stated.better)
    return True


def _cards_among(
    body: list[Row], header: Row | None, figures: list[int], table: Table, layout: Layout
) -> list[Row]:
    """Rows that say more about the columns are taken out, as are totals and repeated headers."""
    cards: list[Row] = []
    left_out = []
    for at, row in enumerate(body):
        at_the_end = at >= len(body) - 3
        if header and row.cells == header.cells:
            continue
        if cards and not at_the_end:
            cards.append(row)
        elif _take_directions(row, figures, table.columns):
            continue
        elif (not cards and header and _take_explanation(row, figures, table.columns)) or (
            len(cards) > 1 and at_the_end and plain(str(row.filled[0])) in words.TOTAL
        ):
            left_out.append(row)
        else:
            cards.append(row)
    for row in left_out:
        layout.note(
            f"{table.lines[0].title()} {row.number} ({quoted(row.filled[0])}) describes the"
            " categories, so it is not a card."
        )
    return cards


def _take_explanation(row: Row, figures: Sequence[int], columns: Sequence[Column]) -> bool:
    """A row of units, or of a sentence about each category."""
    said = {place: str(row.cells[place]) for place in figures if is_word(row.cells[place])}
    if not said or _has_figures(row, figures):
        return False
    labels: list[Cell] = [cell for place, cell in enumerate(row.cells) if place not in figures]
    label = plain(" ".join(cell for cell in map(str, labels) if not means_no_value(cell)))
    units = {place: cell.strip("()[]") for place, cell in said.items()}
    known = sum(bool(known_unit(unit)) for unit in units.values())
    are_units = label in words.UNIT or known >= len(units) / 2
    if label and not are_units and label not in words.DESCRIPTION:
        return False
    for place, cell in said.items():
        stated = columns[place].stated
        columns[place].stated = (
            replace(stated, unit=units[place])
            if are_units
            else replace(stated, better=stated.better or direction_within(cell))
        )
    return True


def _note_the_top(
    above: Sequence[Row], header: Row | None, told: Corrections, table: Table, layout: Layout
) -> None:
    line = table.lines[0]
    if above and len(above[0].filled) == 1 and len(str(above[0].filled[0])) <= 60:
        table.details["name"] = one_line(above[0].filled[0])
    if told.header_row is not None:
        return
    if above:
        which = some([f"{line} {row.number} ({quoted(row.filled[0])})" for row in above])
        layout.note(f"Passed over above the table: {which}.", "--header-row NUMBER")
    if not header:
        layout.note(
            f"There seems to be no header, so every {line} is a card, and the categories are"
            " named by position.",
            f'--header-row 1, or --rename "{table.lines[1]} 2=Speed"',
        )
