"""The disk's failures, as errors about a deck."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from trumps.core.errors import DeckError


class DiskError(DeckError):
    """The disk refused. The same thing may work later."""


@contextmanager
def on_disk(doing: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise DiskError(legible(f"Cannot {doing}: {error.strerror}.")) from None


def legible(text: str) -> str:
    """The bytes of a file's name that are not UTF-8 are read as Latin-1."""
    return re.sub("[\udc80-\udcff]", lambda byte: chr(ord(byte[0]) - 0xDC00), text)
