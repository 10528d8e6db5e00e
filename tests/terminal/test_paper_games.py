import pytest

import trumps
from tests.games.paper.test_maze import race
from tests.support import run_trumps
from tests.terminal.playing import own_moves, play
from trumps.games.cheese_box.rules import Line
from trumps.games.maze.rules import Draw, Wipe
from trumps.games.ships.rules.pieces import Fire, Lift, Place, Ready


@pytest.mark.parametrize(
    ("game", "bots"),
    [("sinking-ships", 8), ("cheese-box", 2), ("maze", 1), ("maze", 3)],
)
def test_random_bots_play_it_to_the_end(game, bots):
    result = run_trumps("play", game, "--watch", "--bots", ",".join(["random"] * bots))
    assert result.returncode == 0, result.stderr
    assert "wins!" in result.stdout


def test_a_fleet_is_placed_moved_and_fired():
    match = trumps.new_game(game="sinking-ships", players=3, rules="pocket", seed=0)
    lines = ["2 e5 down, a1", "lift b1", "a2 across, A2", "c4d, ready", "b3", "cy b3"]
    shown = play(match, *lines, bot="random")
    assert own_moves(match) == [
        Place("E5", 2, down=True),
        Place("A1", 3),
        Lift("A1"),
        Place("A2", 3),
        Place("C4", 2, down=True),
        Ready(),
        Fire("B3", 2),
    ]
    assert "Ships cannot overlap." in shown
    assert "Put Bob or Cy before the square" in shown
    assert " 2 ■ ■ ■ · · ·" in shown


def test_a_line_is_typed_from_either_end():
    match = trumps.new_game(game="cheese-box", rules="pocket")
    shown = play(match, "a1", "a1 c3", "b1a1", bot="random")
    assert own_moves(match) == [Line("A1-B1")]
    assert "There is no line 'A1-C3'" in shown
    assert " 1 •───•" in shown


def test_a_slip_in_the_maze_keeps_the_steps_before_it():
    match = race()
    shown = play(match, "down r3", "wipe", "\x1b[C\x1b[C", "d")
    assert own_moves(match) == [Draw("DR"), Wipe(), Draw("RR"), Draw("D")]
    assert "A wall is in the way." in shown
    assert "Time: " in shown
    assert match.over


def test_the_widest_maze_fits_an_ordinary_terminal():
    shown = play(trumps.new_game(game="maze", rules={"rows": 2, "columns": 30}, seed=0), width=80)
    middle_lines = [line for line in shown.splitlines() if line.startswith("│")]
    assert middle_lines
    assert all(line.endswith(("│", "┤")) for line in middle_lines)
