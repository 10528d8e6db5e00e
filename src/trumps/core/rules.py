"""The protocol that every game implements.

Rules are pure: no I/O, no clock, and no randomness but the `Chance` that they are handed.
States, moves, events and views are frozen structs.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Literal, Self

from msgspec import Struct, field
from typing_extensions import TypeVar

from trumps.core.chance import Chance
from trumps.core.deck import Deck
from trumps.core.errors import SetupError
from trumps.core.guesser import Guesser, NothingHidden
from trumps.core.messages import Message, coded, msg, recalled
from trumps.core.names import Names
from trumps.core.options import Options, Preset, Remark, check_seats

TABLE = -1
"""The mover when the table as a whole acts: its time runs out, or it agrees to stop."""

Deal = tuple[tuple[int | str, ...], ...]
"""Each seat's opening cards from the top: positions in the deck, or names such as "yellow"."""


class Move(Struct, frozen=True, omit_defaults=True, gc=False):
    """Each kind of move gives itself a `tag`."""


class Event(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """Something that happened. Each kind gives itself a `tag`.

    A match keeps thousands, which hold only plain data, so the garbage collector is spared them.
    """

    seen_by: tuple[int, ...] | None = None
    """The seats that learn of it. `None` is everyone, spectators too."""

    def reaches(self, seat: int | None) -> bool:
        return self.seen_by is None or seat in self.seen_by


def events_in(module: str) -> tuple[type[Event], ...]:
    """The kinds of event that the module of this name has defined so far."""
    return tuple(kind for kind in Event.__subclasses__() if kind.__module__ == module)


class Outcome(Struct, frozen=True):
    winners: tuple[int, ...]
    """Sorted. Several seats share a draw, and an unfinished game has none."""
    reason: str
    """In English."""
    scores: tuple[Any, ...] | None = None
    """A number for each seat, in games that keep score."""
    unfinished: bool = False
    code: str = ""
    """With `arguments`, the reason as data. A save from before there were codes has none."""
    arguments: dict[str, Any] = field(default_factory=dict)
    places: tuple[int, ...] | None = None
    """Each seat's place from 1, in games that place players without a score."""

    @classmethod
    def because(cls, reason: Message, winners: tuple[int, ...], **more: Any) -> Self:
        """`reason` must be coded."""
        return cls(winners, str(reason), code=reason.code, arguments=reason.arguments, **more)

    @property
    def message(self) -> Message:
        """The reason, for a reader of any language."""
        return recalled(self.reason, self.code, self.arguments)

    def headline(self, names: Names) -> str:
        return str(self.verdict(names))

    def verdict(self, names: Names) -> Message:
        """The headline, for a reader of any language."""
        if self.unfinished:
            return msg("Unfinished")
        if len(self.winners) > 1:
            if names.is_you(*self.winners):
                return coded(
                    "you-share-a-draw", "{names} share a draw", names=names.together(self.winners)
                )
            return msg("{names} share a draw", names=names.together(self.winners))
        if not self.winners:
            return msg("Not this time") if len(names.names) == 1 else msg("Nobody wins")
        return names.msg(self.winners[0], "You win!", "{name} wins!")

    def __hash__(self) -> int:
        return hash((self.winners, self.reason))


class CardWon(Struct, frozen=True):
    seat: int
    card: int
    deck: int = 0
    """A position among the game's decks."""


class Deadline(Struct, frozen=True):
    """A move that the table makes once `key` has been listed for `seconds`."""

    key: str
    seconds: float
    move: Move
    to_answer: bool = False
    """It is the time to answer the present prompts, so it waits until their players see them."""


class Motion(Struct, frozen=True):
    """A move that the table makes if all the people at it agree."""

    key: str
    title: Message
    move: Move


OptionsT = TypeVar("OptionsT", bound=Options, default=Any)
StateT = TypeVar("StateT", bound=Struct, default=Any)
ViewT = TypeVar("ViewT", bound=Struct, default=Any)


class Rules(ABC, Generic[OptionsT, StateT, ViewT]):
    """One game with its options, decks and number of seats settled. It holds no secret."""

    options_type: ClassVar[type[Options]]
    state_type: ClassVar[type[Struct]]
    move_types: ClassVar[tuple[type[Move], ...]]
    event_types: ClassVar[tuple[type[Event], ...]]
    silent_events: ClassVar[tuple[type[Event], ...]] = ()
    """Those that are shown and not worth a sentence."""
    presets: ClassVar[tuple[Preset, ...]] = (
        Preset("standard", msg("Standard"), msg("The usual rules.")),
    )
    players: ClassVar[range]
    needs_decks: ClassVar[Literal["none", "one", "many"]] = "one"
    has_secrets: ClassVar[bool] = True
    """Whether players who share a screen must look away from each other's turns."""
    against_the_clock: ClassVar[bool] = False
    """Whether the time taken is a player's result."""

    def __init__(self, options: OptionsT, decks: Sequence[Deck], seats: int) -> None:
        """Raises `SetupError` with the reason if these cannot be played."""
        if seats not in self.players:
            least, most = self.players[0], self.players[-1]
            if least < most:
                raise SetupError.coded(
                    "game.players",
                    "This game is for {least} to {most} players, not {seats}.",
                    least=least,
                    most=most,
                    seats=seats,
                )
            raise SetupError.coded_plural(
                "game.exact-players",
                "This game is for {count} player, not {seats}.",
                "This game is for {count} players, not {seats}.",
                least,
                seats=seats,
            )
        if self.needs_decks != "none" and not decks:
            raise SetupError.coded("game.no-deck", "This game needs a deck.")
        if self.needs_decks == "one" and len(decks) > 1:
            raise SetupError.coded(
                "game.several-decks",
                "This game is played with one deck, not {decks}.",
                decks=len(decks),
            )
        check_seats(options, seats)
        self.options = options
        self.decks = tuple(decks) if self.needs_decks != "none" else ()
        self.seats = seats

    def remarks(self) -> Sequence[Remark]:
        """The choices that can do nothing with these decks, players and other options."""
        return ()

    def deal(self, chance: Chance) -> Deal:
        """The opening hands, in a game whose records list them. May raise `SetupError`."""
        return ()

    @abstractmethod
    def start(self, deal: Deal, chance: Chance) -> tuple[StateT, Sequence[Event]]:
        """`deal` may have been written by hand, so check it and raise `SetupError`."""

    @abstractmethod
    def prompts(self, state: StateT) -> Mapping[int, Sequence[Move]]:
        """Who may act now, and every move that each may make. Empty exactly when it is over."""

    @abstractmethod
    def apply(
        self, state: StateT, seat: int, move: Any, chance: Chance
    ) -> tuple[StateT, Sequence[Event]]:
        """Play a move that is already known to be legal."""

    @abstractmethod
    def view(self, state: StateT, seat: int | None) -> ViewT:
        """All that a seat, or a spectator, may know. Build it up; never strip down the state."""

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome | None: ...

    @abstractmethod
    def sentence(self, event: Any, names: Names) -> Message | None:
        """None only for the `silent_events`."""

    def guesser(self, seat: int | None) -> Guesser[Any, Any]:
        """Makes a state from what one seat has seen. This one suits a view that is the state."""
        return NothingHidden()

    def tell(self, event: Any, names: Names) -> str:
        """The event's sentence in English, or "" if it is silent."""
        return str(self.sentence(event, names) or "")

    def as_listed(self, state: StateT, seat: int, move: Move) -> Move:
        """The prompted move that this one stands for, where a move has several spellings."""
        return move

    def refusal(self, state: StateT, seat: int, move: Move) -> Message:
        """Why a seat that has a prompt cannot make this move."""
        return coded("move.not-now", "That move is not allowed now.")

    def is_out(self, state: StateT, seat: int) -> bool:
        """Whether the seat can now only watch the others finish."""
        return False

    def deadlines(self, state: StateT) -> Sequence[Deadline]:
        return ()

    def motions(self, state: StateT) -> Sequence[Motion]:
        return ()

    def rematch(self, state: StateT) -> OptionsT:
        """The options for the next game at the same table."""
        return self.options

    def cards_won(self, events: Sequence[Event]) -> Iterable[CardWon]:
        """What a whole game's events put in the players' albums."""
        return ()

    def summary(self, state: StateT) -> dict[str, Any]:
        """What a replay reports beside who won and who is to act. It may show every card."""
        return {}


RulesT = TypeVar("RulesT", bound=Rules, default=Any)
