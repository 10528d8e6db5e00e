"""Every request goes to the stand-in, on loopback."""

import json
import subprocess
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from tests.decks.helpers import read
from tests.decks.photos import photo
from tests.lookup.stand_in import COMMAND, StandIn, downloader_for
from tests.lookup.world import (
    BUILT,
    DINOSAURS,
    FOOT,
    HEIGHT,
    KILOGRAM,
    METRE,
    TOWERS,
    TROUBLESOME,
    quantity,
    statement,
    year,
)
from tests.support import ROOT, SHARED, environment, needs_shared
from trumps import DeckError, deck_from_names, load_deck, look_up, save_deck
from trumps.core.deck import Attribution

BOTH = {"Gherkin": "Gherkin (London)", "Monument": "Monument (London)"}


@pytest.fixture
def site():
    with StandIn() as running:
        yield running


def looked_up(site, deck, patience=None, **more):
    deck = deck_from_names(deck) if isinstance(deck, list) else deck
    found = look_up(deck, downloader=downloader_for(site.server_port, patience), **more)
    return found.deck, "\n".join(found.notes)


def test_names_get_figures_in_one_unit_with_sources_and_credited_pictures(site, monkeypatch):
    monkeypatch.setenv("TRUMPS_CONTACT", "me@school.test")
    deck, notes = looked_up(site, TOWERS, choices=BOTH)
    assert [(c.name, c.unit, c.better) for c in deck.categories] == [
        ("Height", "m", "higher"),
        ("Floors", "", "higher"),
        ("Dates from", "", "lower"),
        ("Lifts", "", "higher"),
    ]
    assert [card.name for card in deck.cards] == TOWERS
    assert len(deck.pictures) == len({card.credit for card in deck.cards}) == 30
    empire = deck.cards[1]
    assert list(empire.values.values()) == [35.66, 10, 1887, 6]  # 117 feet.
    item = site.world.pages[empire.name]["pageprops"]["wikibase_item"]
    assert empire.sources == dict.fromkeys(
        empire.values, (f"https://www.wikidata.org/wiki/{item}",)
    )
    page = "https://commons.wikimedia.org/wiki/File:Empire_State_Building.jpg"
    assert empire.credit == Attribution("Painter 2", "CC BY-SA 4.0", page)
    assert "'Lifts' was not found for 'Eiffel Tower', 'Taipei 101'" in notes
    assert sum("action" in asked for _, asked in site.requests) == 10
    assert all("(me@school.test;" in agent for agent in site.agents)


def test_nothing_is_guessed_and_what_was_not_found_is_said(site):
    site.world.redirects["Tiny Tower"] = "Big Ben#Models"
    names = ["Monument", "Gherkin", "Tiny Tower", "A|B", "eiffel tower", "T. rex", *TOWERS[1:4]]
    deck, notes = looked_up(site, names)
    assert [bool(card.picture) for card in deck.cards] == [False] * 4 + [True] * 5
    assert not any(card.sources for card in deck.cards[:4])
    assert "'Monument': Which one is meant?\n  --choose \"Monument=Monument (London)\"" in notes
    assert "Monument=Monument " in notes
    assert "disambiguation" not in notes
    assert "'Tiny Tower': Nothing was found." in notes
    assert "'A|B': Nothing was found." in notes
    assert "'T. rex' was taken to be 'Tyrannosaurus'." in notes

    deck, notes = looked_up(site, DINOSAURS)
    assert (len(deck.pictures), deck.categories[0].name) == (4, "Category 1")
    assert "No figure was found that most of the cards have." in notes


@pytest.mark.parametrize(
    ("statements", "wanted"),
    [
        ([quantity(1, METRE, "preferred"), quantity(2, METRE, P585=year(2020))], 1),
        ([quantity(9, METRE, "deprecated"), quantity(2, METRE)], 2),
        ([quantity(n, METRE, P585=year(y)) for n, y in [(9, 1900), (3, 2001), (8, 9000)]], 3),
        ([quantity(9, METRE, P580=year(1990), P582=year(2000)), quantity(4, METRE)], 4),
        ([quantity(9, METRE, P518={"id": "Q1"}), quantity(5, METRE)], 5),
        ([quantity(6, METRE), quantity(10, FOOT)], 6),
        ([quantity(1, METRE, P3831={"id": "Q4128476"})], None),
        ([statement(None, "preferred"), quantity(9, METRE)], None),
        ([quantity(9, KILOGRAM)], None),
    ],
)
def test_the_figure_that_is_true_today_is_taken(site, statements, wanted):
    site.world.add("Odd", claims={HEIGHT: statements})
    deck, notes = looked_up(site, ["Odd", *TOWERS[:3]])
    assert deck.cards[0].values["Height"] == wanted
    assert ("'Height' is one of several for 'Odd'" in notes) == (wanted == 6)


