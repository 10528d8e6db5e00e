"""Which cards each player has picked up, for their albums."""

from collections.abc import Iterable, Iterator

from trumps.core.rules import CardWon, Event
from trumps.games.trumps.rules.events import MiddleTaken, Shown, Tied, Won


def cards_won(events: Iterable[Event]) -> Iterator[CardWon]:
    shown: list[int] = []
    middle: list[int] = []
    for event in events:
        match event:
            case Shown(trick):
                shown = list(trick.cards.values())
            case Tied():
                middle += shown
            case Won(seat) | MiddleTaken(seat):
                taken = middle + shown if isinstance(event, Won) else middle
                yield from (CardWon(seat, card) for card in taken)
                middle = []
