"""The bots as people meet them: each has its own way of calling and of talking.

Talk follows fixed habits and draws no random numbers, so that a watchful player can learn it.
"""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from trumps.core.odds import odds_of
from trumps.core.rules import Move
from trumps.games.trumps.bots.base import TrumpsBot
from trumps.games.trumps.bots.knowledge import played
from trumps.games.trumps.bots.knowledge.habits import is_strong
from trumps.games.trumps.bots.memory import MemoryBot
from trumps.games.trumps.bots.odds import OddsBot
from trumps.games.trumps.bots.search.bot import SearchBot
from trumps.games.trumps.rules.moves import Call, Talk
from trumps.games.trumps.rules.view import TrumpsView

_SURE = 0.999


def _sounding(confident: bool) -> Talk:
    return "confident" if confident else "hesitant"


class Talker(TrumpsBot):
    @abstractmethod
    def talk(self, view: TrumpsView, call: Call) -> Talk | None: ...

    def choose(self, view: TrumpsView, moves: Sequence[Move]) -> Move:
        move = super().choose(view, moves)
        return replace(move, talk=self.talk(view, move)) if isinstance(move, Call) else move

    def is_strong(self, view: TrumpsView, call: Call) -> bool:
        return is_strong(self.rules.setup.comparison, *played(view, call))


class Child(Talker):
    """Calls the biggest number on its card, or now and then any, and is always sure of it."""

    def call(self, view: TrumpsView, calls: Sequence[Call]) -> Call:
        def number(call: Call) -> float:
            category, card = played(view, call)
            return self.rules.setup.deck.cards[card].values.get(category) or 0

        return self.random.choice(calls) if self.random.random() < 0.25 else max(calls, key=number)

    def talk(self, view: TrumpsView, call: Call) -> Talk:
        return "confident"


class Loyal(Talker, OddsBot):
    """Calls its favourite category whenever its card is half decent there, and cannot lie."""

    knowledge = 0.2

    @cached_property
    def favourite(self) -> str:
        return self.random.choice(self.rules.setup.comparison.categories)

    def call(self, view: TrumpsView, calls: Sequence[Call]) -> Call:
        setup = self.rules.setup
        fond = [
            call
            for call in calls
            if call.category == self.favourite
            and odds_of(setup.comparison, *played(view, call))[0] > len(setup.deck.cards) / 2
        ]
        return super().call(view, fond or calls)

    def talk(self, view: TrumpsView, call: Call) -> Talk:
        return _sounding(self.is_strong(view, call))


class Gambler(Talker, OddsBot):
    """Takes a chance on one call in six, and boasts only when it has little to boast of."""

    knowledge = 0.3

    def call(self, view: TrumpsView, calls: Sequence[Call]) -> Call:
        gambles = self.random.random() < 1 / 6
        return self.random.choice(calls) if gambles else super().call(view, calls)

    def talk(self, view: TrumpsView, call: Call) -> Talk | None:
        return None if self.is_strong(view, call) else "confident"


class Bluffer(Talker, MemoryBot):
    """Remembers half the time. It bluffs until it falls behind, and then double bluffs."""

    knowledge = 0.5

    def call(self, view: TrumpsView, calls: Sequence[Call]) -> Call:
        remembers = self.random.random() < 0.5
        return super().call(view, calls) if remembers else OddsBot.call(self, view, calls)

    def talk(self, view: TrumpsView, call: Call) -> Talk:
        cards = view.piles or view.counts
        return _sounding(self.is_strong(view, call) == (cards[self.seat] < max(cards)))


class Elephant(Talker, MemoryBot):
    """Speaks only when it knows how the trick will go, and then truly."""

    def talk(self, view: TrumpsView, call: Call) -> Talk | None:
        win = self.chances[call].win
        return None if 1 - _SURE < win < _SURE else _sounding(win >= _SURE)


class Wizard(Talker, SearchBot):
    """Sighs when it cannot lose, and boasts when it is giving the trick away."""

    def talk(self, view: TrumpsView, call: Call) -> Talk | None:
        win = self.chances[call].win
        if win >= _SURE:
            return "hesitant"
        return "confident" if max(each.win for each in self.chances.values()) > win + 0.5 else None
