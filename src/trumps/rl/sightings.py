"""Where the cards that have been shown can be now, worked out from public events alone."""

from collections import deque
from typing import NamedTuple

from trumps.core.rules import Event
from trumps.games.trumps.rules import events
from trumps.games.trumps.rules.setup import Setup


class Place(NamedTuple):
    """One place in a hand. It holds one of `cards`, unless that has been shown again `since`."""

    cards: tuple[int, ...]
    since: int
    unseen: bool = False
    """Whether it may instead hold a card that nobody has shown."""


class Sightings:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._hands: list[deque[Place]] = []
        self._face_up: list[int] = []
        self._shows = 0
        self.last_shown: dict[int, int] = {}
        self.call: events.Called | None = None
        """The latest call."""

    def see(self, event: Event) -> None:
        match event:
            case events.Dealt(counts):
                self._hands = [deque([Place((), 0, unseen=True)] * count) for count in counts]
            case events.Called():
                self.call = event
                for seat, hand in enumerate(self._hands):
                    if self._chooses(seat):  # Choosing reorders the hand, out of sight.
                        self._hands[seat] = deque([self.next_card(seat)] * len(hand))
            case events.Shown(trick):
                self._shows += 1
                for seat, card in trick.cards.items():
                    self._hands[seat].popleft()
                    self._face_up.append(card)
                    self.last_shown[card] = self._shows
            case events.Won(seat) | events.MiddleTaken(seat):
                self._pick_up(seat)
            case events.PenaltyFired(seat, _, taken):
                self._hands[seat].popleft()
                for giver, count in taken.items():
                    self._hands[seat] += [self._hands[giver].popleft() for _ in range(count)]

    def next_card(self, seat: int) -> Place:
        """Every card that the seat may play next."""
        hand = self._hands[seat]
        places = list(hand) if self._chooses(seat) or not hand else [hand[0]]
        cards = {c for place in places for c in place.cards if self.last_shown[c] <= place.since}
        return Place(tuple(cards), self._shows, any(place.unseen for place in places))

    def _chooses(self, seat: int) -> bool:
        return 1 < len(self._hands[seat]) <= self._setup.options.pick_from

    def _pick_up(self, seat: int) -> None:
        cards, self._face_up = tuple(self._face_up), []
        options = self._setup.options
        if options.won_cards == "hand":
            shuffled = options.pickup == "shuffled"
            self._hands[seat] += [Place(cards if shuffled else (c,), self._shows) for c in cards]
