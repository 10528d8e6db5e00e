"""From rows to a table: which way the cards run, where the header is, and which rows are cards."""

import re
from collections.abc import Sequence
from itertools import takewhile
from statistics import median

from trumps.core.errors import DeckError
from trumps.core.messages import (
    coded,
    coded_plural,
    msg,
)
from trumps.decks.importing import vocabulary as words
from trumps.decks.importing.cells import is_figure, is_word
from trumps.decks.importing.corrections import CardsIn, Corrections
from trumps.decks.importing.orientation import cards_are_in_columns, transposed
from trumps.decks.importing.places import Lines, card_place
from trumps.decks.importing.report import Layout, UnclearError, quoted, some
from trumps.decks.importing.settings import apply_settings, split_settings
from trumps.decks.importing.side_rows import cards_among, directions, has_figures, take_directions
from trumps.decks.importing.table import Column, Row, SourceTable, distinct, one_line
from trumps.decks.importing.vocabulary import plain

_HEAD = 30
_NOT_BARE = re.compile(r"\d ?[-–/]|[^\W\d]")


def arrange(rows: list[Row], corrections: Corrections, layout: Layout) -> SourceTable:
    rows, settings = split_settings([row for row in rows if any(cell != "" for cell in row.cells)])
    if not settings:
        rows = _uncommented(rows)
    if not rows:
        raise DeckError(coded("import.no-cards", "There are no cards in it."))
    lengths = {row.number: len(row.cells) for row in rows}
    width = max(lengths.values())
    rows = [Row(row.number, [*row.cells, *[""] * (width - len(row.cells))]) for row in rows]
    top = 0 if settings else _top(rows)
    layout.cards_in = corrections.cards_in or ("rows" if settings else _way(rows, top, layout))
    lines: Lines = ("row", "column")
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
    table = SourceTable(columns, (), lines, "point" if layout.separator == "," else None)
    if settings:
        apply_settings(settings, table)
    else:
        above = [row for row in above if not take_directions(row, figures, columns)]
        body = cards_among(body, header, figures, table, layout)
        _note_the_top(above, header, corrections, table, layout)
    table.numbers = [row.number for row in body]
    for column, cells in zip(columns, zip(*(row.cells for row in body), strict=True), strict=False):
        column.cells = cells
    return table


def _way(rows: list[Row], top: int, layout: Layout) -> CardsIn:
    header = _header(rows, top, _figure_places(rows[top:]), None)
    below = rows[rows.index(header) if header else top :]
    return "columns" if cards_are_in_columns(below, layout) else "rows"


def _uncommented(rows: list[Row]) -> list[Row]:
    """Some programs write the header itself as a comment, just above the first card."""
    kept = [row for row in rows if not _is_comment(row)]
    at = rows.index(kept[0]) if kept else 0
    if at and len(rows[at - 1].filled) == len(kept[0].cells) and any(map(is_figure, kept[0].cells)):
        number, (first, *others) = rows[at - 1]
        kept.insert(0, Row(number, [str(first).lstrip("#/ "), *others]))
    return kept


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


def _header(rows: list[Row], top: int, figures: list[int], chosen: int | None) -> Row | None:
    if chosen is not None:
        header = next((row for row in rows if row.number == chosen), None)
        if chosen and not header:
            raise UnclearError(
                coded(
                    "import.empty-header",
                    "Row {row} is empty, so it cannot be the header.",
                    row=str(chosen),
                )
            )
        return header
    head = rows[top : top + _HEAD]
    wordy = list(takewhile(lambda row: not has_figures(row, figures), head))
    for row in head[: len(wordy) + 1]:
        said = {plain(str(cell)) for cell in row.cells}
        is_full = 4 * sum(row.cells[place] != "" for place in figures) >= 3 * len(figures)
        if is_full and (said & words.NAME or (row in wordy and said & words.TITLE)):
            return row
    if not figures:
        return head[0]
    wordy = [row for row in wordy if any(is_word(row.cells[place]) for place in figures)]
    wordy = [row for row in wordy if not directions(row, figures)] or wordy
    if wordy:
        return max(wordy, key=lambda row: sum(row.cells[place] != "" for place in figures))
    first = head[0]
    years = all(re.fullmatch(r"(19|20)\d\d", str(first.cells[place])) for place in figures)
    no_corner = first.cells[0] == "" and all(row.cells[0] != "" for row in head[1:])
    # Headings such as 0-60 can be read as figures, but are unlike the bare numbers below them.
    bare = [[not _NOT_BARE.search(str(row.cells[place])) for place in figures] for row in head]
    stands_out = len(head) > 1 and not any(bare[0]) and all(map(all, bare[1:]))
    return first if no_corner or stands_out or (years and len(figures) > 1) else None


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
            cause = (
                coded_plural(
                    "import.row-too-long",
                    "Row {row} has {count} cell, and the header has {usual}, so column {column} has"
                    " no heading.",
                    "Row {row} has {count} cells, and the header has {usual}, so column {column}"
                    " has no heading.",
                    lengths[row.number],
                    row=str(row.number),
                    usual=width,
                    column=str(width + 1),
                )
                if header
                else coded_plural(
                    "import.row-longer-than-others",
                    "Row {row} has {count} cell, and the others have {usual}, so column {column}"
                    " has no heading.",
                    "Row {row} has {count} cells, and the others have {usual}, so column {column}"
                    " has no heading.",
                    lengths[row.number],
                    row=str(row.number),
                    usual=width,
                    column=str(width + 1),
                )
            )
            hint = msg(
                "If a cell holds a {separator}, put the cell in quotation marks.",
                separator=repr(layout.separator),
            )
            raise UnclearError(cause, layout=layout, hint=hint)
    for place, heading in enumerate(header.cells[:width] if header else ()):
        if place and heading == "" and any(is_figure(row.cells[place]) for row in body):
            layout.note(
                coded(
                    "import.no-heading",
                    "Column {column} has figures but no heading. Check that no row has a"
                    " {separator} too many.",
                    column=str(place + 1),
                    separator=repr(layout.separator),
                )
            )
    full = min(width, usual) if not header else len(header.filled)
    short = [row for row in body if lengths[row.number] < full and len(row.filled) > 1]
    if short:
        layout.note(
            coded(
                "import.short-rows",
                "Too few cells, so the last ones count as missing: {rows}. Check that no separator"
                " was left out.",
                rows=some([card_place("row", row.number) for row in short]),
            )
        )


def _note_the_top(
    above: Sequence[Row], header: Row | None, told: Corrections, table: SourceTable, layout: Layout
) -> None:
    line = table.lines[0]
    if above and len(above[0].filled) == 1 and len(str(above[0].filled[0])) <= 60:
        table.details["name"] = one_line(above[0].filled[0])
    if told.header_row is not None:
        return
    if above:
        which = [
            coded(
                "place.with-text",
                "{place} ({text})",
                place=card_place(line, row.number),
                text=quoted(row.filled[0]),
            )
            for row in above
        ]
        said = coded(
            "import.above-table", "Passed over above the table: {places}.", places=some(which)
        )
        layout.note(said, "--header-row NUMBER")
    if not header:
        layout.note(
            coded(
                "import.no-header-row",
                "There seems to be no header, so every row is a card, and the categories are named"
                " by position.",
            )
            if line == "row"
            else coded(
                "import.no-header-column",
                "There seems to be no header, so every column is a card, and the categories are"
                " named by position.",
            ),
            f'--header-row 1, or --rename "{table.lines[1]} 2=Speed"',
        )
