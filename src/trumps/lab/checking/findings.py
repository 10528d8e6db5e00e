"""What a check reports. Encoded as JSON, these types are the output of `--json`."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, Self

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from trumps.core.deck import Deck
from trumps.core.language import Language
from trumps.core.messages import Message, all_of, coded_plural, msg, recalled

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
    """What is wrong, and why. Like `advice`, it is in English."""
    advice: str
    cards: tuple[int, ...] = ()
    """Those that it is about, by position in the deck."""
    category: str | None = None
    code: str = ""
    """With `arguments`, the message as data."""
    arguments: dict[str, Any] = field(default_factory=dict)
    advice_code: str = ""
    advice_arguments: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def of(
        cls,
        kind: Kind,
        problem: Message,
        remedy: Message,
        cards: Iterable[int] = (),
        category: str | None = None,
    ) -> Self:
        """Both messages must be coded."""
        as_data = problem.code, problem.arguments, remedy.code, remedy.arguments
        return cls(kind, str(problem), str(remedy), tuple(cards), category, *as_data)

    @property
    def problem(self) -> Message:
        """The message, for a reader of any language."""
        return recalled(self.message, self.code, self.arguments)

    @property
    def remedy(self) -> Message:
        """The advice, for a reader of any language."""
        return recalled(self.advice, self.advice_code, self.advice_arguments)

    def __hash__(self) -> int:
        return hash((self.kind, self.message))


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


def translated(findings: Iterable[Finding], language: Language) -> tuple[Finding, ...]:
    return tuple(
        replace(each, message=each.problem.to(language), advice=each.remedy.to(language))
        for each in findings
    )


def card_name(deck: Deck, card: int) -> Message | str:
    """With its place in the deck, if the name alone would not tell which card it is."""
    name, place = deck.cards[card].name, str(card + 1)
    if not name:
        return msg("(card {place})", place=place)
    if sum(other.name == name for other in deck.cards) > 1:
        return msg("{name} (card {place})", name=name, place=place)
    return name


def card_names(deck: Deck, cards: Sequence[int]) -> Message:
    if len(cards) <= _MOST_NAMED:
        return all_of(card_name(deck, card) for card in cards)
    named = [card_name(deck, card) for card in cards[: _MOST_NAMED - 1]]
    rest = len(cards) - len(named)
    return all_of(
        [*named, coded_plural("finding.more-cards", "{count} more", "{count} more", rest)]
    )
