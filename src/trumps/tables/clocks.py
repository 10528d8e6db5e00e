"""The turn timer and the game's deadlines, which run only for a player who can see. No I/O here."""

from collections.abc import Iterable

from msgspec.structs import replace

from trumps.core.rules import TABLE, Move
from trumps.tables.room import Room
from trumps.tables.table import Asked, Next, Table, moved, rearranged

MOST_MISSED = 3
"""A bot takes the seat once this many turns in a row have run out."""


def restarted(table: Table, room: Room, seats: Iterable[int]) -> Next:
    """These seats get a whole turn on the timer, from when they next see it."""
    saved = table.saved
    again = [seat for seat in seats if seat in saved.asked]
    asked = saved.asked | {seat: replace(saved.asked[seat], clock=saved.clock) for seat in again}
    waiting = [seat for seat in again if room.timer and not room.seats[seat].is_automatic]
    return rearranged(table, room=room, asked=asked, unseen=tuple({*saved.unseen, *waiting}))


def prompt_is_seen(seat: int, prompt: int, table: Table) -> Next | None:
    saved = table.saved
    if seat not in saved.unseen or saved.asked[seat].sequence != prompt:
        return None
    afresh = {each.key: saved.clock + each.seconds for each in table.time_to_answer()}
    return rearranged(
        table,
        asked=saved.asked | {seat: Asked(prompt, saved.clock)},
        unseen=tuple(each for each in saved.unseen if each != seat),
        due=saved.due | afresh,
    )


def prompt_is_covered(seat: int, prompt: int, table: Table) -> Next | None:
    saved = table.saved
    if seat in saved.unseen or seat not in saved.asked or saved.asked[seat].sequence != prompt:
        return None
    return rearranged(table, unseen=(*saved.unseen, seat))


def deadline_falls(key: str, due: float, table: Table) -> Next | None:
    if table.position is None or table.running_deadlines().get(key) != due:
        return None
    deadlines = table.position.rules.deadlines(table.position.state)
    return moved(table, TABLE, next(each.move for each in deadlines if each.key == key))


def turn_runs_out(seat: int, asked: Asked, move: Move, table: Table) -> Next | None:
    """It costs the player that one move, which a bot has chosen."""
    saved, room = table.saved, table.room
    if saved.asked.get(seat) != asked or seat in saved.unseen or room.paused:
        return None
    missed = room.seats[seat].missed + 1
    room = room.with_seat(seat, missed=missed, stand_in=missed >= MOST_MISSED)
    return moved(table.with_saved(room=room), seat, move)


def clock_is_kept(table: Table) -> Next | None:
    """Every change stores the clock, so this one changes nothing else."""
    return replace(rearranged(table), silent=True) if table.saved.is_playing else None
