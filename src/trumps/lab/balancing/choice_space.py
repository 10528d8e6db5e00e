"""The search space of decks made of some of a table's cards, with no figure changed."""

import copy
from collections.abc import Sequence
from typing import Self

import numpy as np
from msgspec.structs import replace
from numpy.random import Generator

from trumps.core.comparison import MISSING
from trumps.core.deck import Deck
from trumps.core.errors import SetupError
from trumps.games.trumps.kernel.plan import NOBODY, Plan
from trumps.games.trumps.rules import Trumps
from trumps.lab.balancing import annealing, pack_rules
from trumps.lab.balancing.annealing import Aim
from trumps.lab.balancing.space import Genes, Rows
from trumps.lab.checking.standings import Flags

_USUAL_SIZE = 32
_LONG, _SHORT = 4_000_000, 50_000
"""The work of annealing, in steps times figures, for a first candidate and for a mutation."""
_FAMILY_SWAP = 25_000
"""The work of trying another family, which is not compiled."""
_TIE_PART = 0.3


class ChoiceSpace:
    """Genes are the chosen cards' positions in the table, in order."""

    def __init__(
        self, tables: Sequence[Trumps], locked: Flags, size: int | None, *, families: bool
    ) -> None:
        self._deck, self._whole = deck, whole = tables[0].decks[0], Plan.of(tables[0])
        self._count = len(deck.cards)
        self._names = np.array(pack_rules.name_numbers(deck))
        if size is None:
            size = min(_USUAL_SIZE, self._count * 3 // 4)
            size -= size % pack_rules.family_size(deck) if families else 0
        self._size, self._families = size, families
        kept = self._must_stay(locked)
        _check_size(size, max(table.seats for table in tables), self._count, len(kept))
        self._kept = np.array(kept, np.int64)
        self._first_of = (pack_rules.ByFamily if families else pack_rules.Singly)(
            deck, size, kept
        ).first_of
        self._ranks = whole.ranks.astype(np.int64)
        self._coded = np.array([bool(card.code) for card in deck.cards])
        self._a_cards = np.array(whole.a_cards)
        blank = replace(deck.cards[0], code="", role=None)
        stand_in = replace(deck, cards=(blank,) * size)
        self._plans = [
            Plan.of(Trumps(replace(table.options, words={}), [stand_in], table.seats))
            for table in tables
        ]

    def _must_stay(self, locked: Flags) -> list[int]:
        """Of the locked cards that share a name, the one with the fewest gaps."""
        special = {*self._whole.roles} - {NOBODY}
        gaps = (self._whole.ranks == MISSING).sum(axis=0)
        by_name = {self._names[card]: card for card in special}
        for card in sorted(np.flatnonzero(locked.all(axis=0)).tolist(), key=lambda c: gaps[c]):
            by_name.setdefault(self._names[card], card)
        return sorted({*special, *by_name.values()})

    def only(self, rows: Rows) -> Self:
        narrow = copy.copy(self)
        narrow._ranks = self._ranks[rows]
        return narrow

    def carried(self, genes: Genes, old: Rows, new: Rows) -> Genes:
        return genes

    def start(self, nth: int, random: Generator) -> Genes:
        """From cards that are evenly strong, which make long games, to cards that are not."""
        ranks = self._ranks
        uneven = (ranks / np.maximum(ranks.max(axis=1, keepdims=True), 1)).std(axis=0)
        order = random.normal(0, 20) * uneven + random.normal(size=self._count)
        genes = self._first_of(order.argsort())
        if nth % 2 == 0:
            return genes
        aim = random.uniform(0, annealing.MOST_TURNOVER)
        return self._annealed(genes, aim, random.uniform(1, 30), _LONG, random)

    def _annealed(
        self, genes: Genes, turnover: float, heat: float, work: int, random: Generator
    ) -> Genes:
        if self._families:
            return self._by_families(genes, turnover, work // _FAMILY_SWAP, random)
        # One spare card of each name that the pack lacks, so that no swap can repeat a name.
        spare = (self._ranks != MISSING).all(axis=0) & ~np.isin(self._names, self._names[genes])
        shuffled = random.permutation(np.flatnonzero(spare))
        _, firsts = np.unique(self._names[shuffled], return_index=True)
        order = np.concatenate([self._kept, np.setdiff1d(genes, self._kept), shuffled[firsts]])
        aim = Aim(turnover, _TIE_PART, heat, work // (self._size * len(self._ranks)))
        chosen = annealing.anneal_choice(
            self._ranks, order, self._size, len(self._kept), aim, random
        )
        return np.sort(chosen)

    def _by_families(self, genes: Genes, turnover: float, swaps: int, random: Generator) -> Genes:
        miss = abs(self._turnover(genes) - turnover)
        for _ in range(swaps):
            other = self._swapped(genes, 1, random)
            if (other_miss := abs(self._turnover(other) - turnover)) < miss:
                genes, miss = other, other_miss
        return genes

    def _turnover(self, genes: Genes) -> float:
        return annealing.turnover(self._ranks[:, genes], _TIE_PART)

    def _swapped(self, genes: Genes, cards: int, random: Generator) -> Genes:
        return self._first_of(random.integers(self._count, size=cards), random.permutation(genes))

    def cross(self, one: Genes, other: Genes, random: Generator) -> Genes:
        return self._first_of(np.intersect1d(one, other), random.permutation([*one, *other]))

    def mutate(self, genes: Genes, random: Generator) -> Genes:
        """A little more or less turnover by way of other cards, or else a few blind swaps."""
        if random.random() < 0.3:
            aim = self._turnover(genes) + random.normal(0.004, 0.01)
            return self._annealed(genes, aim, random.uniform(0, 1), _SHORT, random)
        return self._swapped(genes, random.geometric(0.5), random)

    def plans(self, genes: Genes) -> list[Plan]:
        coded = np.where(self._coded[genes], self._a_cards[genes], self._plans[0].a_cards)
        ranks, a_cards = self._ranks[:, genes].astype(np.int32), tuple(coded.tolist())
        roles = tuple(r if r == NOBODY else int(genes.searchsorted(r)) for r in self._whole.roles)
        return [replace(plan, ranks=ranks, roles=roles, a_cards=a_cards) for plan in self._plans]

    def cost(self, genes: Genes) -> float:
        """A card with gaps is a poorer card."""
        return float((self._ranks[:, genes] == MISSING).any(axis=0).mean())

    def kept(self, genes: Genes) -> list[int]:
        return list(genes.tolist())

    def deck(self, genes: Genes) -> Deck:
        cards = tuple(self._deck.cards[card] for card in genes)
        dropped = {card.picture for card in self._deck.cards} - {card.picture for card in cards}
        pictures = {key: data for key, data in self._deck.pictures.items() if key not in dropped}
        return replace(self._deck, cards=cards, pictures=pictures)


def _check_size(size: int, players: int, most: int, kept: int) -> None:
    if not players <= size <= most:
        raise SetupError.coded_plural(
            "balance.size",
            "Cannot choose {count} card for {players} players: "
            "choose from {players} to the {most} that the deck has.",
            "Cannot choose {count} cards for {players} players: "
            "choose from {players} to the {most} that the deck has.",
            size,
            players=players,
            most=most,
        )
    if kept > size:
        raise SetupError.coded_plural(
            "balance.too-many-kept",
            "Cannot keep {count} locked or special card among {size}.",
            "Cannot keep {count} locked or special cards among {size}.",
            kept,
            size=size,
        )
