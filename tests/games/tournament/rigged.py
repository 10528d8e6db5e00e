"""Games whose luck a test decides."""

from tests.support import deck_of
from trumps.catalog import find_game
from trumps.core.chance import Chance
from trumps.core.match import Match
from trumps.core.position import Position
from trumps.games.tournament.rules.state import State

MY_PACK, HEAD_TO_HEAD, SHOOT_OUT, HI_LO = range(4)
"""Their places on the spinner."""


class Rigged(Chance):
    """Every shuffle leaves the deck in order, and the spinner lands as told."""

    def __init__(self, spins):
        super().__init__()
        self.spins = list(spins)

    def _place(self, count):
        assert self.spins[0] < count
        return self.spins.pop(0)

    def _order(self, count):
        return tuple(range(count))


def rigged(game, decks, seats=2, spins=(0,), **rules):
    """Just after the opening spin."""
    decks = decks if isinstance(decks, list) else [decks]
    match = Match(find_game(game).set_up(rules, decks, seats), Rigged(spins))
    match.play({"type": "spin"})
    return match


def tournament(scores, deck=None, **rules):
    """Seat 0 is to spin. In the usual deck, each card has more A and less B than the last."""
    deck = deck or deck_of(A=range(30), B=range(30, 0, -1))
    match = rigged("tournament", deck, len(scores), **rules)
    match.position = Position(match.rules, State(pegs=scores, turn=0))
    return match


def dealing(*hands, spare=0):
    """A deck that deals these hands of (A, B) values, one card at a time from seat 0."""
    cards = [hand[n] for n in range(max(map(len, hands))) for hand in hands if n < len(hand)]
    a, b = zip(*cards, *[(0, 0)] * spare, strict=True)
    return deck_of(A=a, B=b)


def play(match, move, *spins):
    """Gives the events. Exactly these spins must be needed."""
    match.chance.spins = list(spins)
    events = match.play(move)
    assert match.chance.spins == []
    return events


def call(match, category, *spins):
    return play(match, {"call": category}, *spins)


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]
