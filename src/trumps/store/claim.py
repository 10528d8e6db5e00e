"""A server's claim on its SQLite file. Two on one would not hear of each other's moves."""

import time
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from trumps.store.database import sqlite_file, unopened
from trumps.store.interface import StoreError

_PATIENCE_SECONDS = 30


class Claim:
    """The system frees the lock however its holder ends. PostgreSQL needs none."""

    def __init__(self, url: str | None) -> None:
        self._file = sqlite_file(url)
        self._lock = FileLock(f"{self._file}.lock", thread_local=False) if self._file else None
        self._note = Path(f"{self._file}.server")

    def take(self) -> str | None:
        """None once the database is ours, or else the link to the server that has it."""
        if self._lock is None:
            return None
        give_up = time.monotonic() + _PATIENCE_SECONDS
        # A holder without a link is starting or stopping, so it is worth waiting for.
        while time.monotonic() < give_up:
            try:
                self._lock.acquire(timeout=0.2)
                self.withdraw()  # One that was killed left its link behind.
            except Timeout:
                with suppress(OSError):
                    if (link := self._note.read_text("utf-8")).endswith("\n"):
                        return link.strip()
            except OSError as error:
                raise unopened(self._file, error.strerror) from None
            else:
                return None
        raise StoreError.coded(
            "database.in-use",
            "Another trumps is using the database {file}. Stop it first.",
            file=str(self._file),
        )

    def announce(self, link: str) -> None:
        if self._lock and self._lock.is_locked:
            with suppress(OSError):  # A full disk must not keep the server from starting.
                self._note.touch(mode=0o600)  # The link holds the owner's key.
                self._note.write_text(f"{link}\n", "utf-8")

    def withdraw(self) -> None:
        if self._lock and self._lock.is_locked:
            self._note.unlink(missing_ok=True)

    def release(self) -> None:
        self.withdraw()
        if self._lock:
            self._lock.release()
