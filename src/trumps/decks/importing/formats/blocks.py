"""Text with one value to a line, and an empty line between cards."""

import re
from collections import Counter
from itertools import groupby, islice

from trumps.core.errors import DeckError
from trumps.core.messages import coded
from trumps.decks.importing.limits import MAX_LINES, check_table, check_values
from trumps.decks.importing.report import Layout
from trumps.decks.importing.table import Column, Row, SourceTable, tidy
from trumps.decks.importing.values.cells import is_figure

_LABELLED = re.compile(r"([^\W\d][^:：=;\t]{0,60}?) ?[:：=] ?(?!//)(.*)")


def find_blocks(text: str) -> list[Row]:
    """Each block as a row, or nothing if the text is not laid out so."""
    sample = _blocks(text[:5000])
    lines = [str(line) for block in sample for line in block.cells]
    values = sum(bool(is_figure(line) or _LABELLED.fullmatch(line)) for line in lines)
    if len(sample) < 2 or len(lines) < 2 * len(sample) or values < len(lines) / 3:
        return []
    if len(sample) == 2 and len(sample[0].cells) < len(sample[1].cells) - 1:
        return []
    check_values(text.count("\n"))
    blocks = _blocks(text)
    check_table(len(blocks), max(len(block.cells) for block in blocks))
    return blocks


def labelled_cards(blocks: list[Row]) -> list[dict[str, str]]:
    """Where the lines are like `Speed: 80`. A line above those is the card's name."""
    cards = []
    for block in blocks:
        first, *rest = map(str, block.cells)
        pairs = [_LABELLED.fullmatch(line) for line in (first, *rest)]
        if not all(pairs[1:]):
            return []
        name = {} if pairs[0] else {"name": first.strip("[]:")}
        cards.append(name | {pair[1]: pair[2] for pair in pairs if pair})
    return cards


def table_of_blocks(blocks: list[Row], layout: Layout) -> SourceTable:
    usual = Counter(len(block.cells) for block in blocks).most_common(1)[0][0]
    for block in blocks:
        if len(block.cells) != usual:
            raise DeckError.coded_plural(
                "import.uneven-block",
                "The card at line {line} has {count} line, and the others have {usual}.",
                "The card at line {line} has {count} lines, and the others have {usual}.",
                len(block.cells),
                line=str(block.number),
                usual=usual,
            )
    layout.note(
        coded(
            "import.blocks",
            "Each block of lines was read as a card, and the categories are named by position.",
        ),
        '--rename "line 2=Speed"',
    )
    lines = zip(*(block.cells for block in blocks), strict=True)
    columns = [Column(f"line {at}", cells) for at, cells in enumerate(lines, start=1)]
    return SourceTable(columns, range(1, len(blocks) + 1), ("card", "at"))


def _blocks(text: str) -> list[Row]:
    runs = groupby(enumerate(text.split("\n"), start=1), key=lambda line: bool(line[1].strip()))
    filled = (list(run) for is_filled, run in runs if is_filled)
    return [
        Row(lines[0][0], [tidy(line) for _, line in lines])
        for lines in islice(filled, MAX_LINES + 1)
    ]
