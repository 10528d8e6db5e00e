"""Every page and game, in a pseudo-language that marks each sentence from the catalogue."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from scripts.catalogue import pseudo, write_pseudo_language
from tests.browser.pages import LAPTOP, start_table, upload
from tests.browser.pseudo import COLLECT, GREEK, TRANSLATED, english_in, english_on
from tests.games.kit import kit_for
from tests.serving import Server
from tests.tables.client import Device
from trumps.catalog import GAMES

MOVES_WATCHED = 5
HURRY = """
const wait = setTimeout;
window.setTimeout = (action, ms = 0, ...rest) => wait(action, ms < 2000 ? ms / 10 : ms, ...rest);
"""
SHEET = "Όνομα,Ύψος,Βάρος,Χρώμα\nΑ,1 μ,Ν/Α,μπλε\nΒ,2 μ,5,ροζ\nΒ,2 μ,5,γκρι\nΓ,900 μ,,καφέ\n"


@pytest.fixture(scope="module")
def polish_server(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    write_pseudo_language(home / "locale" / "pl.po")
    with Server(home) as running:
        yield running


@pytest.fixture
def open_polish(open_page, polish_server):
    def open_polish(*, hurry=False, **options):
        page = open_page(LAPTOP, at=polish_server, locale="pl-PL", blank=True, **options)
        page.context.add_init_script(COLLECT + HURRY * hurry)
        return page

    return open_polish


def press(page, english):
    """With no pointer, since `HURRY` upsets the timing of the guard against second taps."""
    button = page.get_by_role("button", name=pseudo(english), exact=True, disabled=False)
    button.last.dispatch_event("click")


def same_device(page, server):
    (token,) = (c["value"] for c in page.context.cookies() if c["name"] == "trumps_device")
    return Device(server, token=token, accept_language="pl")


def built_in_text(page):
    texts = set()
    for cover in page.request.get("/api/decks").json():
        deck = page.request.get(f"/api/decks/{cover['key']}").json()
        texts |= {deck["name"], deck["description"], *deck["words"]}
        texts |= {category["label"] for category in deck["categories"]}
        for card in deck["cards"]:
            texts |= {card["name"], card["family"], card["description"]}
            texts |= {part for figure in card["figures"] for part in figure}
    return {text for text in texts if re.search(r"[A-Za-z]", text) and len(text) > 1}


def sentences_sent(device):
    for message in map(json.loads, device.received):
        yield from (*message.get("lines", ()), *message.get("history", ()))
        yield from (message.get("ending", {}).get(key, "") for key in ("headline", "reason"))


def test_english_is_found_even_inside_a_marked_sentence():
    sentence = pseudo("{name} takes {things}.")
    assert english_in([sentence.format(name="Bolt", things="Ζώο 3")]) == set()
    assert english_in([sentence.format(name="Bolt", things="3 cards"), "Next"]) != set()


EVERY_RULE = {"rounds": 6, "bidding": True, "special": "mini", "penalty_cards": True}
TABLES = {
    **{name: (name, kit_for(game).set_ups(game)[0].rules) for name, game in GAMES.items()},
    "imaginary": ("imaginary", {"cards": 2}),
    "trumps": ("trumps", EVERY_RULE | {"crowd": "quiz", "crowd_on": "any", "pick_from": 20}),
    "trumps with tasks": ("trumps", {"rounds": 4, "crowd": "task", "won_cards": "score"}),
    "trumps with words": ("trumps", {"rounds": 2, "flip": ["Height"], "words": {"Huge": 7}}),
}


@pytest.mark.parametrize(("name", "rules"), TABLES.values(), ids=TABLES)
def test_every_game_from_its_set_up_to_its_replay(open_polish, polish_server, name, rules):
    page, game = open_polish(hurry=True), GAMES[name]
    deck, own = upload(page, TRANSLATED), built_in_text(page)
    page.goto(f"/new/{name}?deck={deck}")
    expect(page.locator("#deal")).to_be_enabled()
    page.wait_for_load_state("networkidle", timeout=200_000)  # An estimate may have to compile.
    found = english_on(page, own)

    seats = 5 if name == "trumps" else game.rules.players[0]
    wanted = {"decks": [deck], "people": [{"coach": True}], "bots": ["random"] * (seats - 1)}
    code = start_table(page, name, rules=rules, **wanted)
    player, random = same_device(page, polish_server).connect(code), Random(0)
    page.locator(".board > :visible").first.wait_for()
    page.locator("#open-rules").dispatch_event("click")
    page.keyboard.press("Escape")
    for _ in range(MOVES_WATCHED):
        player.play_on(until=lambda: player.prompt)
        page.wait_for_timeout(300)
        if player.prompt:
            player.ask("play", **player.move_fields(random.choice))
    player.play_on(random.choice)
    expect(page.locator("dialog.ending")).to_be_visible()
    if game.coach:
        press(page, "More")
        press(page, "How it went")
        expect(page.locator(".chart")).to_be_visible()
    found |= english_on(page) | english_in(sentences_sent(player))
    player.close()

    page.goto(f"/replay?table={code}&game=1")
    for _ in range(3):
        press(page, "One move on")
    page.get_by_role("slider").press("End")
    expect(page.locator(".caption strong")).to_be_visible()
    reason = player.update["ending"]["reason"]
    assert page.locator(".caption").inner_text().count(reason) == 1
    assert found | english_on(page) == set()


def test_two_players_at_one_table_each_read_their_own_language(
    open_polish, open_page, polish_server
):
    host, guest = open_polish(), open_page(at=polish_server, locale="en-GB", blank=True)
    code = start_table(host, decks=[upload(host, GREEK)], lobby=True, rules={"rounds": 1})
    guest.goto(f"/t/{code}")
    guest.get_by_role("button", name="owl").click()
    expect(host.locator(".players")).to_contain_text("Owl")
    press(host, "Start")
    host.locator("button.figure").first.wait_for()
    press(host, "Menu")
    host.locator(".edit-player").last.click()
    press(host, "Move to another phone")
    expect(host.locator("a.link")).to_be_visible()
    for _ in range(2):
        press(host, "Close")
    host.locator("button.figure").first.click()
    expect(guest.locator("dialog.ending")).to_contain_text("after 1 trick")
    expect(host.locator("dialog.ending")).to_contain_text("⟦")
    expect(guest.locator("#spoken")).to_contain_text("Fox calls")
    assert "⟦" not in guest.locator("body").inner_text()
    assert [page.locator("html").get_attribute("lang") for page in (host, guest)] == ["pl", "en"]
    assert english_on(host) == set()


def test_the_home_page_and_refusals(open_polish):
    page = open_polish(owner=True)
    own = built_in_text(page)
    page.refusals.add(404)
    tv = f"/tv/{start_table(page, lobby=True)}"
    progress = ("/ladder", "/album", "/league", "/players")
    found = set()
    for address in ("/", *progress, tv, "/replay", "/t/BBBBB", "/no-such-page"):
        page.goto(address, wait_until="networkidle")
        found |= english_on(page, own)
    assert found == set()


def test_importing_editing_checking_and_printing(open_polish):
    page = open_polish(owner=True)
    own = built_in_text(page)
    page.goto("/")
    file = {"name": "Ζώα.csv", "mimeType": "text/csv", "buffer": SHEET.encode()}
    page.locator("#decks input[type=file]").set_input_files(file)
    expect(page.locator("dialog")).to_be_visible()
    page.wait_for_load_state("networkidle")
    found = english_on(page, own)
    press(page, "Edit the cards")
    page.wait_for_url("**/edit*")
    parts = page.locator("nav a[href*='#']")
    parts.first.wait_for()
    for part in parts.all():
        part.click()
        page.wait_for_timeout(300)
    found |= english_on(page)

    deck = upload(page, GREEK)
    page.goto(f"/decks/{deck}/edit#check")
    expect(page.locator(".findings li").first).to_be_visible(timeout=120_000)
    found |= english_on(page)
    page.goto(f"/decks/{deck}/print")
    expect(page.locator("#proof img").first).to_be_visible(timeout=120_000)
    assert found | english_on(page) == set()
