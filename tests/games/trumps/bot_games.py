"""Games under every house rule, for the tests of what bots know."""

from random import Random

import trumps
from tests.support import deck_of

HOUSE_RULES = {
    "preset": ["standard", "classic"],
    "cards": [None, None, 11],
    "missing": ["lowest", "tie", "skip", "pass"],
    "pick_from": [1, 1, 3, 5],
    "tie": ["middle", "playoff"],
    "won_cards": ["hand", "hand", "hand", "score"],
    "pickup": ["ordered", "shuffled"],
    "crowd": ["off", "off", "quiz"],
    "special": ["none", "supertrump", "mini"],
    "penalty_cards": [False, True],
    "bidding": [False, False, True],
    "repeat": ["allowed", "forbidden", "penalty"],
    "second_call": [[], [0, 1]],
    "may_repeat": [[], [1]],
    "smallest": [False, True],
}


def made_up_deck(seed, cards=30, categories="ABCDE", values=range(40)):
    random = Random(seed)
    return deck_of(**{name: random.choices(values, k=cards) for name in categories})


def any_game(seed, **fixed):
    """A short game on a deck full of ties and gaps, under house rules drawn at random."""
    random = Random(seed)
    rules = {name: random.choice(values) for name, values in HOUSE_RULES.items()}
    rules |= {"rounds": 25, "first": "random"} | fixed
    deck = made_up_deck(seed, 14, "ABC", [1, 2, 3, 4, 5, 6, None])
    return trumps.new_game(deck, players=random.randint(2, 4), rules=rules, seed=seed)


def events_of(match):
    return [event for step in (match.opening, *match.steps) for event in step.events]


def at_random(match, seed):
    """Play on, stopping before each move to give the seat that makes it."""
    random = Random(seed)
    while not match.over:
        seat = random.choice(match.to_act)
        yield seat
        match.play(random.choice(match.moves(seat)), seat)
