import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import LAPTOP, PHONE, assert_accessible, start_table, upload
from tests.support import deck_of


def start_sorting(page, cards):
    deck = upload(page, deck_of(Speed=range(700, 700 + cards)))
    start_table(page, "sort", decks=[deck], rules={"cards": "all"})
    page.get_by_role("button", name="Speed").click()
    expect(page.locator(".rung:enabled")).to_have_count(cards)


def order(page):
    return page.locator(".rung").evaluate_all("rungs => rungs.map((r) => Number(r.dataset.key))")


def touch(finger, kind, grip=None):
    box = grip and grip.bounding_box()
    points = [{"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}] if box else []
    finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def by_dragging(page, start, end):
    finger, grips = page.context.new_cdp_session(page), page.locator(".grip")
    touch(finger, "touchStart", grips.nth(start))
    touch(finger, "touchMove", grips.nth(end))
    page.locator(".dragged").wait_for()
    touch(finger, "touchEnd")
    page.locator(".dragged").wait_for(state="detached")


def by_taps(page, start, end):
    page.locator(".rung").nth(start).tap()
    page.locator(".rung").nth(end).tap()


def by_keys(page, start, end):
    page.locator(".rung").first.focus()
    for key in [*["ArrowDown"] * start, "Enter", *["ArrowUp"] * (start - end), "Enter"]:
        page.keyboard.press(key)


@pytest.mark.parametrize("move", [by_dragging, by_taps, by_keys])
def test_cards_are_sorted_and_then_show_their_values(open_page, move):
    page = open_page(has_touch=True)
    start_sorting(page, 5)
    assert "70" not in page.locator(".ladder").inner_text()
    move(page, 1, 0)
    for place, card in enumerate([4, 3, 2, 1]):
        if order(page)[place] != card:
            move(page, order(page).index(card), place)
    page.get_by_role("button", name="Check").click()
    expect(page.locator("dialog.ending h2")).to_have_text("Perfect!")
    expect(page.locator(".worth")).to_have_text(["704", "703", "702", "701", "700"])


def test_a_long_column_scrolls_under_a_drag_and_survives_a_reload(open_page):
    page = open_page(has_touch=True, color_scheme="dark")
    start_sorting(page, 14)
    first, *rest = order(page)
    finger = page.context.new_cdp_session(page)
    touch(finger, "touchStart", page.locator(".grip").first)
    touch(finger, "touchMove", page.locator(".end").last)
    expect(page.locator(".rungs > li").last).to_have_attribute("style", re.compile("-100%"))
    touch(finger, "touchEnd")
    expect(page.locator(".caption")).to_have_text(f"Card {first} goes to place 14.")
    page.reload()
    expect(page.locator(".rung:enabled")).to_have_count(14)
    assert order(page) == [*rest, first]
    assert_accessible(page)
    page.get_by_role("button", name="Check").click()
    page.get_by_role("button", name="See the table").click()
    page.get_by_role("button", name="True order").click()
    assert order(page) == list(range(13, -1, -1))


@pytest.mark.parametrize("size", [PHONE, LAPTOP])
def test_each_call_is_shown_beside_the_odds_until_the_game_ends(open_page, size):
    page = open_page(size, pace="tap")
    # Every trick is a tie, so the game lasts for exactly two.
    deck = upload(page, deck_of(Speed=[1] * 5, Age=[2] * 5))
    start_table(page, "imaginary", decks=[deck])
    page.get_by_role("button", name="Speed").click()
    expect(page.locator(".odds .called")).to_contain_text("Speed")
    expect(page.locator(".odds tr")).to_contain_text(["4 ties", "4 ties"])
    page.get_by_role("button", name="Next").wait_for()
    assert_accessible(page)
    page.get_by_role("button", name="Next").click()
    expect(page.locator(".figure.closed")).to_contain_text("Speed")
    page.keyboard.press("2")
    expect(page.locator(".odds")).to_contain_text("the 2 unseen cards")
    page.get_by_role("button", name="Next").click()
    expect(page.locator("dialog.ending h2")).to_have_text("A draw")
