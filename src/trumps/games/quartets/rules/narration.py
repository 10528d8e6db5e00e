"""Each event as a sentence, for the table, the terminal and screen readers."""

from collections.abc import Callable

from trumps.core.deck import Deck
from trumps.core.messages import Message, msg, plural, sentences
from trumps.core.names import Names
from trumps.core.rules import Event
from trumps.games.quartets.rules.pieces import Answered, Asked, Dealt, Laid, TurnMoved


def sentence(
    event: Event, names: Names, size: int, deck: Deck, card_name: Callable[[int], Message]
) -> Message | None:
    match event:
        case Dealt(counts):
            return plural(
                "The cards are dealt: {count} family to collect.",
                "The cards are dealt: {count} families to collect.",
                sum(counts) // size,
            )
        case Asked(asker, asked, card):
            return _asked(asker, asked, card_name(card), names)
        case Answered(asker, asked, card, given=True):
            return _given(asked, asker, card_name(card), names)
        case Answered(asked=asked, card=card):
            return names.msg(
                asked,
                "You do not have {card}.",
                "{name} does not have {card}.",
                card=card_name(card),
            )
        case Laid(seat, family):
            return names.msg(
                seat,
                "You lay down {family}!",
                "{name} lays down {family}!",
                family=family.title(deck),
            )
        case TurnMoved(empty, seat):
            return sentences(
                names.msg(empty, "You have no cards left.", "{name} has no cards left."),
                names.msg(seat, "You ask next.", "{name} asks next."),
            )
    return None


def _asked(asker: int, asked: int, card: Message, names: Names) -> Message:
    name, other = names.name(asker), names.name(asked)
    if names.is_you(asker):
        return msg("You ask {name} for {card}.", name=other, card=card)
    if names.is_you(asked):
        return msg("{name} asks you for {card}.", name=name, card=card)
    return msg("{name} asks {other} for {card}.", name=name, other=other, card=card)


def _given(giver: int, taker: int, card: Message, names: Names) -> Message:
    name, other = names.name(giver), names.name(taker)
    if names.is_you(giver):
        return msg("You give {card} to {name}.", name=other, card=card)
    if names.is_you(taker):
        return msg("{name} gives {card} to you.", name=name, card=card)
    return msg("{name} gives {card} to {other}.", name=name, other=other, card=card)
