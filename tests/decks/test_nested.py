import json
import plistlib

import pytest
import yaml

from tests.decks.helpers import noted, read, table, values
from trumps.core.errors import DeckError

ROWS = [("Lion", 80, 190), ("Lynx", 64.5, 32), ("Puma", 7, 60)]
CATS = [("Speed", "Weight"), *ROWS]
FLAT = [{"name": n, "Speed": s, "Weight": w} for n, s, w in ROWS]


def figures(speed, weight, label="name"):
    return [{label: "Speed", "value": speed}, {label: "Weight", "value": weight}]


SHAPES = {
    "list": FLAT,
    "wrapped": {"version": 2, "data": {"animals": FLAT}},
    "strings": [{key: str(value) for key, value in card.items()} for card in FLAT],
    "nested": [{"name": n, "stats": {"Speed": s, "Weight": w}} for n, s, w in ROWS],
    "pairs": [{"name": n, "stats": figures(s, w)} for n, s, w in ROWS],
    "boxed": [{"name": n, "Speed": {"value": s}, "Weight": {"value": w}} for n, s, w in ROWS],
    "by name": {n: {"Speed": s, "Weight": w} for n, s, w in ROWS},
    "by id": {f"c{at}": card for at, card in enumerate(FLAT)},
    "legend": {"legend": CATS[0], "cards": [{"name": n, "values": v} for n, *v in ROWS]},
    "rows": [["Name", "Speed", "Weight"], *ROWS],
    "columns": {key: [card[key] for card in FLAT] for key in FLAT[0]},
    "columns by index": {k: {at: c[k] for at, c in enumerate(FLAT)} for k in FLAT[0]},
    "by id of property": {
        "cards": [
            {"name": n, "values": [{"propertyId": 1, "value": s}, {"propertyId": 0, "value": w}]}
            for n, s, w in ROWS
        ],
        "properties": [{"id": 0, "text": "Weight"}, {"id": 1, "text": "Speed"}],
    },
}


def xml(card):
    return f"<deck>{''.join(card.format(*row) for row in ROWS)}</deck>"


TEXTS = {
    "a.jsonl": "\n".join(map(json.dumps, FLAT)),
    "a.yaml": yaml.dump({"cards": FLAT}, sort_keys=False),
    "yaml.txt": yaml.dump(FLAT, sort_keys=False),
    "elements.xml": xml("<c><name>{}</name><Speed>{}</Speed><Weight>{}</Weight></c>"),
    "attributes.xml": xml('<c name="{}" Speed="{}" Weight="{}"/>'),
    "pairs.xml": xml('<c name="{}"><s name="Speed">{}</s><s name="Weight">{}</s></c>'),
    "a.plist": plistlib.dumps({"cards": FLAT}),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_json_of_any_shape(shape):
    assert table(read(SHAPES[shape])) == CATS


@pytest.mark.parametrize("filename", TEXTS)
def test_other_data_formats(filename):
    assert table(read(TEXTS[filename], filename)) == CATS


def test_yaml_keeps_what_was_typed():
    text = "- {name: NO, Laps: 010}\n- {name: on, Laps: 9}"
    assert table(read(text, "a.yml")) == [("Laps",), ("NO", 10), ("on", 9)]


def test_a_stored_number_has_no_decimal_mark_to_doubt():
    assert values(read([{"name": "A", "x": 1.234}, {"name": "B", "x": "0,5"}])) == [1.234, 0.5]


def test_units_and_directions_in_the_file():
    legend = [{"key": "Speed", "unit": "mph"}, {"key": "Weight", "higherIsBetter": False}]
    deck = read({"name": "Cats", "stats": legend, "cards": FLAT}).deck
    assert deck.name == "Cats"
    assert [(c.unit, c.better) for c in deck.categories] == [("mph", "higher"), ("", "lower")]


def test_a_category_may_be_called_value():
    cards = [{"name": "Lion", "value": 3, "speed": 2}] * 2
    nested = [{"name": "Lion", "stats": {"value": 3, "speed": 2}}] * 2
    for data in ({"name": "Cats", "players": cards}, nested):
        assert table(read(data)) == [("value", "speed"), *[("Lion", 3, 2)] * 2]


def test_a_unit_for_each_value():
    cards = [{"name": u, "Mass": {"value": 500, "unit": u}} for u in ("kg", "g", "kg")]
    assert values(read(cards)) == [500, 0.5, 500]


def test_several_decks_in_a_file():
    decks = {"Cats": FLAT * 2, "Cars": [{"name": "Mini", "Doors": 2, "Seats": 4}] * 6}
    assert noted(read(decks), "--sheet Cars")
    assert table(read(decks, sheet="Cars"))[1] == ("Mini", 2, 4)


def test_small_groups_are_families():
    deck = read([{"name": family, "cards": FLAT} for family in ("Big", "Small")]).deck
    assert [card.family for card in deck.cards] == ["Big"] * 3 + ["Small"] * 3


def test_a_repeated_key_is_noted():
    assert noted(read('{"A": {"x": 1}, "B": {"x": 2}, "A": {"x": 3}}'), "repeated", "'A'")


@pytest.mark.parametrize(
    ("filename", "text", "problem"),
    [
        ("a.json", '[\n{"name": Lion}]', "line 2, column 10"),
        ("a.yaml", "a: 1\n b: 2", "line 2, column 3"),
        ("a.xml", "<a>\n<b></a>", "line 2, column 6"),
        ("a.xml", '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', "entities"),
        ("a.json", '{"a": 1}', "no list of cards"),
    ],
)
def test_what_cannot_be_read_says_why(filename, text, problem):
    with pytest.raises(DeckError, match=problem):
        read(text, filename)
