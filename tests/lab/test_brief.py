"""Balancing to a designer's whole brief."""

import json
import re
import sys
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

import trumps
from tests.lab.test_balance import balanced, lopsided
from tests.support import deck_of, run_trumps
from trumps.core.families import families_of


def table(cards=120, names=60, families=0):
    random = Random(5)
    columns = {name: [random.randint(1, 99) for _ in range(cards)] for name in "ABCD"}
    deck = deck_of(Doors=[2, *[4] * (cards - 1)], **columns)
    named = (
        replace(card, name=f"Car {n % names}", family=f"Make {n % families}" if families else "")
        for n, card in enumerate(deck.cards)
    )
    return replace(deck, cards=tuple(named))


def chosen(deck, **goals):
    return balanced(deck, **{"mode": "choose", "cards": 24, "minutes": 7, "rules": None} | goals)


@pytest.fixture(scope="module")
def pack():
    return chosen(
        table(), cards=32, minutes=11, categories=3, players=(2, 4), alternatives=3, tries=400
    )


def test_every_deck_on_offer_meets_the_brief_as_other_simulations_confirm(pack):
    offered = (pack, *pack.alternatives)
    assert len({each.kept for each in offered}) == len(offered) >= 3
    for each in offered:
        two, four = (trumps.simulate(each.deck, players=n, seed=9) for n in (2, 4))
        assert two.minutes.median == pytest.approx(11, rel=0.12)
        assert two.win_shares[0].share < 0.56
        assert four.win_shares[0].share < 0.31
        assert each.by_players[1].after.minutes == pytest.approx(four.minutes.median, rel=0.1)
        assert len({card.name for card in each.deck.cards}) == 32
        assert (len(each.deck.categories), "Doors" in each.dropped) == (3, True)
    for merit in ("skill", "closeness", "lead_changes"):
        [leader] = (each for each in offered if merit in each.best_for)
        assert getattr(leader.after, merit) == max(getattr(each.after, merit) for each in offered)


def test_skill_is_memory_against_odds_and_a_close_game_is_no_walkover(pack):
    duel = trumps.simulate(pack.deck, bots=["memory", "odds"], rules={"first": "random"}, seed=3)
    assert pack.after.skill == pytest.approx(duel.win_shares[0].share, abs=0.03)
    lengths = trumps.simulate(pack.deck, seed=3).lengths
    walkovers = sum(games for tricks, games in lengths.items() if tricks < 32) / 10_000
    assert pack.after.closeness == pytest.approx(1 - walkovers, abs=0.03)


def test_an_objective_of_ones_own_steers_the_choice_within_the_brief():
    def power(deck):
        return sum(card.values["A"] for card in deck.cards)

    goals = {"categories": 3, "lock": ["A"], "tries": 300}
    high, low = (chosen(table(), objective=f, **goals) for f in (power, lambda d: -power(d)))
    assert (high.objective, low.objective) == (power(high.deck), -power(low.deck))
    assert power(high.deck) > 1.05 * power(low.deck)
    assert high.after.minutes == pytest.approx(7, rel=0.15)


def test_a_name_repeats_only_when_there_are_too_few_and_the_check_finds_it():
    result = chosen(table(names=20), tries=60, lock=["car 3"])
    assert len({card.name for card in result.deck.cards}) == 20
    [finding] = (each for each in result.findings if each.kind == "repeated-name")
    names = Counter(card.name for card in result.deck.cards)
    assert {result.deck.cards[n].name for n in finding.cards} == {n for n in names if names[n] > 1}
    locked = chosen(table(), tries=60, lock=["Car 3"])
    assert [card.name for card in locked.deck.cards].count("Car 3") == 1


