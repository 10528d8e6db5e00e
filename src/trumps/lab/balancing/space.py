"""What the search needs to know of the decks that it may try."""

from collections.abc import Iterator
from typing import Protocol

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from trumps.core.deck import Deck
from trumps.games.trumps.kernel.plan import Plan

Genes = NDArray[np.int64]
"""One candidate deck, as a row of numbers that only its space understands."""


class Space(Protocol):
    def starts(self, random: Generator) -> Iterator[Genes]:
        """Candidates to begin with, without end. The first is the plainest."""

    def cross(self, one: Genes, other: Genes, random: Generator) -> Genes: ...

    def mutate(self, genes: Genes, random: Generator) -> Genes: ...

    def plan(self, genes: Genes) -> Plan: ...

    def cost(self, genes: Genes) -> float:
        """What counts against the candidate before it is played, from 0 to about 1."""

    def deck(self, genes: Genes) -> Deck: ...
