import trumps
from tests.support import run_trumps
from tests.terminal.playing import own_moves, play
from trumps.games.cheese_box.rules import Line


def test_random_bots_play_it_to_the_end():
    result = run_trumps("play", "cheese-box", "--watch", "--bots", ",".join(["random"] * 2))
    assert result.returncode == 0, result.stderr
    assert "wins!" in result.stdout


def test_a_line_is_typed_from_either_end():
    match = trumps.new_game(game="cheese-box", rules="pocket")
    shown = play(match, "a1", "a1 c3", "b1a1", bot="random")
    assert own_moves(match) == [Line("A1-B1")]
    assert "There is no line 'A1-C3'" in shown
    assert " 1 •───•" in shown
