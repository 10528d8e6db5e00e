"""The lock that allows one change to the library at a time, among threads and processes."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from trumps.core.messages import msg
from trumps.decks.disk_errors import DiskError, on_disk

PATIENCE_SECONDS = 30

_writing = WeakValueDictionary[Path, Any]()
"""Threads queue at each library's own lock, so that only one of them polls for its lock file."""
_choosing = threading.Lock()


@contextmanager
def changing(library: Path) -> Iterator[None]:
    """A thread that holds the lock may take it again."""
    from filelock import FileLock, Timeout

    with _choosing:
        turn = _writing.setdefault(library, threading.RLock())
    with turn:
        with on_disk("change-library"):
            library.mkdir(parents=True, exist_ok=True)
            lock = FileLock(library / ".lock", is_singleton=True)
            try:
                lock.acquire(PATIENCE_SECONDS, poll_interval=0.005)
            except Timeout:
                raise DiskError.coded(
                    "library.busy",
                    "Another trumps is changing the deck library.",
                    hint=msg("Try again."),
                ) from None
        try:
            yield
        finally:
            lock.release()
