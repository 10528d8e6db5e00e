"""A game's entry in the catalog: its rules, bots, coach, ladder and printed grid."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct

from trumps.core.bots.bot import Bot
from trumps.core.bots.coach import Coach
from trumps.core.deck import Deck
from trumps.core.errors import SetupError
from trumps.core.messages import Message, suggestion
from trumps.core.options import resolve
from trumps.core.quota import quota
from trumps.core.rules import Rules


class Opponent(Struct, frozen=True):
    """A bot, as it is offered to players."""

    name: str
    title: Message
    help: Message
    bot: type[Bot]
    character: str = ""
    """Its name at the table. Left out, it takes one that is free."""
    avatar: str = ""
    """A picture in `ui/browser/avatars`."""
    is_owners: bool = False
    """It is from a file, and runs in no other space."""


class PrintedGrid(Struct, frozen=True):
    """Cards on which to play a game with a pencil."""

    design: Path
    """A Typst file whose `draw(card)` draws one, from `card.facts`."""
    cards: Callable[[str], Sequence[Mapping[str, Any]]]
    """Each card's facts, given a seed."""
    varies: bool = False
    """Whether the seed matters."""


class Hint(Struct, frozen=True):
    """A few words for someone's first game. Each is shown once."""

    text: Message
    after: str = ""
    """The tag of the event that it explains. Left out, it comes with one of the player's turns."""
    own: bool | None = None
    """Whether that event's `seat` must be the player's, or must not."""


class Ladder(Struct, frozen=True, kw_only=True):
    """Opponents for one player to beat in turn."""

    rungs: tuple[Opponent, ...]
    """From the bottom. Each has a name and a face of its own."""
    options: Callable[[Deck], Mapping[str, Any]]
    """The rules for a game of about five minutes."""
    goals: tuple[Message, ...]
    """What earns each star."""
    stars: Callable[[Any, int], int]
    """How many a seat has earned, given the last state."""
    hints: tuple[Hint, ...] = ()


class GroupPlay(Struct, frozen=True, kw_only=True):
    """How the groups of a class play a game against one clock."""

    options: Callable[[int, bool], Mapping[str, Any]]
    """Given a round's minutes, and whether players may be knocked out. They must set a deadline."""
    points: Callable[[Any, Any], Sequence[int]]
    """Each seat's so far, given the rules and a state. They must be public."""
    bot: str
    """The one that makes up a group."""


class Game(Struct, frozen=True, kw_only=True):
    name: str
    title: Message
    help: Message
    rules: type[Rules]
    drawing: str
    """Its folder under `games`, with `terminal`, `browser` and `how` in it."""
    place: int
    """Games are listed from the lowest."""
    opponents: tuple[Opponent, ...]
    """Weakest first, beginning with `random`."""
    unlisted: tuple[Opponent, ...] = ()
    """Not offered, but a program or a saved table may name them."""
    usual_opponent: str = "random"
    """The one that is offered first, and that stands in for a player who is away."""
    decks: tuple[str, ...] = ()
    """The built-in decks that it uses unless given others."""
    in_the_lab: bool = False
    """Whether the simulator plays it, and so can say how long it takes."""
    coach: type[Coach] | None = None
    grid: PrintedGrid | None = None
    ladder: Ladder | None = None
    group_play: GroupPlay | None = None

    def set_up(
        self, chosen: str | Mapping[str, Any] | None, decks: Sequence[Deck], seats: int
    ) -> Rules:
        """`chosen` is a preset's name, or options by name with an optional `preset` among them."""
        values = {"preset": chosen} if isinstance(chosen, str) else chosen or {}
        options = resolve(self.rules.options_type, self.rules.presets, values)
        return self.rules(options, decks, seats)

    def offered(self) -> list[Opponent]:
        return [each for each in self.opponents if not (each.is_owners and quota.get().is_limited)]

    def opponent(self, name: str) -> Opponent:
        for opponent in (*self.offered(), *self.unlisted):
            if opponent.name == name:
                return opponent
        raise SetupError.coded(
            "bot.unknown",
            "There is no {game} bot {name}.",
            game=self.title,
            name=repr(name),
            hint=suggestion(name, (each.name for each in self.offered())),
        )
