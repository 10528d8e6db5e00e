"""Players, and the devices that remember them."""

import secrets
from collections.abc import Collection

from sqlalchemy import Connection, delete, exists, func, insert, select, union, update

from trumps.store.charges import made_by_a_guest, write_charges
from trumps.store.database import Store
from trumps.store.interface import Player, Players
from trumps.store.progress import read_history, write_history
from trumps.store.schema import (
    album_cards,
    albums,
    charges,
    members,
    merged_players,
    player_devices,
    players,
    results,
)


class PlayerStore(Store, Players):
    def of_device(self, device: str) -> list[Player]:
        here, anywhere = player_devices.c, player_devices.alias()
        devices = select(func.count()).where(anywhere.c.player == players.c.id).scalar_subquery()
        query = (
            select(players, here.picked_at, devices.label("devices"))
            .join(player_devices, here.player == players.c.id)
            .where(here.device == device)
            .order_by(here.added_at)
        )
        rows = self.database.rows(query)
        last = max(rows, key=lambda row: row.picked_at, default=None)
        return [Player(r.id, r.name, r.avatar, r.deck, r is last, r.devices > 1) for r in rows]

    def find(self, wanted: Collection[str]) -> dict[str, Player]:
        was = merged_players.c
        query = union(
            select(players.c.id.label("wanted"), players).where(players.c.id.in_(wanted)),
            select(was.id, players)
            .join(players, players.c.id == was.player)
            .where(was.id.in_(wanted)),
        )
        return {r[0]: Player(r.id, r.name, r.avatar, r.deck) for r in self.database.rows(query)}

    def former_ids(self, player: str) -> list[str]:
        query = select(merged_players.c.id).where(merged_players.c.player == player)
        return sorted(row.id for row in self.database.rows(query))

    def everyone(self) -> list[tuple[Player, int, float | None]]:
        """With how many games each has finished, and when the last ended. The latest are first."""
        last = func.max(results.c.ended_at)
        query = (
            select(players, func.count(results.c.played).label("games"), last.label("last"))
            .outerjoin(results, results.c.player == players.c.id)
            .group_by(*players.c)
            .order_by(func.coalesce(last, 0).desc(), players.c.name)
        )
        rows = self.database.rows(query)
        return [(Player(r.id, r.name, r.avatar, r.deck), r.games, r.last) for r in rows]

    def count(self) -> int:
        return int(self.database.value(select(func.count()).select_from(players)))

    def add(
        self, device: str, name: str, avatar: str, *, pick: bool, guest: str = "", player: str = ""
    ) -> str:
        player = player or secrets.token_urlsafe(16)
        with self.database.transaction() as connection:
            connection.execute(insert(players).values(id=player, name=name, avatar=avatar, deck=""))
            self._remember(connection, device, player, pick=pick)
            self._charge(connection, guest, player)
        return player

    def change(self, player: str, **values: str | float) -> None:
        self.database.run(update(players).where(players.c.id == player).values(values))

    def pick(self, device: str, player: str, guest: str = "") -> None:
        with self.database.transaction() as connection:
            self._remember(connection, device, player, pick=True)
            self._charge(connection, guest, player)

    def claim(self, link: str) -> str | None:
        """Use up a link, and return the player whom it brings."""
        offered = (players.c.link == link) & (players.c.link_until > self.now())
        with self.database.transaction() as connection:
            player: str | None = connection.scalar(select(players.c.id).where(offered))
            # RETURNING needs SQLite 3.35. Of two devices that race, only one changes the row.
            used = update(players).where(offered).values(link=None)
            return player if player and connection.execute(used).rowcount else None

    def forget(self, device: str, player: str) -> None:
        own = (player_devices.c.device == device) & (player_devices.c.player == player)
        self.database.run(delete(player_devices).where(own))

    def erase(self, player: str) -> None:
        with self.database.transaction() as connection:
            _delete(connection, player)

    def merge(self, player: str, into: str) -> None:
        """`into` gains all that the other has earned, and the devices that remember them."""
        here, was = player_devices.c, merged_players.c
        with self.database.transaction() as connection:
            # First, so that a game which is being credited is waited for.
            if not connection.execute(delete(players).where(players.c.id == player)).rowcount:
                return
            write_history(self.database, connection, into, read_history(connection, player))
            for row in connection.execute(
                select(player_devices).where(here.player == player)
            ).all():
                new = self.database.insert(player_devices).values({**row._mapping, "player": into})
                connection.execute(
                    new.on_conflict_do_update(
                        index_elements=["device", "player"],
                        set_={"picked_at": row.picked_at},
                        where=here.picked_at < row.picked_at,
                    )
                )
            connection.execute(insert(merged_players).values(id=player, player=into))
            connection.execute(
                update(merged_players).where(was.player == player).values(player=into)
            )
            _delete(connection, player)

    def purge(self, before: float) -> None:
        """Delete guests' players who never finished a game, have no table, and were idle since."""
        own = player_devices.c
        is_active = (own.added_at >= before) | (own.picked_at >= before)
        has_a_table = own.device.in_(select(members.c.member))
        unused = delete(players).where(
            made_by_a_guest("players", players.c.id),
            ~exists().where(results.c.player == players.c.id),
            ~exists().where(own.player == players.c.id, is_active | has_a_table),
        )
        with self.database.transaction() as connection:
            if connection.execute(unused).rowcount:
                orphaned = ~exists().where(players.c.id == own.player)
                connection.execute(delete(player_devices).where(orphaned))

    def _charge(self, connection: Connection, guest: str, player: str) -> None:
        if guest:
            write_charges(self.database, connection, {(guest, "players", player): 1}, self.now())

    def _remember(self, connection: Connection, device: str, player: str, *, pick: bool) -> None:
        now = self.now()
        picked = {"picked_at": now if pick else 0.0}
        row = self.database.insert(player_devices).values(
            device=device, player=player, added_at=now, **picked
        )
        connection.execute(
            row.on_conflict_do_update(index_elements=["device", "player"], set_=picked)
        )


def _delete(connection: Connection, player: str) -> None:
    # First, so that a game which is being credited is either waited for or turned away.
    connection.execute(delete(players).where(players.c.id == player))
    for table in (player_devices, merged_players, results, albums, album_cards):
        connection.execute(delete(table).where(table.c.player == player))
    connection.execute(delete(charges).where(charges.c.thing == player))
