"""The server's limits. `TRUMPS_LIMIT_SOCKETS=500` and the like change one."""

import os
import time
from collections.abc import Callable
from functools import lru_cache
from typing import Self

from msgspec import Struct

from trumps.core.errors import SetupError

OWNER = "owner"
COMPUTER = "computer"
"""Another browser on the owner's computer."""
KEEPER = "keeper"
"""Of another space than the owner's. Any other payer is the tag of a guest's address."""


def guest(payer: str) -> str:
    """Empty for one who has no share to keep to."""
    return "" if payer in (OWNER, COMPUTER, KEEPER) else payer


class Limits(Struct, frozen=True):
    message_bytes: int = 16_000
    messages_per_second: int = 60
    sockets: int = 10_000
    sockets_per_table: int = 48
    tables: int = 20_000
    players: int = 100_000
    """Like `sockets` and `tables`, it does not hold for the owner."""
    players_per_device: int = 12
    address_sockets: int = 2_000
    address_tables: int = 2_000
    address_players: int = 2_000
    address_megabytes: int = 250
    address_megabytes_per_day: int = 30
    guest_megabytes: int = 5_000
    """Each limit in megabytes holds once for files and once for games."""
    guest_requests_per_minute: int = 30
    """New tables and uploads, from one address."""
    guest_estimates_per_minute: int = 60
    """Of a game's length, for the set-up page."""
    guest_previews_per_minute: int = 90
    """Pages of a printout that have to be drawn."""
    guest_frames_per_minute: int = 600
    """Requests for some frames of a replay."""
    wrong_codes_per_minute: int = 10
    wrong_class_codes_per_minute: int = 120
    """From one address, which may be a whole school's."""
    pupil_requests_per_minute: int = 300
    pupil_pictures_per_minute: int = 12
    spaces: int = 500
    space_megabytes: int = 500
    space_decks: int = 200
    space_classes: int = 50
    space_tables: int = 5_000
    space_screens: int = 2_000
    space_jobs: int = 40
    unsent_messages: int = 256
    """A client that falls further behind is dropped, and catches up when it reconnects."""
    idle_seconds: int = 120
    keep_days: int = 30
    unused_days: int = 7
    host_away_seconds: int = 30

    @classmethod
    def from_environment(cls) -> Self:
        chosen = {}
        for name in cls.__struct_fields__:
            variable = f"TRUMPS_LIMIT_{name.upper()}"
            if value := os.environ.get(variable):
                if not value.isdecimal() or int(value) < 1:
                    raise SetupError.coded(
                        "limit.malformed",
                        "{variable} must be a whole number above 0, not {value}.",
                        variable=variable,
                        value=repr(value),
                    )
                chosen[name] = int(value)
        return cls(**chosen)


class TokenBucket:
    """So many in so many seconds, refilled evenly."""

    __slots__ = ("_at", "_left", "_most", "_per_second")

    def __init__(self, most: int, seconds: float) -> None:
        self._most = most
        self._per_second = most / seconds
        self._left = float(most)
        self._at = time.monotonic()

    def left(self) -> int:
        now = time.monotonic()
        self._left = min(self._most, self._left + (now - self._at) * self._per_second)
        self._at = now
        return int(self._left)

    def take(self) -> bool:
        if not self.left():
            return False
        self._left -= 1
        return True


RateLimiter = Callable[[str], TokenBucket]


def rate_limiter(per_minute: int) -> RateLimiter:
    """A bucket a minute for each address. Only the latest addresses are remembered."""
    return lru_cache(10_000)(lambda _address: TokenBucket(per_minute, 60))
