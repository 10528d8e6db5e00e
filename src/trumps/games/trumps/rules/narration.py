"""Each event as a sentence, for the table, the terminal and screen readers.

A category's label is any phrase that someone typed, such as "Grows up in". So it heads a sentence
or is quoted, and never stands as a noun.
"""

from trumps.core.deck_words import card_name, label_of, read_out
from trumps.core.messages import Message, all_of, msg, plural, sentences
from trumps.core.names import Names
from trumps.core.narration import knocked_out
from trumps.core.rules import Event
from trumps.games.trumps.rules import challenge_narration, verdicts
from trumps.games.trumps.rules import events as e
from trumps.games.trumps.rules.setup import Setup

SILENT = (e.BidMade, e.Picked, e.Voted, e.PenaltyTaken)


def sentence(setup: Setup, event: Event, names: Names) -> Message | None:
    opening, said = exclamation(event), account(setup, event, names)
    return sentences(opening, said) if opening else said


def exclamation(event: Event) -> Message | None:
    """What is cried out before the event is told."""
    match event:
        case e.Shown(trick):
            return verdicts.exclamation(trick)
        case e.PenaltyFired(card=card):
            return msg("Red card!") if card == "red" else msg("Yellow card!")
        case e.QuizSet() | e.TaskSet():
            return msg("Three's a crowd!")
    return None


def account(setup: Setup, event: Event, names: Names) -> Message | None:
    match event:
        case e.Called():
            return _called(setup, event, names)
        case e.Shown(trick):
            return verdicts.verdict(setup, trick)
        case e.Won():
            return _won(event, names)
        case e.Tied(_, middle):
            return plural(
                "{count} card now waits in the middle.",
                "{count} cards now wait in the middle.",
                middle,
            )
        case e.MiddleTaken(seat, middle):
            return names.plural(
                seat,
                "You take the {count} card in the middle.",
                "You take the {count} cards in the middle.",
                "{name} takes the {count} card in the middle.",
                "{name} takes the {count} cards in the middle.",
                count=middle,
            )
        case e.KnockedOut(seats):
            return knocked_out(seats, names)
        case e.Dealt():
            return _dealt(event, names)
        case e.RoleNamed():
            return _role_named(setup, event)
        case e.BidsShown(bids):
            return _bids_shown(bids, names)
        case e.PenaltyFired():
            return _penalty_fired(event, names)
        case e.CallVoid():
            return _call_void(setup, event, names)
        case e.RepeatCharged(seat):
            return names.msg(
                seat,
                "You lose a point for repeating the category.",
                "{name} loses a point for repeating the category.",
            )
        case e.CallKept(seat):
            return names.msg(
                seat,
                "Second call: you may call once more.",
                "Second call: {name} may call once more.",
            )
        case e.StopSet(by, bids_void):
            return sentences(
                msg("Time is up: this trick is the last, and most cards wins.")
                if by == "clock"
                else msg("Agreed: this trick is the last, and most cards wins."),
                msg("Bids are void.") if bids_void else None,
            )
    return challenge_narration.account(setup, event, names)


def _called(setup: Setup, event: e.Called, names: Names) -> Message:
    deck, unit = setup.deck, setup.deck.category(event.category).unit
    figure = read_out(deck.translations, event.figure, event.value, unit)
    call = {"category": label_of(deck, event.category), "figure": figure}
    if event.talk == "confident":
        return names.msg(
            event.seat,
            "You call “{category}”: {figure}, sounding very sure.",
            "{name} calls “{category}”: {figure}, sounding very sure.",
            **call,
        )
    if event.talk == "hesitant":
        return names.msg(
            event.seat,
            "You call “{category}”: {figure}, sounding unsure.",
            "{name} calls “{category}”: {figure}, sounding unsure.",
            **call,
        )
    return names.msg(
        event.seat,
        "You call “{category}”: {figure}.",
        "{name} calls “{category}”: {figure}.",
        **call,
    )


def _won(event: e.Won, names: Names) -> Message:
    count, middle, name = event.shown, event.middle, names.name(event.seat)
    if names.is_you(event.seat):
        if not middle:
            return plural("You win {count} card.", "You win {count} cards.", count)
        return plural(
            "You win {count} card, and {middle} from the middle.",
            "You win {count} cards, and {middle} from the middle.",
            count,
            middle=middle,
        )
    if not middle:
        return plural("{name} wins {count} card.", "{name} wins {count} cards.", count, name=name)
    return plural(
        "{name} wins {count} card, and {middle} from the middle.",
        "{name} wins {count} cards, and {middle} from the middle.",
        count,
        name=name,
        middle=middle,
    )


def _dealt(event: e.Dealt, names: Names) -> Message:
    return sentences(
        plural(
            "The cards are dealt, with {count} set aside.",
            "The cards are dealt, with {count} set aside.",
            event.aside,
        )
        if event.aside
        else msg("The cards are dealt."),
        names.msg(event.caller, "You call first.", "{name} calls first."),
    )


def _role_named(setup: Setup, event: e.RoleNamed) -> Message:
    card = card_name(setup.deck, event.card)
    match event.role:
        case "supertrump":
            return msg("{card} is the Supertrump: it beats everything except an A card.", card=card)
        case "super":
            return msg("{card} is the Super card: it knocks out the Mini.", card=card)
        case "mini":
            return msg(
                "{card} is the Mini: it wins any trick unless the Super card shows.", card=card
            )


def _bids_shown(bids: tuple[int, ...], names: Names) -> Message:
    each = (
        names.msg(seat, "{bid} for you", "{bid} for {name}", bid=bid)
        for seat, bid in enumerate(bids)
    )
    return msg("The bids are {bids}.", bids=all_of(each))


def _penalty_fired(event: e.PenaltyFired, names: Names) -> Message:
    taken = all_of(
        plural("{count} card from you", "{count} cards from you", count)
        if names.is_you(giver)
        else plural(
            "{count} card from {name}", "{count} cards from {name}", count, name=names.name(giver)
        )
        for giver, count in event.taken.items()
    )
    return names.msg(event.seat, "You take {taken}.", "{name} takes {taken}.", taken=taken)


def _call_void(setup: Setup, event: e.CallVoid, names: Names) -> Message:
    if event.passed:
        then = names.msg(event.caller, "The call passes to you.", "The call passes to {name}.")
    else:
        then = names.msg(event.caller, "You call again.", "{name} calls again.")
    label = label_of(setup.deck, event.category)
    return sentences(
        msg("{category}: a card has no figure, so this category is barred.", category=label), then
    )
