"""Guessing the face-down cards. Each shuffle starts afresh, and a view has all that was shown."""

from random import Random

from trumps.core.guesser import Guesser
from trumps.core.rules import Event
from trumps.games.tournament.rules.events import Began, KnockedOut, Shown, Turned
from trumps.games.tournament.rules.setup import Setup
from trumps.games.tournament.rules.state import Mini, State
from trumps.games.tournament.rules.view import MiniView, TournamentView


def unseen(setup: Setup, view: MiniView) -> list[int]:
    if view.deck is None or not any(view.hands):
        return []
    seen = {*view.discarded, *(card for hand in view.hands for card in hand)}
    return [card for card in range(len(setup.decks[view.deck].cards)) if card not in seen]


class SpinnerGuesser(Guesser[State | Mini, TournamentView]):
    def __init__(self, setup: Setup, opening: State | Mini) -> None:
        self._setup, self._opening = setup, opening
        self._shown: dict[int, None] = {}
        self._right = 0
        self._out: tuple[tuple[int, ...], ...] = ()

    def see(self, event: Event) -> None:
        match event:
            case Began():
                self._shown, self._right, self._out = {}, 0, ()
            case KnockedOut(seats):
                self._out += (seats,)
            case Shown():
                self._shown |= dict.fromkeys(event.cards.values())
            case Turned():
                self._right += event.right

    def guess(self, random: Random) -> State | Mini:
        view = self.sight.view
        if view.opening:
            return self._opening
        mini = self._mini(view.mini, random) if view.mini else None
        if scores := view.scores:
            return State(pegs=scores.pegs, turn=scores.turn, spins=scores.spins, mini=mini)
        assert mini
        return mini

    def _mini(self, view: MiniView, random: Random) -> Mini:
        cards = unseen(self._setup, view)
        random.shuffle(cards)
        shown = view.hands[view.starter] if view.game == "hi-lo" else self._shown
        stock = iter(cards)
        return Mini(
            game=view.game,
            phase=view.phase,
            starter=view.starter,
            caller=view.caller,
            deck=view.deck,
            hands=tuple(
                tuple(next(stock) if c is None else c for c in hand) for hand in view.hands
            ),
            stock=tuple(stock),
            discarded=view.discarded,
            shown=tuple(card for card in shown if card is not None),
            playing=view.playing,
            barred=view.barred,
            category=view.category,
            right=self._right,
            winner=view.winner,
            out=self._out,
        )
