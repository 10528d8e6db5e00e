"""The `memory` and `forgetful` bots, which learn from the questions that they hear."""

from collections import Counter, deque
from collections.abc import Sequence
from random import Random
from typing import Annotated, cast

from msgspec import Meta

from trumps.core.bots.bot import Bot
from trumps.core.rules import Event, Move
from trumps.games.quartets.bots.notes import Notes
from trumps.games.quartets.rules import Quartets
from trumps.games.quartets.rules.pieces import Answered, Ask, QuartetsView


class MemoryBot(Bot[Quartets]):
    """Asks the question most likely to be answered yes, in its fullest family if several are."""

    remembers: int | None = None

    def __init__(self, rules: Quartets, seat: int, random: Random) -> None:
        super().__init__(rules, seat, random)
        self._heard: deque[Answered] = deque(maxlen=self.remembers)

    def see(self, event: Event) -> None:
        if isinstance(event, Answered):
            self._heard.append(event)

    def choose(self, view: QuartetsView, moves: Sequence[Move]) -> Move:
        notes = Notes(self.rules)
        for answer in self._heard:
            notes.hear(answer)
        chances, family_of = notes.chances(view), self.rules.family_of
        held = Counter(family_of[card] for card in view.hand)

        def promise(ask: Ask) -> tuple[float, int, float]:
            chance = round(chances[ask.card].get(ask.ask, 0.0), 2)
            return chance, held[family_of[ask.card]], self.random.random()

        asks = cast(Sequence[Ask], moves)
        best = max(asks, key=promise)
        if len(self._heard) != self.remembers or promise(best)[0] == 1:
            return best
        # It may have forgotten a no, and the big hands would ask each other the same for ever.
        return self.random.choices(asks, [chances[each.card].get(each.ask, 0) for each in asks])[0]


class ForgetfulBot(MemoryBot):
    remembers: Annotated[int, Meta(ge=0, le=5000)] = 3
