"""Each table's latest document, and the numbered entries that led to it."""

import time
from collections.abc import Sequence

from msgspec import Struct
from sqlalchemy import Connection, LargeBinary, bindparam, cast, delete, func, insert, select
from sqlalchemy.exc import IntegrityError

from trumps.store.credits import Credit, game_key, write_credits
from trumps.store.database import Database
from trumps.store.schema import entries, holds, members, tables
from trumps.store.servers import announce

# SQLite lets a damaged row hold any type, which would fail the whole query.
_DOCUMENT = cast(tables.c.document, LargeBinary)
_ENTRY = cast(entries.c.data, LargeBinary)
_ADD_ENTRIES = "INSERT INTO entries (code, sequence, game_number, data) VALUES {rows}"
_KEEP_DOCUMENTS = """
    INSERT INTO tables (code, sequence, document, playing, changed_at) VALUES {rows}
    ON CONFLICT (code) DO UPDATE SET sequence = excluded.sequence, document = excluded.document,
        playing = excluded.playing, changed_at = excluded.changed_at
"""


class Write(Struct, frozen=True):
    """One change to a table. The first has sequence 1, and each later one the next number."""

    code: str
    sequence: int
    game_number: int
    entry: bytes
    document: bytes
    playing: bool
    devices: Sequence[str] | None = None
    """Who can resume the table, when that has changed."""
    decks: Sequence[str] = ()
    credits: Sequence[Credit] = ()
    """With a game's last move."""


class TableStore:
    def __init__(self, database: Database) -> None:
        self.database = database

    def commit(self, writes: Sequence[Write]) -> list[bool]:
        """Durable on return. False for a write whose sequence number was already taken."""
        try:
            with self.database.transaction() as connection:
                # One order for all servers, so that their batches cannot deadlock.
                self._write(connection, sorted(writes, key=lambda write: write.code))
        except IntegrityError:
            return [len(writes) > 1 and self.commit([write])[0] for write in writes]
        return [True] * len(writes)

    def load(self, code: str) -> bytes | None:
        with self.database.transaction() as connection:
            document: bytes | None = connection.scalar(
                select(_DOCUMENT).where(tables.c.code == code)
            )
        return document

    def entries(
        self, code: str, game_number: int, *, after: int = 0, up_to: int | None = None
    ) -> list[bytes]:
        query = select(_ENTRY).where(
            entries.c.code == code, entries.c.game_number == game_number, entries.c.sequence > after
        )
        if up_to is not None:
            query = query.where(entries.c.sequence <= up_to)
        with self.database.transaction() as connection:
            return list(connection.scalars(query.order_by(entries.c.sequence)))

    def of_device(self, device: str, most: int) -> dict[str, tuple[bytes, float]]:
        """Documents and when they last changed, by code: games in progress, then the latest."""
        query = (
            select(tables.c.code, _DOCUMENT, tables.c.changed_at)
            .join(members, members.c.code == tables.c.code)
            .where(members.c.device == device)
            .order_by(tables.c.playing.desc(), tables.c.changed_at.desc())
            .limit(most)
        )
        with self.database.transaction() as connection:
            return {code: (document, at) for code, document, at in connection.execute(query)}

    def count(self) -> int:
        with self.database.transaction() as connection:
            return connection.scalar(select(func.count()).select_from(tables)) or 0

    def purge(self, before: float) -> None:
        """Delete tables that have been idle since then, unless a person could still resume one."""
        abandoned = tables.c.code.not_in(select(members.c.code))
        old = (tables.c.changed_at < before) & (~tables.c.playing | abandoned)
        with self.database.transaction() as connection:
            # RETURNING needs SQLite 3.35. Locking first keeps out a move between the two steps.
            if not self.database.is_postgres:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            gone = connection.scalars(select(tables.c.code).where(old).with_for_update()).all()
            columns = (tables.c.code, entries.c.code, members.c.code, holds.c.holder)
            for column in columns if gone else ():
                rows = delete(column.table).where(column == bindparam("gone"))
                connection.execute(rows, [{"gone": code} for code in gone])

    def _write(self, connection: Connection, writes: Sequence[Write]) -> None:
        now, insert_rows = time.time(), self.database.insert_rows
        insert_rows(
            connection, _ADD_ENTRIES, [(w.code, w.sequence, w.game_number, w.entry) for w in writes]
        )
        insert_rows(
            connection,
            _KEEP_DOCUMENTS,
            [(w.code, w.sequence, w.document, w.playing, now) for w in writes],
        )
        for write in writes:
            if write.devices is not None:
                self._write_members(connection, write, write.devices)
            if write.credits:
                played = game_key(write.code, write.game_number)
                write_credits(self.database, connection, played, write.credits, now)
        if self.database.is_postgres:
            announce(connection, [(write.code, write.sequence) for write in writes])

    def _write_members(self, connection: Connection, write: Write, devices: Sequence[str]) -> None:
        connection.execute(delete(members).where(members.c.code == write.code))
        if devices:
            connection.execute(
                insert(members), [{"code": write.code, "device": d} for d in devices]
            )
        if write.decks:
            connection.execute(
                self.database.insert(holds).on_conflict_do_nothing(),
                [{"holder": write.code, "digest": digest} for digest in write.decks],
            )
