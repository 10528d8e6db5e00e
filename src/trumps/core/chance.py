"""Every shuffle, draw and spin. Rules have no other source of randomness."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, SupportsIndex, TypeVar

from trumps.core.errors import RecordError

T = TypeVar("T")

Draw = int | tuple[int, ...]
"""One random outcome: the place that was picked, or the order that a shuffle gave."""


class Chance(ABC):
    def __init__(self) -> None:
        self._draws: list[Draw] = []

    @abstractmethod
    def _place(self, count: int) -> int: ...

    @abstractmethod
    def _order(self, count: int) -> tuple[int, ...]: ...

    def pick(self, items: Sequence[T]) -> T:
        place = self._place(len(items))
        self._draws.append(place)
        return items[place]

    def shuffled(self, items: Sequence[T]) -> tuple[T, ...]:
        order = self._order(len(items))
        self._draws.append(order)
        return tuple([items[place] for place in order])

    def take_draws(self) -> tuple[Draw, ...]:
        """The outcomes since this was last called, for the game's record."""
        if not self._draws:
            return ()
        draws, self._draws = tuple(self._draws), []
        return draws


class RandomChance(Chance):
    """Repeatable with a seed. Without one it draws on the system, so no seed can be guessed."""

    def __init__(self, seed: int | str | None = None) -> None:
        super().__init__()
        self._random = random.SystemRandom() if seed is None else random.Random(seed)

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        # The system's randomness has no state to copy, and raises if it is asked for any.
        if isinstance(self._random, random.SystemRandom):
            return type(self), (), {"_draws": list(self._draws)}
        return super().__reduce_ex__(protocol)

    def _place(self, count: int) -> int:
        return self._random.randrange(count)

    def _order(self, count: int) -> tuple[int, ...]:
        order = list(range(count))
        self._random.shuffle(order)
        return tuple(order)


class RecordedChance(Chance):
    """Gives back the outcomes that a record holds."""

    def __init__(self, draws: Iterable[Draw]) -> None:
        super().__init__()
        self._recorded = iter(draws)

    def _place(self, count: int) -> int:
        draw = next(self._recorded, None)
        if not isinstance(draw, int) or not 0 <= draw < count:
            raise RecordError.coded(
                "record.needs-a-draw",
                'Something is drawn at random here, so "chance" needs a number below {limit}.',
                limit=count,
            )
        return draw

    def _order(self, count: int) -> tuple[int, ...]:
        draw = next(self._recorded, None)
        if not isinstance(draw, tuple) or sorted(draw) != list(range(count)):
            raise RecordError.coded(
                "record.needs-a-shuffle",
                'There is a shuffle here, so "chance" needs a list of 0 to {last} in any order.',
                last=str(count - 1),
            )
        return draw
