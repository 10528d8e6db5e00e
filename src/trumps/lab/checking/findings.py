"""What a check reports. Encoded as JSON, these types are the output of `--json`."""

from collections.abc import Sequence
from typing import Any, Literal

import msgspec
from msgspec import Struct

from trumps.core.deck import Deck
from trumps.core.words import listed

Kind = Literal[
    "first-caller-advantage",
    "endless-games",
    "long-games",
    "unbeatable-card",
    "hopeless-card",
    "twin-cards",
    "dead-category",
    "tie-heavy-category",
    "likely-typo",
]

_MOST_NAMED = 6


class Finding(Struct, frozen=True):
    kind: Kind
    message: str
    """What is wrong, and why."""
    advice: str
    cards: tuple[int, ...] = ()
    """Those that it is about, by position in the deck."""
    category: str | None = None


class Check(Struct, frozen=True, kw_only=True):
    format: int = 1
    deck: str
    players: int
    rules: dict[str, Any]
    """Every option, as resolved."""
    games: int
    """How many were played to find the figures below."""
    minutes: float
    """The median length."""
    first_caller_wins: float
    """Of the games that have one winner."""
    findings: tuple[Finding, ...]

    def to_json(self) -> bytes:
        return msgspec.json.encode(self)


def card_name(deck: Deck, card: int) -> str:
    """With its place in the deck, if the name alone would not tell which card it is."""
    name = deck.cards[card].name
    namesakes = sum(other.name == name for other in deck.cards)
    return name if name and namesakes == 1 else f"{name} (card {card + 1})".lstrip()


def card_names(deck: Deck, cards: Sequence[int]) -> str:
    if len(cards) <= _MOST_NAMED:
        return listed(card_name(deck, card) for card in cards)
    named = [card_name(deck, card) for card in cards[: _MOST_NAMED - 1]]
    return listed([*named, f"{len(cards) - len(named):,} more"])
