"""Finding a table's header, in one row or in two."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, takewhile

from trumps.decks.importing import vocabulary as words
from trumps.decks.importing.layout.side_rows import directions, has_figures
from trumps.decks.importing.report import UnclearError
from trumps.decks.importing.table import Row, distinct, one_line
from trumps.decks.importing.values.cells import is_word
from trumps.decks.importing.values.units import sure_unit
from trumps.decks.importing.vocabulary import plain

_HEAD = 30
_NOT_BARE = re.compile(r"\d ?[-–/]|[^\W\d]")
_YEAR = re.compile(r"(19|20)\d\d")


def find_header(rows: list[Row], top: int, figures: list[int], chosen: int | None) -> Row | None:
    if chosen is not None:
        header = next((row for row in rows if row.number == chosen), None)
        if chosen and not header:
            raise UnclearError.coded(
                "import.empty-header",
                "Row {row} is empty, so it cannot be the header.",
                row=str(chosen),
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
    years = all(_YEAR.fullmatch(str(first.cells[place])) for place in figures)
    no_corner = first.cells[0] == "" and all(row.cells[0] != "" for row in head[1:])
    # Headings such as 0-60 can be read as figures, but are unlike the bare numbers below them.
    bare = [[not _NOT_BARE.search(str(row.cells[place])) for place in figures] for row in head]
    stands_out = len(head) > 1 and not any(bare[0]) and all(map(all, bare[1:]))
    return first if no_corner or stands_out or (years and len(figures) > 1) else None


def headings_of(header: Row | None, width: int, line: str, tidy: bool) -> list[str]:
    cells = [one_line(cell) for cell in header.cells] if header else [""] * width
    if tidy and header:
        last = max(place for place, cell in enumerate(cells) if cell)
        cells[last] = re.sub(r"(?<=\S)\s+# (?!of\b).*", "", cells[last])
    return distinct(cell or f"{line} {place}" for place, cell in enumerate(cells, start=1))


def header_rows(rows: Sequence[Row], at: int, figures: Sequence[int]) -> list[Row]:
    """The header at this position, with the row above or below it if they belong together."""
    for upper, lower in pairwise(rows[max(0, at - 1) : min(at + 2, len(rows) - 1)]):
        if lower.number == upper.number + 1 and _belong_together(upper, lower, figures):
            return [upper, lower]
    return [rows[at]]


def _belong_together(upper: Row, lower: Row, figures: Sequence[int]) -> bool:
    above, below = ([str(row.cells[place]) for place in figures] for row in (upper, lower))
    if not any(above) or not any(below) or upper.cells == lower.cells:
        return False
    if not all(_is_heading(cell) for cell in (*above, *below) if cell):
        return False
    if directions(upper, figures) or (directions(lower, figures) and all(above)):
        return False
    groups, parts = set(above) - {""}, [cell for cell in below if cell]
    have_repeats = len(set(parts)) < len(parts)
    has_spans = len(groups) < len(above)
    first, second = upper.cells[0], lower.cells[0]
    if first != "" and second != "" and first != second:
        return have_repeats and has_spans and (len(groups) > 1 or not str(first).endswith(":"))
    if first != "":
        # Below a whole header, a row with no name gives units or explanations.
        are_whole = all(one or other for one, other in zip(above, below, strict=True))
        return are_whole and (has_spans or first == second)
    are_parts = sum(plain(cell) in words.PART or bool(_YEAR.fullmatch(cell)) for cell in parts) > 1
    return all(below) and (len(groups) > 1 or have_repeats or are_parts)


def _is_heading(cell: str) -> bool:
    is_sign = not any(map(str.isalnum, cell))
    return len(cell) <= 60 and (is_sign or is_word(cell) or bool(_YEAR.fullmatch(cell)))


def joined(upper: Row, lower: Row) -> Row:
    """`Attack` above `Min` and `Max` gives `Attack Min` and `Attack Max`."""
    above, below = ([one_line(cell) for cell in row.cells] for row in (upper, lower))
    above = ["" if cell.startswith("Unnamed: ") else cell for cell in above]
    counts = Counter(below)
    is_spread = any(one and one == other for one, other in pairwise(above))

    def is_part(cell: str) -> bool:
        return counts[cell] > 1 or plain(cell) in words.PART or bool(sure_unit(cell.strip("()")))

    for place in range(1, len(above)) if not is_spread else ():
        before, here = below[place - 1], below[place]
        # A group whose headings are such as Min and Max ends where they do.
        if not above[place] and place > 1 and before and here and is_part(before) <= is_part(here):
            above[place] = above[place - 1]
    return Row(lower.number, list(map(_heading, above, below)))


def _heading(group: str, part: str) -> str:
    if not group or not part or group == part or plain(part) in words.NAME | words.TITLE:
        return part or group
    for name, unit in ((group, part.strip("()[]")), (part, group.strip("()[]"))):
        is_a_word = unit.istitle() and (len(unit) == 1 or name == part)
        if sure_unit(unit) and not is_a_word and plain(unit) not in words.PART | words.YEAR:
            return f"{name} ({unit})"
    return f"{group} {part}"
