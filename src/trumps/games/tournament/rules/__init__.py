"""The Tournament and its mini-games behind the protocol that all games share."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, cast

from typing_extensions import TypeVar

from trumps.core.chance import Chance
from trumps.core.deck import Deck
from trumps.core.errors import SetupError
from trumps.core.messages import Message, coded, msg
from trumps.core.names import Names
from trumps.core.options import Remark
from trumps.core.remarks import on_directions, on_extras
from trumps.core.rules import CardWon, Deal, Event, Move, Outcome, Rules, StateT
from trumps.games.tournament.rules import minis, narration, turns
from trumps.games.tournament.rules.events import EVENTS, Ended, Guessed, Settled, Shown, Turned
from trumps.games.tournament.rules.guesser import SpinnerGuesser
from trumps.games.tournament.rules.moves import MOVES, Spin
from trumps.games.tournament.rules.options import MiniOptions, TournamentOptions
from trumps.games.tournament.rules.programme import GameName
from trumps.games.tournament.rules.setup import Host, Setup
from trumps.games.tournament.rules.state import Mini, State
from trumps.games.tournament.rules.view import Scores, TournamentView, view

OptionsT = TypeVar("OptionsT", bound=MiniOptions, default=Any)


class SpinnerGame(Rules[OptionsT, StateT, TournamentView]):
    """What all five have in common, so that one bot and one drawing serve them all."""

    move_types = MOVES
    event_types = EVENTS
    players = range(2, 7)
    needs_decks = "many"

    def __init__(self, options: OptionsT, decks: Sequence[Deck], seats: int) -> None:
        super().__init__(options, decks, seats)
        self.setup = Setup(options, self.decks, seats)

    def remarks(self) -> list[Remark]:
        options, decks = self.options, self.decks
        return [
            *on_directions(
                decks, smallest=options.smallest, extras=options.extras, flip=options.flip
            ),
            *on_extras(decks, extras=options.extras),
        ]

    def sentence(self, event: Event, names: Names) -> Message | None:
        return narration.sentence(self.setup, event, names)

    def cards_won(self, events: Sequence[Event]) -> Iterator[CardWon]:
        """A trick's winner has the beaten cards, and a right guess the card turned."""
        guesser = 0
        for event in events:
            match event:
                case Shown():
                    shown = event
                case Settled(int(seat)) | Ended("shoot-out", int(seat)):
                    beaten = (card for by, card in shown.cards.items() if by != seat)
                    yield from (CardWon(seat, card, shown.deck) for card in beaten)
                case Guessed(seat):
                    guesser = seat
                case Turned(deck, _, row, True) if len(row) > 1:
                    yield CardWon(guesser, row[-1], deck)

    def start(self, deal: Deal, chance: Chance) -> tuple[StateT, list[Event]]:
        if deal:
            raise SetupError.coded(
                "tournament.deal-given",
                'This game shuffles as it goes: give "players" and no "deal".',
            )
        return self.opening(), []

    def guesser(self, seat: int | None) -> SpinnerGuesser:
        return SpinnerGuesser(self.setup, cast(State | Mini, self.opening()))

    @abstractmethod
    def opening(self) -> StateT:
        """Even the first spin waits for a move, so that the table is there to watch it."""


class Tournament(SpinnerGame[TournamentOptions, State]):
    options_type = TournamentOptions
    state_type = State

    def opening(self) -> State:
        return State(pegs=(0,) * self.seats, turn=0, opening=True)

    def prompts(self, state: State) -> Mapping[int, Sequence[Move]]:
        return minis.prompts(self.setup, state.mini) if state.mini else {state.turn: [Spin()]}

    def apply(
        self, state: State, seat: int, move: Move, chance: Chance
    ) -> tuple[State, list[Event]]:
        host = Host(self.setup, chance)
        return turns.play(host, self.options, state, move), host.events

    def view(self, state: State, seat: int | None) -> TournamentView:
        scores = Scores(state.pegs, self.options.pegs, state.turn, state.spins)
        return view(self.setup, seat, state.mini, scores, state.opening)

    def outcome(self, state: State) -> Outcome | None:
        if state.mini is None or state.mini.winner is None:
            return None
        reason = coded("tournament.won-final", "The last player with cards in the Final.")
        return Outcome.because(reason, (state.mini.winner,), places=state.mini.places())

    def as_listed(self, state: State, seat: int, move: Move) -> Move:
        return minis.as_listed(state.mini, move) if state.mini else move

    def refusal(self, state: State, seat: int, move: Move) -> Message:
        if state.mini is None:
            return minis.DUE["opening"]
        return minis.refusal(self.setup, state.mini, move)

    def is_out(self, state: State, seat: int) -> bool:
        mini = state.mini
        return mini is not None and mini.game == "final" and minis.is_out(mini, seat)

    def summary(self, state: State) -> dict[str, Any]:
        inner = minis.summary(state.mini) if state.mini else {}
        return {"pegs": state.pegs, "turn": state.turn} | inner


class MiniGame(SpinnerGame[MiniOptions, Mini]):
    """One mini-game, played alone."""

    options_type = MiniOptions
    state_type = Mini
    game: ClassVar[GameName]
    reason: ClassVar[Message]

    def opening(self) -> Mini:
        return Mini(game=self.game, phase="opening", starter=0, caller=0, hands=((),) * self.seats)

    def prompts(self, state: Mini) -> Mapping[int, Sequence[Move]]:
        return minis.prompts(self.setup, state)

    def apply(self, state: Mini, seat: int, move: Move, chance: Chance) -> tuple[Mini, list[Event]]:
        host = Host(self.setup, chance)
        return minis.play(host, state, move), host.events

    def view(self, state: Mini, seat: int | None) -> TournamentView:
        return view(self.setup, seat, state, None, state.phase == "opening")

    def outcome(self, state: Mini) -> Outcome | None:
        if state.phase != "over":
            return None
        if state.winner is not None:
            return Outcome.because(self.reason, (state.winner,), places=state.places())
        if state.right:
            return Outcome.because(coded("hi-lo.second-wrong", "The second guess was wrong."), ())
        return Outcome.because(coded("hi-lo.first-wrong", "The first guess was wrong."), ())

    def as_listed(self, state: Mini, seat: int, move: Move) -> Move:
        return minis.as_listed(state, move)

    def refusal(self, state: Mini, seat: int, move: Move) -> Message:
        return minis.refusal(self.setup, state, move)

    def is_out(self, state: Mini, seat: int) -> bool:
        return minis.is_out(state, seat)

    def summary(self, state: Mini) -> dict[str, Any]:
        return minis.summary(state)


class MyPack(MiniGame):
    game = "my-pack"
    reason = coded("my-pack.won", "The last player with cards.")


class HeadToHead(MiniGame):
    game = "head-to-head"
    reason = coded("head-to-head.won", "The winner of the duel.")


class ShootOut(MiniGame):
    game = "shoot-out"
    reason = coded("shoot-out.won", "The winner of the Shoot Out.")


class HiLo(MiniGame):
    game = "hi-lo"
    reason = coded("hi-lo.won", "Both guesses were right.")
    players = range(1, 7)
    has_secrets = False

    def remarks(self) -> list[Remark]:
        text = msg(
            "Hi-Lo asks only whether a number is higher or lower, so it is the same either way."
        )
        chosen = [name for name in ("flip", "smallest") if getattr(self.options, name)]
        return [
            *(Remark(name, text) for name in chosen),
            *on_extras(self.decks, extras=self.options.extras),
        ]
