import json
import re

from tests.forking import fork_trumps
from tests.records.examples import CALL, record
from tests.support import ROOT, run_trumps

END = {
    "over": True,
    "winners": [0],
    "to_act": [],
    "hands": [[0, 2, 1, 3], []],
    "middle": [],
    "tricks": 2,
}


def results(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_one_record_from_a_file(tmp_path):
    (tmp_path / "game.json").write_text(record(2), "utf-16")
    done = fork_trumps("replay", tmp_path / "game.json", "--json")
    assert (done.returncode, results(done), done.stderr) == (0, [END], "")


def test_every_line_gets_a_line_whatever_is_wrong_with_the_others():
    lines = ["{oops", record(moves=[CALL] * 3), record(deal=[[9], [1]]), record()]
    done = fork_trumps("replay", "-", "--json", typed="\n".join(lines))
    broken, illegal, misdealt, good = results(done)
    assert "line 1, column 2" in broken["error"]
    assert illegal == {"illegal_move": 2, "error": "The game is over."}
    assert "line 3: The deal has card 9" in misdealt["error"]
    assert (good, done.returncode) == (END, 2)
    assert re.findall(r"line \d", done.stderr) == ["line 1", "line 2", "line 3"]


def test_without_json_the_game_is_told():
    lines = [record(names=["[red]Ann\x1b[2J", "Bob"]), record(moves=[CALL])]
    out = run_trumps("replay", "-", typed="\n".join(lines), COLUMNS=100).stdout
    assert "Speed: Lion and Puma tie for highest, with 9." in out
    assert "[red]Ann[2J wins! The last player with cards, after 2 tricks." in out
    assert out.endswith("The record ends here. Seat 0 is to play.\n")


def test_a_file_that_cannot_be_read(tmp_path):
    for path in (tmp_path, tmp_path / "none.json"):
        done = fork_trumps("replay", path, "--json")
        assert (done.returncode, done.stdout) == (2, "")
        assert done.stderr.startswith(f"Error: Cannot read {path}")


def test_the_example_in_the_docs_gives_the_output_shown():
    page = (ROOT / "docs" / "records.md").read_text("utf-8")
    example, shown = re.findall(r"```json\n(.*?)```", page, re.DOTALL)[:2]
    assert results(fork_trumps("replay", "-", "--json", typed=example)) == [json.loads(shown)]
