"""The database: it is opened, brought up to date, and has its failures turned into one error."""

import logging
import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError
from sqlalchemy import (
    URL,
    Connection,
    Engine,
    Executable,
    Table,
    create_engine,
    event,
    make_url,
    text,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, IntegrityError, SQLAlchemyError

from trumps.core.errors import missing_extra
from trumps.core.home import space_folder
from trumps.core.messages import coded
from trumps.store.interface import StoreError

log = logging.getLogger(__name__)

_DISK = coded("database.disk", "The server's disk is full or failing. Nothing is lost.")
_AWAY = coded("database.away", "The server cannot use its database. Nothing is lost.")
_ROWS_AT_ONCE = 50
"""Few enough that the driver keeps a prepared statement for each size."""
_MIGRATION_LOCK = 0x7472756D7073
_MIGRATING = threading.Lock()
"""Alembic keeps its connection in a global."""


def unopened(database: object, cause: str | None) -> StoreError:
    return StoreError(
        coded(
            "database.unopened",
            "Cannot open the database {database}: {cause}",
            database=str(database),
            cause=str(cause),
        ),
        str(cause),
    )


class Database:
    """One space's. With no `space`, it is the owner's, which also lists the others."""

    def __init__(
        self, url: str | None = None, space: str = "", owners: "Database | None" = None
    ) -> None:
        address = _address(url)
        self.url, self.space, self.owners = url, space, owners or self
        self.is_postgres = address.get_backend_name() == "postgresql"
        try:
            if self.is_postgres:
                self.engine: Engine = owners.engine if owners else _postgres(address)
            else:
                self.engine = _sqlite(address := _address(None, space) if space else address)
            self._migrate()
        except (StoreError, OSError) as error:
            cause = error.detail if isinstance(error, StoreError) else error.strerror
            raise unopened(address, cause) from None

    def of_space(self, space: str) -> "Database":
        """A SQLite file or a PostgreSQL schema of its own, which is made if it is not there."""
        return Database(self.url, space, self)

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        try:
            with self.engine.begin() as connection:
                if self.space and self.is_postgres:
                    connection.exec_driver_sql(f"SET LOCAL search_path = {schema_of(self.space)}")
                yield connection
        except IntegrityError:
            raise
        except SQLAlchemyError as error:
            detail = str(getattr(error, "orig", error)).strip()
            log.warning("The database failed: %s", detail)
            on_disk = any(word in detail for word in ("disk", "No space"))
            raise StoreError(_DISK if on_disk else _AWAY, detail) from error

    def rows(self, query: Executable) -> Sequence[Any]:
        """In a transaction of its own, as are `value` and `run`."""
        with self.transaction() as connection:
            return connection.execute(query).all()

    def value(self, query: Executable) -> Any:
        with self.transaction() as connection:
            return connection.scalar(query)

    def run(self, statement: Executable) -> None:
        with self.transaction() as connection:
            connection.execute(statement)

    def insert(self, table: Table) -> postgresql.Insert | sqlite.Insert:
        """An insert that can say what to do on a conflict."""
        return postgresql.insert(table) if self.is_postgres else sqlite.insert(table)

    def insert_rows(self, connection: Connection, sql: str, rows: Sequence[Sequence[Any]]) -> None:
        """Many rows to a statement, where `sql` has `{rows}`.

        Row by row, the driver would wait for the interpreter's lock again after each one.
        """
        marks = f"({', '.join(['%s' if self.is_postgres else '?'] * len(rows[0]))})"
        for start in range(0, len(rows), _ROWS_AT_ONCE):
            some = rows[start : start + _ROWS_AT_ONCE]
            statement = sql.format(rows=", ".join([marks] * len(some)))
            connection.exec_driver_sql(statement, tuple(chain.from_iterable(some)))

    def close(self) -> None:
        """Leaves all of a SQLite database in its one file."""
        if not self.is_postgres:
            # SQLite does this as the last connection closes, but a thread may still have one.
            with suppress(StoreError):
                self.empty_log()
        if not (self.space and self.is_postgres):
            self.engine.dispose()

    def empty_log(self) -> bool:
        """SQLite's. False if another program goes on reading it."""
        with self.transaction() as connection:
            connection.detach()  # It waits less than the others, since it holds up moves.
            connection.exec_driver_sql("PRAGMA busy_timeout = 3000")
            return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()

    def _migrate(self) -> None:
        with self.transaction() as connection:
            if MigrationContext.configure(connection).get_current_revision() == _newest_format():
                return
        with _MIGRATING, self.transaction() as connection:
            # Servers that start together take turns, and a migration is all or nothing.
            lock = f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
            connection.execute(text(lock if self.is_postgres else "BEGIN IMMEDIATE"))
            if self.space and self.is_postgres:
                connection.execute(text(f"CREATE SCHEMA IF NOT EXISTS {schema_of(self.space)}"))
            try:
                command.upgrade(_migrations(connection), "head")
            except CommandError as error:
                raise StoreError(_AWAY, f"a newer version of trumps wrote it ({error})") from None


class Store:
    def __init__(self, database: Database, now: Callable[[], float] = time.time) -> None:
        self.database = database
        self.now = now


def schema_of(space: str) -> str:
    return f"space_{bytes.fromhex(space).hex()}"


def _migrations(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "trumps.store:migrations")
    return config


@cache
def _newest_format() -> str | None:
    return ScriptDirectory.from_config(_migrations()).get_current_head()


def sqlite_file(url: str | None) -> Path | None:
    """By its one true name. None for PostgreSQL."""
    address = _address(url)
    return Path(os.path.realpath(str(address.database))) if address.drivername == "sqlite" else None


def _address(url: str | None, space: str = "") -> URL:
    if url is None:
        return URL.create("sqlite", database=str(space_folder(space) / "tables.sqlite3"))
    try:
        address = make_url(url)
    except (ArgumentError, ValueError):
        address = URL.create("unknown")
    if address.get_backend_name() in ("postgres", "postgresql"):
        return address.set(drivername="postgresql+psycopg")
    if address.drivername == "sqlite" and address.database not in (None, "", ":memory:"):
        return address
    raise StoreError.coded(
        "database.bad-address",
        "The database must be sqlite:///FILE or postgresql://USER@HOST/NAME.",
    )


def _postgres(address: URL) -> Engine:
    # Without these, a database that vanishes from the network would hold every table for minutes.
    patience = {"connect_timeout": 5, "tcp_user_timeout": 10_000, "keepalives_idle": 10}
    # Behind PgBouncer, a statement that one transaction prepared is not there for the next.
    settings = {**patience, "prepare_threshold": None}
    try:
        return create_engine(address, pool_pre_ping=True, connect_args=settings)
    except ImportError:
        raise StoreError(_AWAY, str(missing_extra("postgres"))) from None


def _sqlite(address: URL) -> Engine:
    path = Path(str(address.database))
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)  # It holds the owner's key and everyone's cards.
    # Moves wait while the file is written anew after an erasure.
    engine = create_engine(address, connect_args={"timeout": 30})

    @event.listens_for(engine, "connect")
    def make_durable(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # A Mac's fsync stops at the drive's cache.
        connection.execute("PRAGMA cache_size = -500")  # In kB. Each open space has connections.

    return engine
