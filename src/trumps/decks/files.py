"""Writing to disk without ever leaving half a file."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from trumps.core.errors import DeckError


class DiskError(DeckError):
    """The disk refused. The same thing may work later."""


@contextmanager
def on_disk(doing: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise DiskError(f"Cannot {doing}: {error.strerror}.") from None


def write_whole(path: Path, data: bytes) -> None:
    """All or nothing, so that a full disk never costs the file that was there."""
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch) / "draft"
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
