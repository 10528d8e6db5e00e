import pytest

from tests.games.tournament.rigged import (
    HEAD_TO_HEAD,
    HI_LO,
    MY_PACK,
    SHOOT_OUT,
    call,
    dealing,
    of,
    play,
    rigged,
    tournament,
)
from tests.support import deck_of
from trumps.games.tournament.rules.events import Began, PegsWon, Spun
from trumps.games.tournament.rules.final import hand_sizes
from trumps.games.tournament.rules.moves import Call, Spin
from trumps.games.tournament.rules.state import State


def test_the_spinner_picks_the_first_turn_and_a_bar_has_nine_pegs():
    match = rigged("tournament", deck_of(A=range(9)), 3, spins=[2])
    assert match.position.prompts == {2: [Spin()]}
    assert match.view(None).scores.bar == 9


@pytest.mark.parametrize(
    ("game", "category", "pegs", "turn"),
    [
        (SHOOT_OUT, "B", (1, 0), 0),
        (SHOOT_OUT, "A", (0, 1), 1),
        (HEAD_TO_HEAD, "A", (0, 1), 1),
        (MY_PACK, "A", (0, 2), 1),
    ],
)
def test_the_winner_gets_the_pegs_and_only_a_win_keeps_the_turn(game, category, pegs, turn):
    match = tournament((0, 0), dealing([(1, 9)] * 3, [(9, 1)] * 3))
    play(match, Spin(), game)
    while match.state.mini:
        call(match, category)
    assert (match.state.pegs, match.to_act) == (pegs, [turn])


@pytest.mark.parametrize(
    ("ways", "pegs", "turn"),
    [(["lower"], 0, 1), (["higher", "lower"], 1, 1), (["higher"] * 2, 2, 0)],
)
def test_hi_lo_pays_for_each_right_guess_and_a_wrong_one_loses_the_turn(ways, pegs, turn):
    match = tournament((0, 0, 0))
    play(match, Spin(), HI_LO)
    for way in ways:
        play(match, {"guess": way, "category": "A"})
    assert match.state == State(pegs=(pegs, 0, 0), turn=turn, spins=1)


@pytest.mark.parametrize(("category", "turn"), [("B", 0), ("A", 1)])
def test_a_spun_starter_does_not_take_the_turn(category, turn):
    match = tournament((0, 0, 0), starter="spin")
    play(match, Spin(), SHOOT_OUT, 2)
    assert match.to_act == [2]
    call(match, category)
    assert match.to_act == [turn]


@pytest.mark.parametrize("bar", [9, 10])
def test_a_bar_holds_no_more_and_the_final_follows_at_once(bar):
    match = tournament((2, bar - 1), dealing([(1, 1)] * 3, [(9, 9)] * 3, spare=20), pegs=bar)
    play(match, Spin(), MY_PACK)
    call(match, "A")
    call(match, "A")
    events = call(match, "A", 0)
    assert of(PegsWon, events) == [PegsWon(1, 1, bar, True)]
    assert of(Began, events) == [Began("final", 1, 0)]
    assert match.to_act == [1]


def final(pegs, deck=None, dealt_first=0):
    """Seat 0 fills its bar with the first guess of a Hi-Lo."""
    match = tournament((pegs[0] - 1, *pegs[1:]), deck, pegs=pegs[0])
    play(match, Spin(), HI_LO)
    play(match, {"guess": "higher", "category": "A"}, dealt_first)
    assert match.state.mini.game == "final"
    return match


@pytest.mark.parametrize(
    ("pegs", "cards"),
    [
        ((9, 4, 0), [9, 4, 1]),
        ((9, 8, 8, 6, 2), [6, 5, 5, 4, 3]),
        ((9, 5, 5, 5, 5, 5), [5, 4, 4, 4, 4, 4]),
    ],
)
def test_the_finals_deal_from_thirty_cards(pegs, cards):
    assert [len(hand) for hand in final(pegs).state.mini.hands] == cards


@pytest.mark.parametrize(
    ("pegs", "deck", "cards"),
    [
        ((9, 8, 8, 5), 30, [9, 8, 8, 5]),
        ((9, 8, 8, 6), 99, [6, 5, 5, 4]),
        ((9, 8, 8, 5, 0), 31, [9, 8, 8, 5, 1]),
        ((9, 8, 8, 5, 0), 30, [6, 5, 5, 4, 3]),
        ((9, 5, 5, 5, 5, 5), 31, [6, 5, 5, 5, 5, 5]),
        ((9, 8), 6, [3, 2]),
        ((9, 8, 7, 6, 5, 0), 18, [5, 4, 3, 2, 1, 1]),
    ],
)
def test_the_finals_deal_at_its_limits(pegs, deck, cards):
    assert hand_sizes(pegs, deck) == cards


def test_the_spinner_picks_who_is_dealt_to_first_and_the_most_pegs_calls():
    match = final((3, 2, 0), dealt_first=1)
    assert match.state.mini.hands == ((2, 4, 5), (0, 3), (1,))
    assert match.to_act == [0]


def test_the_final_discards_every_beaten_card_until_one_player_has_any():
    match = final((3, 2, 0))
    call(match, "A")
    assert match.state.mini.hands == ((3, 5), (4,), (2,))
    assert match.to_act == [2]
    call(match, "B")
    assert match.state.mini.hands == ((5,), (), (2,))
    assert match.rules.is_out(match.state, 1)
    call(match, "B")
    assert (match.outcome.winners, match.outcome.places) == ((2,), (2, 3, 1))


def test_players_knocked_out_by_one_trick_share_a_place():
    match = final((2, 0, 0, 0))
    call(match, "B")
    assert match.outcome.places == (1, 2, 2, 2)


def test_ties_in_the_final():
    match = final((3, 2, 0), dealing([(5, 5)] * 3, [(5, 5)] * 2, [(1, 1)], spare=3))
    assert of(Spun, call(match, "A", 1)) == [Spun("caller", (0, 1), 1)]
    assert match.state.mini.hands == ((0, 3, 5), (1, 4), ())
    assert match.position.prompts == {1: [Call("A"), Call("B")]}

    call(match, "A", 0)
    assert match.position.prompts == {0: [Call("B")]}

    assert of(Spun, call(match, "B", 1)) == [Spun("winner", (0, 1), 1)]
    assert match.state.mini.hands == ((3, 5), (4, 1), ())
    assert match.position.prompts == {1: [Call("A"), Call("B")]}
