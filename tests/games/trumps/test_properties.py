"""Random decks, with the options in any combination."""

from random import Random

from hypothesis import assume, given, settings
from hypothesis import strategies as st

import trumps
from tests.games.test_every_game import names_for, random_play
from tests.games.trumps.kit import KIT
from trumps.core.deck import Card, Category, Deck
from trumps.core.options import describe
from trumps.games.trumps.rules.options import PRESETS, TRICK_LIMIT, TrumpsOptions
from trumps.records.replay import replay


def random_deck(random):
    categories = [
        Category(name, better=random.choice(["higher", "lower"]), extra=name == "D")
        for name in "ABCD"[: random.randint(1, 4)]
    ]
    figures = random.choice([[1, 2], [1, 2, 3, None], [None, None, 0], range(-50, 50)])
    cards = [
        Card(
            f"Card {random.randrange(40)}",
            {category.name: random.choice(figures) for category in categories},
            role=random.choice([None] * 20 + ["supertrump", "super", "mini"]),
            text={"A": "High"} if number == 0 else {},
        )
        for number in range(random.randint(4, 24))
    ]
    prompts = random.choice([(), ("Bark",)])
    return Deck(categories=tuple(categories), cards=tuple(cards), prompts=prompts)


def random_value(about, seats, random):
    """By the option's kind, so that a new option is tried without being listed here."""
    return {
        "choice": lambda: random.choice(list(about.choices)),
        "flag": lambda: random.random() < 0.7,
        "number": lambda: about.least + random.randrange(14),
        "seat": lambda: random.choice(["random", *range(seats)]),
        "seats": lambda: random.sample(range(seats), random.randint(1, seats)),
        "per_seat": lambda: random.choices([0, 0, 1, 2], k=seats),
        "categories": lambda: ["A"],
        "words": lambda: {"High": 2},
    }[about.kind]()


@settings(max_examples=400)
@given(st.integers(0, 2**32))
def test_every_game_ends_with_every_card_in_one_place_and_replays(seed):
    random = Random(seed)
    seats = random.randint(2, 8)
    rules = {"preset": random.choice(PRESETS).name} | {
        name: random_value(option.about, seats, random)
        for name, option in describe(TrumpsOptions).items()
        if random.random() < 0.5
    }
    try:
        match = trumps.new_game(random_deck(random), players=seats, rules=rules, seed=seed)
    except trumps.SetupError:
        assume(False)
    KIT.check_pieces(match)
    names = names_for(match.rules, 0)
    for position in random_play(match, random):
        KIT.check_pieces(match)
        assert bool(position.prompts) != match.over
        assert all(position.prompts.values())
        assert match.state.tricks <= (match.rules.options.rounds or TRICK_LIMIT)
        for event in match.steps[-1].events:
            line = match.rules.tell(event, names)
            assert bool(line) != isinstance(event, match.rules.silent_events)
            assert "None" not in line
    assert bool(match.outcome.winners) != match.outcome.unfinished
    assert replay(trumps.record(match)).state == match.state
