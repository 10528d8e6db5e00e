"""How a finished game went, and which calls cost the most."""

from collections.abc import Iterable, Sequence
from heapq import nlargest

from msgspec import Struct

from trumps.core.bots.coach import Moment
from trumps.core.messages import Message
from trumps.core.names import Names
from trumps.core.position import Position
from trumps.games.trumps.bots.knowledge import Knowledge, played
from trumps.games.trumps.coach.advice import Hint, hints
from trumps.games.trumps.rules.moves import Call

MOST_SLIPS = 3
NOTICEABLE = 0.05
"""A call that gave up less of a chance than this was as good as the best."""


class Slip(Struct, frozen=True):
    """Judged by what the player could know then, not by how the cards fell."""

    trick: int
    called: Hint
    better: Hint
    at_stake: int

    @property
    def cost(self) -> float:
        return (self.better.worth - self.called.worth) * self.at_stake


class TurningPoint(Struct, frozen=True):
    trick: int
    text: Message


class Review(Struct, frozen=True):
    tricks: list[int]
    cards: list[Sequence[int]]
    """After each of `tricks`: every seat's cards, or its score pile."""
    turning_point: TurningPoint | None
    calls: int
    slips: list[Slip]


def review(known: Knowledge, moments: Iterable[Moment], names: Names) -> Review:
    after_trick: dict[int, Sequence[int]] = {}
    slips, calls = [], 0
    before: Position | None = None
    for moment in moments:
        if before and isinstance(moment.move, Call):
            calls += 1
            slips.append(_judged(known, before, moment.move))
        for event in moment.events:
            known.see(event)
        before = moment.position
        view = before.rules.view(before.state, None)
        after_trick[view.tricks] = view.piles or view.counts
    winners = before.outcome.winners if before and before.outcome else ()
    noticeable = (slip for slip in slips if slip.cost >= NOTICEABLE * slip.at_stake)
    return Review(
        list(after_trick),
        list(after_trick.values()),
        turning_point(after_trick, winners[0], names) if len(winners) == 1 else None,
        calls,
        nlargest(MOST_SLIPS, noticeable, key=lambda slip: slip.cost),
    )


def turning_point(
    after_trick: dict[int, Sequence[int]], winner: int, names: Names
) -> TurningPoint | None:
    """The trick that gave the winner a lead that they never lost."""
    found = None
    for trick, cards in reversed(after_trick.items()):
        if any(count >= cards[winner] for seat, count in enumerate(cards) if seat != winner):
            break
        found = trick
    if found is None:
        return None
    return TurningPoint(found, _lead(found, after_trick[found][winner], winner, names))


def _lead(trick: int, cards: int, winner: int, names: Names) -> Message:
    if trick <= 1:
        return names.msg(
            winner, "You lead from start to finish.", "{name} leads from start to finish."
        )
    return names.plural(
        winner,
        "You take the lead for good at trick {trick}, with {count} card.",
        "You take the lead for good at trick {trick}, with {count} cards.",
        "{name} takes the lead for good at trick {trick}, with {count} card.",
        "{name} takes the lead for good at trick {trick}, with {count} cards.",
        count=cards,
        trick=trick,
    )


def _judged(known: Knowledge, position: Position, call: Call) -> Slip:
    view = position.rules.view(position.state, known.seat)
    choices = hints(known, view, position.prompts[known.seat])
    called = next(hint for hint in choices if (hint.category, hint.card) == played(view, call))
    at_stake = len(view.middle) + sum(map(bool, view.counts))
    return Slip(view.tricks + 1, called, max(choices, key=lambda hint: hint.worth), at_stake)
