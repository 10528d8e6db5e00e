"""Small games of Trumps, written as the values in each hand from the top."""

from msgspec.structs import replace

from tests.support import deck_of
from trumps.catalog import find_game
from trumps.core.chance import RandomChance
from trumps.core.match import Match
from trumps.core.names import Names

NAMES = Names(["Ann", "Bob", "Cy", "Di", "Ed", "Flo"])


def dealt(deck, deal, seed=0, **rules):
    return Match(find_game("trumps").set_up(rules, [deck], len(deal)), RandomChance(seed), deal)


def table(*hands, spare=(), prompts=(), roles=None, **rules):
    """One category, Speed. Cards are numbered as written, and `spare` ones sit out."""
    values, deal = [], []
    for hand in hands:
        deal.append([])
        for value in hand:
            deal[-1].append(value if isinstance(value, str) else len(values))
            values += [] if isinstance(value, str) else [value]
    deck = deck_of(Speed=[*values, *spare])
    cards = tuple(replace(card, role=(roles or {}).get(n)) for n, card in enumerate(deck.cards))
    return dealt(replace(deck, cards=cards, prompts=prompts), deal, **rules)


def call(match, times=1):
    for _ in range(times):
        events = match.play({"call": "Speed"})
    return events


def values(match, cards):
    deck = match.rules.decks[0]
    return [card if isinstance(card, str) else deck.cards[card].values["Speed"] for card in cards]


def hands(match):
    return [values(match, hand) for hand in match.state.hands]


def told(match, events):
    return " ".join(filter(None, (match.rules.tell(event, NAMES) for event in events)))
