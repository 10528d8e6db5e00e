"""One seat's view and the public events, as numbers from 0 to 1. It is never given the state."""

from collections.abc import Iterable, Iterator
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from trumps.core.deck import MAX_CATEGORIES, SPECIAL_ROLES
from trumps.core.errors import SetupError
from trumps.core.seats import leftwards
from trumps.games.trumps.bots.knowledge.tracker import Tracker
from trumps.games.trumps.rules import quiz, special_cards
from trumps.games.trumps.rules.options import TRICK_LIMIT
from trumps.games.trumps.rules.setup import Setup
from trumps.games.trumps.rules.state import Question
from trumps.games.trumps.rules.view import TrumpsView
from trumps.rl.actions import Actions, end_to_end
from trumps.rl.clock import tricks_on_the_clock

Observation = dict[str, NDArray[Any]]
Parts = Iterator[tuple[str, ArrayLike]]

PHASES = ("calling", "picking", "bidding", "quiz", "task", "over")
PORTABLE_CATEGORIES = 12


def _room(categories: int, portable: bool | int) -> int:
    if portable is False:
        return categories
    room = PORTABLE_CATEGORIES if portable is True else portable
    if not isinstance(room, Integral) or not categories <= room <= MAX_CATEGORIES:
        raise SetupError(
            f"portable={portable!r} does not suit a deck with {categories} categories. "
            f"Give it the number to make room for, from {categories} to {MAX_CATEGORIES}."
        )
    return int(room)


class Observer:
    """`portable` leaves out the parts that list cards, and pads those that list categories."""

    def __init__(self, setup: Setup, portable: bool | int = False) -> None:
        self.setup, self.portable = setup, bool(portable)
        self._room = categories = _room(len(setup.comparison.categories), portable)
        self.actions = Actions(setup, categories)
        options, comparison = setup.options, setup.comparison
        self._ranks = np.array([comparison.ranks[name] for name in comparison.categories]).T
        self.percentiles = np.apply_along_axis(_percentiles, 0, self._ranks)
        clock = tricks_on_the_clock(options)
        self.longest = min(options.rounds or TRICK_LIMIT, clock + 1 if clock else TRICK_LIMIT)
        self._roles = SPECIAL_ROLES[options.special]
        cards, slots, seats = 0 if portable else len(self._ranks), options.pick_from, setup.seats
        sizes = {
            **dict.fromkeys(("percentile", "win_chance", "tie_chance"), slots * categories),
            "role": slots * len(self._roles),
            "a_card": slots if "supertrump" in self._roles else 0,
            "phase": len(PHASES),
            **dict.fromkeys(("called", "marked"), categories),
            **dict.fromkeys(("caller", "counts", "piles", "won", "penalties", "bids"), seats),
            **dict.fromkeys(("middle", "progress", "second_call"), 1),
            "crowd": seats,
            "answers": quiz.ANSWERS,
            **dict.fromkeys(("held", "seen", "in_middle"), cards),
            "next_cards": (seats - 1) * cards,
        }
        self.layout = end_to_end(sizes)
        self.size = sum(sizes.values())

    def observe(self, view: TrumpsView, tracker: Tracker, legal: Iterable[int]) -> Observation:
        numbers = np.zeros(self.size, np.float32)
        assert view.seat is not None
        seats = leftwards(view.seat, self.setup.seats)
        for name, values in (*self._cards(view, tracker, seats), *self._table(view, seats)):
            flat = np.ravel(values)
            numbers[self.layout[name]][: flat.size] = flat
        mask = np.zeros(self.actions.count, np.int8)
        mask[list(legal)] = 1
        return {"observation": numbers.clip(0, 1), "action_mask": mask}

    def _cards(self, view: TrumpsView, tracker: Tracker, seats: list[int]) -> Parts:
        held = self._marking(card for card in view.cards if isinstance(card, int))
        rivals = np.array([self._marking(tracker.next_cards(s)) & ~held for s in seats[1:]], float)
        counts = rivals.sum(axis=1, keepdims=True)
        if not self.portable:
            yield from {"held": held, "next_cards": rivals / np.maximum(counts, 1)}.items()
            yield "seen", self._marking(tracker.shown)
            yield "in_middle", self._marking(view.middle)

        rivals, counts = rivals[counts[:, 0] > 0], counts[counts[:, 0] > 0]
        figures = np.zeros((3, len(view.cards), self._room))
        for slot, card in enumerate(view.cards):
            if isinstance(card, int):
                wins = (rivals @ (self._ranks < self._ranks[card]) / counts).prod(axis=0)
                survives = (rivals @ (self._ranks <= self._ranks[card]) / counts).prod(axis=0)
                figures[:, slot, : len(wins)] = self.percentiles[card], wins, survives - wins
        yield from zip(("percentile", "win_chance", "tie_chance"), figures, strict=True)
        yield "role", [view.roles.get(role) == card for card in view.cards for role in self._roles]
        if "supertrump" in self._roles:
            deck, is_a_card = self.setup.deck, special_cards.is_a_card
            yield "a_card", [isinstance(card, int) and is_a_card(deck, card) for card in view.cards]

    def _table(self, view: TrumpsView, seats: list[int]) -> Parts:
        in_play = sum(view.counts) + sum(view.piles or ()) + len(view.middle)
        yield "phase", [view.phase == phase for phase in PHASES]
        yield "called", [view.called == name for name in view.categories]
        yield "marked", [name in view.marks for name in view.categories]
        yield "caller", [view.caller == seat for seat in seats]
        for name, tally, most in (
            ("counts", view.counts, in_play),
            ("piles", view.piles, in_play),
            ("won", view.won, self.longest),
            ("penalties", view.penalties, self.longest),
            ("bids", view.bids, self.longest),
        ):
            if tally:
                yield name, [tally[seat] / most for seat in seats]
        if view.own_bid is not None:
            yield "bids", view.own_bid / self.longest
        yield "middle", len(view.middle) / in_play
        yield "progress", view.tricks / self.longest
        yield "second_call", view.second_call
        if view.challenge:
            yield "crowd", [seat in view.challenge.crowd for seat in seats]
            if view.challenge.question:
                yield "answers", self._answers(view, view.challenge.question)

    def _answers(self, view: TrumpsView, question: Question) -> NDArray[np.float64]:
        """Turned so that the end which the question asks for is high."""
        standing = self.percentiles[list(question.cards), view.categories.index(question.category)]
        same_end = question.lowest == (question.category in view.lower_wins)
        return standing if same_end else 1 - standing

    def _marking(self, cards: Iterable[int]) -> NDArray[np.bool_]:
        marks = np.zeros(len(self._ranks), bool)
        marks[list(cards)] = True
        return marks


def _percentiles(ranks: NDArray[np.int64]) -> NDArray[np.float64]:
    """The share of the other cards that each card beats, with a tie counting half."""
    ordered = np.sort(ranks)
    below, up_to = ordered.searchsorted(ranks, "left"), ordered.searchsorted(ranks, "right")
    return (below + up_to - 1) / 2 / max(len(ranks) - 1, 1)
