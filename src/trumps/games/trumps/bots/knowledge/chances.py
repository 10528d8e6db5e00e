"""The chance that a card wins the trick, against all that the others can have on top.

Each rival card is reduced to a few flags that say how it stands to ours. A trick is decided by
which flags are raised at all, so counting the ways to raise each set of them is enough.
"""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache, reduce
from math import comb
from operator import or_

from msgspec import Struct

from trumps.core.comparison import MISSING
from trumps.games.trumps.bots.knowledge.tracker import Tracker, lots_of
from trumps.games.trumps.rules.setup import Setup
from trumps.games.trumps.rules.special_cards import is_a_card
from trumps.games.trumps.rules.view import TrumpsView

BEATS, EQUALS, LACKS, PRESENT = 1, 2, 4, 8
A_CARDS = 4
"""How far up the same four flags are repeated, for A cards alone."""
TRUMP, SUPER, TRUMP_LACKS = 256, 512, 1024
"""The trump is the Supertrump or the Mini."""
_MOST_DRAWN = 8
"""Only large hands to pick from come to more, and counting them all would take too long."""


class Chances(Struct, frozen=True):
    """Of one trick, before any playoff or challenge. What is left over is the chance to lose."""

    win: float = 0.0
    tie: float = 0.0
    """That the best value is shared, and by this card; or that a missing value forces a tie."""
    void: float = 0.0


@lru_cache(maxsize=16)
def a_cards(setup: Setup) -> frozenset[int]:
    """The cards that beat the Supertrump, if it is in play."""
    cards = range(len(setup.deck.cards) if setup.options.special == "supertrump" else 0)
    return frozenset(card for card in cards if is_a_card(setup.deck, card))


class _Draw:
    """Some of the rivals' cards, drawn from the same candidates."""

    def __init__(self, cards: Iterable[int], count: int, places: int, rivals: "Rivals") -> None:
        ordinary = set(cards)
        self.specials = [card for card in rivals.flags if card in ordinary]
        ordinary.difference_update(self.specials)
        self.ordinary = len(ordinary)
        self.kinds = ordinary - rivals.a_cards, ordinary & rivals.a_cards
        size = len(ordinary) + len(self.specials)
        self.whole = count >= size
        self.count = min(count, size, _MOST_DRAWN)
        self.places = max(self.count, len(self.specials), min(places, size))
        """How many of the candidates were dealt. Special cards always are."""
        self._rivals = rivals
        self._sorted: dict[str, list[list[int]]] = {}

    def flags(self, category: str, own: int) -> dict[int, float]:
        """The chance of each set of flags."""
        classes = self._classes(category, own)
        if self.whole:
            return {reduce(or_, (flags for flags, _ in classes), 0): 1.0}
        ways: dict[tuple[int, int], int] = {(0, 0): 1}
        for flags, size in classes:
            before, ways = ways, defaultdict(int, ways)
            for (drawn, raised), number in before.items():
                for more in range(1, min(size, self.count - drawn) + 1):
                    ways[drawn + more, raised | flags] += number * comb(size, more)
        chances = {}
        for (drawn, raised), number in ways.items():
            if drawn == self.count:
                others = drawn - (raised & (TRUMP | SUPER)).bit_count()
                dealt = comb(self.places - len(self.specials), others)
                chances[raised] = (
                    number * dealt / (comb(self.ordinary, others) * comb(self.places, drawn))
                )
        return chances

    def _classes(self, category: str, own: int) -> list[tuple[int, int]]:
        """Each set of flags that a candidate can have, with how many have it."""
        ranks = self._rivals.setup.comparison.ranks[category]
        if category not in self._sorted:
            self._sorted[category] = [sorted(map(ranks.__getitem__, kind)) for kind in self.kinds]
        rank, classes = ranks[own], []
        for shift, ordered in zip((0, A_CARDS), self._sorted[category], strict=True):
            start = 0
            while start < len(ordered):
                other = ordered[start]
                if other > rank:
                    end = len(ordered)
                elif other in (rank, MISSING):
                    end = bisect_right(ordered, other)
                else:
                    end = bisect_left(ordered, rank)
                flags = _standing(other, rank)
                classes.append((flags | flags << shift, end - start))
                start = end
        for card in self.specials:
            if self._rivals.flags[card] == SUPER:
                classes.append((SUPER | _standing(ranks[card], rank), 1))
            else:
                classes.append((TRUMP | TRUMP_LACKS * (ranks[card] == MISSING), 1))
        return classes


def _standing(other: int, own: int) -> int:
    return PRESENT | BEATS * (other > own) | EQUALS * (other == own) | LACKS * (other == MISSING)


class Rivals:
    """A rival who may pick is taken to find the card that does us most harm."""

    def __init__(self, tracker: Tracker, seat: int, view: TrumpsView) -> None:
        self.setup = setup = tracker.setup
        self.a_cards = a_cards(setup)
        self.flags = {c: SUPER if role == "super" else TRUMP for role, c in view.roles.items()}
        self._draws: list[_Draw] = []
        lots, counts = {}, Counter[int]()
        for rival, hand in enumerate(tracker.hands):
            if rival == seat or not hand:
                continue
            called = tracker.call is not None and tracker.call.seat == rival
            if not called and 1 < len(hand) <= setup.options.pick_from:
                places = list(hand)
            elif called or hand[0].values or len(lots_of([hand[0]])) > 1:
                cards = tracker.on_top(rival)
                self._draws.append(_Draw(cards, 1, len(cards), self))
                continue
            else:
                places = [hand[0]]
            for place in places:
                lots[id(place.lot)] = place.lot
                counts[id(place.lot)] += 1
        certain: list[int] = []
        for key, lot in lots.items():
            cards = [card for card in lot if card < tracker.size]
            if counts[key] >= len(cards):
                certain += cards
                continue
            dealt = len(cards) - (tracker.aside if lot is tracker.unseen else 0)
            self._draws.append(_Draw(cards, counts[key], dealt, self))
        if certain:
            self._draws.append(_Draw(certain, len(certain), len(certain), self))

    def against(self, category: str, card: int) -> Chances:
        raised = {0: 1.0}
        for draw in self._draws:
            before, raised = raised, defaultdict(float)
            for flags, chance in draw.flags(category, card).items():
                for earlier, so_far in before.items():
                    raised[earlier | flags] += so_far * chance
        lacks = self.setup.comparison.ranks[category][card] == MISSING
        totals = {"win": 0.0, "tie": 0.0, "void": 0.0, "lose": 0.0}
        for flags, chance in raised.items():
            totals[self._verdict(card, lacks, flags)] += chance
        return Chances(totals["win"], totals["tie"], totals["void"])

    def _verdict(self, card: int, lacks: bool, flags: int) -> str:
        options, role = self.setup.options, self.flags.get(card)
        if options.missing in ("skip", "pass") and (lacks or flags & (LACKS | TRUMP_LACKS)):
            return "void"
        if role == TRUMP:
            return "lose" if flags & (SUPER | PRESENT << A_CARDS) else "win"
        if flags & TRUMP:
            if card in self.a_cards:
                flags >>= A_CARDS
            elif role != SUPER and not flags & SUPER:
                return "lose"
        if options.missing == "tie" and flags & PRESENT and (lacks or flags & LACKS):
            return "tie"
        return "lose" if flags & BEATS else "tie" if flags & EQUALS else "win"
