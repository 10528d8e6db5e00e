"""Each event as a sentence, for the table, the terminal and screen readers."""

from trumps.core.names import Names
from trumps.core.rules import Event
from trumps.core.words import counted, listed
from trumps.games.tournament.rules import events as e
from trumps.games.tournament.rules.programme import PROGRAMME
from trumps.games.tournament.rules.setup import Setup

_SPUN_FOR = {
    "turn": "to go first",
    "starter": "to start",
    "deal": "to be dealt to first",
    "caller": "to call",
    "winner": "to win the tie",
}


def tell(setup: Setup, event: Event, names: Names) -> str:
    match event:
        case e.Spun(wheel, _, landed):
            purpose = f" {_SPUN_FOR[wheel]}" if wheel in _SPUN_FOR else ""
            return f"The spinner picks {segment(setup, event, landed, names)}{purpose}."
        case e.Began(game, starter, _):
            title, line, _ = PROGRAMME[game]
            return f"{title}! {line} {names.does(starter, 'start')}."
        case e.DeckChosen(seat, deck):
            return f"{names.does(seat, 'choose')} {setup.decks[deck].name}."
        case e.Dealt(deck, counts, _):
            return f"{_shares(counts, names)}, from {setup.decks[deck].name}."
        case e.DuelBegan(caller, opponent):
            return f"{names.does(caller, 'duel')} {names.of(opponent)}."
        case e.Called(seat, deck, category, figure):
            return f"{names.does(seat, 'call')} {_label(setup, deck, category)}: {figure}."
        case e.Shown():
            return _verdict(setup, event)
        case e.Settled(winner, beaten):
            lost = f"{names.does(beaten, 'lose')} a card."
            return f"{lost} The tied cards stay on top." if winner is None else lost
        case e.Barred(deck, category):
            return f"{_label(setup, deck, category)} is barred until a card is discarded."
        case e.KnockedOut(seats):
            return f"{names.does(seats, 'are')} out of cards."
        case e.Redealt(seats):
            return f"{names.does(seats, 'get')} new cards."
        case e.Guessed(seat, deck, category, way):
            return f"{names.does(seat, 'say')} {way} for {_label(setup, deck, category)}."
        case e.Turned():
            return _turned(setup, event)
        case e.Ended("final", int(winner)):
            return f"{names.does(winner, 'win')} the Tournament!"
        case e.Ended(game, int(winner)):
            return f"{names.does(winner, 'win')} {PROGRAMME[game].title}!"
        case e.PegsWon(seat, pegs, total, full):
            then = "and the bar is full!" if full else f"making {total}."
            return f"{names.does(seat, 'get')} {counted(pegs, 'peg')}, {then}"
        case e.TurnGiven(seat, kept):
            passes = f"The turn passes to {names.of(seat)}."
            return f"{names.does(seat, 'keep')} the turn." if kept else passes
    return ""


def segment(setup: Setup, spun: e.Spun, choice: e.Segment, names: Names) -> str:
    """What one part of the spinner says."""
    if isinstance(choice, str):
        return PROGRAMME[choice].title
    return setup.decks[choice].name if spun.wheel == "deck" else names.of(choice)


def _label(setup: Setup, deck: int, category: str) -> str:
    return setup.decks[deck].category(category).label


def _shares(counts: tuple[int, ...], names: Names) -> str:
    dealt = {seat: count for seat, count in enumerate(counts) if count}
    if len(dealt) > 1 and len(set(dealt.values())) == 1:
        return f"{counted(max(counts), 'card')} each"
    return listed(f"{counted(count, 'card')} for {names.of(seat)}" for seat, count in dealt.items())


def _verdict(setup: Setup, shown: e.Shown) -> str:
    deck = setup.decks[shown.deck]
    category = deck.category(shown.category)
    best = [deck.cards[shown.cards[seat]] for seat in shown.best]
    cards = listed(card.name for card in best)
    if best[0].values.get(category.name) is None:
        return f"A tie: {cards} have no {category.label}."
    end = "lowest" if category.name in setup.comparisons[shown.deck].lower_wins else "highest"
    figure = f"the {end} {category.label}, {best[0].figure(category)}"
    return f"A tie: {cards} share {figure}." if best[1:] else f"{cards} has {figure}."


def _turned(setup: Setup, turned: e.Turned) -> str:
    deck = setup.decks[turned.deck]
    category = deck.category(turned.category)
    old, new = (deck.cards[card] for card in turned.cards[-2:])
    before, after = (card.values.get(category.name) for card in (old, new))
    if before is None or after is None:
        lacking = new if after is None else old
        return f"Right! {lacking.name} has no {category.label}, and that counts."
    if before == after:
        return f"Right! {new.name} has {new.figure(category)} too, and that counts."
    way = "higher" if after > before else "lower"
    verdict = "Right" if turned.right else "Wrong"
    return f"{verdict}! {new.name} has {new.figure(category)}, {way} than {old.figure(category)}."
