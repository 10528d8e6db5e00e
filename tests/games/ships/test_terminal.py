import trumps
from tests.support import run_trumps
from tests.terminal.playing import own_moves, play
from trumps.games.ships.rules.pieces import Fire, Lift, Place, Ready


def test_random_bots_play_it_to_the_end():
    result = run_trumps("play", "sinking-ships", "--watch", "--bots", ",".join(["random"] * 8))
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
