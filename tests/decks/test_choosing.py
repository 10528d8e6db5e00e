"""Choosing from a large table, and tables that a program holds."""

import json
from datetime import date
from decimal import Decimal

import pytest
from typer.testing import CliRunner

from tests.decks.helpers import read, table
from trumps import load_deck
from trumps.cli.deck import app
from trumps.core.errors import DeckError
from trumps.decks.export import export_deck
from trumps.decks.importing.report import UnclearError

CARS = (
    'Name,Group,"power, hp",Speed (km/h),Doors\n'
    "Pico,Small,60,140,3\nBrick,Vans,90,120,5\nDart,Small,200,250,2\n"
)


@pytest.mark.parametrize(
    ("flags", "cards"),
    [
        (["--columns", "speed,power, hp", "--top", "1"], {"Pico": [60, 140]}),
        (["--columns", "Doors", "--rows", "3-4"], {"Brick": [5], "Dart": [2]}),
        (["--columns", "Doors", "--rows", "vans,Pico"], {"Pico": [3], "Brick": [5]}),
        (["--columns", "Doors", "--top", "Speed=2"], {"Pico": [3], "Dart": [2]}),
        (["--columns", "Doors", "--top", "Doors=1", "--better", "Doors=lower"], {"Dart": [2]}),
    ],
)
def test_flags_choose_columns_and_rows(tmp_path, flags, cards):
    (tmp_path / "cars.csv").write_text(CARS)
    (tmp_path / "cars.json").write_bytes(export_deck(read(CARS).deck, "cars.json"))
    for name in ["cars.csv"] if "--rows" in flags else ["cars.csv", "cars.json"]:
        shown = CliRunner().invoke(app, ["show", str(tmp_path / name), "--json", *flags])
        found = json.loads(shown.stdout)["cards"]
        assert {card["name"]: list(card["values"].values()) for card in found} == cards


def test_a_choice_that_matches_nothing_is_named():
    with pytest.raises(DeckError, match="Did you mean 'Doors'"):
        read(CARS, only=["Dors"])
    with pytest.raises(DeckError, match="No row matches 'Pica'"):
        read(CARS, rows=["Pica"])


def test_a_table_that_is_too_large_says_how_to_go_on():
    tall = "Name,Size\n" + "".join(f"Town {at},{at}\n" for at in range(11_000))
    with pytest.raises(UnclearError, match=r"11,000 cards.*--top") as raised:
        read(tall)
    assert (raised.value.layout.cards, len(raised.value.columns)) == (11_000, 2)
    assert table(read(tall, top=1, top_by="Size"))[1:] == [("Town 10999", 10_999)]
    wide = ",".join(["Name", *(f"Skill {at}" for at in range(60))]) + ("\nA" + ",5" * 60) * 2
    with pytest.raises(UnclearError, match="--columns"):
        read(wide)
    assert table(read(wide, only=["Skill 59"]))[0] == ("Skill 59",)


def test_a_list_of_dicts():
    deck = load_deck(
        [
            {
                "name": "Lion",
                "Mass": Decimal("190.5"),
                "Born": date(2004, 7, 2),
                "Speed": "80 km/h",
            },
            {"name": "Lynx", "Mass": float("nan"), "Born": 1999, "Speed": "10 m/s"},
        ]
    )
    assert [list(card.values.values()) for card in deck.cards] == [
        [190.5, 2004.5, 80],
        [None, 1999, 36],
    ]
    endless = {"name": "Loop"}
    endless["self"] = endless
    for source, problem in [([endless], "nested"), ([1], "found int"), ({}, "dict"), ([], "cards")]:
        with pytest.raises(DeckError, match=problem):
            load_deck(source)


def test_a_data_frame():
    import pandas as pd

    frame = pd.DataFrame(
        {
            "Name": ["Lion", "Lynx"],
            "Mass": pd.array([0.1, None], dtype="float32"),
            "Cubs": pd.array([None, 3], dtype="Int64"),
            "Born": pd.to_datetime(["2004-07-02", None]),
            "Sleep": pd.to_timedelta(["25h", "1h"]),
        }
    )
    for each in (frame, frame.set_index("Name"), frame.set_index("Name").rename_axis(None)):
        cards = {card.name: list(card.values.values()) for card in load_deck(each).cards}
        assert cards == {"Lion": [0.1, None, 2004.5, 90_000], "Lynx": [None, 3, None, 3600]}
