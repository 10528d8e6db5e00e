import json
from statistics import fmean, stdev

import pytest
from hypothesis import given
from hypothesis import strategies as st

import trumps
from tests.games.trumps.table import dealt, table
from tests.support import SHARED, deck_of, needs_shared


def first_move(match):
    return trumps.seat_bots(match, ["odds"] * match.rules.seats, seed=0).move().move


@pytest.mark.parametrize(
    ("columns", "called"),
    [
        pytest.param({"A": [5, 9, 1, 1], "B": [5, 5, 5, 5]}, "B", id="fewest beat it"),
        pytest.param({"A": [5, 5, 5, 1], "B": [5, 5, 1, 1]}, "B", id="then it beats most"),
        pytest.param({"A": [5, 9, 1, 1], "B": [50, 1, 1, 90]}, "A", id="then the first"),
        pytest.param({"A": [None, 1, 1, 1], "B": [2, 3, 3, None]}, "B", id="missing is lowest"),
    ],
)
def test_its_definition(columns, called):
    assert first_move(dealt(deck_of(**columns), [[0], [1]])).category == called


@given(st.lists(st.tuples(*[st.integers(0, 4)] * 3), min_size=2, max_size=9), st.booleans())
def test_it_agrees_with_counting_card_by_card(rows, smallest):
    columns = dict(zip("ABC", zip(*rows, strict=True), strict=True))

    def badness(name):
        own, *others = (-value if smallest else value for value in columns[name])
        return sum(other > own for other in others), -sum(other < own for other in others)

    match = dealt(deck_of(**columns), [[0], [1]], smallest=smallest)
    assert first_move(match).category == min(columns, key=badness)


def test_it_makes_the_best_call_that_is_legal():
    match = dealt(deck_of(A=[9, 8, 1, 2], B=[1, 1, 5, 5], C=[1, 2, 1, 3]), [[0, 1], [2, 3]])
    trumps.seat_bots(match, ["odds", None]).play_on()
    assert [step.move.category for step in match.steps[:2]] == ["A", "C"]


def test_it_plays_its_best_card_when_it_may_choose():
    match = table([1, 8, 2], [3, 4, 9], pick_from=3, rounds=1)
    trumps.seat_bots(match, ["odds", "odds"]).play_on()
    assert [step.move.card for step in match.steps] == [1, 5]


@needs_shared
@pytest.mark.parametrize(
    ("file", "players"),
    [("cats.csv", 2), ("world-class-cars.csv", 3), ("mini-trumps-racing-motor-cycles.csv", 6)],
)
def test_it_agrees_with_a_separate_simulation_to_four_standard_errors(file, players):
    expected = json.loads((SHARED / "decks" / "statistics.json").read_text())[file][str(players)]
    deck = trumps.load_deck(SHARED / "decks" / file)
    rules = {"preset": "classic", "flip": [c.name for c in deck.categories if c.better == "lower"]}
    samples = {"mean_tricks": [], "first_caller_wins": []}
    for seed in range(500):
        match = trumps.new_game(deck, players=players, rules=rules, seed=seed)
        outcome = trumps.seat_bots(match, ["odds"] * players, seed=seed).play_on()
        samples["mean_tricks"].append(match.state.tricks)
        samples["first_caller_wins"].append(outcome.winners == (0,))
    for figure, sample in samples.items():
        error = stdev(sample) / len(sample) ** 0.5
        assert fmean(sample) == pytest.approx(expected[figure], abs=4 * error + 0.01), figure
