"""The list of spaces, and which one each code leads to. Everything here waits for the disk."""

import os
import secrets
import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import LargeBinary, Text, delete, func, insert, literal, select, union, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.schema import DropSchema

from trumps.core.errors import SetupError
from trumps.core.home import space_folder
from trumps.core.messages import coded
from trumps.store.database import Database, schema_of
from trumps.store.interface import DAY, ROW_BYTES, digest_of
from trumps.store.schema import CONTENTS, classes, codes, spaces, tables

NAME_LENGTH = 60
NO_SPACE = coded("space.unknown", "There is no such space here. It may have been erased.")

_IN_USE = union(select(tables.c.code), select(classes.c.code))


class Space(NamedTuple):
    id: str
    name: str
    key_digest: str


def key_digest(key: str) -> str:
    """Only this is stored, so a copy of the database opens no space."""
    return digest_of(key.encode(errors="replace"))


class SpaceStore:
    def __init__(self, database: Database) -> None:
        self.database = database.owners

    def listed(self, *conditions: Any) -> list[Space]:
        query = select(*spaces.c[Space._fields]).where(spaces.c.key_digest.is_not(None))
        rows = self.database.rows(query.where(*conditions).order_by(spaces.c.name))
        return [Space(*row) for row in rows]

    def find(self, **wanted: Any) -> Space | None:
        """By `id`, `name` or `key_digest`."""
        return next(iter(self.listed(*(spaces.c[k] == v for k, v in wanted.items()))), None)

    def likeliest(self, last: str, keys: Iterable[str]) -> Space | None:
        """For a browser with those keys. A space that it keeps comes before its last one."""
        held = [key_digest(key) for key in keys]
        found = self.listed((spaces.c.id == last) | spaces.c.key_digest.in_(held))
        return max(found, key=lambda each: (each.key_digest in held, each.id == last), default=None)

    def of_code(self, code: str) -> Space | None:
        return self.find(id=select(codes.c.space).where(codes.c.code == code).scalar_subquery())

    def add(self, name: str, most: int) -> tuple[Space, str]:
        """With its key."""
        name, key = " ".join(name.split()), secrets.token_urlsafe(16)
        if not (0 < len(name) <= NAME_LENGTH and name.isprintable()):
            raise SetupError.coded(
                "space.bad-name", "Give a name of up to {most} letters.", most=NAME_LENGTH
            )
        if len(others := self.listed()) >= most:
            raise SetupError.coded(
                "limit.spaces", "Spaces on this server: {most} at most.", most=most
            )
        # Two names that differ only in their capitals would get the wrong space erased.
        name = next((each.name for each in others if each.name.casefold() == name.casefold()), name)
        space = Space(secrets.token_hex(8), name, key_digest(key))
        try:
            self.database.run(insert(spaces).values(changed_at=time.time(), **space._asdict()))
        except IntegrityError:
            raise SetupError.coded(
                "space.taken", "There is a space called {name} already.", name=name
            ) from None
        self.database.of_space(space.id).close()
        return space, key

    @contextmanager
    def successor(self, old: str) -> Iterator[str]:
        """The id of a space to fill. If all goes well, it then takes the old one's name and key."""
        new = secrets.token_hex(8)
        self.database.run(insert(spaces).values(id=new, **_unlisted(new)))
        try:
            yield new
            if not (was := self.find(id=old)):
                raise SetupError(NO_SPACE)
            with self.database.transaction() as connection:
                for space, row in ((old, _unlisted(old)), (new, was._replace(id=new)._asdict())):
                    connection.execute(update(spaces).where(spaces.c.id == space).values(row))
        except BaseException:
            self.erase(new)
            raise

    def replace_key(self, space: str) -> str:
        key, live = secrets.token_urlsafe(16), spaces.c.key_digest.is_not(None)
        row = update(spaces).where(spaces.c.id == space, live)
        self.database.run(row.values(key_digest=key_digest(key)))
        return key

    def reserve(self, code: str, space: str) -> bool:
        """False if the code leads somewhere else. The owner's need no entry."""
        if not space:
            return not self.database.value(select(codes.c.code).where(codes.c.code == code))
        owners = (select(each.c.code).where(each.c.code == code) for each in (tables, classes))
        with suppress(IntegrityError):
            if not self.database.value(union(*owners)):
                self.database.run(
                    insert(codes).values(code=code, space=space, given_at=time.time())
                )
                return True
        return False

    def release_codes(self, own: Database) -> None:
        """Those of a space's tables and classes that have gone."""
        old = select(codes.c.code).where(codes.c.given_at < time.time() - DAY)
        given = self.database.rows(old.where(codes.c.space == own.space))
        for (code,) in set(given) - set(own.rows(_IN_USE)):
            self.database.run(delete(codes).where(codes.c.code == code))

    def erase(self, space: str) -> None:
        """Its link and codes stop first. The row stays for `finish_erasing`, with no name."""
        with self.database.transaction() as connection:
            connection.execute(update(spaces).where(spaces.c.id == space).values(_unlisted(space)))
            connection.execute(delete(codes).where(codes.c.space == space))
        if self.database.is_postgres:
            self.database.run(DropSchema(schema_of(space), cascade=True, if_exists=True))
        # Windows keeps a file that a server has open, until `finish_erasing`.
        shutil.rmtree(space_folder(space), ignore_errors=True)

    def finish_erasing(self, before: float) -> None:
        """Again, since it may have been cut short, or a request may have been writing just then."""
        left = select(spaces.c.id).where(
            spaces.c.key_digest.is_(None), spaces.c.changed_at < before
        )
        for (space,) in self.database.rows(left):
            self.erase(space)
            if not space_folder(space).exists():
                self.database.run(delete(spaces).where(spaces.c.id == space))

    def sizes(self) -> list[dict[str, Any]]:
        """All that the owner is shown."""
        found = []
        for space in self.listed():
            with closing(self.database.of_space(space.id)) as own:
                found.append({"id": space.id, "name": space.name, "bytes": size_of(own)})
        return found


def _unlisted(space: str) -> dict[str, Any]:
    return {"name": space, "key_digest": None, "changed_at": time.time()}


def _size_query() -> Any:
    total: Any = literal(0)
    for table in CONTENTS:
        long = [c for c in table.c if isinstance(c.type, Text | LargeBinary) and not c.nullable]
        row = sum(map(func.length, long), literal(ROW_BYTES))
        total += select(func.coalesce(func.sum(row), 0)).scalar_subquery()
    return select(total)


_SIZE = _size_query()


def size_of(own: Database) -> int:
    """Of a space's files and rows. A database's own size would not fall when rows are deleted."""
    size = int(own.value(_SIZE))
    for folder, _, files in os.walk(space_folder(own.space) / "decks"):
        for name in files:
            with suppress(OSError):
                size += Path(folder, name).stat().st_size
    return size
