"""A table's deck and rules as plain numbers."""

from collections.abc import Sequence
from typing import Self

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import ArrayLike, NDArray

from trumps.core.deck import SPECIAL_ROLES
from trumps.games.trumps.rules import Trumps, dealing, special_cards
from trumps.games.trumps.rules.options import TRICK_LIMIT, TrumpsOptions
from trumps.games.trumps.rules.penalty_cards import PENALTY_CARDS

NOBODY = -1
"""In place of a seat, a card or a category."""


class Plan(Struct, frozen=True, kw_only=True):
    """All that the kernel needs. It is small, so it is cheap to vary and to send to a worker."""

    ranks: NDArray[np.int32]
    """By category, then card. The higher rank wins, and 0 is a missing value."""
    options: TrumpsOptions
    at_random: tuple[bool, ...]
    """By seat: whether it is played by `random` rather than `odds`."""
    remembers: tuple[bool, ...]
    """By seat: whether it is played by `memory`."""
    sizes: tuple[int, ...]
    """Of the starting hands."""
    roles: tuple[int, ...]
    """The card that the deck marks for each role in play, or `NOBODY`."""
    a_cards: tuple[bool, ...]

    @classmethod
    def of(cls, rules: Trumps, bots: Sequence[object] = (), sizes: Sequence[int] = ()) -> Self:
        """Every seat is `odds`, except those that `bots` names `random` or `memory`.

        `sizes` is for a deal that someone wrote.
        """
        setup, marked = rules.setup, special_cards.marked(rules.setup)
        cards = range(len(setup.deck.cards))
        bots = bots or ["odds"] * rules.seats
        return cls(
            ranks=np.array(list(setup.comparison.ranks.values()), np.int32),
            options=rules.options,
            at_random=tuple(bot == "random" for bot in bots),
            remembers=tuple(bot == "memory" for bot in bots),
            sizes=tuple(sizes or dealing.hand_sizes(setup)),
            roles=tuple(marked.get(r, NOBODY) for r in SPECIAL_ROLES[rules.options.special]),
            a_cards=tuple(special_cards.is_a_card(setup.deck, card) for card in cards),
        )

    def with_ranks(self, ranks: ArrayLike) -> Self:
        """The same game with another deck of the same size. Ranks may have gaps."""
        table = np.asarray(ranks, np.int32)
        if table.shape != self.ranks.shape:
            raise ValueError(f"The ranks have shape {table.shape}, not {self.ranks.shape}.")
        return replace(self, ranks=table)

    @property
    def limit(self) -> int:
        """The most tricks that a game can have."""
        return self.options.rounds or TRICK_LIMIT

    def never_out(self) -> list[int]:
        """The cards that are in every deal. A penalty card is minus the cards that it takes."""
        penalty_cards = PENALTY_CARDS.values() if self.options.penalty_cards else ()
        return [card for card in self.roles if card != NOBODY] + [-n for n in penalty_cards]

    def pack(self) -> list[int]:
        """Every card, with those that are never out last."""
        never_out = self.never_out()
        return [card for card in range(self.ranks.shape[1]) if card not in never_out] + never_out

    def odds(self) -> NDArray[np.int32]:
        """By category, then card: numbers that order calls as `odds_table` does."""
        odds = np.empty_like(self.ranks)
        for row, ranks, ordered in zip(odds, self.ranks, np.sort(self.ranks), strict=True):
            row[:] = ordered.searchsorted(ranks, "right") * len(ranks) + ordered.searchsorted(ranks)
        return odds
