"""Which cards each player has taken from the others, for their albums."""

from collections.abc import Iterable, Iterator

from trumps.core.rules import CardWon, Event
from trumps.games.trumps.rules.events import MiddleTaken, Shown, Tied, Won


def cards_won(events: Iterable[Event]) -> Iterator[CardWon]:
    shown: list[tuple[int, int]] = []
    middle: list[tuple[int, int]] = []
    for event in events:
        match event:
            case Shown(trick):
                shown = list(trick.cards.items())
            case Tied():
                middle += shown
            case Won(seat) | MiddleTaken(seat):
                taken = middle + shown if isinstance(event, Won) else middle
                yield from (CardWon(seat, card) for holder, card in taken if holder != seat)
                middle = []
