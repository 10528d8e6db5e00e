import re
import subprocess
import sys

from tests.support import ROOT, environment, run_trumps


def wins(out, calls, games):
    script = ROOT / "examples/train_policy.py"
    command = [sys.executable, script, "--out", out, "--calls", str(calls), "--games", str(games)]
    done = subprocess.run(command, capture_output=True, text=True, env=environment(), check=True)
    return int(re.search(r"beat random in (\d+)", done.stdout)[1])


def test_training_makes_a_bot_that_beats_random_and_takes_a_seat(tmp_path):
    bot = tmp_path / "trained.py"
    assert wins(bot, calls=0, games=10) < 8
    assert wins(bot, calls=1500, games=50) >= 45
    rules = ["--rule", "rounds=8", "--rule", "bidding=true", "--rule", "pick_from=16"]
    done = run_trumps("play", "--watch", "--bots", f"{bot},random", *rules)
    assert done.returncode == 0
    assert "plays on" not in done.stdout
