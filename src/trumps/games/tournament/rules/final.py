"""The Final: everyone plays at once, with as many cards as they have pegs."""

from collections.abc import Sequence

from msgspec.structs import replace

from trumps.games.tournament.rules import tricks
from trumps.games.tournament.rules.events import Began
from trumps.games.tournament.rules.setup import Host
from trumps.games.tournament.rules.state import Mini

_MOST_PEGS = 30
_LEADERS_CARDS = 6


def hand_sizes(pegs: Sequence[int], cards: int) -> list[int]:
    """How many of a deck's `cards` each seat is dealt."""
    sizes = [max(1, count) for count in pegs]
    if sum(pegs) > _MOST_PEGS or sum(sizes) > cards:
        standings = sorted(set(pegs), reverse=True)
        sizes = [_LEADERS_CARDS - standings.index(count) for count in pegs]
    while sum(sizes) > cards:
        sizes = [max(1, size - 1) for size in sizes]
    return sizes


def begin(host: Host, pegs: Sequence[int]) -> Mini:
    everyone = tuple(range(len(pegs)))
    leader = host.spin("caller", [seat for seat in everyone if pegs[seat] == max(pegs)])
    host.announce(Began("final", leader, 0))
    mini = Mini(
        game="final",
        phase="calling",
        starter=leader,
        caller=leader,
        deck=host.spin_for_deck(),
        hands=((),) * len(pegs),
        playing=everyone,
    )
    sizes = hand_sizes(pegs, len(host.setup.decks[mini.pack].cards))
    return tricks.deal(host, mini, sizes, host.spin_for_seat("deal"))


def call(host: Host, mini: Mini, category: str) -> Mini:
    mini, best = tricks.play(host, mini, category)
    if len(mini.playing) == 1:
        return tricks.end(host, mini, mini.caller)
    return replace(mini, caller=host.spin("caller", best))
