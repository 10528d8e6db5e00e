"""German has the longest words, so every page and game is opened in it on the narrowest phone.

TRUMPS_TEST_LOCALE names a language to take screenshots in, and `--basetemp` keeps them.
"""

import os
from itertools import count
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.layout import SCREENS, spills
from tests.browser.pages import lasting, start_table, upload
from tests.browser.test_languages import EVERY_RULE, HURRY, TABLES
from tests.games.kit import kit_for
from tests.serving import Server
from tests.support import deck_of
from tests.tables.client import Device
from trumps.catalog import GAMES
from trumps.core.catalogues import find_language
from trumps.core.messages import Message

LOCALE = os.environ.get("TRUMPS_TEST_LOCALE", "de-DE")
MOVES_WATCHED = 3
SHEET = "Name;Höhe;Preis;Farbe\nA;1,5 m;k. A.;blau\nB;2 m;5;rot\nB;2 m;5;grau\nC;900 m;;grün\n"


def said(english):
    return Message(english, {}).to(find_language(LOCALE))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("home")) as running:
        yield running


@pytest.fixture
def phone(open_page, tmp_path):
    """`look()` notes whatever does not fit, and nothing may."""
    page = open_page(SCREENS["small"], locale=LOCALE, owner=True, blank=True)
    page.context.set_extra_http_headers({"accept-language": LOCALE})
    found, numbers = set(), count(1)

    def look():
        page.evaluate("document.fonts.ready")
        number, spilt = next(numbers), lasting(page, spills)
        if spilt or "TRUMPS_TEST_LOCALE" in os.environ:
            page.screenshot(path=tmp_path / f"{number:02}.png", full_page=True)
        found.update(spilt)

    page.look = look
    page.press = lambda english: page.get_by_role(
        "button", name=said(english), exact=True
    ).last.dispatch_event("click")
    yield page
    assert found == set()


def test_a_word_that_does_not_fit_is_noticed(open_page):
    page = open_page(SCREENS["small"])
    page.locator("#play-together").evaluate(
        "it => Object.assign(it.style, { width: '60px', whiteSpace: 'nowrap' })"
    )
    assert spills(page) == {"Play with friends"}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_from_its_set_up_to_its_result(phone, server, game):
    phone.context.add_init_script(HURRY)
    phone.goto(f"/new/{game.name}")
    expect(phone.locator("#deal")).to_be_enabled()
    phone.locator("details").evaluate_all("all => all.map((each) => each.open = true)")
    phone.look()

    rules, seats = TABLES[game.name][1], kit_for(game).set_ups(game)[0].seats
    if game.name == "trumps":
        rules, seats = EVERY_RULE, 3
    wanted = {"people": [{"coach": True}], "bots": ["random"] * (seats - 1)}
    code = start_table(phone, game.name, rules=rules, **wanted)
    (token,) = (c["value"] for c in phone.context.cookies() if c["name"] == "trumps_device")
    player, random = Device(server, token=token).connect(code), Random(0)
    phone.locator(".board > :visible").first.wait_for()
    for button in ("#open-rules", "#open-menu"):
        phone.locator(button).dispatch_event("click")
        phone.look()
        phone.keyboard.press("Escape")
    for _ in range(MOVES_WATCHED):
        player.play_on(until=lambda: player.prompt)
        phone.wait_for_timeout(400)
        phone.look()
        if player.prompt:
            player.ask("play", **player.move_fields(random.choice))
    player.play_on(random.choice)
    expect(phone.locator("dialog.ending")).to_be_visible()
    phone.look()
    player.close()


def test_the_pages_round_the_games(phone):
    phone.refusals.add(404)
    code = start_table(phone, lobby=True)
    pages = ("/ladder", "/album", "/league", "/players", "/replay", "/classes", "/no-such-page")
    pages += ("/projector", "/projector/quiz?deck=volcanoes")
    for address in (f"/t/{code}", "/", *pages):
        phone.goto(address, wait_until="networkidle")
        phone.look()


def test_importing_editing_checking_and_printing(phone):
    phone.goto("/")
    file = {"name": "Häuser.csv", "mimeType": "text/csv", "buffer": SHEET.encode()}
    phone.locator("#decks input[type=file]").set_input_files(file)
    expect(phone.locator("dialog")).to_be_visible()
    phone.wait_for_load_state("networkidle")
    phone.look()
    key = upload(phone, deck_of(Höchstgeschwindigkeit=[9, 3, 2, 1], Beine=[4, 4, 4, 2]))
    phone.goto(f"/decks/{key}/edit")
    parts = phone.locator("nav a[href*='#']")
    parts.first.wait_for()
    for part in parts.all():
        part.dispatch_event("click")
        if part.get_attribute("href") == "#check":
            expect(phone.locator(".findings li").first).to_be_visible(timeout=120_000)
        phone.wait_for_timeout(300)
        phone.look()
    phone.goto("/decks/animals/print")
    expect(phone.locator("#proof img").first).to_be_visible(timeout=120_000)
    phone.locator("details").evaluate_all("all => all.map((each) => each.open = true)")
    phone.look()


def test_a_class(phone):
    code = phone.request.post("/api/classes", data={"name": "4B"}).json()["code"]
    phone.goto(f"/classes/{code}", wait_until="networkidle")
    for step in phone.locator("#steps a").all():
        step.dispatch_event("click")
        phone.wait_for_timeout(300)
        phone.look()
    phone.goto(f"/c/{code}")
    phone.get_by_label(said("First name or nickname")).fill("Maximiliane")
    phone.look()
    phone.press("owl")
    expect(phone.locator(".name-tag")).to_be_visible()
    phone.look()


def test_a_chosen_language_holds_in_a_game_and_after_going_back(open_page):
    page = open_page(locale="de-DE")
    start_table(page, decks=["animals"], bots=["odds"], rules={"first": 0})
    expect(page.locator("button.figure").first).to_contain_text("Gewicht")
    page.locator("#open-menu").click()
    page.get_by_role("button", name="Sprache").click()
    page.get_by_role("button", name="Português (Brasil)").click()
    expect(page.locator("button.figure").first).to_contain_text("Peso")
    page.go_back()
    expect(page.locator("html")).to_have_attribute("lang", "pt-BR")
    page.get_by_role("button", name="Idioma").click()
    page.locator(".languages button").last.click()
    expect(page.locator("html")).to_have_attribute("lang", "de")


def test_a_host_who_is_called_after_a_face_is_asked_for_a_name(open_page):
    page = open_page(locale="de-DE")
    page.locator("#play-together").click()
    expect(page.locator(".players")).to_contain_text("Fuchs")
    expect(page.locator(".joining input")).to_have_value("")


VOICES = """
localStorage["trumps.coach.aloud"] = "true";
const voices = ["en-GB", "pt_PT", "pt_BR", "de-DE"].map((lang) => ({ lang, localService: true }));
speechSynthesis.getVoices = () => voices;
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.speak = (words) => { if (words.text) window.said = { ...words }; };
"""


def test_a_card_is_read_aloud_in_a_voice_of_the_readers_country(open_page):
    page = open_page(locale="pt-BR", blank=True)
    page.context.add_init_script(VOICES)
    wanted = {"people": [{"coach": True}], "bots": ["odds"], "rules": {"first": 0}}
    start_table(page, decks=["animals"], **wanted)
    spoken = page.wait_for_function("() => window.said").json_value()
    assert spoken["voice"] == {"lang": "pt_BR", "localService": True}
    assert "Peso" in spoken["text"]
