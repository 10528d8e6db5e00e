"""Random decks, with the options in any combination."""

from itertools import islice
from random import Random

from hypothesis import assume, given, settings
from hypothesis import strategies as st

import trumps
from tests.games.test_every_game import names_for, random_play, received
from tests.games.trumps.kit import KIT
from tests.games.trumps.random_games import random_deck, random_rules
from trumps.games.trumps.rules.options import TRICK_LIMIT
from trumps.records.replay import replay


@settings(max_examples=400)
@given(st.integers(0, 2**32))
def test_every_game_ends_with_every_card_in_one_place_and_replays(seed):
    random = Random(seed)
    seats = random.randint(2, 8)
    rules = random_rules(seats, random)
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


@settings(max_examples=60)
@given(st.integers(0, 2**32))
def test_a_guess_looks_like_the_real_game_under_any_rules(seed):
    random = Random(seed)
    seats = random.randint(2, 8)
    rules = random_rules(seats, random)
    try:
        match = trumps.new_game(random_deck(random), players=seats, rules=rules, seed=seed)
    except trumps.SetupError:
        assume(False)
    seat = random.choice([None, *range(seats)])
    for position in islice(random_play(match, random), 100):
        if position.outcome or random.random() < 0.2:
            guess = match.determinize(seat, seed)
            KIT.check_guess(guess)
            assert received(guess.position, (), seat) == received(position, (), seat)
