"""Hi-Lo. It compares the numbers themselves, so a category's direction plays no part."""

from msgspec.structs import replace

from trumps.core.deck import Number
from trumps.games.tournament.rules import tricks
from trumps.games.tournament.rules.events import Guessed, Turned
from trumps.games.tournament.rules.moves import Guess, Way
from trumps.games.tournament.rules.programme import HAND
from trumps.games.tournament.rules.setup import Host, Setup
from trumps.games.tournament.rules.state import Mini

WAYS: tuple[Way, ...] = ("higher", "lower")


def begin(host: Host, mini: Mini) -> Mini:
    mini = replace(mini, deck=host.spin_for_deck(), phase="guessing", playing=(mini.starter,))
    counts = [HAND * (seat == mini.starter) for seat in range(host.setup.seats)]
    mini = tricks.deal(host, mini, counts)
    return replace(mini, shown=mini.hands[mini.starter][:1])


def guesses(setup: Setup, mini: Mini) -> list[Guess]:
    if mini.category is not None:
        return [Guess(way) for way in WAYS]
    values = setup.decks[mini.pack].cards[mini.shown[0]].values
    categories = setup.comparisons[mini.pack].categories
    numbered = [name for name in categories if values.get(name) is not None]
    return [Guess(way, name) for name in numbered or categories for way in WAYS]


def is_right(way: Way, value: Number | None, following: Number | None) -> bool:
    if value is None or following is None:
        return True
    return following >= value if way == "higher" else following <= value


def guess(host: Host, mini: Mini, move: Guess) -> Mini:
    category = str(mini.category if move.category is None else move.category)
    row = mini.hands[mini.starter][: len(mini.shown) + 1]
    cards = host.setup.decks[mini.pack].cards
    right = is_right(move.way, *(cards[card].values.get(category) for card in row[-2:]))
    host.announce(Guessed(mini.starter, mini.pack, category, move.way))
    host.announce(Turned(mini.pack, category, row, right))
    mini = replace(mini, category=category, shown=row, right=mini.right + right)
    if right and len(row) < HAND:
        return mini
    return tricks.end(host, mini, mini.starter if right else None)
