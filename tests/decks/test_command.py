import json

import pytest

from tests.forking import fork_trumps
from tests.support import deck_of, run_trumps
from trumps.decks.library import Library
from trumps.decks.loader import load_deck

CATS = "Name;Speed (km/h);Born # from a book\nLion;80;2009\nLynx;64,5;n/a\n"


@pytest.fixture
def cats(tmp_path):
    path = tmp_path / "big-cats.csv"
    path.write_text(CATS)
    return path


def test_show_prints_the_deck_format(cats):
    assert json.loads(fork_trumps("deck", "show", cats, "--json").stdout) == {
        "format": 1,
        "name": "Big cats",
        "theme": "classic",
        "categories": [{"name": "Speed (km/h)", "unit": "km/h"}, {"name": "Born"}],
        "cards": [
            {"name": "Lion", "values": {"Speed (km/h)": 80, "Born": 2009}},
            {
                "name": "Lynx",
                "values": {"Speed (km/h)": 64.5, "Born": None},
                "text": {"Speed (km/h)": "64,5", "Born": "n/a"},
            },
        ],
    }


def test_deck_text_is_never_markup_or_an_escape_code(tmp_path):
    path = tmp_path / "deck.json"
    card = {"name": "[red]Lion\x1b[2J", "values": {"[b]A": 1}}
    path.write_text(json.dumps({"categories": ["[b]A"], "cards": [card]}))
    shown = fork_trumps("deck", "show", path).stdout
    assert "[red]Lion" in shown
    assert "[b]A" in shown
    assert "\x1b" not in shown


def test_show_on_a_terminal_without_accents(cats):
    cats.write_text("Name,Speed\nLöwe,80\n", encoding="utf-8")
    assert "L?we" in run_trumps("deck", "show", cats, PYTHONIOENCODING="ascii").stdout


def test_list_has_the_library_and_warns_of_a_damaged_deck():
    library = Library()
    name = library.add(deck_of(Speed=[1, 2, 3]))
    (library.folder / "broken.json").write_text("{")
    result = fork_trumps("deck", "list", "--json")
    sizes = {entry["name"]: entry["cards"] for entry in json.loads(result.stdout)}
    assert sizes[name] == 3
    assert "animals" in sizes
    assert "broken.json" in result.stderr
    assert name in fork_trumps("deck", "list").stdout


def test_a_bad_file_exits_with_2_and_names_the_place(cats):
    cats.write_text(CATS + "Puma;1;2;3\n")
    result = fork_trumps("deck", "show", cats, "--json")
    assert (result.returncode, result.stdout) == (2, "")
    assert "big-cats.csv: Row 4" in result.stderr
    assert "column 4" in result.stderr


def test_flags_correct_the_reading_and_notes_go_to_standard_error(cats):
    cats.write_text("Name;Rank;Temper;Mass\nLion;1;calm;1.234\nLynx;2;a=b;20\n")
    refused = fork_trumps("deck", "show", cats)
    assert refused.returncode == 2
    assert "--decimal Mass=comma" in refused.stderr
    flags = "--decimal comma --word Temper=calm=1 --word Temper=a=b=2.5 --unit Mass=kg"
    result = fork_trumps("deck", "show", cats, "--json", *flags.split(), "--rename", "Mass=Weight")
    deck = json.loads(result.stdout)
    assert deck["cards"][0]["values"] == {"Rank": 1, "Temper": 1, "Weight": 1234}
    assert deck["categories"][1:] == [
        {"name": "Temper", "words": {"calm": 1, "a=b": 2.5}},
        {"name": "Weight", "unit": "kg"},
    ]
    assert "--better Rank=lower" in result.stderr


@pytest.mark.parametrize("flag", ["--better Born=less", "--word Born=x=y", "--header-row -1"])
def test_a_bad_flag_is_named(cats, flag):
    result = fork_trumps("deck", "show", cats, *flag.split())
    assert result.returncode == 2
    assert flag.split()[0] in result.stderr


def test_convert_keeps_corrections_and_replaces_nothing_unasked(cats):
    output = cats.with_suffix(".xlsx")
    command = ("deck", "convert", cats, "--output", output)
    assert fork_trumps(*command, "--better", "Born=lower").returncode == 0
    assert "--force" in fork_trumps(*command).stderr
    assert load_deck(output).category("Born").better == "lower"
    assert fork_trumps(*command, "--force").returncode == 0
    assert load_deck(output) == load_deck(cats)
