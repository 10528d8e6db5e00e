"""What the two engines of the batched environment have in common."""

from typing import Any, NamedTuple, Protocol, Self

import numpy as np
from numpy.typing import NDArray

DEAL = -1
"""In place of an action: start a new game."""
MOST_SKIPPED = 1000
"""So many games in a row that end before the learner's first move mean that it never has one."""


class Batch(NamedTuple):
    """What one step gives, with a row for each game."""

    observations: Any
    masks: Any
    rewards: Any
    terminated: Any
    truncated: Any
    skipped: Any
    last_observations: Any
    """Of the games that have just ended, in their order. Every step uses the same array."""

    @classmethod
    def empty(cls, last_observations: Any, actions: int) -> Self:
        """The observations are left for the engine to clear, while it has them in its cache."""
        games = len(last_observations)
        return cls(
            np.empty_like(last_observations),
            np.zeros((games, actions), np.int8),
            np.zeros(games),
            np.zeros(games, np.bool_),
            np.zeros(games, np.bool_),
            np.zeros(games, np.int64),
            last_observations,
        )


class Engine(Protocol):
    def advance(self, actions: NDArray[np.int64], batch: Batch, seed: int, number: int) -> int:
        """Play each row on to the learner's next move. New games count on from game `number`.

        Gives the next game's number. It gives up at a row that has skipped `MOST_SKIPPED`.
        """
