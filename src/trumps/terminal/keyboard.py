"""Typed lines, with a time limit, from a person or a pipe."""

import io
import sys
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Self

_LONGEST_LINE = 4096


class Keyboard:
    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._reading = False
        self.live = stream.isatty()
        """Whether a person is typing."""

    @classmethod
    def standard(cls) -> Self:
        if sys.stdin is None:
            return cls(io.BytesIO())
        # Unbuffered, since Python cannot exit while a thread holds the buffer's lock.
        return cls(getattr(sys.stdin.buffer, "raw", sys.stdin.buffer))

    def line(self, seconds: float | None = None) -> str | None:
        """None if the time runs out first. Raises `EOFError` once there is no more."""
        if not self._reading:
            self._reading = True
            Thread(target=self._read, daemon=True).start()
        try:
            line = self._lines.get(timeout=seconds)
        except Empty:
            return None
        self._reading = False
        if not line:
            raise EOFError
        return line.decode("utf-8-sig", "replace").strip()

    def _read(self) -> None:
        try:
            self._lines.put(self._stream.readline(_LONGEST_LINE))
        except (OSError, ValueError):
            self._lines.put(b"")
