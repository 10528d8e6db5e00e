import pytest

import trumps
from tests.games.tournament.rigged import HEAD_TO_HEAD, MY_PACK, play, rigged, tournament
from tests.support import deck_of
from trumps.games.tournament.rules.moves import Call, Challenge, ChooseDeck, Guess, Spin


def its_move(match):
    return trumps.seat_bots(match, ["odds"] * match.rules.seats, seed=0).move().move


@pytest.mark.parametrize(
    ("columns", "rules", "category"),
    [
        ({"A": [8, 9, 1, 1, 1, 1], "B": [2, 1, 2, 2, 2, 2]}, {}, "B"),
        ({"A": [9, 1, 9, 1, 1, 1], "B": [9, 1, 1, 1, 1, 1]}, {}, "B"),
        ({"A": [9, 1, 1, 1, 1, 1], "B": [9, 1, 1, 1, 1, 1]}, {}, "A"),
        ({"A": [9, 1, 1, 1, 1, 1], "B": [1, 9, 9, 9, 9, 9]}, {"smallest": True}, "B"),
    ],
)
def test_it_calls_as_the_yardstick_does(columns, rules, category):
    assert its_move(rigged("shoot-out", deck_of(**columns), **rules)) == Call(category)


def test_it_makes_the_safest_guess_and_leaves_out_the_cards_that_are_turned():
    match = rigged("hi-lo", deck_of(A=[3, 1, 2, 4, 5], B=[9, 2, 1, 1, 3]), 1)
    assert its_move(match) == Guess("lower", "B")
    assert its_move(match) == Guess("lower")


def test_it_chooses_the_deck_in_which_every_card_has_a_strength():
    ranked, rounded = deck_of(A=range(6), B=range(6)), deck_of(A=range(6), B=range(6, 0, -1))
    assert its_move(rigged("my-pack", [ranked, rounded, ranked])) == ChooseDeck(1)


@pytest.mark.parametrize(("game", "opponent"), [(MY_PACK, 2), (HEAD_TO_HEAD, 3)])
def test_it_keeps_pegs_from_the_leader(game, opponent):
    match = tournament((0, 4, 7, 1))
    play(match, Spin(), game)
    assert its_move(match) == Challenge(opponent)
