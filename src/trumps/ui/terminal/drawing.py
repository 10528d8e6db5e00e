"""What a game gives the terminal: how it looks, and what its players type."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple

from rich.console import RenderableType
from rich.text import Text

from trumps.core.names import Names
from trumps.core.rules import Event, Move, RulesT


class Typed(NamedTuple):
    move: Move
    rest: str = ""
    """Read next, if the seat is still to act: one line can hold several moves."""


class Drawing(ABC, Generic[RulesT]):
    """Made afresh for each game, for the seat `names.you` or else a spectator.

    Like a bot, it gets that seat's views and events and nothing else, and it may remember them.
    Wrap decks' words in `Text` wherever Rich would read markup, as in a panel's title.
    """

    def __init__(self, rules: RulesT, names: Names) -> None:
        self.rules = rules
        self.names = names

    @abstractmethod
    def table(self, view: Any) -> RenderableType:
        """How things stand. Shown before each question, at each rest and at the end."""

    @abstractmethod
    def question(self, view: Any, moves: Sequence[Move]) -> str:
        """What the player is to do, and how to type it."""

    @abstractmethod
    def read(self, typed: str, view: Any, moves: Sequence[Move]) -> Typed:
        """Raises `MalformedMoveError` with advice. The rules will refuse an illegal move."""

    def event(self, event: Event) -> RenderableType | None:
        """Called once with each event, in order, even those of a game that is being resumed."""
        sentence = self.rules.tell(event, self.names)
        return Text(sentence) if sentence else None

    def rests_after(self, event: Event) -> bool:
        """Whether to show the table, and let the player look, before the next bot moves."""
        return True

    def tips(self) -> dict[str, str]:
        """For `help`: examples of what can be typed, and what each does."""
        return {}
