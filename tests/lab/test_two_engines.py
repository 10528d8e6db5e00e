"""The kernel against the readable engine, which is the truth."""

import random

import numpy as np
import pytest
from msgspec.structs import replace

from tests.support import deck_of
from trumps.core.errors import SetupError
from trumps.games.trumps.kernel import draws, general, routing
from trumps.games.trumps.kernel.game import LOGGED, set_up
from trumps.games.trumps.kernel.plan import NOBODY, Plan
from trumps.games.trumps.kernel.tally import Tally
from trumps.games.trumps.rules.events import Shown, Tied, Won
from trumps.games.trumps.rules.options import TrumpsOptions
from trumps.games.trumps.rules.penalty_cards import PENALTY_CARDS
from trumps.lab import readable
from trumps.lab.simulating import set_up as set_up_rules

VALUES = {
    "leftovers": ["deal"],
    "cards": [5, 9],
    "first": [1, "random"],
    "repeat": ["allowed", "penalty"],
    "flip": [["C0"]],
    "smallest": [True],
    "extras": [True],
    "missing": ["tie", "skip", "pass"],
    "words": [{"Lots": 3}],
    "pick_from": [2, 3, 20],
    "tie": ["playoff"],
    "won_cards": ["score"],
    "pickup": ["shuffled"],
    "special": ["supertrump", "mini"],
    "penalty_cards": [True],
    "rounds": [1, 6, 40],
    "minutes": [1, 3],
    "extra_cards": [[2], [0, 3]],
    "may_repeat": [[0], [0, 1]],
    "second_call": [[1], [0, 1]],
}


def test_every_option_is_in_the_kernel_or_routed_to_the_readable_engine():
    routed = set(routing.READABLE_ONLY).union(*routing.READABLE_ONLY.values())
    assert set(TrumpsOptions.__struct_fields__) == routing.IN_THE_KERNEL | routed
    assert set(VALUES) == routing.IN_THE_KERNEL, "compare the engines under each kernel option"


@pytest.mark.parametrize(
    ("options", "bots", "compiled"),
    [
        ({}, ["odds", "random"], True),
        ({"crowd_on": "any", "bid_bonus": 1}, ["odds"], True),
        ({"crowd": "quiz"}, ["odds"], False),
        ({"bidding": True, "rounds": 5}, ["odds"], False),
        ({}, ["odds", "memory"], False),
    ],
)
def test_routing(options, bots, compiled):
    assert routing.kernel_plays(TrumpsOptions(**options), bots) == compiled


def awkward_deck(chance):
    """Small, with many ties and gaps, a word, and perhaps roles and an extra figure."""
    size, values = chance.randint(4, 22), [*range(chance.choice([2, 4, 30]))]
    values += [None] * chance.choice([0, 1, 3])
    deck = deck_of(**{f"C{n}": chance.choices(values, k=size) for n in range(chance.randint(1, 4))})
    cards = list(deck.cards)
    cards[1] = replace(cards[1], values=cards[1].values | {"C0": None}, text={"C0": "Lots"})
    for role in ("supertrump", "super", "mini"):
        if chance.random() < 0.4:
            card = chance.randrange(size)
            cards[card] = replace(cards[card], role=role)
    *official, last = deck.categories
    categories = (*official, replace(last, extra=bool(official) and chance.random() < 0.3))
    return replace(deck, cards=tuple(cards), categories=categories)


def table_with(chance, option, value):
    while True:
        chosen = {name: chance.choice(VALUES[name]) for name in VALUES if chance.random() < 0.25}
        try:
            seats = chance.choice([2, 2, 3, 3, 4, 5, 8])
            rules = routing.timed(
                set_up_rules(awkward_deck(chance), seats, chosen | {option: value})
            )
            bots = chance.choices(routing.KERNEL_BOTS, k=seats)
            return rules, bots, Plan.of(rules, bots)
        except SetupError:
            continue


def tricks_of(match):
    categories = match.rules.setup.comparison.categories
    events = [event for step in match.steps for event in step.events]
    shown = [event.trick for event in events if isinstance(event, Shown)]
    winners = [getattr(e, "seat", NOBODY) for e in events if isinstance(e, Won | Tied)]
    return [
        (categories.index(trick.category), list(trick.cards.values()), winner)
        for trick, winner in zip(shown, winners, strict=True)
    ]


def assert_same_game(rules, bots, plan, seed, number):
    games, ours, theirs = set_up(plan), Tally.empty(plan), Tally.empty(plan)
    general.play_games(games, ours, draws.run_key(seed), number, number + 1)
    game = games[0]
    if game["tricks"] > LOGGED:
        return 0
    match = readable.play_game(rules, plan, [*map(readable.find_bot, bots)], seed, number, theirs)
    for line, (category, cards, winner) in enumerate(tricks_of(match)):
        logged = game["log_cards"][line, : len(cards)].tolist()
        assert (game["log_category"][line], logged, game["log_winner"][line]) == (
            (category, cards, winner)
        ), f"trick {line + 1} under {rules.options}"
    for seat, hand in enumerate(match.state.hands):
        slots = (game["heads"][seat] + np.arange(game["counts"][seat])) & game["ring_mask"]
        held = [-PENALTY_CARDS[card] if card in PENALTY_CARDS else card for card in hand]
        assert game["hands"][slots, seat].tolist() == held
    assert tuple(game["penalties"][: rules.seats]) == match.state.penalties
    np.testing.assert_equal(ours._asdict(), theirs._asdict(), str(rules.options))
    return 1


@pytest.mark.parametrize(("option", "value"), [(o, v) for o in VALUES for v in VALUES[o]])
def test_the_engines_agree_trick_for_trick(option, value):
    chance = random.Random(f"{option} {value}")
    compared = 0
    while compared < 60:
        table, seed = table_with(chance, option, value), chance.randrange(1000)
        compared += sum(assert_same_game(*table, seed, number) for number in (0, 1, 2**32 + 5))


def test_one_game_leaves_nothing_behind_for_the_next():
    chance = random.Random(1)
    for _ in range(40):
        rules, bots, plan = table_with(chance, "rounds", 30)
        ours, theirs = general.play(plan, 4, range(8)), readable.play(rules, bots, 4, range(8))
        np.testing.assert_equal(ours._asdict(), theirs._asdict(), str(rules.options))
