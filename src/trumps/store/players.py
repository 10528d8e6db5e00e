"""Players, and the devices that remember them."""

import secrets
import time

from msgspec import Struct
from sqlalchemy import Connection, delete, func, insert, select, update

from trumps.store.database import Database
from trumps.store.schema import album_cards, albums, player_devices, players, results


class Player(Struct, frozen=True):
    id: str
    """Games are credited to whoever brings it, so no other device is told it."""
    name: str
    avatar: str
    """Empty for someone who has played without saying who they are."""
    deck: str
    """The one that they last took to the ladder."""
    current: bool
    """They were the last to be picked on this device."""
    elsewhere: bool
    """Another device remembers them too."""


class PlayerStore:
    def __init__(self, database: Database) -> None:
        self.database = database

    def of_device(self, device: str) -> list[Player]:
        """In the order that they came."""
        here, anywhere = player_devices.c, player_devices.alias()
        devices = select(func.count()).where(anywhere.c.player == players.c.id).scalar_subquery()
        query = (
            select(players, here.picked_at, devices.label("devices"))
            .join(player_devices, here.player == players.c.id)
            .where(here.device == device)
            .order_by(here.added_at)
        )
        with self.database.transaction() as connection:
            rows = connection.execute(query).all()
        last = max(rows, key=lambda row: row.picked_at, default=None)
        return [Player(r.id, r.name, r.avatar, r.deck, r is last, r.devices > 1) for r in rows]

    def count(self) -> int:
        with self.database.transaction() as connection:
            return connection.scalar(select(func.count()).select_from(players)) or 0

    def add(self, device: str, name: str, avatar: str, *, pick: bool) -> str:
        player = secrets.token_urlsafe(16)
        with self.database.transaction() as connection:
            connection.execute(insert(players).values(id=player, name=name, avatar=avatar, deck=""))
            self._remember(connection, device, player, pick=pick)
        return player

    def change(self, player: str, **values: str | float) -> None:
        with self.database.transaction() as connection:
            connection.execute(update(players).where(players.c.id == player).values(values))

    def pick(self, device: str, player: str) -> None:
        with self.database.transaction() as connection:
            self._remember(connection, device, player, pick=True)

    def claim(self, device: str, link: str) -> str | None:
        """Use up a link, and return the player whom it brings to this device."""
        offered = (players.c.link == link) & (players.c.link_until > time.time())
        with self.database.transaction() as connection:
            player: str | None = connection.scalar(select(players.c.id).where(offered))
            # RETURNING needs SQLite 3.35. Of two devices that race, only one changes the row.
            used = update(players).where(offered).values(link=None)
            if not player or not connection.execute(used).rowcount:
                return None
            self._remember(connection, device, player, pick=True)
        return player

    def forget(self, device: str, player: str) -> None:
        own = (player_devices.c.device == device) & (player_devices.c.player == player)
        with self.database.transaction() as connection:
            connection.execute(delete(player_devices).where(own))

    def erase(self, player: str) -> None:
        with self.database.transaction() as connection:
            # First, so that a game which is being credited is either waited for or turned away.
            connection.execute(delete(players).where(players.c.id == player))
            for table in (player_devices, results, albums, album_cards):
                connection.execute(delete(table).where(table.c.player == player))

    def _remember(self, connection: Connection, device: str, player: str, *, pick: bool) -> None:
        now = time.time()
        picked = {"picked_at": now if pick else 0.0}
        row = self.database.insert(player_devices).values(
            device=device, player=player, added_at=now, **picked
        )
        connection.execute(
            row.on_conflict_do_update(index_elements=["device", "player"], set_=picked)
        )
