"""The search space of decks with the same cards and some figures changed."""

import copy
from collections.abc import Sequence
from typing import Self

import numpy as np
from msgspec.structs import replace
from numpy.random import Generator
from numpy.typing import NDArray

from trumps.core.comparison import MISSING
from trumps.core.deck import Deck
from trumps.core.errors import SetupError
from trumps.games.trumps.kernel.plan import Plan
from trumps.games.trumps.rules import Trumps
from trumps.lab.balancing import annealing
from trumps.lab.balancing.annealing import Aim, Freedom, Table
from trumps.lab.balancing.scales import Scale
from trumps.lab.balancing.space import Genes, Rows
from trumps.lab.checking.standings import Flags

_LONG, _SHORT = 150, 25
"""Steps of annealing for each figure, for a first candidate and for a mutation."""
_MOST_WORK = 250_000
"""A step takes longer in a bigger deck, so past 500 figures there are fewer."""

_FEW_FIGURES = 6


class TuningSpace:
    """Genes are the table of ranks. A rank is a notch of its scale, counted from the worst."""

    def __init__(self, tables: Sequence[Trumps], locked: Flags) -> None:
        table = tables[0]
        self._deck, self._plans = table.decks[0], [Plan.of(each) for each in tables]
        agreed, comparison = table.setup.deck, table.setup.comparison
        names = comparison.categories
        self._scales = [Scale(agreed, agreed.category(name)) for name in names]
        self._lower_wins = [name in comparison.lower_wins for name in names]
        self._was = np.array([self._ranks(row, agreed) for row in range(len(names))])
        ends = np.sort(
            [[self._rank(row, end) for end in each.usual] for row, each in enumerate(self._scales)]
        )
        worst, best = ends.T.copy()
        rows = [row for row, each in enumerate(agreed.categories) if each.name in names]
        free = ~locked[rows] & (self._was != MISSING) & (worst < best)[:, None]
        for row, name in enumerate(names):
            # What a word counts for tonight is no part of the deck, so it cannot set a range.
            free[row] &= all(
                ours.values.get(name) == theirs.values.get(name)
                for ours, theirs in zip(self._deck.cards, agreed.cards, strict=True)
            )
        self._free = free
        self._freedom = Freedom(self._was, np.argwhere(free).copy(), worst, best)
        if not free.any():
            raise SetupError.coded(
                "balance.nothing-free",
                "No figure can change: each is locked, missing, or the same on every card.",
            )

    def _ranks(self, row: int, deck: Deck) -> list[int]:
        scale = self._scales[row]
        figures = (card.values.get(scale.name) for card in deck.cards)
        return [MISSING if f is None else self._rank(row, scale.notch[f]) for f in figures]

    def _rank(self, row: int, notch: int) -> int:
        return len(self._scales[row].figures) - notch if self._lower_wins[row] else notch + 1

    def only(self, rows: Rows) -> Self:
        narrow, (_, _, worst, best) = copy.copy(self), self._freedom
        narrow._scales = [self._scales[row] for row in rows]
        narrow._lower_wins = [self._lower_wins[row] for row in rows]
        narrow._was, narrow._free = was, free = self._was[rows], self._free[rows]
        narrow._freedom = Freedom(was, np.argwhere(free).copy(), worst[rows], best[rows])
        narrow._plans = [replace(plan, ranks=plan.ranks[rows]) for plan in self._plans]
        return narrow

    def carried(self, genes: Genes, old: Rows, new: Rows) -> Genes:
        ranks = self._was.copy()
        ranks[old] = genes.reshape(len(old), -1)
        return ranks[new].ravel()

    def start(self, nth: int, random: Generator) -> Genes:
        """The deck as it is, then rough shapes of it, each with needless changes undone."""
        if nth == 0:
            return self._was.ravel()
        if nth % 3 == 1:
            aim = Aim(random.uniform(0, annealing.MOST_TURNOVER), 0, 0.6, self._steps(_LONG))
            return annealing.anneal(self._freedom, self._was, aim, random).ravel()
        if nth % 3 == 2:
            ranks = self._allowed(evened(self._freedom, random))
            return self._cheapened(ranks, 0, random.uniform(0, 0.6), _LONG, random)
        # Its effect is not in the turnover, so annealing would undo it.
        return self._allowed(with_champions(self._freedom, random)).ravel()

    def _cheapened(
        self, ranks: Genes, shift: float, heat: float, steps: int, random: Generator
    ) -> Genes:
        tie_part = random.uniform(-0.3, 0.3)
        aim = Aim(annealing.turnover(ranks, tie_part) + shift, tie_part, heat, self._steps(steps))
        return annealing.anneal(self._freedom, ranks, aim, random).ravel()

    def _allowed(self, ranks: Genes) -> Genes:
        usual = ranks.clip(self._freedom.worst[:, None], self._freedom.best[:, None])
        return np.where(self._free & (ranks != self._was), usual, self._was)

    def _steps(self, each: int) -> int:
        return min(each * len(self._freedom.cells), each * _MOST_WORK // self._was.size)

    def cross(self, one: Genes, other: Genes, random: Generator) -> Genes:
        """Whole cards, or whole categories, from each."""
        categories, cards = self._was.shape
        taken = random.random((1, cards) if random.random() < 0.7 else (categories, 1)) < 0.3
        return np.where(taken, self._table(other), self._table(one)).ravel()

    def mutate(self, genes: Genes, random: Generator) -> Genes:
        """Much the same turnover by other changes, or else a few figures moved blindly."""
        ranks, (_, cells, worst, best) = self._table(genes).copy(), self._freedom
        if random.random() < 0.5 or not len(cells):
            shift = random.normal(0.004, 0.01)
            return self._cheapened(ranks, shift, random.uniform(0, 0.5), _SHORT, random)
        for row, card in random.choice(cells, random.geometric(0.5)):
            anywhere = random.integers(worst[row], best[row] + 1)
            level = random.choice(ranks[row]).clip(worst[row], best[row])
            ranks[row, card] = random.choice([anywhere, level, self._was[row, card]])
        return ranks.ravel()

    def _table(self, genes: Genes) -> Genes:
        return genes.reshape(self._was.shape)

    def plans(self, genes: Genes) -> list[Plan]:
        return [plan.with_ranks(self._table(genes)) for plan in self._plans]

    def kept(self, genes: Genes) -> range:
        return range(len(self._deck.cards))

    def cost(self, genes: Genes) -> float:
        return annealing.cost(self._freedom, self._table(genes))

    def deck(self, genes: Genes) -> Deck:
        ranks, cards = self._table(genes), list(self._deck.cards)
        for row, card in np.argwhere(ranks != self._was):
            scale, rank = self._scales[row], int(ranks[row, card])
            notch = len(scale.figures) - rank if self._lower_wins[row] else rank - 1
            cards[card] = scale.put(cards[card], notch)
        return replace(self._deck, cards=tuple(cards))


def evened(freedom: Freedom, random: Generator) -> Table:
    """The same figures, shared out so that no card stands far above its own level in anything."""
    places = _places(freedom.was)
    wanted = np.minimum(places, _strength(places, random) + random.uniform(-0.1, 0.5))
    return np.take_along_axis(np.sort(freedom.was), wanted.argsort().argsort(), axis=1)


def with_champions(freedom: Freedom, random: Generator) -> Table:
    """A few cards above all the others in everything, each the very best in some category.

    A player who holds one cannot be knocked out until it meets another. That is the way to
    lengthen a deck whose turnover is held down by a category of only two or three figures.
    """
    was, worst, best = freedom.was, freedom.worst[:, None], freedom.best[:, None]
    roomy = np.flatnonzero(best - worst >= 2)
    count = min(max(len(roomy) + int(random.integers(-1, 2)), 2), was.shape[1])
    strongest = _strength(_places(was), random).argsort()[::-1]
    champions, runner_up = strongest[:count], strongest[count : count + 1]
    line = best - (best - worst >= 2)
    # The fewer of the rest that have a winning call, the more the champions carry the game.
    levelled = (best - worst < _FEW_FIGURES) & (random.random(best.shape) < 0.5)
    ranks = np.where(levelled, worst, np.minimum(was, line - 2))
    ranks[:, runner_up] = line - 1
    ranks[:, champions] = line
    ranks[roomy, np.resize(random.permutation(champions), len(roomy))] = best[roomy, 0]
    return ranks


def _places(ranks: NDArray[np.generic]) -> NDArray[np.float64]:
    """From 0 for the worst card to nearly 1 for the best."""
    return np.asarray(ranks.argsort().argsort() / ranks.shape[-1])


def _strength(places: NDArray[np.float64], random: Generator) -> NDArray[np.float64]:
    return _places(random.dirichlet(np.full(len(places), 3)) @ places)
