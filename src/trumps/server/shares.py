"""Guests' shares of the disk, for one address and for all together. The owner has no limit."""

from collections.abc import Mapping

from cachetools import LRUCache
from sqlalchemy import Connection, func, select

from trumps.core.quota import quota
from trumps.server.threads import PLAY
from trumps.store.charges import Kind, charged, write_charges
from trumps.store.clock import Clock
from trumps.store.database import Database
from trumps.store.interface import DAY
from trumps.tables.errors import LimitError
from trumps.tables.limits import Limits, guest

COUNTED_DAYS = 365
"""Older things leave their address's share, so that years of play never use it up."""
_BETWEEN_LOOKS = 100_000
"""Bytes of an address's games. Most moves then need not wait for a sum."""
_FILES_LOCK = 0x66696C6573
_MEGABYTE = 1_000_000
_FILES: Kind = "files"


class Shares:
    def __init__(self, database: Database, limits: Limits, clock: Clock) -> None:
        self._database = database
        self._limits = limits
        self._clock = clock
        self._until_a_look: LRUCache[str, int] = LRUCache(10_000)

    def must_have_room(self, payer: str, kind: Kind, amount: int = 1) -> None:
        """For that much more of that kind. Waits for the database."""
        quota.get().must_fit(amount, is_play=True)
        if guest(payer):
            with self._database.transaction() as connection:
                self._must_fit(connection, payer, kind, amount)

    async def must_have_room_to_play(self, payer: str, size: int) -> None:
        if (left := self._until_a_look.get(payer, 0) - size) < 0:
            await PLAY.run(self.must_have_room, payer, "games")
            left = _BETWEEN_LOOKS
        self._until_a_look[payer] = left

    def pay_for_files(self, payer: str, connection: Connection, sizes: Mapping[str, int]) -> None:
        """In the transaction that stores them. Files that are sent at once take turns here."""
        if self._database.is_postgres:
            connection.execute(select(func.pg_advisory_xact_lock(_FILES_LOCK)))
        self._must_fit(connection, payer, "files", sum(sizes.values()))
        new = {(payer, _FILES, digest): size for digest, size in sizes.items()}
        write_charges(self._database, connection, new, self._clock.now())

    def _must_fit(self, connection: Connection, payer: str, kind: Kind, amount: int) -> None:
        limits, now = self._limits, self._clock.now()
        held = charged(connection, kind, payer, now - COUNTED_DAYS * DAY) + amount
        if kind == "players":
            if held > (most := limits.address_players):
                raise LimitError.coded(
                    "limit.address-players",
                    "Your network has its limit of {most} players on this server.",
                    most=most,
                )
        elif kind == "tables":
            if held > (most := limits.address_tables):
                raise LimitError.coded(
                    "limit.address-tables",
                    "Your network has its limit of {most} tables on this server.",
                    most=most,
                )
        elif held > (most := limits.address_megabytes) * _MEGABYTE:
            raise LimitError.coded(
                "limit.address-bytes",
                "Your network has used its {megabytes} MB on this server.",
                megabytes=most,
            )
        elif (
            charged(connection, kind, payer, now) + amount
            > (most := limits.address_megabytes_per_day) * _MEGABYTE
        ):
            raise LimitError.coded(
                "limit.address-day",
                "Your network has used its {megabytes} MB for today. Try again tomorrow.",
                megabytes=most,
            )
        elif charged(connection, kind) + amount > (most := limits.guest_megabytes) * _MEGABYTE:
            raise LimitError.coded(
                "limit.guest-bytes",
                "This server holds its limit of {megabytes} MB for guests.",
                megabytes=most,
            )
