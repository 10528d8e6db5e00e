"""Knowing a card or a category again when its name, and some of its figures, have changed."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import islice, product, zip_longest
from typing import NamedTuple

from msgspec.structs import replace

from trumps.core.deck import Category, Number
from trumps.decks.drafts.draft import Draft, Part
from trumps.decks.drafts.read_draft import ReadDraft
from trumps.decks.drafts.units import figures_like
from trumps.decks.importing.table import tidy

_ALIKE = 1.2
"""Of the likeness of names and that of figures together. Each is at most 1."""
_COMMON = 40
"""A sign that more have tells nothing, and following it up would take too long."""
_SAMPLE = 100
"""Cards enough to know a column by, when each must be tried in each other's unit."""
_RUN = 3
"""Fewer rows may have taken each other's figures by chance, or by design."""

Rows = Mapping[str, tuple[Hashable, ...]]
"""A name and then cells, by id."""


class _Thing(NamedTuple):
    name: str
    figures: dict[str, Number]

    def signs(self) -> list[Hashable]:
        letters = f" {self.name} "
        return [*self.figures.items(), *(letters[at : at + 3] for at in range(len(self.name)))]


def fold(name: str) -> str:
    return " ".join(tidy(name).casefold().split())


def name_likeness(one: str, other: str) -> float:
    """0 unless one may be the other respelt. A `320i` is not a `330i`."""
    one, other = fold(one)[:100], fold(other)[:100]
    numbers = [re.findall(r"\d+", name) for name in (one, other)]
    fewer, more = sorted((set(re.findall(r"\w+", name)) for name in (one, other)), key=len)
    if not fewer or (all(numbers) and numbers[0] != numbers[1]):
        return 0
    ratio = max(SequenceMatcher(None, one, other).ratio(), 0.8 * (fewer <= more))
    return ratio if ratio >= 0.7 else 0


def renumbered(now: Rows, before: Rows) -> dict[str, str]:
    """Pairs runs of rows that differ only in their names' numbers, and the rows between them."""
    same = set(now.values()) & set(before.values())
    new, old = (  # One figure in common is no sign of one card.
        [key for key, row in rows.items() if row not in same and len(row) - row.count(None) > 2]
        for rows in (now, before)
    )
    marks = [
        [(re.sub(r"\d+", "", str(rows[key][0])), rows[key][1:]) for key in keys]
        for rows, keys in ((now, new), (before, old))
    ]
    blocks = SequenceMatcher(None, marks[0], marks[1]).get_matching_blocks()[:-1]
    runs, pairs = [each for each in blocks if each.size >= _RUN], {}
    shifts = {b - a for a, b, _ in runs} if 4 * sum(r.size for r in runs) >= len(new) else ()
    blocks = [each for each in blocks if each.b - each.a in shifts]
    for (a, b, size), after in zip_longest(blocks, blocks[1:]):
        for at in range(after.a - a if after and after.b - after.a == b - a else size):
            if marks[0][a + at][0] == marks[1][b + at][0]:
                pairs[new[a + at]] = old[b + at]
    return pairs


def alike(
    part: Part,
    new: Draft,
    keys: Sequence[str],
    versions: Sequence[Draft],
    free: Collection[str],
    enough: int,
) -> dict[str, str]:
    """Pairs `keys` with `free` ids. `enough` figures, if all are the same, need no name."""
    file, reads, scored = ReadDraft(new), [ReadDraft(each) for each in versions], []
    things, olds = _things(file, part, {}), [_things(each, part, {}) for each in reads]
    # The file may have other units too. Any old column may have become a loose one.
    if part == "categories":
        reads = [
            ReadDraft(replace(d, cards=dict(islice(d.cards.items(), _SAMPLE)))) for d in versions
        ]
    for read, loose in product(reads, keys if part == "categories" else [""]):
        if moved := {c: f for c in read.columns if (f := figures_like(read, c, file, loose or c))}:
            olds.append(_things(read, part, moved))
    for old in olds:
        holders = defaultdict(list)
        for key, thing in old.items():
            for sign in thing.signs():
                holders[sign].append(key)
        rare = {sign for sign, held in holders.items() if len(held) == 1}
        for key in keys:
            held = (holders[sign] for sign in things[key].signs())
            met = Counter(k for some in held if len(some) <= _COMMON for k in some if k in free)
            scored += [
                (_score(things[key], old[other], rare, enough), key, other)
                for other, _ in met.most_common(4)
            ]
    pairs, left = {}, set(free)
    for score, key, other in sorted(scored, key=lambda each: -each[0]):
        if score >= _ALIKE and key not in pairs and other in left:
            pairs[key] = other
            left.remove(other)
    return pairs


def _score(new: _Thing, old: _Thing, rare: set[Hashable], enough: int) -> float:
    both = new.figures.keys() & old.figures.keys()
    same = new.figures.items() & old.figures.items()
    near = sum(math.isclose(new.figures[key], old.figures[key], rel_tol=0.1) for key in both)
    figures = (len(same) + near) / 2 / len(both) if both else 0.5
    is_plain = len(same) == len(both) >= enough or (
        len(same & rare) >= 2 and 2 * len(same) > len(both)
    )
    is_namesake = bool(new.name) and new.name == old.name
    return name_likeness(new.name, old.name) + figures + _ALIKE * (2 * is_plain + is_namesake)


def _things(read: ReadDraft, part: Part, other: dict[str, dict[str, Number]]) -> dict[str, _Thing]:
    columns = {key: read.figures(key) for key in read.columns} | other
    if part == "categories":
        return {
            key: _Thing(fold(Category(each.name, read.columns[key].unit).label), columns[key])
            for key, each in read.draft.categories.items()
        }
    return {
        key: _Thing(fold(card.name), {c: some[key] for c, some in columns.items() if key in some})
        for key, card in read.cards.items()
    }
