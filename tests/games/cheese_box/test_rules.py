import re
from functools import cache
from random import Random

import pyspiel
import pytest

import trumps
from trumps import IllegalMoveError
from trumps.games.cheese_box.bots.chains import each_line
from trumps.games.cheese_box.bots.players import ChainsBot
from trumps.games.cheese_box.rules import Line
from trumps.games.cheese_box.rules.grid import line_name


def game(rows, columns, lines="", **rules):
    match = trumps.new_game(game="cheese-box", rules={"rows": rows, "columns": columns} | rules)
    for line in lines.split():
        match.play(Line(line))
    return match


@pytest.mark.parametrize(("extra_move", "next_seat"), [(True, 0), (False, 1)])
def test_a_shared_side_scores_both_boxes_and_one_more_move(extra_move, next_seat):
    match = game(2, 2, "A1-B1 B1-C1 A2-B2 B2-C2 A1-A2 C1-C2 B1-B2", extra_move=extra_move)
    assert match.state.scores == (2, 0)
    assert match.to_act == [next_seat]
    match.play(Line("A3-B3"))
    assert match.to_act == [1 - next_seat]


def test_equal_counts_draw():
    match = game(1, 2, "A1-B1 A2-B2 B1-B2 B1-C1 A1-A2 B2-C2 C1-C2")
    assert (match.outcome.winners, match.outcome.scores) == ((0, 1), (1, 1))
    assert match.rules.rematch(match.state).first == 1


@pytest.mark.parametrize(("line", "reason"), [("A1-B1", "drawn already"), ("A1-B2", "no line")])
def test_a_bad_line_is_explained(line, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        game(2, 2, f"A1-B1 {line}")


@pytest.mark.parametrize(("rows", "columns"), [(1, 1), (1, 4), (2, 2), (3, 2), (5, 5), (4, 7)])
def test_random_games_agree_with_openspiel_move_for_move(rows, columns):
    size = {"num_rows": rows, "num_cols": columns, "utility_margin": True}
    theirs, random = pyspiel.load_game("dots_and_boxes", size), Random(0)
    for _ in range(20):
        match, state = game(rows, columns), theirs.new_initial_state()
        while not state.is_terminal():
            actions = {}
            for action in state.legal_actions():
                way, row, column = re.findall(r"[hv]|(?<=,)\d+", state.action_to_string(action))
                actions[Line(line_name(int(row), int(column), down=way == "v"))] = action
            assert match.to_act == [state.current_player()]
            assert set(match.moves()) == set(actions)
            move = random.choice(match.moves())
            match.play(move)
            state.apply_action(actions[move])
        circles, crosses = match.outcome.scores
        assert state.returns() == [circles - crosses, crosses - circles]
        assert match.outcome.winners == tuple(s for s in (0, 1) if state.returns()[s] >= 0)


@pytest.mark.parametrize(
    ("rows", "columns", "extra_move"), [(1, 3, True), (2, 2, True), (2, 2, False), (2, 3, True)]
)
def test_the_chains_bot_is_perfect_on_small_sheets(rows, columns, extra_move):
    grid = game(rows, columns).rules.grid

    def margin(undrawn, line):
        closed = len(grid.closed_by(line, undrawn))
        rest = best(undrawn ^ 1 << line)
        return closed + (rest if closed and extra_move else -rest)

    @cache
    def best(undrawn):
        return max((margin(undrawn, line) for line in each_line(undrawn)), default=0)

    for seed in range(5):
        match, random = game(rows, columns, extra_move=extra_move), Random(seed)
        bot = ChainsBot(match.rules, 0, random)
        while not match.over:
            undrawn = grid.mask(move.line for move in match.moves())
            assert {margin(undrawn, line) for line in bot.candidates(undrawn)} == {best(undrawn)}
            match.play(random.choice(match.moves()))


def test_the_chains_bot_gives_up_two_boxes_to_keep_control():
    """Every row is a chain of five, and the first has been opened."""
    level = " ".join(line_name(row, column, down=False) for row in range(6) for column in range(5))
    match = game(5, 5, f"{level} A1-A2")
    trumps.seat_bots(match, [None, "chains"], seed=0).play_on()
    assert match.state.scores == (0, 3)
    assert match.steps[-1].move == Line("F1-F2")
    trumps.seat_bots(match, ["greedy", "chains"], seed=0).play_on()
    assert match.outcome.scores == (8, 17)


def test_the_chains_bot_beats_the_greedy_one():
    wins = 0
    for seed in range(10):
        match = game(5, 5, first=seed % 2)
        wins += trumps.seat_bots(match, ["chains", "greedy"], seed=seed).play_on().winners == (0,)
    assert wins >= 9
