"""The result and the narration say what happened."""

import json

import pytest

import trumps
from tests.games.trumps.table import call, dealt, table, told
from tests.support import deck_of, run_trumps
from trumps.core.names import Names


@pytest.mark.parametrize("won_cards", ["hand", "score"])
@pytest.mark.parametrize(
    ("bids", "said"),
    [
        ((0, 1), "No bid was exactly right, so nobody gets the bid bonus of 7 points."),
        ((1, 1), "Scores include the bid bonus of 7 points for each exact bid."),
        ((1, 0), "Scores include the bid bonus of 7 points for each exact bid."),
    ],
)
def test_the_result_mentions_the_bid_bonus(bids, said, won_cards):
    for hands in (([9, 1], [5, 2]), ([9], [5])):
        match = table(*hands, rounds=1, bidding=True, bid_bonus=7, won_cards=won_cards)
        for bid in bids:
            match.play(trumps.Bid(bid))
        call(match)
        assert match.outcome.reason.endswith(said)
        assert "biggest pile" not in match.outcome.reason


def test_the_result_mentions_the_repeat_penalty():
    deck = deck_of(Speed=[9, 8, 7, 3, 2, 1], Age=range(6))
    match = dealt(deck, [[0, 1, 2], [3, 4, 5]], rounds=2, repeat="penalty")
    call(match, 2)
    assert match.outcome.reason == (
        "The highest score after 2 tricks. Repeating a category cost 1 point in all."
    )


def test_the_terminal_shows_bids_beside_tricks_and_then_the_bonus():
    rules = ("--rule", "rounds=1", "--rule", "bidding=true", "--seed", 1)
    shown = run_trumps("play", *rules, typed="1\n1\nn\n").stdout
    assert "bid 1, won 0" in shown
    assert "bid bonus of 5 points" in " ".join(shown.replace("║", "").split())


@pytest.mark.parametrize(
    ("votes", "said"), [((None,) * 3, "Nobody got a vote"), ((0, 1, None), "The vote is split")]
)
def test_votes_for_nobody_are_not_a_split_vote(votes, said):
    match = table([5, 1], [5, 2], [5, 3], prompts=("Hop",), crowd="task")
    call(match)
    for seat, vote in enumerate(votes):
        events = match.play({"vote": vote}, seat)
    assert told(match, events).startswith(f"{said}, so the cards decide.")


def test_a_rival_named_you_is_not_the_reader():
    names = Names(["Ann", "You"], you=0)
    assert names.does(1, "win") == "Rival “You” wins"
    assert names.does([1, 0], "tie") == "You and Rival “You” tie"
    assert Names(["Ann", "you"], you=0).of(1) == "Rival “you”"
    assert Names(["Ann", "You"], you=1).does(1, "win") == "You win"


def test_a_rival_named_you_in_a_resumed_game_and_a_replay(tmp_path):
    match, path = table([1, 2], [5, 6], first=1), tmp_path / "game.json"
    path.write_bytes(trumps.record(match, ["Ann", "You"]).to_json())
    shown = run_trumps("play", "--resume", path, typed="n\n").stdout
    assert "Rival “You” wins!" in shown
    assert "You call" not in shown
    assert json.loads(path.read_bytes())["names"] == ["Ann", "You"]
    assert "Player “You” wins!" in run_trumps("replay", path).stdout
