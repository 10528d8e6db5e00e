"""Rounds of play: the groups, the points and the clock. No I/O here."""

from collections import defaultdict
from collections.abc import Mapping
from math import ceil
from statistics import fmean

from msgspec.structs import replace

from trumps.classes.classroom import Classroom, Pupil
from trumps.classes.roll import is_here
from trumps.core.chance import Chance
from trumps.core.errors import SetupError

MOST_ROUNDS = 200
MOST_LEADERS = 5
DEALT_IN_SECONDS = 600
"""A tablet that has gone to sleep is still dealt in, and one from the last lesson is not."""


def groups_of(classroom: Classroom, size: int, now: float, chance: Chance) -> list[list[Pupil]]:
    """As even as can be, and by results once there are any. Two at one tablet stay together."""
    sharing: dict[str, list[Pupil]] = defaultdict(list)
    for pupil in classroom.pupils:
        if is_here(pupil, now, DEALT_IN_SECONDS):
            sharing[pupil.device].append(pupil)
    if not sharing:
        raise SetupError.coded("class.nobody", "No pupil is here to play.")
    form = {who: fmean(won) for who, won in _played(classroom).items()}
    usual = fmean(form.values()) if form else 0
    waiting = sorted(
        chance.shuffled(list(sharing.values())),
        key=lambda pupils: -fmean(form.get(pupil.id, usual) for pupil in pupils),
    )
    groups = []
    while left := sum(map(len, waiting)):
        share = ceil(left / ceil(left / size))
        group: list[Pupil] = []
        for pupils in list(waiting):
            if len(group) < share and len(group) + len(pupils) <= size:
                group += pupils
                waiting.remove(pupils)
        groups.append(list(chance.shuffled(group)))
    # In order, the last seat of the last table would tell everyone who is last.
    return list(chance.shuffled(groups))


def _played(classroom: Classroom) -> dict[str, list[int]]:
    """Each pupil's points in the rounds that they played, so that missing one costs nothing."""
    every = {pupil.id: classroom.points_of(pupil.id) for pupil in classroom.pupils}
    played = {who: [won for won in row if won is not None] for who, row in every.items()}
    return {who: row for who, row in played.items() if row}


def totals(classroom: Classroom, in_play: Mapping[str, int]) -> dict[str, int]:
    """Of those who have played. `in_play` has the points of games that are not over."""
    return {who: sum(won) + in_play.get(who, 0) for who, won in _played(classroom).items()}


def leaders(points: Mapping[str, int]) -> list[str]:
    """Never part of a tie, nor more than half, so that nobody can work out who is last."""
    ranked = sorted(points, key=lambda pupil: -points[pupil])
    level = sum(won == points[ranked[0]] for won in points.values())
    room = min(max(MOST_LEADERS, level), len(ranked) // 2)
    return [pupil for pupil in ranked[:room] if points[pupil] > points[ranked[room]]]


def pause(classroom: Classroom, paused: bool, now: float) -> Classroom:
    """The round's clock stops too."""
    if paused == bool(classroom.paused_at):
        return classroom
    if classroom.running and not paused:
        classroom = classroom.with_round(ends_at=now + classroom.time_left(now))
    return replace(classroom, paused_at=now if paused else None)


def end(classroom: Classroom, number: int, now: float) -> Classroom:
    """Every table plays one last trick."""
    if not classroom.running or number != len(classroom.rounds) or classroom.time_left(now) <= 0:
        return classroom
    return replace(classroom.with_round(ends_at=now), paused_at=None)


def must_be_between_rounds(classroom: Classroom) -> None:
    if classroom.running:
        raise SetupError.coded(
            "class.round-running", "A round is being played. Try again once its last trick is over."
        )
