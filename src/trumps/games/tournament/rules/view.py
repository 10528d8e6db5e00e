"""What one seat knows."""

from msgspec import Struct

from trumps.games.tournament.rules.programme import GameName
from trumps.games.tournament.rules.setup import Setup
from trumps.games.tournament.rules.state import Mini, Phase


class Directions(Struct, frozen=True):
    """How one deck is played at this table."""

    categories: tuple[str, ...]
    lower_wins: tuple[str, ...]


class MiniView(Struct, frozen=True, kw_only=True):
    game: GameName
    phase: Phase
    starter: int
    caller: int
    deck: int | None
    hands: tuple[tuple[int | None, ...], ...]
    """Each from the top. A card is `None` unless it has been shown, or is your own top card."""
    discarded: tuple[int, ...]
    playing: tuple[int, ...]
    barred: tuple[str, ...]
    category: str | None
    winner: int | None


class Scores(Struct, frozen=True):
    pegs: tuple[int, ...]
    bar: int
    turn: int
    spins: int


class TournamentView(Struct, frozen=True):
    seat: int | None
    decks: tuple[Directions, ...]
    mini: MiniView | None
    """None while someone is to spin."""
    scores: Scores | None
    """None in a mini-game that is played alone."""
    opening: bool = False
    """Whether the spinner has yet to pick who begins."""


def view(
    setup: Setup, seat: int | None, mini: Mini | None, scores: Scores | None, opening: bool
) -> TournamentView:
    decks = tuple(Directions(each.categories, each.lower_wins) for each in setup.comparisons)
    inner = _mini_view(mini, seat) if mini and not opening else None
    return TournamentView(seat, decks, inner, scores, opening)


def _mini_view(mini: Mini, seat: int | None) -> MiniView:
    known = {*mini.shown, *(() if seat is None else mini.hands[seat][:1])}
    return MiniView(
        game=mini.game,
        phase=mini.phase,
        starter=mini.starter,
        caller=mini.caller,
        deck=mini.deck,
        hands=tuple(tuple(card if card in known else None for card in hand) for hand in mini.hands),
        discarded=mini.discarded,
        playing=mini.playing,
        barred=mini.barred,
        category=mini.category,
        winner=mini.winner,
    )
