"""Coaches at live tables, and their review of a finished game."""

from cachetools import LRUCache
from msgspec import Struct

from trumps.catalog import find_game
from trumps.core.bots.coach import Coach, Moment
from trumps.core.errors import SetupError
from trumps.core.names import Names
from trumps.records.record import Record
from trumps.records.replay import dealt, steps
from trumps.tables.errors import NOT_YOUR_SEAT, NotAllowedError
from trumps.tables.live import LiveTable
from trumps.tables.storage import Runner

_kept: LRUCache[tuple[object, ...], tuple[Coach, int]] = LRUCache(500)
"""For all spaces together."""


class Advised(Struct, frozen=True):
    sequence: int
    advice: Struct


class Coaches:
    """A coach is kept between questions, so that each reads only the events since the last."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner

    async def advise(self, live: LiveTable, device: str, seat: int) -> Advised:
        table = live.table
        saved, room, position = table.saved, table.room, table.position
        if room.seat(seat).device != device:
            raise NotAllowedError(NOT_YOUR_SEAT)
        if not room.seat(seat).coach or position is None:
            raise NotAllowedError.coded(
                "coach.not-allowed", "The host has not allowed the coach for this seat."
            )
        key = self, saved.code, saved.game_number, seat
        # Taken out while in use, so that two questions at once never share a coach.
        kept = _kept.pop(key, None)
        coach, known = kept or (_coach_for(room.game)(position.rules, seat), 0)
        events = await live.saves.events(table, after=known)

        def think() -> Struct:
            for event in events:
                if event.reaches(seat):
                    coach.see(event)
            view = position.rules.view(position.state, seat)
            return coach.advise(view, position.prompts.get(seat, ()), Names(room.names, seat))

        advice = await self._runner.run(think)
        _kept[key] = coach, saved.sequence
        return Advised(saved.sequence, advice)


def review(record: Record, seat: int, you: int | None) -> Struct:
    if not 0 <= seat < len(record.names):
        raise SetupError.coded("record.no-seat", "The game has no seat {seat}.", seat=str(seat))
    match = dealt(record)
    moments = [Moment(match.position, match.opening.events, None)]
    for position, step in steps(match.position, record):
        moments.append(Moment(position, step.events, step.move if step.seat == seat else None))
    coach = _coach_for(record.game)(match.rules, seat)
    return coach.review(moments, Names(record.names, you))


def _coach_for(game: str) -> type[Coach]:
    coach = find_game(game).coach
    if coach is None:
        raise SetupError.coded("coach.none", "This game has no coach.")
    return coach
