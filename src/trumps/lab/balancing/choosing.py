"""Decks made of some of a larger table's cards, with no figure changed."""

from collections.abc import Iterable, Iterator

import numpy as np
from msgspec.structs import replace
from numpy.random import Generator

from trumps.core.comparison import MISSING
from trumps.core.deck import Deck
from trumps.core.errors import SetupError
from trumps.core.messages import coded_plural
from trumps.games.trumps.kernel.plan import NOBODY, Plan
from trumps.games.trumps.rules import Trumps
from trumps.lab.balancing import annealing
from trumps.lab.balancing.annealing import Aim
from trumps.lab.balancing.space import Genes
from trumps.lab.checking.standings import Flags

_USUAL_SIZE = 32
_LONG, _SHORT = 4_000_000, 50_000
"""The work of annealing, in steps times figures, for a first candidate and for a mutation."""
_TIE_PART = 0.3


class Choosing:
    """Genes are the chosen cards' positions in the table, in order."""

    def __init__(self, table: Trumps, locked: Flags, size: int | None) -> None:
        self._deck, self._whole = table.decks[0], Plan.of(table)
        self._count = count = len(self._deck.cards)
        self._size = size = min(_USUAL_SIZE, count * 3 // 4) if size is None else size
        if not table.seats <= size <= count:
            raise SetupError(
                coded_plural(
                    "balance.size",
                    "Cannot choose {count} card for {players} players: "
                    "choose from {players} to the {most} that the deck has.",
                    "Cannot choose {count} cards for {players} players: "
                    "choose from {players} to the {most} that the deck has.",
                    size,
                    players=table.seats,
                    most=count,
                )
            )
        kept = {*np.flatnonzero(locked.all(axis=0)).tolist(), *self._whole.roles} - {NOBODY}
        if len(kept) > size:
            raise SetupError(
                coded_plural(
                    "balance.too-many-kept",
                    "Cannot keep {count} locked or special card among {size}.",
                    "Cannot keep {count} locked or special cards among {size}.",
                    len(kept),
                    size=size,
                )
            )
        self._kept = np.array(sorted(kept), np.int64)
        self._ranks = self._whole.ranks.astype(np.int64)
        self._whole_cards = np.flatnonzero((self._ranks != MISSING).all(axis=0))
        """Those without gaps."""
        self._coded = np.array([bool(card.code) for card in self._deck.cards])
        self._a_cards = np.array(self._whole.a_cards)
        blank = replace(self._deck.cards[0], code="", role=None)
        stand_in = replace(self._deck, cards=(blank,) * size)
        self._plan = Plan.of(Trumps(replace(table.options, words={}), [stand_in], table.seats))

    def starts(self, random: Generator) -> Iterator[Genes]:
        """From cards that are evenly strong, which make long games, to cards that are not."""
        ranks = self._ranks
        uneven = (ranks / np.maximum(ranks.max(axis=1, keepdims=True), 1)).std(axis=0)
        while True:
            order = random.normal(0, 20) * uneven + random.normal(size=self._count)
            genes = self._first_of(order.argsort())
            yield genes
            aim = random.uniform(0, annealing.MOST_TURNOVER)
            yield self._annealed(genes, aim, random.uniform(1, 30), _LONG, random)

    def _annealed(
        self, genes: Genes, turnover: float, heat: float, steps: int, random: Generator
    ) -> Genes:
        spare = np.setdiff1d(self._whole_cards, genes)
        order = np.concatenate([self._kept, np.setdiff1d(genes, self._kept), spare])
        aim = Aim(turnover, _TIE_PART, heat, steps // (self._size * len(self._ranks)))
        chosen = annealing.anneal_choice(
            self._ranks, order, self._size, len(self._kept), aim, random
        )
        return np.sort(chosen)

    def cross(self, one: Genes, other: Genes, random: Generator) -> Genes:
        return self._first_of(np.intersect1d(one, other), random.permutation([*one, *other]))

    def mutate(self, genes: Genes, random: Generator) -> Genes:
        """A little more or less turnover by way of other cards, or else a few blind swaps."""
        if random.random() < 0.3:
            aim = annealing.turnover(self._ranks[:, genes], _TIE_PART) + random.normal(0.004, 0.01)
            return self._annealed(genes, aim, random.uniform(0, 1), _SHORT, random)
        new = random.integers(self._count, size=random.geometric(0.5))
        return self._first_of(new, random.permutation(genes))

    def _first_of(self, *choices: Iterable[int]) -> Genes:
        cards = dict.fromkeys(int(card) for each in (self._kept, *choices) for card in each)
        return np.array(sorted(list(cards)[: self._size]))

    def plan(self, genes: Genes) -> Plan:
        a_cards = np.where(self._coded[genes], self._a_cards[genes], self._plan.a_cards)
        roles = (r if r == NOBODY else int(genes.searchsorted(r)) for r in self._whole.roles)
        plan = self._plan.with_ranks(self._whole.ranks[:, genes])
        return replace(plan, roles=tuple(roles), a_cards=tuple(a_cards.tolist()))

    def cost(self, genes: Genes) -> float:
        """A card with gaps is a poorer card."""
        return float((self._whole.ranks[:, genes] == MISSING).any(axis=0).mean())

    def deck(self, genes: Genes) -> Deck:
        cards = tuple(self._deck.cards[card] for card in genes)
        dropped = {card.picture for card in self._deck.cards} - {card.picture for card in cards}
        pictures = {key: data for key, data in self._deck.pictures.items() if key not in dropped}
        return replace(self._deck, cards=cards, pictures=pictures)
