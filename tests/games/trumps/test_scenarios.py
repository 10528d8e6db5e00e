"""Faults that other card games have shipped."""

import pytest
from msgspec import json
from msgspec.structs import replace

import trumps
from tests.games.trumps.table import call, dealt, hands, table, values
from tests.support import deck_of
from trumps.core.codec import codec_for
from trumps.core.deck import Category
from trumps.core.position import Position


def test_tied_cards_go_to_the_next_winner():
    match = table([9, 5], [9, 2])
    call(match)
    assert values(match, match.state.middle) == [9, 9]
    call(match)
    assert hands(match) == [[9, 9, 5, 2], []]
    assert match.outcome.winners == (0,)


def test_the_last_card_can_be_called_after_two_ties():
    match = table([4, 6, 9], [4, 6, 1])
    call(match, 3)
    assert hands(match) == [[4, 4, 6, 6, 9, 1], []]


def test_a_beaten_card_joins_a_tie_in_the_middle():
    match = table([8, 1, 1], [8, 2, 1], [3, 7, 1])
    call(match)
    assert (values(match, match.state.middle), match.to_act) == ([8, 8, 3], [0])
    call(match)
    assert hands(match) == [[1], [1], [1, 8, 8, 3, 1, 2, 7]]


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize("other", [5, 5.0])
def test_equal_values_tie_whatever_the_code_or_seat(first, other):
    match = table([5, 1], [other, 2], first=first)
    call(match)
    assert (len(match.state.middle), match.to_act) == (2, [first])


def test_winning_with_the_last_card_is_not_being_out():
    match = table([7], [3, 8])
    call(match)
    assert (hands(match), match.to_act) == ([[7, 3], [8]], [0])


def test_tied_last_cards_are_a_draw():
    match = table([7], [7])
    call(match)
    assert (match.outcome.winners, match.to_act) == ((0, 1), [])


@pytest.mark.parametrize("cycle", [([1, 3], [2]), ([1, 2, 5], [3, 6, 4])])
def test_an_endless_game_is_unfinished_and_nobody_wins_it(cycle):
    match = table(*cycle)
    outcome = trumps.seat_bots(match, ["odds", "odds"]).play_on()
    assert (outcome.unfinished, outcome.winners, match.state.tricks) == (True, (), 5000)
    assert sum(outcome.scores) == sum(map(len, cycle))


def test_a_deal_that_cycles_if_the_winning_card_goes_first_ends_when_the_callers_does():
    match = table([1, 4, 2], [5, 3])
    call(match, 13)
    assert match.outcome.winners == (1,)


def test_a_random_first_call_favours_no_seat():
    """With a card each and two opposed categories, whoever calls wins."""
    deck, games, wins = deck_of(Speed=[1, 2], Age=[2, 1]), 10_000, 0
    first = trumps.new_game(deck, rules={"first": "random"}, seed=0)
    for _ in range(games):
        match = trumps.Match(first.rules, first.chance)
        match.play({"call": ("Age", "Speed")[match.view(match.to_act[0]).cards[0]]})
        wins += match.outcome.winners == (0,)
    assert 0.47 < wins / games < 0.53


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize("text", ["9", "07", "9.5"])
def test_figures_compare_as_numbers_not_as_text(text, first):
    deck = deck_of(Speed=[float(text), 10])
    deck = replace(deck, cards=(replace(deck.cards[0], text={"Speed": text}), deck.cards[1]))
    match = dealt(deck, [[0], [1]], first=first)
    call(match)
    assert match.outcome.winners == (1,)


def test_where_lower_wins_the_bots_know_it_too():
    deck = deck_of(Weight=[1, 2], Sprint=[3.2, 9.8])
    deck = replace(deck, categories=(Category("Weight"), Category("Sprint", "s", "lower")))
    match = dealt(deck, [[0], [1]])
    assert trumps.seat_bots(match, ["odds", "odds"]).play_on().winners == (0,)
    assert match.steps[0].move.category == "Sprint"


@pytest.mark.parametrize(("counts", "winners"), [((11, 14, 5), (1,)), ((13, 13, 4), (0, 1))])
def test_the_most_cards_wins_at_the_round_limit(counts, winners):
    match = table(*([5] * (count + 1) for count in counts), rounds=1)
    call(match)
    assert (match.outcome.scores, match.outcome.winners) == (counts, winners)


@pytest.mark.parametrize(("preset", "sizes"), [("standard", (7,) * 4), ("classic", (8, 8, 7, 7))])
def test_thirty_cards_among_four(preset, sizes):
    match = trumps.new_game(deck_of(Speed=range(30)), players=4, rules=preset)
    assert match.view(None).counts == sizes


@pytest.mark.parametrize("preset", ["standard", "classic"])
def test_three_cards_among_four_is_refused(preset):
    with pytest.raises(trumps.SetupError, match="3 cards for 4 players"):
        trumps.new_game(deck_of(Speed=range(3)), players=4, rules=preset)


def test_a_save_with_a_middle_and_a_drawn_caller_loads_the_same_twice():
    match = table([9, 5], [9, 2], [1, 1], first="random")
    call(match)
    saved = json.encode(match.state)
    for _ in range(2):
        loaded = Position(match.rules, codec_for(type(match.rules)).state(saved))
        assert loaded.state == match.state
        assert len(loaded.state.middle) == 3
        assert sorted(loaded.prompts) == match.to_act
