import pytest
from msgspec.structs import replace

from tests.games.tournament.rigged import HI_LO, rigged
from tests.support import deck_of, run_trumps
from tests.terminal.playing import own_moves, play
from trumps.games.tournament.rules.moves import Call, Challenge, ChooseDeck, Guess, Spin

DECK = deck_of(Speed=range(9), Height=range(9))


@pytest.mark.parametrize("typed", ["2h", "2 H", "height higher", "hei hi"])
def test_a_spin_and_both_guesses_are_typed(typed):
    match = rigged("tournament", DECK, spins=[0, HI_LO])
    shown = play(match, "spin", typed, "h")
    assert own_moves(match)[1:] == [Spin(), Guess("higher", "Height"), Guess("higher")]
    assert "★ HI-LO ★" in shown
    assert "●●·······" in shown


@pytest.mark.parametrize("typed", ["2", "h", "2x", "height", "7h"])
def test_half_a_guess_gets_advice(typed):
    match = rigged("hi-lo", DECK, 1)
    assert "Type a " in play(match, typed).split("such as 2h.")[1]
    assert own_moves(match)[1:] == []


def test_a_deck_and_an_opponent_are_chosen_from_a_list():
    match = rigged("my-pack", [DECK, replace(DECK, name="[red]Cats")], 3)
    shown = play(match, "2", "cy", "speed")
    assert own_moves(match)[1:] == [ChooseDeck(1), Challenge(2), Call("Speed")]
    assert "2  [red]Cats" in shown


def test_bots_play_a_whole_tournament():
    done = run_trumps("play", "tournament", "--watch", "--bots", "random,odds", "--seed", 1)
    assert done.returncode == 0
    assert "wins the Tournament!" in done.stdout
