import pytest
from msgspec import json

from trumps.catalog import GAMES, find_game
from trumps.core.errors import SetupError
from trumps.core.options import describe, resolve, spell

RULES = find_game("trumps").rules


def resolved(**chosen):
    return resolve(RULES.options_type, RULES.presets, chosen)


@pytest.mark.parametrize(
    ("name", "typed", "value", "spelt"),
    [
        ("tie", " Playoff ", "playoff", "Playoff"),
        ("smallest", "yes", True, "Yes"),
        ("rounds", "1000", 1000, "1,000"),
        ("cards", "all", None, "All"),
        ("first", "1", 1, "Bob"),
        ("first", "random", "random", "Drawn at random"),
        ("may_repeat", "[0, 1]", (0, 1), "Ann and Bob"),
        ("extra_cards", "0,3", (0, 3), "3 for Bob"),
        ("flip", 'Age,"Speed, top"', ("Age", "Speed, top"), "Age and Speed, top"),
        ("words", "Low:1, N/A:0.5", {"Low": 1, "N/A": 0.5}, "Low = 1 and N/A = 0.5"),
    ],
)
def test_each_kind_is_read_as_typed_and_spelt_for_a_player(name, typed, value, spelt):
    assert getattr(resolved(**{name: typed}), name) == value
    assert str(spell(describe(RULES.options_type)[name], value, ["Ann", "Bob"])) == spelt


def test_a_rule_overrides_its_preset():
    options = resolved(preset="classic", repeat="forbidden")
    assert (options.leftovers, options.repeat) == ("deal", "forbidden")


@pytest.mark.parametrize(
    ("chosen", "reason"),
    [
        ({"preset": "clasic"}, "Did you mean 'classic'"),
        ({"round": 3}, "Did you mean 'rounds'"),
        ({"tie": "war"}, "it takes middle or playoff"),
        ({"rounds": True}, "it takes a number"),
        ({"rounds": "1e9"}, "it takes a number"),
        ({"smallest": "maybe"}, "true or false"),
        ({"words": "Low"}, "such as Low:1"),
        ({"words": "Low:NaN"}, "such as Low:1"),
    ],
)
def test_a_bad_choice_says_what_would_do(chosen, reason):
    with pytest.raises(SetupError, match=reason):
        resolved(**chosen)


@pytest.mark.parametrize("name", GAMES)
def test_every_option_is_described_and_every_preset_survives_saving(name):
    rules = GAMES[name].rules
    assert tuple(describe(rules.options_type)) == rules.options_type.__struct_fields__
    for preset in rules.presets:
        options = resolve(rules.options_type, rules.presets, {"preset": preset.name})
        saved = json.decode(json.encode(options))
        assert resolve(rules.options_type, rules.presets, saved) == options
