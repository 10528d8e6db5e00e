"""Any mini-game, whether it is played alone or inside the Tournament."""

from collections.abc import Sequence

from trumps.core.rules import Move
from trumps.core.words import unknown
from trumps.games.tournament.rules import duels, final, hi_lo, shoot_out
from trumps.games.tournament.rules.events import Began
from trumps.games.tournament.rules.moves import Call, Challenge, ChooseDeck, Guess, Spin
from trumps.games.tournament.rules.programme import GameName
from trumps.games.tournament.rules.setup import Host, Setup
from trumps.games.tournament.rules.state import Mini

_BEGIN = {
    "my-pack": duels.begin_my_pack,
    "head-to-head": duels.begin_head_to_head,
    "shoot-out": shoot_out.begin,
    "hi-lo": hi_lo.begin,
}
_CALL = {
    "my-pack": duels.call,
    "head-to-head": duels.call,
    "shoot-out": shoot_out.call,
    "final": final.call,
}
_DUE = {
    "opening": "a spin",
    "deck": "a choice of deck",
    "opponent": "a choice of opponent",
    "calling": "a call",
    "guessing": "a guess",
}


def begin(host: Host, game: GameName, starter: int, pegs: int) -> Mini:
    host.announce(Began(game, starter, pegs))
    hands = ((),) * host.setup.seats
    mini = Mini(game=game, phase="deck", starter=starter, caller=starter, hands=hands)
    return _BEGIN[game](host, mini)


def prompts(setup: Setup, mini: Mini) -> dict[int, Sequence[Move]]:
    match mini.phase:
        case "opening":
            return {mini.caller: [Spin()]}
        case "deck":
            return {mini.caller: [ChooseDeck(deck) for deck in range(len(setup.decks))]}
        case "opponent":
            return {mini.caller: [Challenge(seat) for seat in duels.opponents(mini)]}
        case "calling":
            categories = setup.comparisons[mini.pack].categories
            return {mini.caller: [Call(name) for name in categories if name not in mini.barred]}
        case "guessing":
            return {mini.caller: hi_lo.guesses(setup, mini)}
        case "over":
            return {}


def play(host: Host, mini: Mini, move: Move) -> Mini:
    match move:
        case Spin():
            return begin(host, mini.game, host.spin_for_seat("starter"), pegs=0)
        case ChooseDeck(deck):
            return duels.choose_deck(host, mini, deck)
        case Challenge(opponent):
            return duels.challenge(host, mini, opponent)
        case Call(category):
            return _CALL[mini.game](host, mini, category)
    assert isinstance(move, Guess)
    return hi_lo.guess(host, mini, move)


def as_listed(mini: Mini, move: Move) -> Move:
    return Guess(move.way) if isinstance(move, Guess) and move.category == mini.category else move


def refusal(setup: Setup, mini: Mini, move: Move) -> str:
    match move, mini.phase:
        case ChooseDeck(), "deck":
            return f"The decks are numbered from 0 to {len(setup.decks) - 1}."
        case Challenge(), "opponent":
            return "The opponent must be one of the other players."
        case Call(name), "calling" if name in mini.barred:
            return f"{name} was a tie, so it is barred until a card is discarded."
        case Guess(), "guessing" if mini.category is not None:
            return f"The second guess stays with {mini.category}."
        case Guess(_, None), "guessing":
            return "The first guess needs a category."
        case Guess(_, name), "guessing" if name in setup.comparisons[mini.pack].categories:
            return f"The card has no number for {name}."
        case (Call(name), "calling") | (Guess(_, name), "guessing"):
            return unknown("category", str(name), setup.comparisons[mini.pack].categories)
    return f"The game waits for {_DUE[mini.phase]}."


def is_out(mini: Mini, seat: int) -> bool:
    return mini.phase in ("calling", "guessing") and not mini.hands[seat]


def summary(mini: Mini) -> dict[str, object]:
    return {"mini_game": mini.game, "deck": mini.deck, "hands": mini.hands}