def test_years_before_christ_count_and_centuries_do_not(site):
    site.world.add("Old", claims={BUILT: [statement(year(-44)), statement(year(70))]})
    site.world.add("Vague", claims={BUILT: [statement(year(1200, precision=7))]})
    deck, _ = looked_up(site, ["Old", "Vague", *TOWERS[:2]], categories=["dates from"])
    assert [card.values for card in deck.cards[:2]] == [{"Dates from": -44}, {"Dates from": None}]
    with pytest.raises(DeckError, match="No figures were found for 'Colour'"):
        looked_up(site, TOWERS[:2], categories=["Colour"])


def test_it_asks_in_the_makers_language_and_knows_an_item_with_no_article(site):
    key = site.world.add(
        "Hut", claims={"P18": [statement("Hut.jpg")], HEIGHT: [quantity(3, METRE)]}
    )
    del site.world.pages["Hut"]
    names = ["Eiffelturm", "Hut"]
    assert f"--choose Hut=d:{key}" in looked_up(site, names, language="de")[1]
    deck, notes = looked_up(site, names, language="de", choices={"Hut": f"d:{key}"})
    assert [(card.values, bool(card.credit)) for card in deck.cards] == [
        ({"Höhe": 100}, True),
        ({"Höhe": 3}, True),
    ]
    assert "'Hut' was taken to be 'Hut'" in notes, "Its only label is under mul."
    assert {host for host, _ in site.requests if "wikipedia" in host} == {"de.wikipedia.org"}


def test_hand_work_stays_and_gaps_are_filled_in_the_decks_own_unit(site):
    mine = read("Name,Height (cm),Fun\nEiffel Tower,5,1\nBig Ben,,2\nBurj Khalifa,7,3\n").deck
    own = replace(mine.cards[0], picture="mine.jpg")
    mine = replace(mine, cards=(own, *mine.cards[1:]), pictures={"mine.jpg": photo()})
    deck, _ = looked_up(site, mine, categories=["Height"])
    assert deck.categories == mine.categories
    assert deck.cards[0] == own
    assert [card.values["Height (cm)"] for card in deck.cards] == [5, 15100, 7]
    assert looked_up(site, deck, categories=["Height"])[0] == deck


@pytest.mark.parametrize(
    ("about", "author"),
    [
        (
            {"Artist": "<ul><li>A &amp; B</li><li>C<i style='display: none'>C</i></li></ul>"},
            "A & B C",
        ),
        ({"Attribution": "&lt;b&gt;Asked<script>x</script>"}, "<b>Asked"),
        ({"NonFree": "true"}, None),
        ({"LicenseShortName": ""}, None),
        ({"DeletionReason": "Copied"}, None),
        ({"thumburl": "https://elsewhere.test/960px-a.jpg?"}, None),
    ],
)
def test_only_a_free_picture_is_taken_and_its_credit_is_text(site, about, author):
    site.world.add("Odd", **about)
    deck, notes = looked_up(site, ["Odd"])
    assert (deck.cards[0].credit and deck.cards[0].credit.author) == author
    assert ("No free picture" in notes) == (author is None) == (not deck.pictures)


def test_one_failure_never_stops_the_rest(site):
    del site.world.entities[site.world.pages["Big Ben"]["pageprops"]["wikibase_item"]]
    site.faults |= {"Shard%7C": [b"[]"], "imageinfo": [503], "wbgetentities": [429]}
    deck, notes = looked_up(site, TOWERS[:8] + TROUBLESOME, patience=3)
    assert [c.name for c in deck.cards if c.values["Height"] is None] == ["Big Ben"]
    assert [c.name for c in deck.cards if not c.picture] == ["Refusing Tower", "Stalling Tower"]
    assert all(why in notes for why in ("no-such-entity", "answered 500", "cannot be reached"))


