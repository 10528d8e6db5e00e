import pytest

import trumps
from tests.games.maze.test_rules import race
from tests.support import run_trumps
from tests.terminal.playing import own_moves, play
from trumps.games.maze.rules import Draw, Wipe


@pytest.mark.parametrize("bots", [1, 3])
def test_random_bots_play_it_to_the_end(bots):
    result = run_trumps("play", "maze", "--watch", "--bots", ",".join(["random"] * bots))
    assert result.returncode == 0, result.stderr
    assert "wins!" in result.stdout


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
