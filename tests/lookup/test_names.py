import json

import pytest

from tests.forking import fork_trumps
from trumps import DeckError, deck_from_names, load_deck


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Lion\r\n\r\n  Washington,  D.C. \nLion", ["Lion", "Washington, D.C.", "Lion"]),
        ("Names\n1. Apollo 11\n2) 1984", ["Apollo 11", "1984"]),
        ("1. FC Köln\nHamburger SV", ["1. FC Köln", "Hamburger SV"]),
        ("1. FC Köln\n1. FC Nürnberg", ["1. FC Köln", "1. FC Nürnberg"]),
        ("Sights:\n1. Shard\n2. Big Ben\nLouvre\n- Eye", ["Shard", "Big Ben", "Louvre", "Eye"]),
        ("• <b>Tom</b>\n- =1+1", ["<b>Tom</b>", "=1+1"]),
    ],
)
def test_each_line_is_a_card(text, names):
    assert [card.name for card in deck_from_names(text).cards] == names


@pytest.mark.parametrize(
    ("names", "why"),
    [(" \n", "no names"), (["A"] * 5001, "limit is 5,000"), (["A" * 999], "more than")],
)
def test_a_bad_list_is_refused(names, why):
    with pytest.raises(DeckError, match=why):
        deck_from_names(names)


@pytest.mark.parametrize("ending", ["json", "csv", "xlsx"])
def test_the_command_writes_a_deck_that_opens_and_replaces_no_file(tmp_path, ending):
    file = tmp_path / f"cats.{ending}"
    command = "deck", "new", "-", "--output", file, "--name", "Cats"
    assert fork_trumps(*command, typed="Lion\nLöwe, weiß\n").returncode == 0
    assert fork_trumps(*command, typed="Lynx\n").returncode == 2
    assert load_deck(file) == deck_from_names(["Lion", "Löwe, weiß"], "Cats")
    assert len(json.loads(fork_trumps("deck", "show", file, "--json").stdout)["cards"]) == 2
