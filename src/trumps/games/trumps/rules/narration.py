"""Each event as a sentence, for the table, the terminal and screen readers."""

from trumps.core.comparison import MISSING
from trumps.core.names import Names
from trumps.core.rules import Event
from trumps.core.words import counted, listed
from trumps.games.trumps.rules import events as e
from trumps.games.trumps.rules.setup import Setup
from trumps.games.trumps.rules.state import Question, Trick

_ROLES = {
    "supertrump": "is the Supertrump: it beats everything except an A card",
    "super": "is the Super card: it knocks out the Mini",
    "mini": "is the Mini: it wins any trick unless the Super card shows",
}
_TALK = {None: "", "confident": ", sounding very sure", "hesitant": ", sounding unsure"}
_NO_WINNER = {
    "all_wrong": "Nobody got it",
    "split": "The vote is split",
    "no_votes": "Nobody got a vote",
    "time_up": "Time is up",
}


def tell(setup: Setup, event: Event, names: Names) -> str:
    deck = setup.deck
    match event:
        case e.Called(seat, category, _, figure, talk):
            label = deck.category(category).label
            return f"{names.does(seat, 'call')} {label}: {figure}{_TALK[talk]}."
        case e.Shown(trick):
            return ("Playoff! " if trick.playoff else "") + _verdict(setup, trick)
        case e.Won(seat, shown, middle):
            more = f", and {middle} from the middle" if middle else ""
            return f"{names.does(seat, 'win')} {counted(shown, 'card')}{more}."
        case e.Tied(_, middle):
            return f"{counted(middle, 'card')} now wait in the middle."
        case e.MiddleTaken(seat, middle):
            return f"{names.does(seat, 'take')} the {counted(middle, 'card')} in the middle."
        case e.KnockedOut(seats):
            return f"{names.does(seats, 'are')} out of cards."
        case e.Dealt(_, aside, first):
            sitting_out = f", with {aside} set aside" if aside else ""
            return f"The cards are dealt{sitting_out}. {names.does(first, 'call')} first."
        case e.RoleNamed(role, card):
            return f"{deck.cards[card].name} {_ROLES[role]}."
        case e.BidsShown(bids):
            each = (f"{bid} for {names.of(seat)}" for seat, bid in enumerate(bids))
            return f"The bids are {listed(each)}."
        case e.PenaltyFired(seat, card, taken):
            each = (f"{counted(n, 'card')} from {names.of(giver)}" for giver, n in taken.items())
            return f"{card.capitalize()} card! {names.does(seat, 'take')} {listed(each)}."
        case e.CallVoid(category, seat, passed):
            then = f"The call passes to {names.of(seat)}"
            then = then if passed else f"{names.does(seat, 'call')} again"
            return f"A card has no {deck.category(category).label}, so it is barred. {then}."
        case e.RepeatCharged(seat):
            return f"{names.does(seat, 'lose')} a point for repeating the category."
        case e.CallKept(seat):
            return f"Second call: {names.of(seat)} may call once more."
        case e.StopSet(by, bids_void):
            why = "Time is up" if by == "clock" else "Agreed"
            void = " Bids are void." if bids_void else ""
            return f"{why}: this trick is the last, and most cards wins.{void}"
    return _challenge(setup, event, names)


def question_text(setup: Setup, question: Question) -> str:
    label = setup.deck.category(question.category).label
    return f"Which has the {'lowest' if question.lowest else 'highest'} {label}?"


def _challenge(setup: Setup, event: Event, names: Names) -> str:
    match event:
        case e.QuizSet(crowd, question):
            asked = question_text(setup, question)
            return f"Three's a crowd! {names.does(crowd, 'face')} a question. {asked}"
        case e.TaskSet(crowd, prompt):
            return f"Three's a crowd! {names.does(crowd, 'face')} a task: {prompt}"
        case e.WrongAnswer(seat):
            return f"{names.does(seat, 'are')} wrong."
        case e.ChallengeEnded(winner, how, answer):
            right = "" if answer is None else f" It is {setup.deck.cards[answer].name}."
            if winner is None:
                return f"{_NO_WINNER[how]}, so the cards decide.{right}"
            if how == "vote":
                return f"{names.does(winner, 'win')} the vote."
            return f"{names.does(winner, 'are')} right!{right}"
    return ""


def _verdict(setup: Setup, trick: Trick) -> str:
    deck = setup.deck
    category = deck.category(trick.category)
    best = [trick.cards[seat] for seat in trick.best]
    winners = listed(deck.cards[card].name for card in best)
    if setup.comparison.ranks[category.name][best[0]] == MISSING and len(best) > 1:
        by_value = f"A tie: {winners} have no {category.label}."
    else:
        end = "lowest" if category.name in setup.comparison.lower_wins else "highest"
        figure = f"the {end} {category.label}, {deck.cards[best[0]].figure(category)}"
        by_value = f"A tie: {winners} share {figure}." if best[1:] else f"{winners} has {figure}."
    match trick.why:
        case "value":
            return by_value
        case "supertrump":
            return f"Supertrump! {winners} wins whatever the figures."
        case "a_card" if len(best) == 1:
            return f"The Supertrump falls to an A card: {winners} is {deck.code(best[0])}."
        case "a_card":
            return f"The Supertrump falls, and only A cards count. {by_value}"
        case "mini":
            return f"The Mini! {winners} wins whatever the figures."
        case "mini_out":
            rest = f" {by_value}" if len(trick.cards) > 2 else ""
            return f"The Super card knocks out the Mini.{rest}"
        case "missing":
            return f"A card has no {category.label}, so the trick is a tie."
        case "barred":
            return "Every category is barred, so the trick is a tie."
