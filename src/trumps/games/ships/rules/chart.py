"""Where a ship can lie. Sets of squares are the bits of an int, so that searching is quick."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from trumps.core.pencil_games import square_name


class Ship(Struct, frozen=True):
    square: str
    """Its top or left end."""
    length: int
    down: bool


class Berth(NamedTuple):
    squares: tuple[str, ...]
    hull: int
    room: int
    """The hull and, where ships may not touch, a strip of water below it and to its right.

    Two ships can lie together exactly when their rooms do not overlap.
    """


class Chart:
    def __init__(self, size: int, touching: bool) -> None:
        self.size = size
        self.gap = 0 if touching else 1
        self.stride = size + 2
        """Wider than the sea, so that no run of bits wraps into the next row."""
        self.bits = {
            square_name(row, column): self.block(row, column, 1, 1)
            for row in range(size)
            for column in range(size)
        }
        self.water = self.block(0, 0, size + self.gap, size + self.gap)
        self._berths: dict[int, dict[Ship, Berth]] = {}

    def block(self, row: int, column: int, height: int, width: int) -> int:
        run = ((1 << width) - 1) << column
        return sum(run << (each * self.stride) for each in range(row, row + height))

    def berths(self, length: int) -> dict[Ship, Berth]:
        """Every way for a ship to lie in an empty sea."""
        if length not in self._berths:
            self._berths[length] = {
                Ship(square_name(row, column), length, down): self._at(row, column, height, width)
                for (height, width), down in ({(length, 1): True} | {(1, length): False}).items()
                for row in range(self.size - height + 1)
                for column in range(self.size - width + 1)
            }
        return self._berths[length]

    def berth(self, ship: Ship) -> Berth:
        return self.berths(ship.length)[ship]

    def mask(self, squares: Iterable[str]) -> int:
        return sum(self.bits[square] for square in squares)

    def room(self, ships: Iterable[Ship]) -> int:
        return sum(self.berth(ship).room for ship in ships)

    def _at(self, row: int, column: int, height: int, width: int) -> Berth:
        return Berth(
            tuple(square_name(row + r, column + c) for r in range(height) for c in range(width)),
            self.block(row, column, height, width),
            self.block(row, column, height + self.gap, width + self.gap),
        )


chart_of = cache(Chart)
