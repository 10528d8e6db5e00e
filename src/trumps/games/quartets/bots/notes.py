"""Who holds what, as far as the questions and answers show."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import combinations
from math import prod
from typing import NamedTuple

from trumps.games.quartets.rules import Quartets
from trumps.games.quartets.rules.pieces import Answered, QuartetsView

Chances = dict[int, float]
"""For one card, by seat."""

_FITTING_ROUNDS = 6


class Puzzle(NamedTuple):
    """What is left to work out about one family."""

    places: tuple[frozenset[int], ...]
    """For each unseen card, the seats that could hold it."""
    holders: frozenset[int]
    """The seats that must hold at least one of them."""


class Notes:
    """Cards only move in the open, so what is learnt of an unseen card holds until it is seen."""

    def __init__(self, rules: Quartets) -> None:
        self._rules = rules
        self._seen_with: dict[int, int] = {}
        self._not_with: defaultdict[int, set[int]] = defaultdict(set)
        self._holders: defaultdict[int, set[int]] = defaultdict(set)

    def hear(self, answer: Answered) -> None:
        card, family = answer.card, self._rules.family_of[answer.card]
        shown = {self._seen_with.get(each) for each in self._rules.families[family].cards}
        if answer.asker not in shown:
            self._holders[family].add(answer.asker)
        if not answer.given:
            self._not_with[card] |= {answer.asker, answer.asked}
            return
        if card not in self._seen_with:
            self._holders[family].discard(answer.asked)  # That may have been their only one.
        self._seen_with[card] = answer.asker

    def chances(self, view: QuartetsView) -> dict[int, Chances]:
        """For each card in someone else's hand, how likely each seat is to hold it."""
        held = set(view.hand)
        elsewhere = [card for family in view.families for card in family.cards if card not in held]
        seen = {card: self._seen_with[card] for card in elsewhere if card in self._seen_with}
        seen_counts = Counter(seen.values())
        room = {
            seat: count - seen_counts[seat]
            for seat, count in enumerate(view.counts)
            if seat != view.seat and count > seen_counts[seat]
        }
        seats = frozenset(room)
        puzzles = {}
        for family in view.families:
            if unseen := tuple(c for c in family.cards if c not in held and c not in seen):
                places = tuple(seats - self._not_with[card] for card in unseen)
                holders = self._holders[self._rules.family_of[unseen[0]]]
                puzzles[unseen] = Puzzle(places, seats & holders)
        solved = _fitted(Counter(puzzles.values()), room)
        chances = {card: {seat: 1.0} for card, seat in seen.items()}
        for unseen, puzzle in puzzles.items():
            chances.update(zip(unseen, solved[puzzle], strict=True))
        return chances


def _fitted(puzzles: Counter[Puzzle], room: Mapping[int, int]) -> dict[Puzzle, list[Chances]]:
    """Families are solved apart, and each seat is reweighted until its hand comes out full."""
    weights = {seat: float(cards) for seat, cards in room.items()}
    for _ in range(_FITTING_ROUNDS):
        solved = {puzzle: _solved(puzzle, weights) for puzzle in puzzles}
        expected = dict.fromkeys(room, 0.0)
        for puzzle, times in puzzles.items():
            for chances in solved[puzzle]:
                for seat, chance in chances.items():
                    expected[seat] += chance * times
        weights = {seat: weights[seat] * room[seat] / expected[seat] for seat in room}
    return solved


def _solved(puzzle: Puzzle, weights: Mapping[int, float]) -> list[Chances]:
    """Sums over every way to share out the cards, by inclusion and exclusion of the holders."""
    total = 0.0
    sums = [dict.fromkeys(places, 0.0) for places in puzzle.places]
    for count in range(len(puzzle.holders) + 1):
        for left_out in combinations(puzzle.holders, count):
            places = [each.difference(left_out) for each in puzzle.places]
            spreads = [sum(weights[seat] for seat in each) for each in places]
            ways = (-1) ** count * prod(spreads)
            total += ways
            for card_sums, seats, spread in zip(sums, places, spreads, strict=True):
                for seat in seats:
                    card_sums[seat] += ways * weights[seat] / spread
    return [{seat: max(0.0, ways / total) for seat, ways in each.items()} for each in sums]
