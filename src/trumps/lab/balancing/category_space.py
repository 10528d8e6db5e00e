"""The search space of decks with only some of the categories."""

from collections.abc import Collection, Sequence
from functools import lru_cache

import numpy as np
from msgspec.structs import replace
from numpy.random import Generator

from trumps.core.deck import Deck
from trumps.core.errors import SetupError
from trumps.games.trumps.kernel.plan import Plan
from trumps.games.trumps.rules import Trumps
from trumps.lab.balancing.space import Genes, Rows, Space, WholeSpace
from trumps.lab.checking.category_faults import MOST_TIES
from trumps.lab.checking.standings import Standings

_SWAPS = 0.12
"""The part of the mutations that exchange a category."""
_TIE_HEAVY = 3
"""Ties even out the start, so without this cost a search would keep a category for its ties."""


class CategorySpace:
    """Genes are the rows of the chosen categories, and then the genes of the space within."""

    def __init__(
        self, whole: WholeSpace, table: Trumps, size: int, locked: Collection[str]
    ) -> None:
        self._names = names = table.setup.comparison.categories
        self._whole, self._size = whole, size
        self._locked = np.array([name in locked for name in names])
        if not 1 <= size <= len(names):
            raise SetupError.coded_plural(
                "balance.categories",
                "Cannot keep {count} category: keep from 1 to the {most} that can be called.",
                "Cannot keep {count} categories: keep from 1 to the {most} that can be called.",
                size,
                most=len(names),
            )
        if self._locked.sum() > size:
            raise SetupError.coded_plural(
                "balance.too-many-categories-kept",
                "Cannot keep {count} locked category among {size}.",
                "Cannot keep {count} locked categories among {size}.",
                int(self._locked.sum()),
                size=size,
            )
        self._ties = Standings(Plan.of(table)).ties()
        self._within = lru_cache(maxsize=64)(lambda *rows: whole.only(np.array(rows)))

    def _split(self, genes: Genes) -> tuple[Rows, Space, Genes]:
        rows = genes[: self._size]
        return rows, self._within(*rows.tolist()), genes[self._size :]

    def start(self, nth: int, random: Generator) -> Genes:
        """A category that often ties is seldom drawn."""
        luck = random.gumbel(0, 0.15, len(self._names)) if nth > 1 else 0
        rows = np.sort(np.lexsort((self._ties - luck, ~self._locked))[: self._size])
        return np.concatenate([rows, self._within(*rows.tolist()).start(nth, random)])

    def cross(self, one: Genes, other: Genes, random: Generator) -> Genes:
        (rows, space, ours), (their_rows, _, theirs) = self._split(one), self._split(other)
        theirs = self._whole.carried(theirs, their_rows, rows)
        return np.concatenate([rows, space.cross(ours, theirs, random)])

    def mutate(self, genes: Genes, random: Generator) -> Genes:
        rows, space, inner = self._split(genes)
        free, spare = rows[~self._locked[rows]], np.setdiff1d(range(len(self._names)), rows)
        if len(free) and len(spare) and random.random() < _SWAPS:
            new = np.sort([*rows[rows != random.choice(free)], random.choice(spare)])
            inner = self._whole.carried(inner, rows, new)
            rows, space = new, self._within(*new.tolist())
        return np.concatenate([rows, space.mutate(inner, random)])

    def plans(self, genes: Genes) -> Sequence[Plan]:
        _, space, inner = self._split(genes)
        return space.plans(inner)

    def cost(self, genes: Genes) -> float:
        rows, space, inner = self._split(genes)
        ties = np.maximum(self._ties[rows] - MOST_TIES, 0).sum()
        return space.cost(inner) + _TIE_HEAVY * float(ties)

    def kept(self, genes: Genes) -> Sequence[int]:
        _, space, inner = self._split(genes)
        return space.kept(inner)

    def deck(self, genes: Genes) -> Deck:
        rows, space, inner = self._split(genes)
        return _without(space.deck(inner), {*self._names} - {self._names[row] for row in rows})


def _without(deck: Deck, names: Collection[str]) -> Deck:
    cards = (
        replace(
            card,
            values={name: value for name, value in card.values.items() if name not in names},
            text={name: text for name, text in card.text.items() if name not in names},
            sources={name: each for name, each in card.sources.items() if name not in names},
        )
        for card in deck.cards
    )
    categories = tuple(each for each in deck.categories if each.name not in names)
    return replace(deck, categories=categories, cards=tuple(cards))
