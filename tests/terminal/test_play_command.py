import json
import signal
import subprocess
import sys

import pytest

from tests.forking import fork_trumps
from tests.support import TRUMPS, environment, run_trumps
from trumps.catalog import GAMES
from trumps.core.options import describe

SHORT = ("--rules", "classic", "--rule", "rounds=6", "--seed", 1)


def saved(path):
    return json.loads(path.read_bytes())


@pytest.mark.parametrize("game", GAMES)
def test_bots_play_any_game_to_a_pipe_without_input_or_pauses(game, tmp_path):
    bots = ",".join(["random"] * GAMES[game].rules.players[0])
    record = tmp_path / "game.json"
    done = fork_trumps(
        "play", game, "--watch", "--bots", bots, "--seed", 1, "--pace", 60, "--record", record
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(fork_trumps("replay", record, "--json").stdout)["over"]


def test_a_seed_gives_the_same_game_even_where_bots_race():
    rules = ("--rule", "crowd=quiz", "--rule", "crowd_on=any", "--rule", "rounds=20")
    command = ("play", "--watch", "--bots", ",".join(["random"] * 8), *rules, "--seed")
    first, again, other = (run_trumps(*command, seed).stdout for seed in (1, 1, 2))
    assert "THREE'S A CROWD" in first
    assert first == again != other


def test_a_rematch_moves_the_call_and_keeps_both_records(tmp_path):
    rules = ("--rule", "rounds=1", "--record", tmp_path / "game.json")
    done = fork_trumps("play", *rules, typed="1\ny\nn\n")
    assert (done.returncode, done.stdout.count("Rematch?")) == (0, 2)
    games = [saved(tmp_path / name) for name in ("game.json", "game-2.json")]
    assert [game["moves"][0]["seat"] for game in games] == [0, 1]


def test_quit_and_resume(tmp_path):
    path = tmp_path / "game.json"
    left = fork_trumps("play", *SHORT, "--bots", "random,odds", "--record", path, typed="quit\n")
    assert "trumps play --resume" in left.stdout
    fork_trumps("play", "--resume", path, "--watch")
    before = saved(path)
    assert "moves" not in before
    assert "Game over" in fork_trumps("play", "--resume", path, typed="1\n" * 6).stdout
    after = saved(path)
    assert len(after.pop("moves")) == 6
    assert after == before
    assert after["bots"] == [None, "random", "odds"]


def test_ctrl_c_saves_and_leaves_quietly(tmp_path):
    with subprocess.Popen(
        [*TRUMPS, "play", "--rule", "first=1", "--seed", "1", "--record", tmp_path / "game.json"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=environment(),
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as game:
        next(line for line in game.stdout if b"Your call!" in line)
        game.send_signal(signal.SIGINT)
        assert (game.wait(), game.stderr.read()) == (130, b"")
    assert saved(tmp_path / "game.json")["moves"]


def test_a_terminal_that_knows_only_ascii():
    done = run_trumps("play", *SHORT, typed="1\n" * 6, PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("trump", "Did you mean 'trumps'"),
        ("--bots odd", "Did you mean 'odds'"),
        ("--bots odds --watch", "takes 2 to 8 bots"),
        ("--deck animals --deck animals", "one deck, not 2"),
        ("--rule rounds", "NAME=VALUE"),
        ("--rule rounds=1 --rule rounds=2", "given twice"),
        ("--rule bidding=true", "needs a round limit"),
        ("--pace nan", "--pace takes"),
        ("--resume game.json --rules classic", "keeps its own"),
        ("--record no/such/folder.json", "Cannot save"),
    ],
)
def test_bad_input_is_refused_before_the_game_begins(arguments, reason):
    done = fork_trumps("play", *arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert reason in done.stderr


def test_a_file_that_is_no_record_is_never_replaced(tmp_path):
    (deck := tmp_path / "deck.csv").write_text("Name,Speed")
    assert fork_trumps("play", "--record", deck).returncode == 2
    assert deck.read_text() == "Name,Speed"


def test_a_game_in_progress_is_never_replaced(tmp_path):
    command = ("play", "--bots", "random", "--seed", 1, "--record", tmp_path / "game.json")
    fork_trumps(*command, typed="1\n")
    before = saved(tmp_path / "game.json")
    assert "holds a game in progress" in fork_trumps(*command).stderr
    assert saved(tmp_path / "game.json") == before


@pytest.mark.parametrize("command", [("play", "--help"), ("rules",)])
def test_the_help_names_every_rule_and_preset(command):
    rules, words = GAMES["trumps"].rules, fork_trumps(*command).stdout.split()
    assert set(words) >= {*describe(rules.options_type), *(p.name for p in rules.presets)}


def test_the_main_help_imports_no_game():
    command = [sys.executable, "-X", "importtime", "-m", "trumps", "--help"]
    imported = subprocess.run(command, capture_output=True, text=True, env=environment()).stderr
    assert "trumps.cli.play" in imported
    assert "trumps.games" not in imported
