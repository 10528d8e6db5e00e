"""The disk's failures, as errors about a deck."""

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
        raise DiskError(f"Cannot {doing}: {error.strerror}.") from None
