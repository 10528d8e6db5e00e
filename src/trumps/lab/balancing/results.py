"""What balancing reports."""

from typing import Any, Literal

import msgspec
from msgspec import Struct

from trumps.core.deck import Deck, Number
from trumps.lab.checking.findings import Finding

Mode = Literal["choose", "tune"]


class Measures(Struct, frozen=True, kw_only=True):
    """One deck, on deals that the search never saw."""

    cards: int
    games: int
    minutes: float
    """The median."""
    first_caller_wins: float
    """Of the games that have one winner."""
    unfinished: float
    lead_changes: float
    """In an average game."""
    rarest_call: float
    """The share of the calls that go to the least called category."""
    skill: float
    """The share of the wins that `odds` takes from the last seat, against `random` in the rest."""
    findings: tuple[Finding, ...]


class Change(Struct, frozen=True):
    card: int
    """Its position in the deck."""
    name: str
    category: str
    before: Number | None
    after: Number | None
    shown_before: str
    shown_after: str


class Balance(Struct, frozen=True, kw_only=True):
    format: int = 1
    deck: Deck
    """The balanced deck."""
    mode: Mode
    players: int
    rules: dict[str, Any]
    """Every option, as resolved."""
    minutes: float
    """The median that was wanted."""
    seed: int
    tried: int
    """How many decks the search judged."""
    before: Measures
    after: Measures
    shortfalls: tuple[str, ...]
    """The goals of length and fairness that it misses, in words."""
    changes: tuple[Change, ...]
    kept: tuple[int, ...]
    """The position that each of its cards had."""

    def to_json(self) -> bytes:
        """With the deck's name in place of the deck."""
        return msgspec.json.encode(msgspec.structs.asdict(self) | {"deck": self.deck.name})
