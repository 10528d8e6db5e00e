import json
from random import Random

import msgspec
import pytest

import trumps
from tests.forking import fork_trumps
from tests.support import SHARED, deck_of, needs_shared
from trumps.decks.builtin import builtin_names
from trumps.lab.checking.typos import strays

UP, DOWN = [1, 2, 3, 4, 5, 6], [6, 5, 4, 3, 2, 1]


def found(deck, kind, **table):
    return [each for each in trumps.check_deck(deck, **table).findings if each.kind == kind]


@pytest.mark.parametrize("preset", ["standard", "classic"])
@pytest.mark.parametrize("name", builtin_names())
def test_every_built_in_deck_passes_and_takes_5_to_15_minutes(name, preset):
    check = trumps.check_deck(name, rules=preset)
    assert check.findings == ()
    assert 5 <= check.minutes <= 15
    assert check.first_caller_wins < 0.6


@pytest.mark.parametrize(
    ("kind", "last", "cards"),
    [
        ("unbeatable-card", (6, 6), (6,)),
        ("hopeless-card", (1, 1), (6,)),
        ("twin-cards", (3, 4), (2, 6)),
    ],
)
def test_a_faulty_card_is_named(kind, last, cards):
    assert found(deck_of(A=UP, B=DOWN), kind) == []
    [finding] = found(deck_of(A=[*UP, last[0]], B=[*DOWN, last[1]]), kind)
    assert finding.cards == cards
    assert "Card 6" in finding.message


def test_it_judges_by_the_rules_in_play():
    deck = deck_of(A=UP, B=[2, 1, 4, 3, 5, 6])
    assert found(deck, "unbeatable-card")[0].cards == (5,)
    assert found(deck, "hopeless-card", rules={"smallest": True})[0].cards == (5,)
    assert found(deck, "unbeatable-card", rules={"flip": ["A"]}) == []


@pytest.mark.parametrize(
    ("figures", "reason"),
    [
        ([7] * 6, "no card beats another"),
        ([None] * 6, "No card has a number"),
        ([10, 20, 30, 40, 50, 60], "same order as A"),
        ([1, 2, 3, 3, 2, 1], None),
    ],
)
def test_a_category_that_nobody_would_call(figures, reason):
    findings = found(deck_of(A=UP, B=DOWN, C=figures), "dead-category")
    assert [(each.category, reason in each.message) for each in findings] == [("C", True)] * bool(
        reason
    )


def test_a_category_that_mostly_ties():
    [finding] = found(deck_of(A=UP, B=DOWN, Legs=[4, 4, 4, 4, 4, 2]), "tie-heavy-category")
    assert "67% of pairs" in finding.message
    assert "5 of the 6 cards have 4" in finding.message


@pytest.mark.parametrize(
    ("figures", "ends"),
    [
        ([*range(120, 160, 4), 1400], (0, 1)),
        ([14, *range(120, 160, 4)], (1, 0)),
        ([*range(1960, 2000, 4), 2975], (0, 1)),
        ([0, *range(120, 160, 4)], (0, 0)),
        ([0.02, 0.3, 2, 4, 9, 30, 70, 190, 800, 6000, 150_000], (0, 0)),
    ],
)
def test_a_typo_stands_out_and_a_whale_does_not(figures, ends):
    assert strays(figures) == ends


def test_a_typo_is_named_with_its_card_and_category():
    heights = [*range(120, 160, 4), 1400]
    [finding] = found(deck_of(Height=heights, Age=range(11, 0, -1)), "likely-typo")
    assert (finding.cards, finding.category) == ((10,), "Height")
    assert "1400" in finding.message


def test_games_that_drag_or_never_end():
    random = Random(1)
    large = deck_of(**{name: random.sample(range(150), 150) for name in "ABC"})
    assert {"long-games", "endless-games"} & {f.kind for f in trumps.check_deck(large).findings}
    assert (
        found(deck_of(A=[1, 1, 2, 2, 3, 3, 4, 5, 6, 7]), "endless-games", rules={"rounds": 9}) == []
    )


@needs_shared
def test_the_motor_cycles_first_caller_is_explained():
    deck = SHARED / "decks" / "mini-trumps-racing-motor-cycles.csv"
    result = fork_trumps("deck", "check", deck, "--rules", "classic", "--json")
    check = json.loads(result.stdout)
    [message] = [f["message"] for f in check["findings"] if f["kind"] == "first-caller-advantage"]
    assert check["first_caller_wins"] > 0.998
    assert "22 of the 24 cards share the best" in message
    assert "Every card has a call that cannot lose" in message


def test_a_finding_is_data_too():
    [finding] = found(deck_of(A=[*UP, 9], B=[*DOWN, 9]), "unbeatable-card")
    assert (finding.code, finding.advice_code) == ("finding.unbeatable-card", "advice.weaken-card")
    assert finding.arguments["count"] == 1
    assert {finding} == {msgspec.json.decode(msgspec.json.encode(finding), type=trumps.Finding)}


def test_the_command_keeps_names_as_text(tmp_path):
    deck = tmp_path / "d.csv"
    deck.write_text("Name,A,B\n[bold]Ace[/],9,9\nTwo,1,2\nThree,2,1\nFour,3,1\n")
    result = fork_trumps("deck", "check", deck)
    assert result.returncode == 0
    assert "[bold]Ace[/] cannot lose" in result.stdout
