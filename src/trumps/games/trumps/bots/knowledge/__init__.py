"""What one seat can know, from its own events and view. The bots and the coach share it.

    known = Knowledge(rules, seat, events)  # or known.see(event), one at a time
    known.chances(view, moves)              # {move: Chances}, for legal calls or picks
    known.seen(view)                        # [Sighting]: the cards seen, and where they are
    known.habits[opponent]                  # Habits: what they call, and how they talk

The events must be all of them from the deal on, and the view must be the one after the last.
"""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from trumps.core.rules import Event
from trumps.games.trumps.bots.knowledge.chances import Chances, Rivals
from trumps.games.trumps.bots.knowledge.habits import Habits, HabitTracker
from trumps.games.trumps.bots.knowledge.sightings import Sighting, sightings
from trumps.games.trumps.bots.knowledge.tracker import Tracker
from trumps.games.trumps.rules import Trumps
from trumps.games.trumps.rules.moves import Call, Pick
from trumps.games.trumps.rules.view import TrumpsView

__all__ = ["Chances", "Habits", "Knowledge", "Play", "Sighting", "played"]

Play = TypeVar("Play", Call, Pick)


def played(view: TrumpsView, move: Call | Pick) -> tuple[str, int]:
    """The category and the card that a move puts into the trick."""
    category = move.category if isinstance(move, Call) else str(view.called)
    return category, int(view.cards[0]) if move.card is None else move.card


class Knowledge:
    def __init__(self, rules: Trumps, seat: int, events: Iterable[Event] = ()) -> None:
        self.seat = seat
        self.tracker = Tracker(rules.setup)
        self._watcher = HabitTracker(rules.setup)
        self.habits: Sequence[Habits] = self._watcher.habits
        """By seat."""
        for event in events:
            self.see(event)

    def see(self, event: Event) -> None:
        self._watcher.see(event)
        self.tracker.see(event)

    def chances(self, view: TrumpsView, moves: Iterable[Play]) -> dict[Play, Chances]:
        """For each of the seat's legal calls, or each of its picks."""
        self.tracker.look(self.seat, view.cards)
        rivals = Rivals(self.tracker, self.seat, view)
        return {move: rivals.against(*played(view, move)) for move in moves}

    def seen(self, view: TrumpsView) -> list[Sighting]:
        """Every card shown so far or now in view: hand by hand from the top, then the rest."""
        self.tracker.look(self.seat, view.cards)
        return sightings(self.tracker)
