import runpy

import numpy as np

from tests.support import ROOT, run_trumps

example = runpy.run_path(str(ROOT / "examples/train_policy.py"))


def test_training_makes_a_bot_that_beats_odds_and_takes_a_seat(tmp_path, monkeypatch, capsys):
    assert example["wins_against_odds"](np.zeros(3), "space", 50, 0) < 10
    bot = tmp_path / "trained.py"
    flags = ["--out", str(bot), "--calls", "100000", "--games", "200", "--unseen", "space"]
    monkeypatch.setattr("sys.argv", ["train_policy.py", *flags])
    example["main"]()
    assert int(capsys.readouterr().out.partition("beat odds in ")[2].split()[0]) > 140
    rules = ["--rule", "rounds=8", "--rule", "bidding=true", "--rule", "pick_from=16"]
    done = run_trumps("play", "--watch", "--bots", f"{bot},random", *rules)
    assert done.returncode == 0
    assert "plays on" not in done.stdout
