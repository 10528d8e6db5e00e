import json

import pytest

import trumps
from tests.support import ROOT, run_trumps


class First(trumps.TrumpsBot):
    def call(self, view, calls):
        return calls[0]


@pytest.mark.parametrize("players", [2, 4])
def test_deals_are_paired_so_a_bot_against_itself_gets_exactly_its_share(players):
    ladder = trumps.rank_bots(bots=[First, "odds"], players=players, games=122, workers=1)
    odds, first = ladder.rungs
    assert (odds.bot, odds.wins, *odds.interval) == ("odds", *[1 / players] * 3)
    assert (first.bot, first.interval[1] < odds.wins) == ("First", True)
    assert ladder.games == 122 - 122 % players


def test_the_command_adds_a_users_bot_and_workers_change_nothing():
    own, decks = str(ROOT / "examples/own_bot.py"), ["animals", "space"]
    result = run_trumps("ladder", *decks, "--bots", "random", "--add", own, "--games", 30, "--json")
    expected = trumps.rank_bots(decks, bots=["random", own], games=30, workers=1)
    assert json.loads(result.stdout) == json.loads(expected.to_json())
    assert [rung.bot for rung in expected.rungs] == [own, "random"]
    assert "50.0%" in run_trumps("ladder", "--bots", "odds", "--games", 4, "--workers", 1).stdout


@pytest.mark.parametrize(
    ("asked", "message"),
    [({"games": 3}, "needs 4 to"), ({"bots": []}, "one bot"), ({"against": "ods"}, "odds")],
)
def test_bad_input_names_its_cause(asked, message):
    with pytest.raises(trumps.SetupError, match=message):
        trumps.rank_bots(**asked)
