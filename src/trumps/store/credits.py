"""Writing what a finished game gives its players.

It is part of the transaction that saves the game's last move. Only one server can save that move,
and only once, so a game is credited exactly once with no bookkeeping.
"""

from collections.abc import Sequence

from msgspec import Struct
from sqlalchemy import Connection, insert, select

from trumps.store.database import Database
from trumps.store.schema import album_cards, albums, players, results


class Haul(Struct, frozen=True):
    """The cards that someone has won from one deck, by name."""

    deck: str
    digest: str
    cards: Sequence[str]


class Credit(Struct, frozen=True, kw_only=True):
    player: str
    game: str
    won: bool
    people: int
    """How many played who were not bots."""
    hauls: Sequence[Haul] = ()
    deck: str | None = None
    """With `rung` and `stars`, for a game on the ladder."""
    rung: int | None = None
    stars: int = 0


def game_key(code: str, game_number: int) -> str:
    return f"{code} {game_number}"


def write_credits(
    database: Database, connection: Connection, played: str, credits: Sequence[Credit], now: float
) -> None:
    """Someone who has been erased during the game gets nothing."""
    known = select(players.c.id).where(players.c.id.in_([credit.player for credit in credits]))
    living = set(connection.scalars(known.with_for_update(read=True)))
    for credit in credits:
        if credit.player not in living:
            continue
        facts = {
            name: getattr(credit, name) for name in credit.__struct_fields__ if name != "hauls"
        }
        connection.execute(insert(results).values(played=played, ended_at=now, **facts))
        for haul in credit.hauls:
            album, latest = {"player": credit.player, "deck": haul.deck}, {"digest": haul.digest}
            row = database.insert(albums).values(album | latest)
            connection.execute(row.on_conflict_do_update(index_elements=list(album), set_=latest))
            if haul.cards:
                connection.execute(
                    database.insert(album_cards).on_conflict_do_nothing(),
                    [album | {"card": card, "won_at": now} for card in haul.cards],
                )
