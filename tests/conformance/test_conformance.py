"""Records with the results that a separate implementation of the rules gave them.

The cases here are a sample of those in ../shared. They hold every pair of options, moves, numbers
of players and endings that the full set does.
"""

import json
from pathlib import Path

import pytest

from tests.support import SHARED, needs_shared, run_trumps

SETS = [
    pytest.param(Path(__file__).parent, id="sample"),
    pytest.param(SHARED / "conformance", id="full", marks=needs_shared),
]


@pytest.mark.parametrize("folder", SETS)
@pytest.mark.parametrize("game", ["trumps", "quartets"])
def test_each_record_replays_to_its_expected_result(game, folder):
    cases = [json.loads(line) for line in (folder / f"{game}.jsonl").read_text().splitlines()]
    typed = "\n".join(json.dumps(case["record"]) for case in cases)
    results = run_trumps("replay", "-", "--json", typed=typed).stdout.splitlines()
    assert cases
    for line, (case, result) in enumerate(zip(cases, map(json.loads, results), strict=True), 1):
        result.pop("error", None)
        assert result == case["expected"], f"{game}.jsonl, line {line}"
