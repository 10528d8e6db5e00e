"""What players have earned: stars, cards and wins.

A game's credits are written in the transaction that saves its last move. Only one server can save
that move, and only once, so a game is credited exactly once with no bookkeeping.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence

from msgspec.structs import asdict
from sqlalchemy import Connection, case, func, select, update

from trumps.store.charges import Charges, write_charges
from trumps.store.database import Database, Store
from trumps.store.interface import ROW_BYTES, Credit, Earned, Finished, History, Results, Tally
from trumps.store.schema import album_cards, albums, players, results


class ProgressStore(Store, Results):
    def stars(self, player: str, game: str) -> dict[str, dict[int, int]]:
        r = results.c
        best = (
            select(r.deck, r.rung, func.max(r.stars))
            .where(r.player == player, r.game == game, r.rung.is_not(None))
            .group_by(r.deck, r.rung)
        )
        stars: dict[str, dict[int, int]] = defaultdict(dict)
        for deck, rung, most in self.database.rows(best):
            stars[deck][rung] = most
        return dict(stars)

    def albums(self, player: str) -> dict[str, str]:
        with self.database.transaction() as connection:
            return _albums(connection, player)

    def cards(self, player: str) -> dict[str, dict[str, float]]:
        with self.database.transaction() as connection:
            return _cards(connection, player)

    def history(self, player: str) -> History:
        with self.database.transaction() as connection:
            return read_history(connection, player)

    def add(self, player: str, history: History, guest: str = "") -> None:
        with self.database.transaction() as connection:
            if _living(connection, [player]):
                size = write_history(self.database, connection, player, history)
                owed: Charges = {(guest, "games", player): size} if guest else {}
                write_charges(self.database, connection, owed, self.now())

    def earned(self, player: str, played: str) -> Earned | None:
        r, c = results.c, album_cards.c
        own = select(results).where(r.player == player, r.played == played)
        for result in self.database.rows(own.order_by(r.ended_at.desc())):
            new = select(c.deck, c.card).where(c.player == player, c.won_at == result.ended_at)
            return Earned(result.stars, result.rung, set(map(tuple, self.database.rows(new))))
        return None

    def circle(self, own: Collection[str]) -> set[str]:
        theirs = results.alias()
        same = (theirs.c.played == results.c.played) & (theirs.c.ended_at == results.c.ended_at)
        met = select(theirs.c.player).join(results, same).where(results.c.player.in_(own))
        return {*own, *(row.player for row in self.database.rows(met.distinct()))}

    def tallies(self, among: Collection[str], *, together: bool) -> list[Tally]:
        r, p = results.c, players.c
        query = (
            select(p.id, p.name, p.avatar, r.game, func.count(), func.count(case((r.won, 1))))
            .join(results, r.player == p.id)
            .where(p.id.in_(among), r.people > int(together))
            .group_by(p.id, p.name, p.avatar, r.game)
        )
        return [Tally(*row) for row in self.database.rows(query)]


def write_credits(
    database: Database, connection: Connection, played: str, credits: Sequence[Credit], now: float
) -> dict[str, int]:
    """About how many bytes each player has gained. One who has been erased gets nothing."""
    sizes, living = {}, _living(connection, [credit.player for credit in credits])
    for credit in (each for each in credits if each.player in living):
        history = credit.history(played, now)
        sizes[credit.player] = write_history(database, connection, credit.player, history)
        for deck, digest in history.albums.items():
            own = (albums.c.player == credit.player) & (albums.c.deck == deck)
            connection.execute(update(albums).where(own).values(digest=digest))
    return sizes


def read_history(connection: Connection, player: str) -> History:
    query = select(*(results.c[name] for name in Finished.__struct_fields__))
    own = query.where(results.c.player == player).order_by(results.c.ended_at)
    games = [Finished(*row) for row in connection.execute(own)]
    return History(games, _albums(connection, player), _cards(connection, player))


def write_history(database: Database, connection: Connection, player: str, new: History) -> int:
    """About how many bytes it adds."""
    had = _cards(connection, player)
    games = [{"player": player, **asdict(game)} for game in new.games]
    decks = [{"player": player, "deck": deck, "digest": d} for deck, d in new.albums.items()]
    cards = [
        {"player": player, "deck": deck, "card": card, "won_at": when}
        for deck, won in new.cards.items()
        for card, when in won.items()
        if card not in had.get(deck, ())
    ]
    if games:
        # Two players who are merged may have met, and then the winner's row stays.
        row = database.insert(results)
        keep_a_win = row.on_conflict_do_update(
            index_elements=list(results.primary_key), set_={"won": True}, where=row.excluded.won
        )
        connection.execute(keep_a_win, games)
    for table, rows in ((albums, decks), (album_cards, cards)):
        if rows:
            connection.execute(database.insert(table).on_conflict_do_nothing(), rows)
    # A name is in the row and again in its index.
    names = sum(len(f"{row['deck']}{row['card']}".encode()) for row in cards)
    return ROW_BYTES * (len(games) + len(cards)) + 2 * names


def _living(connection: Connection, wanted: Collection[str]) -> set[str]:
    known = select(players.c.id).where(players.c.id.in_(wanted))
    return set(connection.scalars(known.with_for_update(read=True)))


def _albums(connection: Connection, player: str) -> dict[str, str]:
    query = select(albums).where(albums.c.player == player).order_by(albums.c.deck)
    return {row.deck: row.digest for row in connection.execute(query)}


def _cards(connection: Connection, player: str) -> dict[str, dict[str, float]]:
    cards: dict[str, dict[str, float]] = defaultdict(dict)
    for row in connection.execute(select(album_cards).where(album_cards.c.player == player)):
        cards[row.deck][row.card] = row.won_at
    return dict(cards)
