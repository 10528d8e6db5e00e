"""Writing to disk without ever leaving half a file."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from trumps.core.errors import TrumpsError


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Whatever the disk refuses becomes an error that names the file."""
    try:
        yield
    except OSError as error:
        raise TrumpsError(f"Cannot write {path}: {error.strerror}.") from None


def check_writable(path: Path) -> None:
    """Better to hear of it before a long run than after."""
    with writing(path):
        if path.is_dir():
            raise TrumpsError(f"Cannot write {path}: it is a folder.")
        if not path.parent.is_dir():
            raise TrumpsError(f"Cannot write {path}: there is no folder {path.parent}.")
        if not os.access(path.parent, os.W_OK):
            raise TrumpsError(f"Cannot write {path}: its folder is read-only.")


def write_whole(path: Path, data: bytes) -> None:
    """All or nothing, so that a full disk never costs the file that was there."""
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch) / "draft"
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
