from random import Random

import pytest

import trumps
from tests.support import deck_of
from trumps.catalog import GAMES
from trumps.games.quartets.bots.notes import Notes
from trumps.games.quartets.rules.pieces import Answered, Ask


def deduced(match, seat):
    notes = Notes(match.rules)
    for step in match.steps:
        for event in step.events:
            if isinstance(event, Answered):
                notes.hear(event)
    return notes.chances(match.view(seat))


def test_a_card_that_nobody_named_is_found_by_elimination():
    rules = GAMES["quartets"].set_up({}, [deck_of(Speed=range(12))], 4)
    match = trumps.Match(rules, deal=((0, 4, 8), (1, 5, 9), (2, 3, 6), (7, 10, 11)))
    match.play(Ask(3, 2))
    match.play(Ask(1, 4))
    match.play(Ask(2, 0))
    # Seat 0 holds one of cards 0 to 3, and seat 2 can see that it is 0 or 1. So does seat 1,
    # who asked for 0 and so must have 1.
    chances = deduced(match, 2)
    assert chances[1][1] == pytest.approx(1)
    assert chances[0][0] == pytest.approx(1)


@pytest.mark.parametrize(("game", "players"), [("quartets", 3), ("quintets", 4), ("quartets", 8)])
def test_the_truth_is_never_ruled_out(game, players):
    match, random = trumps.new_game(game=game, players=players, seed=1), Random(1)
    while not match.over and len(match.steps) < 150:
        chances = deduced(match, 0)
        for seat, hand in enumerate(match.state.hands[1:], start=1):
            for card in hand:
                assert chances[card][seat] > 1e-6
                assert sum(chances[card].values()) == pytest.approx(1)
        match.play(random.choice(match.moves()))


def test_memory_beats_two_random_bots_four_times_in_five():
    wins = 0
    for seed in range(30):
        bots = ["memory" if seat == seed % 3 else "random" for seat in range(3)]
        match = trumps.new_game(game="quartets", seed=seed)
        wins += trumps.seat_bots(match, bots, seed=seed).play_on().winners == (seed % 3,)
    assert wins >= 24


@pytest.mark.parametrize(("game", "players"), [("quartets", 4), ("quartets", 8), ("quintets", 6)])
def test_the_usual_bots_do_not_ask_each_other_the_same_for_ever(game, players):
    for seed in range(3):
        match = trumps.new_game(game=game, players=players, seed=seed)
        bots = trumps.seat_bots(match, [GAMES[game].usual_opponent] * players, seed=seed)
        while not match.outcome:
            bots.move()
            assert len(match.steps) < 400
