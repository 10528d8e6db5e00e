"""Shoot Out: one card each, and new cards for those who tie."""

from msgspec.structs import replace

from trumps.games.tournament.rules import tricks
from trumps.games.tournament.rules.events import Redealt
from trumps.games.tournament.rules.setup import Host
from trumps.games.tournament.rules.state import Mini


def begin(host: Host, mini: Mini) -> Mini:
    everyone = tuple(range(host.setup.seats))
    mini = replace(mini, deck=host.spin_for_deck(), phase="calling", playing=everyone)
    return tricks.deal(host, mini, [1] * len(everyone))


def call(host: Host, mini: Mini, category: str) -> Mini:
    tricks.call(host, mini, category)
    mini, best = tricks.show(host, mini, category)
    while 1 < len(best) <= len(mini.stock):
        host.announce(Redealt(best))
        mini, best = tricks.show(host, _redealt(mini, best), category)
    return tricks.end(host, mini, host.spin("winner", best))


def _redealt(mini: Mini, tied: tuple[int, ...]) -> Mini:
    new = dict(zip(tied, mini.stock, strict=False))
    return replace(
        tricks.discard(mini, mini.playing),
        hands=tuple((new[seat],) if seat in new else () for seat in range(len(mini.hands))),
        stock=mini.stock[len(tied) :],
        playing=tied,
    )
