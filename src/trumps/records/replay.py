"""Playing a record's moves through the rules."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct

from trumps.catalog import find_game
from trumps.core.chance import Chance, Draw, RecordedChance
from trumps.core.codec import codec_for
from trumps.core.errors import IllegalMoveError, MalformedMoveError, RecordError, TrumpsError
from trumps.core.match import Match
from trumps.core.messages import coded
from trumps.core.position import Position, Step
from trumps.core.rules import TABLE, Event
from trumps.records.record import Record, malformed


class IllegalRecordError(IllegalMoveError):
    """A record holds an illegal move."""

    def __init__(self, index: int, refusal: TrumpsError) -> None:
        cause = coded(
            "record.illegal-move",
            "Move {move} is illegal. {problem}",
            move=str(index),
            problem=refusal.message,
        )
        super().__init__(cause, for_programs=f"Move {index} is illegal. {refusal}")
        self.index = index
        self.why = str(refusal)


class _Mover(Struct):
    seat: int | None = None
    chance: tuple[Draw, ...] = ()


def positions(record: Record) -> Iterator[tuple[Position, tuple[Event, ...]]]:
    """The opening position and the one after each move, each with the events that led to it."""
    match = dealt(record)
    yield match.position, match.opening.events
    for position, step in steps(match.position, record):
        yield position, step.events


def resumed(record: Record, chance: Chance) -> Match:
    """The recorded game with its history, ready to go on with new luck."""
    match = dealt(record)
    for position, step in steps(match.position, record):
        match.position = position
        match.steps.append(step)
    match.chance = chance
    return match


def dealt(record: Record) -> Match:
    game = find_game(record.game)
    seats = len(record.deal) or record.players or len(record.names)
    if not seats:
        raise RecordError.coded(
            "record.no-seats", 'The record needs a "deal", or "players" in a game without one.'
        )
    counts = {"players": record.players, "names": len(record.names), "bots": len(record.bots)}
    for key, count in counts.items():
        if count and count != seats:
            raise RecordError.coded_plural(
                "record.seats-differ",
                'The game has {count} seat, but "{key}" has {given}.',
                'The game has {count} seats, but "{key}" has {given}.',
                seats,
                key=key,
                given=count,
            )
    rules = game.set_up(record.rules, record.all_decks, seats)
    return Match(rules, RecordedChance(record.chance), record.deal)


def steps(position: Position, record: Record, made: int = 0) -> Iterator[tuple[Position, Step]]:
    """`position` is where the first `made` moves led."""
    for index, data in enumerate(record.moves[made:], made):
        try:
            position, step = _play(position, data)
        except (IllegalMoveError, MalformedMoveError) as error:
            raise IllegalRecordError(index, error) from None
        except (msgspec.ValidationError, RecordError) as error:
            fault = error if isinstance(error, RecordError) else malformed(error)
            raise fault.at(coded("record.move", "Move {move}", move=str(index))) from None
        yield position, step


def _play(position: Position, data: dict[str, Any]) -> tuple[Position, Step]:
    mover = msgspec.convert(data, _Mover)
    move = codec_for(type(position.rules)).move(
        {key: value for key, value in data.items() if key not in _Mover.__struct_fields__}
    )
    if mover.seat is None:
        if any(type(move) is type(moves[0]) for moves in position.prompts.values()):
            raise RecordError.coded("record.move-without-seat", 'It needs a "seat".')
    elif not 0 <= mover.seat < position.rules.seats:
        raise IllegalMoveError.coded(
            "record.no-such-seat", "There is no seat {seat}.", seat=str(mover.seat)
        )
    seat = TABLE if mover.seat is None else mover.seat
    return position.play(seat, move, RecordedChance(mover.chance))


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


def failure(error: TrumpsError, where: str) -> dict[str, Any]:
    """What it prints instead for a record that does not replay."""
    if isinstance(error, IllegalRecordError):
        return {"illegal_move": error.index, "error": error.why}
    return {"error": f"{where}{error}"}
