"""The result and the narration say what happened."""

import json

import msgspec
import pytest

import trumps
from tests.games.trumps.table import call, dealt, table, told
from tests.support import deck_of, run_trumps
from trumps.core.deck import Category
from trumps.core.names import Names
from trumps.games.trumps.rules.events import KnockedOut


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


@pytest.mark.parametrize(
    ("ages", "better", "said"),
    [
        ([3, 2], "higher", "Grows up in: {} is highest, with 3 years."),
        ([2, 3], "lower", "Grows up in: {} is lowest, with 2 years."),
        ([3, 3], "higher", "Grows up in: {} and {} tie for highest, with 3 years."),
        ([3, 3], "lower", "Grows up in: {} and {} tie for lowest, with 3 years."),
        ([None, None], "higher", "Grows up in: {} and {} tie, with no figure."),
    ],
)
def test_a_category_heads_the_verdict_since_its_label_may_be_any_phrase(ages, better, said):
    category = Category("Grows up in", unit="years", better=better)
    deck = msgspec.structs.replace(deck_of(**{category.name: ages}), categories=(category,))
    match = dealt(deck, [[0], [1]])
    lines = told(match, match.play({"call": category.name}))
    assert lines.startswith("Ann calls “Grows up in”: ")
    assert said.format(*(card.name for card in deck.cards)) in lines


def test_the_result_mentions_the_repeat_penalty():
    deck = deck_of(Speed=[9, 8, 7, 3, 2, 1], Age=range(6))
    match = dealt(deck, [[0, 1, 2], [3, 4, 5]], rounds=2, repeat="penalty")
    call(match, 2)
    assert match.outcome.reason == (
        "The highest score after 2 tricks. Repeating a category cost 1 point in all."
    )
    assert match.outcome.code == "trumps.adjusted-scores"
    assert match.outcome.arguments["reason"]["code"] == "trumps.round-limit"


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


@pytest.mark.parametrize(
    ("players", "you", "out", "said"),
    [
        (["Ann", "You"], 0, (1,), "Rival “You” is out of cards."),
        (["Ann", "You"], 0, (1, 0), "You and Rival “You” are out of cards."),
        (["Ann", "you"], 0, (1,), "Rival “you” is out of cards."),
        (["Ann", "You"], 1, (1,), "You are out of cards."),
    ],
)
def test_a_rival_named_you_is_not_the_reader(players, you, out, said):
    assert table([1], [2]).rules.tell(KnockedOut(out), Names(players, you)) == said


def test_a_rival_named_you_in_a_resumed_game_and_a_replay(tmp_path):
    match, path = table([1, 2], [5, 6], first=1), tmp_path / "game.json"
    path.write_bytes(trumps.record(match, ["Ann", "You"]).to_json())
    shown = run_trumps("play", "--resume", path, typed="n\n").stdout
    assert "Rival “You” wins!" in shown
    assert "You call" not in shown
    assert json.loads(path.read_bytes())["names"] == ["Ann", "You"]
    assert "Player “You” wins!" in run_trumps("replay", path).stdout
