import json
from decimal import Decimal
from random import Random

import pytest
from msgspec.structs import replace

import trumps
from tests.support import deck_of, run_trumps
from trumps.lab.balancing.scales import Scale


def lopsided(cards=24):
    """Nearly every card shares the best Gears, so whoever calls first keeps the call."""
    random = Random(3)
    return deck_of(
        Gears=[4, 5, *[6] * (cards - 2)],
        Speed=[5 * random.randint(30, 60) for _ in range(cards)],
        Time=[None, *(random.randint(30, 90) / 10 for _ in range(cards - 1))],
        Grip=[random.randint(1, 20) for _ in range(cards)],
    )


def balanced(deck, **goals):
    usual = {"mode": "tune", "minutes": 5, "rules": "classic", "seed": 1, "seconds": 1000}
    return trumps.balance_deck(deck, **{"tries": 400} | usual | goals)


@pytest.fixture(scope="module")
def tuned():
    return balanced(lopsided(), lock=["Speed", "Card 3", "Card 4:Grip"], tries=900)


def test_tuning_mends_an_unfair_deck_as_another_simulation_confirms(tuned):
    assert tuned.before.first_caller_wins > 0.65
    played = trumps.simulate(tuned.deck, rules="classic", seed=99)
    assert played.minutes.median == pytest.approx(5, rel=0.15)
    assert played.wins[0] / sum(played.wins) < 0.6
    assert tuned.after.minutes == pytest.approx(played.minutes.median, rel=0.1)


def test_it_lists_every_change_and_keeps_to_locks_ranges_and_precision(tuned):
    deck = lopsided()
    changed = {
        (place, name): (old.values[name], value)
        for place, (old, new) in enumerate(zip(deck.cards, tuned.deck.cards, strict=True))
        for name, value in new.values.items()
        if value != old.values[name]
    }
    assert changed == {(c.card, c.category): (c.before, c.after) for c in tuned.changes} != {}
    for (place, name), (before, after) in changed.items():
        figures = [card.values[name] for card in deck.cards if card.values[name] is not None]
        assert (name != "Speed", place != 3, (place, name) != (4, "Grip")) == (True, True, True)
        assert before is not None
        assert min(figures) <= after <= max(figures)
        assert Decimal(repr(after)) % Decimal("0.1" if name == "Time" else 1) == 0


@pytest.mark.parametrize(
    ("figures", "offered"),
    [
        ([10, 25, 30], [10, 15, 20, 25, 30]),
        ([0.1, 0.4], [0.1, 0.2, 0.3, 0.4]),
        ([100, 400, None], [100, 200, 300, 400]),
    ],
)
def test_new_figures_look_like_the_old(figures, offered):
    deck = deck_of(A=figures)
    assert Scale(deck, deck.categories[0]).figures == offered


def test_choosing_changes_no_figure_and_keeps_locked_cards_with_their_pictures():
    table = trumps.load_deck("elements")
    result = balanced(table, mode="choose", cards=20, minutes=4, lock=[table.cards[7].name])
    assert result.deck.cards == tuple(table.cards[place] for place in result.kept)
    assert (len(set(result.kept)), 7 in result.kept, result.changes) == (20, True, ())
    assert set(result.deck.pictures) == {card.picture for card in result.deck.cards}
    assert result.after.minutes == pytest.approx(4, rel=0.15)


def test_a_seed_repeats_a_search_on_any_number_of_workers():
    one, two = (balanced(lopsided(), tries=100, workers=count) for count in (1, 2))
    assert one == two


def test_a_goal_out_of_reach_is_owned_up_to():
    result = balanced(lopsided(6), minutes=200, tries=60, rules={"rounds": 10})
    assert "not 200" in result.shortfalls[0]


@pytest.mark.parametrize(
    ("goals", "message"),
    [
        ({"mode": "mend"}, "choose"),
        ({"minutes": float("nan")}, "must take"),
        ({"seconds": 0}, "more than 0 seconds"),
        ({"mode": "choose", "cards": 25}, "24 that the deck has"),
        ({"cards": 12}, "use the mode choose"),
        ({"lock": ["Sped"]}, "Speed"),
        ({"lock": ["Gears", "Speed", "Time", "Grip"]}, "No figure can change"),
    ],
)
def test_bad_input_names_its_cause(goals, message):
    with pytest.raises(trumps.SetupError, match=message):
        balanced(lopsided(), **goals)


def test_the_command_writes_a_new_file_and_never_its_input(tmp_path):
    source, link, output = (tmp_path / name for name in ("in.json", "link.json", "out.json"))
    trumps.save_deck(replace(lopsided(), name="[red]Bikes"), source)
    link.symlink_to(source)
    before = source.read_bytes()
    command = ("deck", "balance", source, "--mode", "tune", "--minutes", 4, "--tries", 60)
    for same in (source, link):
        refused = run_trumps(*command, "--output", same)
        assert (refused.returncode, "is the deck being balanced" in refused.stderr) == (2, True)
    report = json.loads(run_trumps(*command, "--output", output, "--json").stdout)
    cards = trumps.load_deck(output).cards
    assert report["changes"]
    assert all(cards[c["card"]].values[c["category"]] == c["after"] for c in report["changes"])
    assert "[red]Bikes" in run_trumps(*command, "--output", output).stdout
    assert source.read_bytes() == before
