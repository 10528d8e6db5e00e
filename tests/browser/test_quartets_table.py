import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from tests.browser.pages import LAPTOP, PHONE, assert_accessible, start_table, upload
from tests.support import deck_of

GAP = ".missing:enabled"
SKIP = "button[data-key=skip]"


def play_to_the_end(page, ask):
    ending = page.locator("dialog.ending")
    while True:
        page.locator(f"{GAP}, {SKIP}, dialog.ending").first.wait_for()
        if ending.is_visible():
            return
        if page.locator(GAP).count():
            ask(page)
        else:
            page.locator(SKIP).dispatch_event("click")
            ending.wait_for()


def by_taps(page):
    page.locator(GAP).first.click()
    page.locator(".seat.askable").first.click()


def by_keys(page):
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator(".seat.askable").first).to_be_focused()
    page.keyboard.press("Enter")


@pytest.mark.parametrize(
    ("game", "size", "ask", "looks"),
    [
        ("quartets", PHONE, by_taps, {"reduced_motion": "no-preference"}),
        ("quintets", LAPTOP, by_keys, {"color_scheme": "dark"}),
    ],
)
def test_it_is_played_to_the_end(open_page, game, size, ask, looks):
    page = open_page(size, **looks)
    start_table(page, game, bots=["memory", "memory"], rules={"families": 1})
    play_to_the_end(page, ask)
    expect(page.locator("dialog.ending")).to_contain_text("The most families: 1 of 1.")
    page.get_by_role("button", name="See the table").click()
    expect(page.locator(".family.down .held")).to_have_count(4 if game == "quartets" else 5)
    assert_accessible(page)


def test_the_hand_shows_its_gaps_after_a_reload_and_a_spectator_sees_no_cards(open_page):
    page = open_page()
    deck = deck_of(Speed=range(16))
    deck = replace(deck, cards=tuple(replace(c, name=f"<b>{c.name}</b>") for c in deck.cards))
    code = start_table(page, "quartets", decks=[upload(page, deck)], bots=["random"] * 7)
    page.locator(GAP).first.wait_for()
    page.reload()
    expect(page.locator(".held")).to_have_count(2)
    expect(page.locator(GAP)).to_have_count(page.locator(".family").count() * 4 - 2)
    page.locator(GAP).first.click()
    expect(page.locator(".seat.askable")).to_have_count(7)
    assert page.locator("main b").count() == 0
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(page.locator(".seat.askable")).to_have_count(0)

    watcher = open_page()
    watcher.goto(f"/t/{code}?watch")
    expect(watcher.locator(".missing:disabled")).to_have_count(16)
    expect(watcher.locator(".seat.active")).to_have_count(1)
