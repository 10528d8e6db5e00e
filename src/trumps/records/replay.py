"""Playing a record's moves through the rules."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct

from trumps.catalog import find_game
from trumps.core.chance import Draw, RecordedChance
from trumps.core.codec import codec_for
from trumps.core.errors import IllegalMoveError, MalformedMoveError, RecordError
from trumps.core.position import Position
from trumps.core.rules import TABLE, Event
from trumps.records.record import Record


class IllegalRecordError(IllegalMoveError):
    """A record holds an illegal move."""

    def __init__(self, index: int, why: str) -> None:
        super().__init__(f"Move {index} is illegal. {why}")
        self.index = index
        self.why = why


class _Mover(Struct):
    seat: int | None = None
    chance: tuple[Draw, ...] = ()


def positions(record: Record) -> Iterator[tuple[Position, tuple[Event, ...]]]:
    """The opening position and the one after each move, each with the events that led to it."""
    seats = len(record.deal) or record.players or len(record.names)
    if not seats:
        raise RecordError('The record needs a "deal", or "players" in a game without one.')
    rules = find_game(record.game).set_up(record.rules, record.all_decks, seats)
    position, opening = Position.start(rules, RecordedChance(record.chance), record.deal)
    yield position, opening.events
    codec = codec_for(type(rules))
    for index, data in enumerate(record.moves):
        try:
            mover = msgspec.convert(data, _Mover)
            move = codec.move({k: v for k, v in data.items() if k not in ("seat", "chance")})
            if mover.seat is None and any(
                type(move) is type(m[0]) for m in position.prompts.values()
            ):
                raise RecordError('It needs a "seat".')
            if mover.seat is not None and not 0 <= mover.seat < seats:
                raise IllegalMoveError(f"There is no seat {mover.seat}.")
            seat = TABLE if mover.seat is None else mover.seat
            position, step = position.play(seat, move, RecordedChance(mover.chance))
        except IllegalMoveError as error:
            raise IllegalRecordError(index, str(error)) from None
        except (msgspec.ValidationError, MalformedMoveError, RecordError) as error:
            raise RecordError(f"Move {index}: {error}") from None
        yield position, step.events


def replay(record: Record) -> Position:
    """Where the record's moves lead."""
    for position, _ in positions(record):
        last = position
    return last


def report(position: Position) -> dict[str, Any]:
    """What `trumps replay --json` prints."""
    outcome = position.outcome
    result = {
        "over": outcome is not None,
        "winners": outcome.winners if outcome else (),
        "to_act": sorted(position.prompts),
    } | position.rules.summary(position.state)
    if outcome and outcome.scores is not None:
        result["scores"] = outcome.scores
    if outcome and outcome.unfinished:
        result["unfinished"] = True
    return result
