"""A player in a file, which carries them between servers and the static site."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from trumps.core.avatars import AVATARS
from trumps.core.errors import SetupError
from trumps.progress.players import Roster
from trumps.store.interface import History, name_key

FORMAT = 1
MOST_MEGABYTES = 5


class _Header(Struct, frozen=True):
    trumps_player: int
    """The format's number."""


class PlayerFile(_Header, frozen=True):
    id: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{22}$")]
    name: str
    avatar: str
    earned: History


def player_file(roster: Roster, wanted: str) -> bytes:
    player, results = roster.player(wanted), roster.results
    earned = History(results.games(wanted), results.albums(wanted), results.cards(wanted))
    return msgspec.json.encode(PlayerFile(FORMAT, player.id, player.name, player.avatar, earned))


def bring_player(roster: Roster, data: bytes) -> str:
    """A player who is here already keeps their name and face, and gains what they lack."""
    file = _decoded(data)
    if known := roster.store.find([file.id]).get(file.id):
        player = known.id
        roster.learn(player)
    else:
        player = roster.add(
            file.name, file.avatar if file.avatar in AVATARS else "", player=file.id
        )
    roster.results.add(player, _with_safe_keys(file.earned), roster.guest)
    return player


def _decoded(data: bytes) -> PlayerFile:
    try:
        text = data.decode("utf-8-sig")
        if msgspec.json.decode(text, type=_Header).trumps_player > FORMAT:
            raise SetupError.coded(
                "player-file.newer", "That player was saved by a newer version of trumps."
            )
        return msgspec.json.decode(text, type=PlayerFile)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise SetupError.coded(
            "player-file.bad", "That is not a player's file: {cause}", cause=str(error)
        ) from None


def _with_safe_keys(earned: History) -> History:
    games = {(game.played, game.ended_at): game for game in earned.games}
    return History(
        [replace(game, deck=game.deck and name_key(game.deck)) for game in games.values()],
        {name_key(deck): digest for deck, digest in earned.albums.items()},
        {
            name_key(deck): {name_key(card): when for card, when in cards.items()}
            for deck, cards in earned.cards.items()
        },
    )
