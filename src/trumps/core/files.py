"""Writing files: checking the name first, and never leaving half a file."""

import os
import re
import secrets
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import BufferedReader
from pathlib import Path, PurePath
from typing import BinaryIO

from trumps.core.errors import TrumpsError

_SCRATCH = ".trumps-saving-"
_PAUSES = (0.01, 0.03, 0.1, 0.3, 0.6, 1.0) if os.name == "nt" else ()
_OLD_SCRATCH_FOLDER = re.compile(r"tmp[a-z0-9_]{8}")

_PICTURES = {".png", ".jpg", ".jpeg", ".gif", ".webp", ".heic", ".svg", ".tif", ".tiff", ".bmp"}
_DOCUMENTS = {".pdf", ".html", ".htm", ".txt", ".md", ".doc", ".docx", ".odt", ".rtf", ".pptx"}
_DATA = {".json", ".jsonl", ".csv", ".tsv", ".xls", ".xlsx", ".ods", ".xml", ".yaml", ".yml"}
_FORMATS = _PICTURES | _DOCUMENTS | _DATA | {".zip", ".gz", ".ps", ".eps"}


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Whatever the disk refuses becomes an error that names the file."""
    try:
        yield
    except OSError as error:
        raise TrumpsError.coded(
            "file.unwritable",
            "Cannot write {path}: {cause}.",
            path=str(path),
            cause=str(error.strerror),
        ) from None


def check_writable(path: Path) -> None:
    """Better to hear of it before a long run than after."""
    with writing(path):
        if path.is_dir():
            raise TrumpsError.coded(
                "file.is-a-folder", "Cannot write {path}: it is a folder.", path=str(path)
            )
        if not path.parent.is_dir():
            raise TrumpsError.coded(
                "file.no-folder",
                "Cannot write {path}: there is no folder {folder}.",
                path=str(path),
                folder=str(path.parent),
            )
        if not os.access(path.parent, os.W_OK):
            raise TrumpsError.coded(
                "file.read-only", "Cannot write {path}: its folder is read-only.", path=str(path)
            )


def write_whole(path: Path, data: bytes) -> None:
    """All or nothing, so that a full disk never costs the file that was there."""
    with replacing(path) as scratch:
        if not _write_then_name(scratch, data):
            with scratch.open("xb") as file:
                _write_through(file, data)


@contextmanager
def streaming_whole(path: Path) -> Iterator[BinaryIO]:
    """As `write_whole`, for what is too large for memory. Only its owner may read the file."""
    with replacing(path) as scratch:
        scratch.touch(mode=0o600)
        with scratch.open("wb") as file:
            yield file
            _write_through(file, b"")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch file to write, which takes the name only once all has gone well."""
    scratch = path.parent / f"{_SCRATCH}{secrets.token_hex(8)}"
    try:
        yield scratch
        _replace(scratch, path)
    finally:
        scratch.unlink(missing_ok=True)


def remove_scratch(folder: Path) -> None:
    """Clear up after saves that were killed. None may be under way in the folder or below it."""
    for inner, folders, files in os.walk(folder):
        here = Path(inner)
        with suppress(OSError):
            for name in files:
                if name.startswith(_SCRATCH):
                    (here / name).unlink()
            if _OLD_SCRATCH_FOLDER.fullmatch(here.name) and not folders and set(files) <= {"draft"}:
                (here / "draft").unlink(missing_ok=True)
                here.rmdir()


def _replace(scratch: Path, path: Path) -> None:
    """Windows refuses for as long as a reader, such as a virus scanner, has the file open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            scratch.replace(path)
            return
        time.sleep(pause)
    scratch.replace(path)


def _write_then_name(path: Path, data: bytes) -> bool:
    """A file without a name goes with its process. Only Linux has them, and not on every disk."""
    if not hasattr(os, "O_TMPFILE"):
        return False
    try:
        with os.fdopen(os.open(path.parent, os.O_TMPFILE | os.O_WRONLY, 0o666), "wb") as file:
            _write_through(file, data)
            # Without a descriptor, Python would link to the link in /proc instead of following it.
            os.link(f"/proc/self/fd/{file.fileno()}", path, src_dir_fd=file.fileno())
    except OSError:
        return False
    return True


def _write_through(file: BinaryIO, data: bytes) -> None:
    file.write(data)
    file.flush()
    os.fsync(file.fileno())
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # Network disks do not have it.
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)


def check_ending(path: PurePath, *fitting: str, error: type[TrumpsError] = TrumpsError) -> None:
    """No ending, or one such as .tmp, promises nothing. The first that fits is the usual one."""
    if path.suffix.lower() in _FORMATS.difference(fitting):
        raise error.coded(
            "file.wrong-ending",
            "Cannot write {path}: this makes a {ending} file, not a {given} file. Name it"
            " {better}.",
            path=str(path),
            ending=fitting[0],
            given=path.suffix,
            better=str(path.with_suffix(fitting[0])),
        )


def holds_other(path: Path, is_ours: Callable[[BufferedReader], bool]) -> bool:
    """Whether writing here would cost something that we did not write. An empty file is no loss."""
    if not path.is_file():
        return path.exists()
    with path.open("rb") as file:
        return bool(file.peek(1)) and not is_ours(file)
