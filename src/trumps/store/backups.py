"""The decks, the home's own translations and the SQLite database, to and from one zip file."""

import errno
import os
import shutil
import sqlite3
import time
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from zipfile import BadZipFile, ZipFile

import msgspec
from msgspec import Struct

from trumps import __version__
from trumps.core.errors import TrumpsError
from trumps.core.files import check_writable, streaming_whole, writing
from trumps.core.home import home
from trumps.core.messages import coded
from trumps.decks.disk_errors import refused
from trumps.decks.library import Library
from trumps.decks.library_lock import changing
from trumps.store.claim import Claim
from trumps.store.database import Database, sqlite_file, unopened
from trumps.store.interface import DAY, StoreError

BACKUP_FORMAT = 1

_MANIFEST = "trumps-backup.json"
DATABASE = "tables.sqlite3"
_ANYTHING = "SELECT 1 FROM players UNION ALL SELECT 1 FROM tables UNION ALL SELECT 1 FROM classes"
_PROGRAMS = "SELECT 1 FROM sqlite_master WHERE NOT rootpage"
"""Views, triggers and virtual tables. No release has made one."""
_DAMAGE = (BadZipFile, KeyError, EOFError, RuntimeError, ValueError, zlib.error)
_BLOCK = 4096


class Contents(Struct, frozen=True):
    """A backup's manifest."""

    format: int
    version: str = ""
    decks: int = 0
    has_database: bool = False


def back_up(path: Path, url: str | None) -> Contents:
    """A server may be running. Of PostgreSQL, nothing is taken."""
    check_writable(path)
    library, database = Library(), sqlite_file(url)
    database = database if database and database.exists() else None
    if not (database or library.names() or space_folders()):
        raise TrumpsError.coded(
            "backup.nothing", "There is nothing to back up in {folder}.", folder=str(home())
        )
    # No deck changes meanwhile, so a space's decks and its database are of one moment.
    with changing(library.folder), writing(path), _scratch(path.parent) as scratch:
        files = {f"locale/{file.name}": file for file in home().glob("locale/*.po")}
        if database:
            files[DATABASE] = _snapshot(database, scratch / DATABASE)
        return write_backup(path, library, files, _files_of_spaces(scratch / "space"))


def write_backup(
    path: Path, library: Library, others: Mapping[str, Path], more: Iterable[tuple[str, Path]] = ()
) -> Contents:
    contents = Contents(BACKUP_FORMAT, __version__, len(library.names()), DATABASE in others)
    with streaming_whole(path) as whole, ZipFile(whole, "w", strict_timestamps=False) as archive:
        archive.writestr(_MANIFEST, msgspec.json.encode(contents))
        for name, file in chain(_decks(library), others.items(), more):
            try:
                file.open("rb").close()
            except OSError as error:
                raise refused("read", file, error) from None
            archive.write(file, name)
    return contents


def _files_of_spaces(snapshot: Path) -> Iterator[tuple[str, Path]]:
    """Each space is held up only while its own files are read."""
    for folder in space_folders():
        within = f"spaces/{folder.name}/"
        with changing(folder / "decks"):
            yield from _decks(Library(folder / "decks"), within)
            if (folder / DATABASE).exists():
                yield within + DATABASE, _snapshot(folder / DATABASE, snapshot)
                snapshot.unlink()


def _decks(library: Library, within: str = "") -> list[tuple[str, Path]]:
    return [(f"{within}decks/{name}", file) for name, file in library.files().items()]


def space_folders() -> list[Path]:
    return [folder for folder in home().glob("spaces/[!.]*") if folder.is_dir()]


