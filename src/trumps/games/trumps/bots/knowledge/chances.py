"""The chance that a card wins the trick, against all that the others can have on top."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from trumps.core.comparison import MISSING
from trumps.games.trumps.bots.knowledge.tracker import Tracker, lots_of
from trumps.games.trumps.kernel import chances
from trumps.games.trumps.kernel.chances import A_CARD, KINDS, PLAIN, ROW, SUPER, TRUMP
from trumps.games.trumps.rules.setup import Setup
from trumps.games.trumps.rules.special_cards import is_a_card
from trumps.games.trumps.rules.view import TrumpsView


class Chances(Struct, frozen=True):
    """Of one trick, before any playoff or challenge. What is left over is the chance to lose."""

    win: float = 0.0
    tie: float = 0.0
    """That the best value is shared, and by this card; or that a missing value forces a tie."""
    void: float = 0.0


@lru_cache(maxsize=16)
def _a_cards(setup: Setup) -> frozenset[int]:
    """The cards that beat the Supertrump, if it is in play."""
    cards = range(len(setup.deck.cards) if setup.options.special == "supertrump" else 0)
    return frozenset(card for card in cards if is_a_card(setup.deck, card))


class Rivals:
    """A rival who may pick is taken to find the card that does us most harm."""

    def __init__(self, tracker: Tracker, seat: int, view: TrumpsView) -> None:
        self._setup = setup = tracker.setup
        self._kinds = dict.fromkeys(_a_cards(setup), A_CARD)
        self._kinds |= {c: SUPER if role == "super" else TRUMP for role, c in view.roles.items()}
        self._kind_count = KINDS if view.roles else 1
        self._table: list[int] = []
        self._candidates: list[list[list[int]]] = []
        """By draw, then kind."""
        self._in_order: dict[str, list[list[list[int]]]] = {}
        lots, counts = {}, Counter[int]()
        for rival, hand in enumerate(tracker.hands):
            if rival == seat or not hand:
                continue
            called = tracker.call is not None and tracker.call.seat == rival
            if not called and 1 < len(hand) <= setup.options.pick_from:
                places = list(hand)
            elif called or hand[0].values or len(lots_of([hand[0]])) > 1:
                cards = tracker.on_top(rival)
                self._draw(cards, 1, len(cards))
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
            self._draw(cards, counts[key], dealt)
        if certain:
            self._draw(certain, len(certain), len(certain))

    def against(self, category: str, card: int) -> Chances:
        ranks, missing = self._setup.comparison.ranks[category], self._setup.options.missing
        if category not in self._in_order:
            self._in_order[category] = [
                [sorted(map(ranks.__getitem__, cards)) for cards in kinds]
                for kinds in self._candidates
            ]
        own, table = ranks[card], self._table
        for draw, kinds in enumerate(self._in_order[category]):
            for kind, others in enumerate(kinds):
                weaker, no_stronger = bisect_left(others, own), bisect_right(others, own)
                lacking = bisect_right(others, MISSING)
                chances.note_kind(table, draw, kind, lacking, weaker, no_stronger, len(others))
        shape, kind = (len(self._candidates), self._kind_count), self._kinds.get(card, PLAIN)
        ties, voids = missing == "tie", missing in ("skip", "pass")
        return Chances(*chances.of_the_trick(table, shape, kind, own == MISSING, ties, voids))

    def _draw(self, cards: Iterable[int], drawn: int, dealt: int) -> None:
        kinds: list[list[int]] = [[] for _ in range(KINDS)]
        for card in cards:
            kinds[self._kinds.get(card, PLAIN)].append(card)
        ordinary, special = len(kinds[PLAIN] + kinds[A_CARD]), len(kinds[TRUMP] + kinds[SUPER])
        self._table += [0] * ROW
        chances.note_draw(self._table, len(self._candidates), drawn, dealt, ordinary, special)
        self._candidates.append(kinds[: self._kind_count])
