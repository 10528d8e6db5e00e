"""A game as numbers, for a learning program. Each game's is `ENCODING`, in its `encoding.py`."""

from abc import ABC, abstractmethod
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic

from trumps.core.rules import RulesT
from trumps.core.seats import leftwards

Numbers = Mapping[int, float]
"""From 0 to 1, by their place in a part. The rest of the part is 0."""
Parts = Iterator[tuple[str, Numbers]]


class Encoding(ABC, Generic[RulesT]):
    """Made for one seat of one game. Like a bot, it gets that seat's events and views alone."""

    def __init__(self, rules: RulesT, seat: int) -> None:
        self.rules = rules
        self.seats = leftwards(seat, rules.seats)
        """In the order in which they are encoded: its own first."""

    @abstractmethod
    def actions(self) -> dict[str, int]:
        """How many actions each kind of move takes, by its tag."""

    @abstractmethod
    def number(self, view: Any, move: Any) -> int:
        """A prompted move's place among the actions of its kind."""

    @abstractmethod
    def parts(self) -> dict[str, int]:
        """The size of each part of an observation."""

    @abstractmethod
    def observe(self, view: Any) -> Parts: ...

    def see(self, event: Any) -> None:
        pass

    def marking(self, seats: Iterable[int | None]) -> Numbers:
        return ones(self.seats.index(seat) for seat in seats if seat is not None)

    def shares(self, by_seat: Sequence[int], most: int) -> Numbers:
        return row(by_seat[seat] / most for seat in self.seats)


def ones(places: Iterable[int | None]) -> Numbers:
    return {place: 1.0 for place in places if place is not None}


def row(numbers: Iterable[float]) -> Numbers:
    return dict(enumerate(numbers))


def rows(width: int, each: Iterable[Numbers]) -> Numbers:
    return {at * width + place: n for at, one in enumerate(each) for place, n in one.items()}


def percentile(ordered: Sequence[int], rank: int) -> float:
    """The share of the other cards that one of this rank beats, with a tie counting half."""
    places = bisect_left(ordered, rank) + bisect_right(ordered, rank) - 1
    return places / 2 / max(len(ordered) - 1, 1)