def restore(path: Path, url: str | None, *, force: bool) -> tuple[Contents, Path | None]:
    """Also returns the folder into which it moved what was here, if anything was."""
    library, database, claim = Library(), sqlite_file(url), Claim(url)
    with (
        writing(home()),
        changing(library.folder),
        _scratch(home()) as unpacked,
        ExitStack() as held,
    ):
        contents = unpack(path, unpacked, str(path))
        if contents.has_database and not database:
            raise TrumpsError.coded(
                "backup.other-database", "A backup of SQLite cannot go into PostgreSQL."
            )
        held.callback(claim.release)
        if claim.take():
            raise TrumpsError.coded(
                "backup.running", "trumps is running. Stop it, and then restore."
            )
        database = database if contents.has_database else None
        old = [*library.folder.glob("*"), *home().glob("locale/*"), *space_folders()]
        old = [each for each in old if each.name != ".lock"]
        aside, has_files = None, library.files() or space_folders() or any(home().glob("locale/*"))
        if has_files or _is_in_use(database):
            if not force:
                raise TrumpsError(
                    coded(
                        "backup.in-use",
                        "{folder} has decks, players or games already.",
                        folder=str(home()),
                    ),
                    flag="Add --force to move them into a folder there, and restore.",
                )
            aside = Path(mkdtemp(prefix=time.strftime("replaced-%Y-%m-%d-"), dir=home()))
            for each in old:
                _move(each, aside / each.relative_to(home()))
        if database:
            # A log that was left would be played into the restored database.
            for ending in ("-shm", "-wal", ""):
                if (file := Path(f"{database}{ending}")).exists():
                    _move(file, (aside or unpacked / "unused") / f"{DATABASE}{ending}")
            (unpacked / DATABASE).chmod(0o600)
            _move(unpacked / DATABASE, database)
        for each in unpacked.glob(f"spaces/*/{DATABASE}"):
            each.chmod(0o600)
        for each in chain(*(unpacked.glob(f"{part}/*") for part in ("decks", "locale", "spaces"))):
            _move(each, home() / each.relative_to(unpacked))
        if hasattr(os, "sync"):
            os.sync()
    return contents, aside


def _snapshot(database: Path, copy: Path) -> Path:
    """Unlike a copy of the file, it has all of the log and nothing that was deleted."""
    try:
        with closing(sqlite3.connect(database, timeout=60)) as connection:
            connection.execute("VACUUM INTO CAST(? AS TEXT)", (os.fsencode(copy),))
    except sqlite3.Error as error:
        raise unopened(database, str(error)) from None
    return copy


def unpack(
    path: Path, folder: Path, called: str, must_fit: Callable[[int], object] = id
) -> Contents:
    """All is checked here, before anything is replaced."""
    try:
        file = path.open("rb")
    except OSError as error:
        raise refused("read", path, error) from None
    try:
        with file, ZipFile(file) as archive:
            with archive.open(_MANIFEST) as manifest:
                contents = msgspec.json.decode(manifest.read(_BLOCK), type=Contents)
            if contents.format != BACKUP_FORMAT:
                raise TrumpsError.coded(
                    "backup.newer",
                    "{file} needs trumps {version} or later.",
                    file=called,
                    version=contents.version,
                )
            must_fit(size := sum(max(each.file_size, _BLOCK) for each in archive.infolist()))
            if size > shutil.disk_usage(folder).free:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            if contents.has_database:
                archive.getinfo(DATABASE)
            archive.extractall(folder)
            if contents.has_database:
                with closing(sqlite3.connect(folder / DATABASE)) as connection:
                    if connection.execute(_PROGRAMS).fetchone():
                        raise damaged(called)
    except _DAMAGE:
        raise damaged(called) from None
    except sqlite3.Error as error:
        raise unopened(called, str(error)) from None
    if contents.has_database:
        try:
            Database(f"sqlite:///{folder / DATABASE}").close()
        except StoreError as error:
            raise unopened(called, error.detail) from None
    return contents


def damaged(file: str) -> TrumpsError:
    return TrumpsError.coded(
        "backup.damaged", "{file} is not a backup of trumps, or is damaged.", file=file
    )


def _is_in_use(database: Path | None) -> bool:
    """One that a server has merely made is not. One that cannot be read may be."""
    if not (database and database.exists()):
        return False
    try:
        with closing(sqlite3.connect(database)) as connection:
            return bool(connection.execute(_ANYTHING).fetchone())
    except sqlite3.Error:
        return True


def _move(path: Path, to: Path) -> None:
    to.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(path, to)


def space_scratch() -> TemporaryDirectory[str]:
    (home() / "spaces").mkdir(parents=True, exist_ok=True)
    return TemporaryDirectory(prefix=".trumps-", dir=home() / "spaces", ignore_cleanup_errors=True)


def remove_old_scratch() -> None:
    """What was left of a space's download or upload by a server that was killed."""
    for folder in home().glob("spaces/.trumps-*"):
        with suppress(OSError):
            if folder.stat().st_mtime < time.time() - DAY:
                shutil.rmtree(folder)


@contextmanager
def _scratch(folder: Path) -> Iterator[Path]:
    with TemporaryDirectory(prefix=".trumps-", dir=folder) as name:
        yield Path(name)
