"""How each card stands against the rest of the deck, under the table's rules."""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from trumps.core.comparison import MISSING
from trumps.games.trumps.kernel.plan import NOBODY, Plan

Flags = NDArray[np.bool_]


class Standings:
    """Tables are by category, then card, and count the other cards."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        ranks, size = plan.ranks, plan.ranks.shape[1]
        self.odds = plan.odds()
        no_higher, lower = np.divmod(self.odds, size)
        self.beats, self.beaten_by = lower, size - no_higher
        if plan.options.missing != "lowest":
            missing = ranks == MISSING
            self.beats = np.where(missing, 0, lower - missing.sum(axis=1, keepdims=True))
            self.beaten_by = np.where(missing, 0, self.beaten_by)
        self.others = max(size - 1, 1)

    def ties(self) -> NDArray[np.float64]:
        """By category: the share of pairs of cards that it does not settle."""
        return np.asarray(1 - (self.beats + self.beaten_by).mean(axis=1) / self.others)

    def favourites(self) -> NDArray[np.int64]:
        """By category: the cards that have no better call. One that never settles is nobody's."""
        odds = np.where(self.beats.any(axis=1, keepdims=True), self.odds, -1)
        return np.asarray(((odds == odds.max(axis=0)) & (odds >= 0)).sum(axis=1))

    def safe_calls(self) -> Flags:
        """By category, then card: whether it has the best figure, alone or with others."""
        return np.asarray((self.beaten_by == 0) & (self.plan.ranks != MISSING))

    def unbeatable(self) -> list[int]:
        can_win, can_lose = self._fates()
        return np.flatnonzero(can_win & ~can_lose).tolist()

    def hopeless(self) -> list[int]:
        can_win, can_lose = self._fates()
        return np.flatnonzero(can_lose & ~can_win).tolist()

    def twins(self) -> list[list[int]]:
        alike = defaultdict(list)
        for card, ranks in enumerate(self.plan.ranks.T):
            alike[ranks.tobytes()].append(card)
        return [cards for cards in alike.values() if len(cards) > 1]

    def _fates(self) -> tuple[Flags, Flags]:
        can_win, can_lose = (np.asarray(n.any(axis=0)) for n in (self.beats, self.beaten_by))
        special = self.plan.options.special
        if special == "supertrump":
            a_cards = np.array(self.plan.a_cards)
            can_win |= a_cards
            can_lose |= ~a_cards
        elif special == "mini":
            can_lose[:] = True
        can_win[[card for card in self.plan.roles if card != NOBODY]] = True
        if special == "supertrump" and (card := self.plan.roles[0]) != NOBODY:
            can_lose[card] = np.delete(self.plan.a_cards, card).any()
        return can_win, can_lose
