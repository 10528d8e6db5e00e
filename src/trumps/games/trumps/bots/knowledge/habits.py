"""How each player calls and talks, judged once their card has been shown."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum

from trumps.core.comparison import Comparison
from trumps.core.odds import best_first, odds_of
from trumps.core.rules import Event
from trumps.games.trumps.rules import events as e
from trumps.games.trumps.rules.moves import Talk
from trumps.games.trumps.rules.setup import Setup
from trumps.games.trumps.rules.state import Trick

STRONG = 0.75
"""A strong call beats at least this share of the other cards in the deck."""
_SLIP = 0.04
"""How often anyone calls out of character."""


class Style(IntEnum):
    BEST = 0
    """Always calls the card's best category."""
    FAVOURITE = 1
    GAMBLER = 2
    REMEMBERS = 3
    """Calls what beats the others' cards, once those have been round."""


@dataclass
class Habits:
    calls: Counter[str] = field(default_factory=Counter)
    """By category, void calls too."""
    judged: int = 0
    """The calls whose card was then shown."""
    best: int = 0
    """How many of those were as good as any that the card could legally make."""
    said: Counter[Talk] = field(default_factory=Counter)
    """How many of the judged calls were confident, and how many hesitant."""
    meant: Counter[Talk] = field(default_factory=Counter)
    """How many of those were true: confident with a strong call, or hesitant without."""
    styles: list[float] = field(default_factory=lambda: [0.55, 0.1, 0.15, 0.2])
    """The probability of each `Style`, given the calls so far."""

    @property
    def favourite(self) -> str | None:
        return max(self.calls, key=self.calls.__getitem__, default=None)

    @property
    def style(self) -> Style:
        return max(Style, key=self.styles.__getitem__)


def is_strong(comparison: Comparison, category: str, card: int) -> bool:
    beaten = odds_of(comparison, category, card)[1]
    return beaten >= STRONG * (len(comparison.ranks[category]) - 1)


class HabitTracker:
    def __init__(self, setup: Setup) -> None:
        self.habits = [Habits() for _ in range(setup.seats)]
        self._setup = setup
        self._call: e.Called | None = None
        self._previous: str | None = None
        self._barred: list[str] = []
        self._placed: set[int] = set()
        """The cards whose place a player with a good memory knows."""

    def see(self, event: Event) -> None:
        match event:
            case e.Called():
                self._call = event
            case e.CallVoid(category):
                assert self._call
                self.habits[self._call.seat].calls[category] += 1
                self._barred.append(category)
            case e.Shown(trick):
                if self._call:
                    self._judge(self._call, trick)
                self._call, self._previous, self._barred = None, trick.category, []
                if self._setup.options.pickup == "ordered":
                    self._placed.update(trick.cards.values())

    def _judge(self, call: e.Called, trick: Trick) -> None:
        comparison, options = self._setup.comparison, self._setup.options
        habits, card = self.habits[call.seat], trick.cards[call.seat]
        legal = [name for name in best_first(comparison, card) if name not in self._barred]
        if options.repeat == "forbidden" and call.seat not in options.may_repeat:
            legal = [name for name in legal if name != self._previous] or legal
        best = odds_of(comparison, call.category, card) == odds_of(comparison, legal[0], card)
        self._weigh_styles(habits, call, trick, legal)
        habits.calls[call.category] += 1
        habits.judged += 1
        habits.best += best
        if call.talk:
            strong = is_strong(comparison, call.category, card)
            habits.said[call.talk] += 1
            habits.meant[call.talk] += strong == (call.talk == "confident")

    def _weigh_styles(
        self, habits: Habits, call: e.Called, trick: Trick, legal: Sequence[str]
    ) -> None:
        """Bayes' rule. `legal` has the best category first."""
        anything, best = 1 / len(legal), float(call.category == legal[0])
        favourite = habits.favourite
        fond = 0.3 * best + 0.7 * (call.category == favourite) if favourite in legal else best
        remembers = 0.75 * best + 0.25 * anything
        others = [card for seat, card in trick.cards.items() if seat != call.seat]
        if self._placed.issuperset(others):
            ranks, own = self._setup.comparison.ranks, trick.cards[call.seat]
            wins = [n for n in legal if ranks[n][own] > max(map(ranks[n].__getitem__, others))]
            if wins:
                remembers = 0.85 * (call.category == wins[0]) + 0.15 * anything
        weights = [
            # No style is ever ruled out, since people change their ways.
            max(prior, 1e-4) * ((1 - _SLIP) * fit + _SLIP * anything)
            for prior, fit in zip(habits.styles, (best, fond, anything, remembers), strict=True)
        ]
        total = sum(weights)
        habits.styles = [weight / total for weight in weights]
