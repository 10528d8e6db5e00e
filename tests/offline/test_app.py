"""The built site, in Chromium, from a plain file server under a sub-path."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, until
from tests.games.kit import kit_for
from tests.offline.visit import PATIENCE_SECONDS, Visit, new_device
from trumps.catalog import GAMES

FIGURE = "button.figure"
CATS = "Name,Speed,Weight\nLion,80,190\nLynx,64,20\nPuma,72,70\n<b>Tiger,65,220\n"
LAST_WRITE = """async () => {
  const { openStore } = await import("./static/offline/browser/store.js");
  return (await openStore(`trumps ${location.pathname}`)).write([]);
}"""
"""As by a tab that is slow to hear that it must give way."""


@pytest.fixture
def device(browser):
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    with new_device(browser) as context:
        yield context


@pytest.fixture
def visit(device, site_url):
    """Each call is another tab. Its console must stay clean."""
    visits = []

    def visit(address=""):
        visits.append(Visit(device, site_url + address))
        return visits[-1]

    yield visit
    assert [complaint for each in visits for complaint in each.complaints] == []


def make_a_move(visit, game=GAMES["trumps"]):
    before = visit.moves
    visit.repeat(lambda: kit_for(game).press_on(visit), until=lambda: visit.moves > before)


def finish(visit):
    ending = visit.shown.locator("dialog.ending")
    visit.repeat(lambda: kit_for(GAMES["trumps"]).press_on(visit), until=ending.count)


def test_the_home_page_takes_a_tap_before_python_and_no_way_of_leaving_loses_a_move(
    device, visit, site_url, site_folder
):
    held, fetched = [], set()
    device.route("**/*.pack", lambda route: held.append(route))
    device.on("requestfinished", lambda request: fetched.add(request.url.removeprefix(site_url)))
    first = visit()
    first.button("Play now").click()
    expect(first.tab.get_by_role("progressbar")).to_have_attribute("value", "0")
    page = [path or "index.html" for path in fetched if not path.startswith("pyodide/")]
    assert sum((site_folder / path).stat().st_size for path in page) < 300_000
    device.route("**/*.pack", lambda route: route.continue_())
    for route in held:
        route.continue_()

    expect(first.shown.locator(FIGURE).first).to_be_visible()
    expect(first.tab).to_have_url(re.compile(re.escape(site_url) + r"#t/\w+$"))
    table = first.tab.url
    assert first.frame.evaluate("document.querySelector('.card img').decode().then(() => true)")
    first.tab.go_back()
    expect(first.link("Your turn")).to_be_visible()
    assert_accessible(first.frame)
    first.tab.go_forward()
    expect(first.shown.locator(FIGURE).first).to_be_visible()
    make_a_move(first)
    assert len(first.workers) == 1
    first.tab.close()

    second = visit()
    second.link("Trumps: ").click()
    expect(second.shown.locator("#status")).not_to_have_text(re.compile("^Trumps$|Trick 1 "))
    third = visit(table.removeprefix(site_url))
    expect(second.tab.get_by_role("alert").first).to_contain_text("open in another tab")
    make_a_move(third)
    late = []
    device.route("**/core.pack", lambda route: late.append(route), times=1)
    second.tab.get_by_role("button", name="Play here").click()
    expect(third.tab.get_by_role("button", name="Play here")).to_be_visible()
    until(third.tab, lambda: late)
    assert third.tab.evaluate(LAST_WRITE) == ""
    late[0].continue_()
    make_a_move(second)
    assert second.tab.url == table


def test_every_game_is_set_up_and_played_in_one_visit(visit):
    tab = visit()
    for game in GAMES.values():
        tab.shown.locator(f"a[href='new/{game.name}']").click()
        tab.button("Play").click()
        expect(tab.link("Home")).to_be_visible()
        make_a_move(tab, game)
        tab.go("")
    tab.go("projector/quiz?deck=animals")
    expect(tab.shown.get_by_text("Show the answer")).to_be_focused()
    tab.shown.get_by_text("Show the answer").click()
    tab.link("Next").click()
    expect(tab.shown.get_by_text("Question 2 of 8")).to_be_visible()
    assert len(tab.workers) == 1


def test_a_coached_game_against_merlin_is_reviewed_replayed_and_saved(visit):
    tab = visit("#new/trumps?deck=space")
    tab.shown.get_by_role("switch", name="Coach").check()
    tab.shown.get_by_label(re.compile("^How well")).select_option("search")
    tab.shown.locator("summary", has_text="House rules").click()
    tab.shown.locator("details.rule-group").evaluate_all("all => all.map((it) => it.open = true)")
    tab.shown.get_by_label("Round limit", exact=True).fill("6")
    tab.button("Play").click()
    expect(tab.shown.locator(f"{FIGURE} .note").first).to_contain_text("to win")
    finish(tab)
    tab.button("More").click()
    with tab.tab.expect_download() as saving:
        tab.link("Save the record").click()
    assert json.loads(Path(saving.value.path()).read_text())["rules"]["rounds"] == 6
    tab.button("How it went").click()
    expect(tab.shown.get_by_role("heading", name="How it went for you")).to_be_visible()
    tab.tab.keyboard.press("Escape")
    tab.link("Look back").click()
    tab.button("One move on").click()
    expect(tab.shown.get_by_label("Move", exact=True)).to_have_value("1")

    tab.go("replay")
    tab.shown.locator("input[type=file]").set_input_files(saving.value.path())
    expect(tab.button("One move on")).to_be_visible()
    expect(tab.tab).to_have_url(re.compile(r"#replay\?record="))
    tab.go("league?bots=true")
    expect(tab.shown.locator("tr.mine td").first).to_have_text("1")
    tab.go("album?deck=space")
    expect(tab.shown.locator("#book img").first).to_be_attached()
    tab.go("new/trumps")
    tab.shown.get_by_label(re.compile("^How well")).select_option("search")
    tab.link("trumps").click()
    expect(tab.link("Ladder").first).to_be_visible()
    tab.tab.go_back()
    expect(tab.shown.get_by_label(re.compile("^How well"))).to_have_value("search")


def test_an_opened_deck_and_the_chosen_language_are_kept(visit, tmp_path):
    (file := tmp_path / "Big cats.csv").write_text(CATS)
    with (huge := tmp_path / "huge.csv").open("wb") as sparse:
        sparse.truncate(2_000_000_000)
    tab = visit("#api/decks")
    tab.shown.locator("input[type=file]").set_input_files(huge)
    expect(tab.shown.locator("#import-report")).to_contain_text("the limit is 50 MB")
    tab.shown.locator("input[type=file]").set_input_files(file)
    expect(tab.shown.locator("#import-report")).to_contain_text("install trumps on a computer")
    tab.button("With friends").click()
    expect(tab.shown.get_by_label("Invitation")).to_contain_text("For friends on other devices")
    tab.go("")
    for name, play in (("Español", "Jugar"), ("Português", "Jogar"), ("Deutsch", "spielen")):
        tab.shown.locator("button.language").click()
        tab.shown.get_by_role("button", name=name).click()
        expect(tab.shown.locator("[data-rung]")).to_contain_text(play)

    tab.tab.reload()
    tab.shown.locator("a.deck", has_text="Big cats").click()
    tab.button("Spielen").click()
    expect(tab.shown.locator(FIGURE).first).to_contain_text("Speed")
    table = tab.tab.url.partition("#")[2]
    tab.go("")
    tab.button("Löschen").click()
    tab.shown.get_by_role("dialog").get_by_role("button", name="Löschen").click()
    expect(tab.shown.get_by_role("heading", name="Deine Decks")).to_be_hidden()
    tab.go(table)
    make_a_move(tab)


def test_with_a_full_store_a_move_waits_unshown_until_there_is_room(device, visit, site_url):
    tab = visit("#play")
    expect(tab.shown.locator(FIGURE).first).to_be_visible()
    tools, origin = device.new_cdp_session(tab.tab), re.match("http://[^/]+", site_url)[0]
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    tab.tab.wait_for_timeout(32_000)  # For so long, Chromium goes by the room that it last found.
    tab.shown.locator(FIGURE).first.click()
    expect(tab.shown.get_by_text("This device has no room left")).to_be_visible()
    assert tab.moves == 0
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    tab.repeat(lambda: None, until=lambda: tab.moves)
    expect(tab.shown.get_by_text("This device has no room left")).to_be_hidden()
    tools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb"})
    cleared = tab.tab.get_by_text("The browser has cleared")
    tab.repeat(
        lambda: tab.tab.locator("iframe").count() and tab.press("Next", FIGURE), until=cleared.count
    )


def test_a_broken_download_and_a_refused_store_are_explained(device, site_url):
    device.route("**/core.pack", lambda route: route.abort(), times=1)
    # As a browser does that lets no site keep anything.
    refusal = "indexedDB.open = () => { throw new DOMException('No', 'SecurityError'); };"
    device.route(
        "**/store.js", lambda r: r.fulfill(response=(f := r.fetch()), body=refusal + f.text())
    )
    tab = Visit(device, site_url + "#play")
    expect(tab.tab.get_by_text("The games could not be fetched")).to_be_visible()
    tab.tab.get_by_role("button", name="Start again").click()
    expect(tab.tab.get_by_text("This browser lets trumps save nothing")).to_be_visible()
    make_a_move(tab)
