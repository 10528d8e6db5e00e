"""The coach, which knows just what the `memory` bot would in the same seat."""

from collections.abc import Iterable, Sequence

from trumps.core.bots.coach import Coach, Moment
from trumps.core.names import Names
from trumps.core.rules import Event, Move
from trumps.games.trumps.bots.knowledge import Knowledge
from trumps.games.trumps.coach.advice import Advice, advice
from trumps.games.trumps.coach.review import Review, review
from trumps.games.trumps.rules import Trumps
from trumps.games.trumps.rules.view import TrumpsView


class TrumpsCoach(Coach[Trumps]):
    def __init__(self, rules: Trumps, seat: int) -> None:
        super().__init__(rules, seat)
        self._known = Knowledge(rules, seat)

    def see(self, event: Event) -> None:
        self._known.see(event)

    def advise(self, view: TrumpsView, moves: Sequence[Move], names: Names) -> Advice:
        return advice(self.rules.setup, self._known, view, moves, names)

    def review(self, moments: Iterable[Moment], names: Names) -> Review:
        return review(self._known, moments, names)