@pytest.mark.parametrize("families", [0, 17])
def test_whole_families_play_quartets(families):
    result = chosen(table(families=families), families=True, lock=["Car 7"], tries=20)
    names = {card.name for card in result.deck.cards}
    assert (len(names), "Car 7" in names, len(families_of(result.deck, 4))) == (24, True, 6)
    source = Counter(place % families if families else place // 4 for place in result.kept)
    assert set(source.values()) == {4}


def test_tuning_leaves_out_the_category_that_holds_it_back_unless_it_is_locked():
    goals = {"minutes": 12, "tries": 90, "rules": {"preset": "classic", "flip": ["Grip"]}}
    [missed, *_] = balanced(lopsided(), lock=["Gears"], categories=3, **goals).missed
    assert (missed.category, missed.advice_code) == ("Gears", "advice.unlock-category")
    [missed, *_] = balanced(lopsided(), **goals | {"tries": 1}).missed
    assert (missed.category, "Keep 3 categories" in missed.advice) == ("Gears", True)
    narrow = balanced(lopsided(), categories=3, **goals)
    assert narrow.dropped == ("Gears",)
    assert all("Gears" not in card.values for card in narrow.deck.cards)


@pytest.mark.parametrize(
    ("goals", "cause"),
    [
        ({"minutes": 8, "rules": {"rounds": 10}}, "within 10 tricks"),
        ({"minutes": 60}, "24 cards in play are too few"),
        ({"minutes": 60, "lock": [f"Car {n}" for n in range(12)]}, "locks hold 50%"),
        ({"rules": {"extra_cards": [12, 0]}}, "more cards"),
    ],
)
def test_a_missed_goal_names_its_cause(goals, cause):
    assert cause in " ".join(chosen(table(), categories=3, tries=10, **goals).shortfalls)


@pytest.mark.parametrize(
    ("goals", "message"),
    [
        ({"categories": 6}, "the 5 that can be called"),
        ({"categories": 1, "lock": ["A", "B"]}, "2 locked categories"),
        ({"families": True, "cards": 22}, "multiple of 4"),
        ({"families": True, "cards": 4, "lock": ["Car 0", "Car 9"]}, "do not fit"),
        ({"players": ()}, "at least one"),
        ({"players": (2, 4), "cards": 3}, "for 4 players"),
        ({"alternatives": 99}, "from 0 to 8"),
        ({"objective": lambda deck: None, "tries": 20}, "finite number, not None"),
    ],
)
def test_a_bad_brief_names_its_cause(goals, message):
    with pytest.raises(trumps.SetupError, match=message):
        chosen(table(), **goals)


def test_a_check_for_several_numbers_of_players_says_which_a_fault_is_about():
    check = trumps.check_deck(lopsided(), players=[2, 4], rules="classic")
    kinds = [(each.kind, each.message[:14]) for each in check.findings]
    assert ("first-caller-advantage", "With 4 players") in kinds
    assert [kind for kind, _ in kinds].count("tie-heavy-category") == 1
    assert check.to_frame("measures").players.tolist() == [2, 4]


def test_results_become_data_frames(pack, monkeypatch):
    measures = pack.to_frame().set_index(["deck", "players"])
    assert measures.skill["after", 2] == pack.after.skill
    assert measures.minutes["alternative 1", 4] == pack.alternatives[0].by_players[1].after.minutes
    assert (pack.to_frame("cards").shape, pack.to_frame("changes").shape) == ((32, 4), (0, 7))
    played = trumps.simulate(pack.deck, games=200, seed=1)
    assert played.to_frame().wins.tolist() == list(played.wins)
    assert played.to_frame("summary").minutes_median[0] == played.minutes.median
    assert played.to_frame("cards").won_low[3] == played.cards[3].won.interval[0]
    ladder = trumps.rank_bots(["animals"], bots=["random"], games=4, workers=1)
    assert ladder.to_frame().wins[0] == ladder.rungs[0].wins
    with pytest.raises(trumps.SetupError, match="Did you mean 'cards'"):
        played.to_frame("card")
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(trumps.SetupError, match="pip install pandas"):
        played.to_frame()


def test_the_command_writes_the_alternatives_and_one_report(tmp_path):
    source, report = tmp_path / "in.json", tmp_path / "report.html"
    trumps.save_deck(replace(lopsided(), name="<script>Bikes"), source)
    brief = "--mode tune --minutes 7 --categories 3 --players 2 --players 4 --alternatives 1"
    files = "--output", tmp_path / "out.json", "--report", report
    search = "--tries 120 --seconds 999 --seed 1 --json"
    done = run_trumps("deck", "balance", source, *brief.split(), *search.split(), *files)
    printed, page = json.loads(done.stdout), report.read_text()
    assert [each["players"] for each in printed["by_players"]] == [2, 4]
    cards = trumps.load_deck(tmp_path / "out.alternative-1.json").cards
    changes = printed["alternatives"][0]["changes"]
    assert changes
    assert all(cards[c["card"]].values[c["category"]] == c["after"] for c in changes)
    assert page.count("<small>was ") == len(printed["changes"]) + len(changes)
    for words in ("&lt;script&gt;Bikes", "with 2 and 4 players", "left out: Gears", "settles no"):
        assert words in page
    assert not re.search(r"<script|<link|src=|href=", page)
