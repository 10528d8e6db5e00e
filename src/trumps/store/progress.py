"""Reading what players have earned: stars, cards and wins."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from msgspec import Struct
from sqlalchemy import Executable, case, func, select

from trumps.store.database import Database
from trumps.store.schema import album_cards, albums, players, results


class Tally(Struct, frozen=True):
    """One player's results at one game."""

    player: str
    name: str
    avatar: str
    game: str
    games: int
    wins: int


class Earned(Struct, frozen=True):
    """What one game gave one player."""

    stars: int
    rung: int | None
    cards: set[tuple[str, str]]
    """Those that were new to the album, each as its deck's name and its own."""


class ProgressStore:
    def __init__(self, database: Database) -> None:
        self.database = database

    def stars(self, player: str, game: str) -> dict[str, dict[int, int]]:
        """The most won, by deck and then by rung."""
        r = results.c
        best = (
            select(r.deck, r.rung, func.max(r.stars))
            .where(r.player == player, r.game == game, r.rung.is_not(None))
            .group_by(r.deck, r.rung)
        )
        stars: dict[str, dict[int, int]] = defaultdict(dict)
        for deck, rung, most in self._rows(best):
            stars[deck][rung] = most
        return dict(stars)

    def albums(self, player: str) -> dict[str, str]:
        """Each deck's name, and the digest that it was last played under."""
        query = select(albums.c.deck, albums.c.digest).where(albums.c.player == player)
        return {row.deck: row.digest for row in self._rows(query.order_by(albums.c.deck))}

    def cards(self, player: str) -> dict[str, dict[str, float]]:
        """When each was first won, by deck and then by card."""
        cards: dict[str, dict[str, float]] = defaultdict(dict)
        for row in self._rows(select(album_cards).where(album_cards.c.player == player)):
            cards[row.deck][row.card] = row.won_at
        return dict(cards)

    def has_played(self, player: str) -> bool:
        return bool(self._rows(select(results.c.won).where(results.c.player == player).limit(1)))

    def earned(self, player: str, played: str) -> Earned | None:
        r, c = results.c, album_cards.c
        own = select(results).where(r.player == player, r.played == played)
        for result in self._rows(own.order_by(r.ended_at.desc())):
            new = select(c.deck, c.card).where(c.player == player, c.won_at == result.ended_at)
            return Earned(result.stars, result.rung, {(n.deck, n.card) for n in self._rows(new)})
        return None

    def circle(self, own: Collection[str]) -> set[str]:
        """These players, and everyone who has finished a game with one of them."""
        theirs = results.alias()
        same = (theirs.c.played == results.c.played) & (theirs.c.ended_at == results.c.ended_at)
        met = select(theirs.c.player).join(results, same).where(results.c.player.in_(own))
        return {*own, *(row.player for row in self._rows(met.distinct()))}

    def tallies(self, among: Collection[str], *, together: bool) -> list[Tally]:
        """With `together`, only games between people count."""
        r, p = results.c, players.c
        query = (
            select(p.id, p.name, p.avatar, r.game, func.count(), func.count(case((r.won, 1))))
            .join(results, r.player == p.id)
            .where(p.id.in_(among), r.people > int(together))
            .group_by(p.id, p.name, p.avatar, r.game)
        )
        return [Tally(*row) for row in self._rows(query)]

    def _rows(self, query: Executable) -> Sequence[Any]:
        with self.database.transaction() as connection:
            return connection.execute(query).all()
