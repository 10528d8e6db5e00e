import json

import pytest

import trumps
from trumps import IllegalMoveError, SetupError
from trumps.catalog import find_game
from trumps.core.chance import RandomChance
from trumps.games.maze.rules import Draw, Wipe
from trumps.games.maze.rules.maze import generate

PLAN = (
    "# #####",
    "#     #",
    "# ### #",
    "#   # #",
    "##### #",
)


def race(players=1, plan=PLAN):
    rules = find_game("maze").set_up({"rows": 2, "columns": 3}, [], players)
    return trumps.Match(rules, deal=(plan, *[()] * (players - 1)))


@pytest.mark.parametrize(("rows", "columns"), [(2, 2), (2, 30), (14, 12), (30, 30)])
def test_a_generated_maze_has_one_way_to_every_square(rows, columns):
    mazes = [generate(rows, columns, RandomChance(seed)) for seed in range(10)]
    assert len(set(mazes)) > 1
    for maze in mazes:
        squares = maze.distances()
        assert len(squares) == rows * columns
        assert sum(len(maze.ways(square)) for square in squares) == 2 * (len(squares) - 1)
        assert (maze.entrance[0], maze.exit[0]) == (0, rows - 1)


def test_prompts_list_whole_corridors():
    assert set(race().moves()) == {Draw("DR"), Draw("RRD")}


def test_a_stroke_may_stop_anywhere_and_going_back_rubs_it_out():
    match = race()
    match.play(Draw("DRLUR"))
    assert match.state.trails == (((0, 0), (0, 1)),)
    match.play(Wipe())
    assert match.state.trails == (((0, 0),),)


@pytest.mark.parametrize(
    ("steps", "reason"),
    [("RD", "wall"), ("U", "wall"), ("L", "wall"), ("x", "letters"), ("RL" * 1001, "2,000")],
)
def test_a_bad_stroke_is_refused_whole(steps, reason):
    match = race()
    with pytest.raises(IllegalMoveError, match=reason):
        match.play(Draw(steps))
    assert match.state.trails == (((0, 0),),)


def test_the_first_one_out_wins():
    match = race(3)
    match.play(Draw("RR"), 0)
    assert match.to_act == [0, 1, 2]
    match.play(Draw("RRDD"), 2)
    assert match.outcome.winners == (2,)
    assert (match.outcome.code, match.outcome.reason) == (
        "maze.first-out",
        "First out, with a line 4 squares long.",
    )


def test_a_record_holds_the_maze_itself():
    match = trumps.new_game(game="maze", players=2)
    record = json.loads(trumps.record(match).to_json())
    assert record["deal"] == [list(match.state.maze.plan), []]
    assert "chance" not in record


@pytest.mark.parametrize(
    ("number", "line", "reason"),
    [
        (0, "#######", "Line 1"),
        (1, "      #", "Line 2"),
        (2, "# ###", "5 lines.* 7 characters"),
        (2, "# #####", "no way"),
    ],
)
def test_a_maze_written_by_hand_is_checked(number, line, reason):
    with pytest.raises(SetupError, match=reason):
        race(plan=(*PLAN[:number], line, *PLAN[number + 1 :]))


def test_the_random_bot_gets_out_of_the_largest_maze():
    match = trumps.new_game(game="maze", rules={"rows": 30, "columns": 30}, seed=0)
    assert trumps.seat_bots(match, ["random"], seed=0).play_on().winners == (0,)
    assert len(match.steps) < 2 * 30 * 30


def test_a_bot_pauses_for_as_long_as_its_next_corridor():
    match = race()
    match.play(Draw("R"))
    bot = trumps.seat_bots(match, ["steady"]).bots[0]
    assert bot.pause(match.view(0)) == pytest.approx(2 * bot.seconds_a_square, rel=0.2)
    assert bot.choose(match.view(0), match.moves()) == Draw("RD")
