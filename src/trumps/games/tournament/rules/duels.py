"""Head to Head, which is one duel, and My Pack, All Play, which is one after another."""

from msgspec.structs import replace

from trumps.games.tournament.rules import tricks
from trumps.games.tournament.rules.events import DeckChosen, DuelBegan
from trumps.games.tournament.rules.programme import HAND
from trumps.games.tournament.rules.setup import Host
from trumps.games.tournament.rules.state import Mini


def begin_my_pack(host: Host, mini: Mini) -> Mini:
    return mini if len(host.setup.decks) > 1 else _all_play(host, replace(mini, deck=0))


def choose_deck(host: Host, mini: Mini, deck: int) -> Mini:
    host.announce(DeckChosen(mini.starter, deck))
    return _all_play(host, replace(mini, deck=deck))


def begin_head_to_head(host: Host, mini: Mini) -> Mini:
    return _ask_for_opponent(host, replace(mini, deck=host.spin_for_deck()))


def opponents(mini: Mini) -> list[int]:
    return [seat for seat in range(len(mini.hands)) if seat != mini.starter]


def challenge(host: Host, mini: Mini, opponent: int) -> Mini:
    mini = _duel(host, mini, opponent)
    if mini.game == "my-pack":
        return mini
    return tricks.deal(host, mini, [HAND * (s in mini.playing) for s in range(host.setup.seats)])


def call(host: Host, mini: Mini, category: str) -> Mini:
    mini, _ = tricks.play(host, mini, category)
    if len(mini.playing) > 1:
        return mini
    survivor, *waiting = mini.holders(mini.caller)
    return _duel(host, mini, waiting[0]) if waiting else tricks.end(host, mini, survivor)


def _all_play(host: Host, mini: Mini) -> Mini:
    return _ask_for_opponent(host, tricks.deal(host, mini, [HAND] * host.setup.seats))


def _ask_for_opponent(host: Host, mini: Mini) -> Mini:
    first, *others = opponents(mini)
    return replace(mini, phase="opponent") if others else challenge(host, mini, first)


def _duel(host: Host, mini: Mini, opponent: int) -> Mini:
    host.announce(DuelBegan(mini.caller, opponent))
    return replace(mini, phase="calling", playing=(mini.caller, opponent))