@pytest.mark.parametrize(("status", "wait", "requests"), [(500, "", 12), (429, "600", 1)])
def test_a_site_that_keeps_refusing_is_left_alone(site, status, wait, requests):
    site.faults["wikipedia"], site.retry_after = [status] * 99, wait
    deck, notes = looked_up(site, TOWERS)
    assert deck == deck_from_names(TOWERS)
    assert len(site.requests) == requests
    assert notes.count("It could not be looked up.") == 30


def test_it_backs_off_waits_out_a_minute_and_keeps_to_200_a_minute(site, monkeypatch):
    waits = []
    clock = SimpleNamespace(time=lambda: 0, monotonic=lambda: sum(waits), sleep=waits.append)
    event = SimpleNamespace(wait=lambda seconds: seconds and waits.append(seconds))
    monkeypatch.setattr("trumps.decks.pictures.downloader.time", clock)
    monkeypatch.setattr("trumps.decks.lookup.client.time", clock)
    monkeypatch.setattr("trumps.decks.lookup.client.Event", lambda: event)
    for site.retry_after, refusals, wanted in [("", 3, [5, 10, 20]), ("60", 1, [60])]:
        site.faults["wikipedia"] = [429] * refusals
        assert looked_up(site, TOWERS[:1])[0].pictures
        assert waits == wanted
        waits.clear()
    site.requests.clear()
    looked_up(site, [f"Nothing {number}" for number in range(110)])
    assert (len(site.requests) > 220, waits) == (True, [60])
    with pytest.raises(DeckError, match="300 names"):
        looked_up(site, ["A"] * 301)


def test_the_command_looks_a_deck_up(tmp_path):
    save_deck(deck_from_names(["Big Ben", "Gherkin"]), tmp_path / "a.json")
    flags = ["--choose", "Gherkin=Gherkin (London)", "--category", "Höhe", "--language", "de"]
    command = [*COMMAND, "deck", "look-up", tmp_path / "a.json", "-o", tmp_path / "b.json", *flags]
    run = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, env=environment())
    assert "names to Wikipedia and Wikidata" in run.stderr
    assert "Besteht seit" in run.stderr
    cards = load_deck(tmp_path / "b.json").cards
    assert [(c.values, c.credit.licence) for c in cards] == [
        ({"Höhe": height}, "CC BY-SA 4.0") for height in (151, 576)
    ]


def recorded(name):
    return (SHARED / "wikimedia" / f"{name}.json").read_bytes()


@needs_shared
def test_recorded_items_give_their_best_figures(site):
    for name in ("argentina", "hong-kong", "missing"):
        ((key, entity),) = json.loads(recorded(f"entity-{name}"))["entities"].items()
        site.world.entities[key] = entity
    site.world.entities["Q22002395"] = json.loads(recorded("entity-somevalue"))
    for key in ["P1082", "P2046", "P2131", "P2884", "P2997", "P1198", "P2044", "P577", "Q25250"]:
        site.world.label(key, en=key)
    site.faults["wbgetentities"] = [recorded("error-maxlag")]
    deck, _ = looked_up(site, ["d:Q414", "d:Q8646"], categories=["P1082", "P2046", "Dates from"])
    assert [list(card.values.values()) for card in deck.cards] == [
        [43_417_000, 2_780_400, 1816],
        [7_409_800, 2755.03, 1997],
    ]
    assert deck.categories[1].unit == "km²"
    assert "could" not in looked_up(site, ["d:Q10908976", "d:Q22002395"])[1]


@needs_shared
def test_recorded_pages_give_choices_and_a_credit(site):
    site.world.label("Q42", mul="Douglas Adams")
    site.faults["titles=Adams"] = [recorded("page-redirect")]
    site.faults["imageinfo"] = [recorded("imageinfo-cc-by-sa")]
    site.faults["upload.wikimedia.org"] = [photo()]
    credit = looked_up(site, ["Adams, Douglas"])[0].cards[0].credit
    assert credit.licence == "CC BY-SA 2.0"
    assert "Photographer derivative work: Example" in credit.author
    site.faults["titles=Douglas"] = [recorded("page-disambiguation")]
    site.faults["prefixsearch"] = [recorded("pageimages")]
    notes = looked_up(site, ["Douglas Adams (disambiguation)"])[1]
    assert notes.index("=Tour Eiffel") < notes.index("=La Tour Eiffel")
    site.faults["wbsearchentities"] = [recorded("search")]
    notes = looked_up(site, ["abc"])[1]
    assert "abc=d:Q169889" in notes
    assert "Q286874" not in notes
