"""The picture files in a folder or a zip archive."""

import io
import os
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial, reduce
from pathlib import Path, PurePosixPath
from typing import NamedTuple, TypeVar

from trumps.core.errors import DeckError
from trumps.core.messages import Message, msg
from trumps.decks.disk_errors import on_disk
from trumps.decks.importing.limits import MAX_ARCHIVE_FILES, check_bytes
from trumps.decks.importing.report import quoted
from trumps.decks.pictures.file_names import is_hidden, is_picture_name
from trumps.decks.pictures.preparation import MAX_PHOTO_BYTES, Picture, prepare

T = TypeVar("T")

MAX_ARCHIVE_BYTES = 500_000_000
MAX_UNPACKED_BYTES = 1_000_000_000

_WORKERS = 3
_NAMED_IN_UTF8 = 0x800
# Excel keeps a ~$ file beside a workbook that is open.
_SPREADSHEET = re.compile(r"(?!~\$).+\.(csv|tsv|xlsx?|xlsm|ods)", re.I)


class PictureFile(NamedTuple):
    name: str
    read: Callable[[], bytes]

    def prepared(self) -> Picture:
        return prepare(self.name, self.read())


class Survey(NamedTuple):
    has_pictures: bool
    filename: str | None = None
    """The spreadsheet's, if there is one."""
    data: bytes = b""


def files_at(path: Path) -> list[PictureFile]:
    """In a folder and those within it, or in a zip archive."""
    with on_disk("open", path):
        if path.is_dir():
            return _in_folder(path)
        check_bytes(path.stat().st_size, MAX_ARCHIVE_BYTES, "named", str(path))
        return files_in(path.name, path.read_bytes())


def files_in(name: str, data: bytes) -> list[PictureFile]:
    """Those in a zip archive, or else the file itself."""
    if not data.startswith(b"PK"):
        return [] if is_hidden(name) else [PictureFile(name, lambda: data)]
    archive, members = _opened(name, data)
    wanted = [(inner, each) for inner, each in members if _is_wanted(inner)]
    size = sum(each.file_size for _, each in wanted)
    check_bytes(size, MAX_UNPACKED_BYTES, "named-unpacked", quoted(name))
    if not wanted:
        raise DeckError.coded("archive.no-pictures", "{name} holds no pictures.", name=quoted(name))
    return [PictureFile(inner, partial(_unpacked, archive, each)) for inner, each in wanted]


def survey(name: str, data: bytes) -> Survey:
    """What a zip archive has for a deck. Of several spreadsheets, the outermost is taken."""
    archive, members = _opened(name, data)
    has_pictures = any(_is_wanted(inner) for inner, _ in members)
    for inner, member in sorted(members, key=lambda each: each[0].count("/")):
        filename = inner.replace("\\", "/").rpartition("/")[2]
        if _SPREADSHEET.fullmatch(filename) and not is_hidden(inner):
            return Survey(has_pictures, filename, _unpacked(archive, member))
    if not has_pictures:
        raise DeckError.coded(
            "archive.no-deck", "{name} holds no spreadsheet and no pictures.", name=quoted(name)
        )
    return Survey(has_pictures)


def file_within(folder: Path, name: str) -> PictureFile | None:
    """`None` for anything that is not a file inside the folder, by a link or otherwise."""
    try:
        path = reduce(_child, PurePosixPath(name.replace("\\", "/")).parts, folder).resolve()
        if path.is_relative_to(folder.resolve()) and path.is_file():
            return PictureFile(name, partial(_contents, path))
    except (OSError, ValueError, RuntimeError):
        pass
    return None


def _child(folder: Path, name: str) -> Path:
    """In any case, as on the computers where most tables are made."""
    path = folder / name
    if path.exists() or not folder.is_dir():
        return path
    return folder / _names_in(folder, folder.stat().st_mtime_ns).get(_folded(name), name)


@lru_cache(maxsize=4)
def _names_in(folder: Path, _version: int) -> dict[str, str]:
    return {_folded(path.name): path.name for path in sorted(folder.iterdir())}


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def prepare_all(
    files: Iterable[PictureFile], keep: Callable[[Picture], T]
) -> tuple[dict[int, T], list[Message]]:
    """What `keep` makes of each, by position, and why the others were passed over."""

    def attempt(file: PictureFile) -> T | DeckError:
        try:
            picture = file.prepared()
        except DeckError as error:
            return error
        return keep(picture)

    with ThreadPoolExecutor(_WORKERS) as pool:
        results = list(pool.map(attempt, files))
    kept = {at: each for at, each in enumerate(results) if not isinstance(each, DeckError)}
    return kept, [each.message for each in results if isinstance(each, DeckError)]


def _opened(name: str, data: bytes) -> tuple[zipfile.ZipFile, list[tuple[str, zipfile.ZipInfo]]]:
    if data.count(b"PK\x01\x02") > MAX_ARCHIVE_FILES:
        raise _too_many(name)
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise DeckError.coded(
            "archive.damaged", "{name} is a damaged zip archive.", name=quoted(name)
        ) from None
    members = ((_name_of(each), each) for each in archive.infolist())
    return archive, sorted(members, key=lambda member: member[0])


def _in_folder(folder: Path) -> list[PictureFile]:
    names: list[str] = []
    for inner, folders, files in os.walk(folder):
        folders[:] = [each for each in folders if not is_hidden(each)]
        names += [Path(inner, file).relative_to(folder).as_posix() for file in files]
        if len(names) > MAX_ARCHIVE_FILES:
            raise _too_many(str(folder))
    found = (file_within(folder, name) for name in sorted(names) if _is_wanted(name))
    return list(filter(None, found))


def _is_wanted(name: str) -> bool:
    return is_picture_name(name) and not is_hidden(name)


def _name_of(member: zipfile.ZipInfo) -> str:
    """A Mac writes UTF-8 without saying so."""
    try:
        is_plain = member.flag_bits & _NAMED_IN_UTF8
        return member.filename if is_plain else member.filename.encode("cp437").decode()
    except UnicodeError:
        return member.filename


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    what = quoted(_name_of(member))
    check_bytes(member.file_size, MAX_PHOTO_BYTES, "named", what)
    # Only these two can be unpacked a little at a time.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise DeckError.coded(
            "archive.unusual-packing",
            "{name} is packed in an unusual way.",
            name=what,
            hint=msg("Unpack the archive first."),
        )
    try:
        with archive.open(member) as file:
            return file.read(MAX_PHOTO_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError):
        raise DeckError.coded(
            "archive.damaged-file", "{name} is damaged, or locked with a password.", name=what
        ) from None


def _contents(path: Path) -> bytes:
    with on_disk("open", path), path.open("rb") as file:
        check_bytes(path.stat().st_size, MAX_PHOTO_BYTES, "named", quoted(path.name))
        return file.read(MAX_PHOTO_BYTES + 1)


def _too_many(name: str) -> DeckError:
    return DeckError.coded_plural(
        "archive.too-many-files",
        "{name} holds more than {count} file, the limit.",
        "{name} holds more than {count} files, the limit.",
        MAX_ARCHIVE_FILES,
        name=quoted(name),
    )
