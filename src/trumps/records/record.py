"""The record format, and the record of a game that was played."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import Struct, field

from trumps.catalog import game_of
from trumps.core.chance import Draw
from trumps.core.codec import written
from trumps.core.deck import Deck
from trumps.core.errors import RecordError
from trumps.core.messages import coded
from trumps.core.position import Opening, Step
from trumps.core.rules import TABLE, Deal, Rules

RECORD_FORMAT = 1


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True):
    format: int
    game: str
    rules: dict[str, Any] = field(default_factory=dict)
    names: tuple[str, ...] = ()
    bots: tuple[str | None, ...] = ()
    """The bot in each seat, or `None` for a person, so that the game can be resumed."""
    players: int | None = None
    """Needed only where there is no deal to count."""
    deal: Deal = ()
    chance: tuple[Draw, ...] = ()
    """What was drawn at random before the first move. A move holds its own draws."""
    moves: tuple[dict[str, Any], ...] = ()
    deck: Deck | None = None
    decks: tuple[Deck, ...] = ()
    """For a game played with several."""

    @property
    def all_decks(self) -> tuple[Deck, ...]:
        return (self.deck,) if self.deck else self.decks

    def to_json(self) -> bytes:
        return msgspec.json.encode(self)


def malformed(fault: ValueError | msgspec.ValidationError) -> RecordError:
    """For what the JSON decoder found, which it says only in English."""
    cause = coded("record.malformed", "The record is malformed: {cause}", cause=str(fault))
    return RecordError(cause, for_programs=str(fault))


def record_of(
    rules: Rules, opening: Opening, steps: Iterable[Step], names: Iterable[str] = ()
) -> Record:
    one_deck = len(rules.decks) == 1
    return Record(
        format=RECORD_FORMAT,
        game=game_of(rules).name,
        rules=msgspec.to_builtins(rules.options),
        names=tuple(names),
        players=None if opening.deal else rules.seats,
        deal=opening.deal,
        chance=opening.draws,
        moves=tuple(map(_recorded, steps)),
        deck=rules.decks[0] if one_deck else None,
        decks=() if one_deck else rules.decks,
    )


def _recorded(step: Step) -> dict[str, Any]:
    mover = {} if step.seat == TABLE else {"seat": step.seat}
    return mover | written(step.move) | ({"chance": step.draws} if step.draws else {})
