"""From nested data to a table: finding the cards in it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from trumps.core.deck import MAX_CARDS
from trumps.core.errors import DeckError
from trumps.decks.importing import vocabulary as words
from trumps.decks.importing.corrections import ColumnCorrection, Corrections
from trumps.decks.importing.layout.arrangement import arrange
from trumps.decks.importing.layout.flat_cards import (
    LABEL,
    Flat,
    field,
    find_key,
    is_list_of_figures,
)
from trumps.decks.importing.layout.legends import apply_legend
from trumps.decks.importing.limits import check_cards, check_table
from trumps.decks.importing.report import Layout
from trumps.decks.importing.table import (
    Cell,
    Column,
    Row,
    SourceTable,
    cell_of,
    distinct,
    one_line,
    tidy,
)
from trumps.decks.importing.values.cells import is_figure
from trumps.decks.importing.vocabulary import plain, terms

_SAMPLE = 20
_LARGEST_FAMILY = 5


class Found(NamedTuple):
    """A collection that may be the cards."""

    label: str
    items: list[Any]
    keys: list[str]
    """Where the items are kept by name."""
    holder: Any
    figures: frozenset[str]

    @property
    def weight(self) -> int:
        return len(self.items) * len(self.figures)


def tabulate(data: Any, corrections: Corrections, layout: Layout) -> SourceTable:
    found = [each for each in _collections(data, "", None) if each.weight]
    if not found:
        raise DeckError.coded("import.no-list", "There is no list of cards with figures in it.")
    best = max(found, key=lambda each: each.weight)
    alike = [each for each in found if each.figures == best.figures]
    if len(alike) > 1 and all(len(each.items) <= _LARGEST_FAMILY for each in alike):
        check_cards(sum(len(each.items) for each in alike))
        if all(isinstance(item, dict) for each in alike for item in each.items):
            return _table(alike, data, layout)
    decks = [
        each for each in found if each.figures == best.figures or 3 * each.weight >= best.weight
    ]
    labels = distinct(each.label or "cards" for each in decks)
    chosen = decks[labels.index(layout.choose_sheet(labels, corrections.sheet, labels[0]))]
    if isinstance(chosen.items[0], list):
        table = arrange(_rows(chosen), corrections, layout)
    else:
        table = _table([chosen], chosen.holder if len(decks) > 1 else data, layout)
    if isinstance(chosen.holder, dict):
        said = {"name": LABEL, "description": terms("description")}
        table.details |= {key: text for key in said if (text := field(chosen.holder, said[key]))}
    if len(decks) > 1:
        table.details.setdefault("name", layout.sheet)
    return table


def _collections(data: Any, label: str, holder: Any) -> Iterator[Found]:
    is_named = isinstance(data, dict)
    values = list(data.values()) if is_named else data if isinstance(data, list) else []
    nested = [value for value in values if isinstance(value, dict | list)]
    if not nested or (holder and _belongs_to_a_card(data, holder)):
        return
    if is_named and all(isinstance(each, dict) and "0" in each for each in values):
        # Columns, each keyed by the number of the row, as pandas saves them.
        nested = [[each.get(row) for row in values[0]] for each in values]
        yield Found(label, nested, list(data), holder, _figures(nested))
        return
    for kind in (dict, list):
        items = [value for value in nested if isinstance(value, kind)]
        if len(items) > max(is_named, len(values) / 2):
            keys = [key for key in data if isinstance(data[key], kind)] if is_named else []
            found = Found(label, items, keys, holder, _figures(items))
            yield found
            if found.weight and len(items) > _SAMPLE:
                return
    if is_named:
        named = field(data, LABEL)
        for key, value in data.items():
            is_a_deck = isinstance(value, list) and label and len(data) > 1
            yield from _collections(value, named or (label if is_a_deck else key), data)
    else:
        for value in nested[:MAX_CARDS]:
            yield from _collections(value, label, None)


def _belongs_to_a_card(data: Any, holder: dict[str, Any]) -> bool:
    is_list = isinstance(data, list) and holder.get("cards") is not data
    return is_list and bool(find_key(holder, LABEL)) and is_list_of_figures(data)


def _figures(items: list[Any]) -> frozenset[str]:
    """The keys under which most of the items have a figure."""
    sample = items[:_SAMPLE]
    counts: Counter[str] = Counter()
    for item in sample:
        if isinstance(item, list):
            if any(isinstance(each, dict | list) for each in item):
                return frozenset()
            item = {f"column {at}": each for at, each in enumerate(item[:_SAMPLE])}
        cells = Flat(item).cells
        counts.update(key for key in cells if plain(key) not in words.ID and is_figure(cells[key]))
    needed = max(len(sample) / 3, min(len(sample), 2) - isinstance(items[0], list))
    return frozenset(key for key, count in counts.items() if count >= needed)


def _rows(found: Found) -> list[Row]:
    check_table(len(found.items), max(map(len, found.items)))
    rows = [[cell_of(cell) for cell in item] for item in found.items]
    if found.keys:
        rows = [[tidy(key), *row] for key, row in zip(found.keys, rows, strict=True)]
    elif isinstance(found.holder, dict):
        for value in found.holder.values():
            fits = isinstance(value, list) and len(value) == len(rows[0])
            if fits and all(isinstance(each, str) for each in value):
                rows.insert(0, [tidy(each) for each in value])
    return list(map(Row._make, enumerate(rows, start=1)))


def _table(groups: Sequence[Found], around: Any, layout: Layout) -> SourceTable:
    items = [item for group in groups for item in group.items]
    check_table(len(items), 1)
    cells: dict[str, list[Cell]] = {}
    headings: dict[str, str] = {}
    units: dict[str, dict[int, str]] = {}
    for at, flat in enumerate(map(Flat, items)):
        for key, cell in flat.cells.items():
            same = key.strip().casefold()
            if same not in cells or cells[same][at] != "":
                same = same if same not in cells else f"{same}\n{key}"
                headings[same] = one_line(tidy(key)) or f"key {len(cells) + 1}"
                cells.setdefault(same, [""] * len(items))
                check_table(len(items), len(cells))
            cells[same][at] = cell
            if key in flat.units:
                units.setdefault(same, {})[at] = flat.units[key]
    columns = [_column(headings[key], cells[key], units.get(key, {})) for key in cells]
    apply_legend(columns, around, items, layout)
    keys = [tidy(key) for group in groups for key in group.keys]
    if len(keys) == len(items):
        is_named = any(plain(column.heading) in LABEL for column in columns)
        columns.insert(0, Column("key" if is_named else "name", keys))
    if len(groups) > 1:
        columns.append(Column("family", [tidy(g.label) for g in groups for _ in g.items]))
    for column, heading in zip(columns, distinct(c.heading for c in columns), strict=True):
        column.heading = heading
    return SourceTable(columns, range(1, len(items) + 1), ("card", "key"), "point")


def _column(heading: str, cells: list[Cell], units: dict[int, str]) -> Column:
    if len(set(units.values())) <= 1:
        return Column(heading, cells, ColumnCorrection(unit=next(iter(units.values()), None)))
    for at, unit in units.items():
        cells[at] = f"{cells[at]} {unit}" if is_figure(cells[at]) else cells[at]
    return Column(heading, cells)
