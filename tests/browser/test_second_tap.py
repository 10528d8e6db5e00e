"""A press that was meant for what was there before does nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import enter_twice, middle_of, start_table, tap_twice

OPEN_FIGURE = "button.figure:not(.closed)"

# The page itself keeps a run of presses going, since a busy machine may hold up the real ones.
DRUM = """(how) => {
  const [Kind, type] = how === "Enter" ? [KeyboardEvent, "keydown"] : [PointerEvent, "pointerdown"];
  addEventListener(type, (event) => event.isTrusted || event.stopImmediatePropagation(), true);
  const target = () => document.querySelector("[data-arriving]") ?? document.body;
  window.drum = setInterval(() => target().dispatchEvent(new Kind(type, { key: how })), 100);
}"""


def keep_pressing(page, press, times=4):
    for _ in range(times):
        press()
        page.wait_for_timeout(600)


@pytest.mark.parametrize("how", ["Enter", "tap"])
def test_a_run_of_presses_stops_at_the_result(open_page, how):
    page = open_page(pace="tap", blank=True)
    start_table(page, bots=["odds"], rules={"rounds": 1})
    page.locator(OPEN_FIGURE).first.click()
    page.evaluate(DRUM, how)
    page.get_by_role("button", name="Next").click()
    rematch = page.get_by_role("button", name="Rematch")
    point = middle_of(rematch)
    keep_pressing(
        page, lambda: page.keyboard.press(how) if how == "Enter" else page.mouse.click(*point)
    )
    expect(rematch).to_be_visible()
    page.evaluate("clearInterval(drum)")
    rematch.click()
    expect(page.locator("dialog.ending")).to_have_count(0)


def test_neither_a_run_of_taps_nor_escape_lifts_the_cover(open_page):
    page = open_page(blank=True)
    rules = {"rounds": 2, "bidding": True}
    start_table(page, people=[{"name": "Ann"}, {"name": "Ben"}], rules=rules)
    page.get_by_role("button", name="I'm Ann").click()
    page.get_by_role("button", name="Bid", exact=True).hover()
    page.evaluate(DRUM, "tap")
    page.get_by_role("button", name="Bid", exact=True).click()
    point = middle_of(page.get_by_role("button", name="I'm Ben"))
    keep_pressing(page, lambda: page.mouse.click(*point), 3)
    keep_pressing(page, lambda: page.keyboard.press("Enter"), 2)
    keep_pressing(page, lambda: page.keyboard.press("Escape"), 3)
    expect(page.get_by_role("button", name="I'm Ben")).to_be_visible()
    expect(page.locator(".card")).to_have_count(0)
    page.evaluate("clearInterval(drum)")
    page.get_by_role("button", name="I'm Ben").click()
    expect(page.locator(".hero-card")).to_be_focused()


@pytest.mark.parametrize("gap", [20, 250])
def test_two_taps_remove_one_player_and_that_can_be_undone(open_page, gap):
    page = open_page(blank=True)
    start_table(page, lobby=True, people=[{"name": "Ann"}], bots=["random"] * 3)
    names = page.locator(".players strong")
    tap_twice(page.get_by_role("button", name="Remove Bolt"), gap)
    expect(names).to_have_text(["Ann", "Zib", "Boo"])
    page.get_by_role("button", name="Undo").click()
    expect(names).to_have_text(["Ann", "Bolt", "Zib", "Boo"])


def test_enter_twice_makes_one_call(open_page):
    page = open_page(pace="tap", blank=True)
    start_table(page, bots=["odds"])
    enter_twice(page.locator(OPEN_FIGURE).first)
    expect(page.locator(".shown .stamp").first).to_be_visible()


@pytest.mark.parametrize("gap", [20, 200])
def test_two_taps_on_play_now_make_one_table(open_page, gap):
    page = open_page()
    tap_twice(page.get_by_role("button", name="Play now"), gap)
    expect(page.locator(".headline")).to_have_text("Your call!")
    page.go_back()
    page.reload()
    expect(page.locator("a.resume")).to_have_count(1)


def test_a_dialog_outlasts_the_tap_that_opened_it_and_a_selection_that_ends_outside(open_page):
    page = open_page(blank=True)
    start_table(page, "maze")
    page.locator(".desk svg").first.wait_for()
    tap_twice(page.get_by_role("button", name="Menu"), 150)
    dialog = page.locator("dialog.sheet")
    page.mouse.move(*middle_of(dialog.locator("h3").first))
    page.mouse.down()
    page.mouse.move(2, 2)
    page.mouse.up()
    expect(dialog).to_be_visible()
    page.mouse.click(2, 2)
    expect(dialog).to_have_count(0)
