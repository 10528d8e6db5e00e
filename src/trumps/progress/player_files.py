"""A player in a file, which carries them between servers and the static site."""

from contextlib import suppress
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
_MOST_IDS = 100

_Id = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{22}$")]


class _Header(Struct, frozen=True):
    trumps_player: int
    """The format's number."""


class PlayerFile(_Header, frozen=True):
    id: _Id
    name: str
    avatar: str
    earned: History
    former_ids: Annotated[list[_Id], Meta(max_length=_MOST_IDS)] = []
    """Elsewhere they may still be known by one of these."""


def player_file(roster: Roster, wanted: str) -> bytes:
    player, earned = roster.player(wanted), roster.results.history(wanted)
    were = roster.store.former_ids(wanted)[:_MOST_IDS]
    return msgspec.json.encode(PlayerFile(FORMAT, wanted, player.name, player.avatar, earned, were))


def bring_player(roster: Roster, data: bytes) -> list[str]:
    """Every player here who is that person. The first keeps their name, and gains the rest."""
    file = _decoded(data)
    found = roster.store.find([file.id, *file.former_ids]).values()
    likeliest = sorted(set(found), key=lambda who: (who.id != file.id, who.name != file.name))
    if same := [who.id for who in likeliest]:
        roster.learn(same[0])
    else:
        avatar = file.avatar if file.avatar in AVATARS else ""
        same = [roster.add(file.name, avatar, player=file.id)]
    roster.results.add(same[0], _with_safe_keys(file.earned), roster.guest)
    return same


def _decoded(data: bytes) -> PlayerFile:
    with suppress(ValueError, RecursionError, msgspec.DecodeError):
        text = data.decode("utf-8-sig")
        if msgspec.json.decode(text, type=_Header).trumps_player > FORMAT:
            raise SetupError.coded(
                "player-file.newer", "That player was saved by a newer version of trumps."
            )
        return msgspec.json.decode(text, type=PlayerFile)
    if b'"trumps_player"' in data:
        raise SetupError.coded(
            "player-file.damaged", "That player's file is damaged. Save it again."
        )
    raise SetupError.coded(
        "player-file.bad", "That is not a player's file. “Save to a file” makes one."
    )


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
