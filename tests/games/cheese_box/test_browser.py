from playwright.sync_api import expect

from tests.browser.layout import assert_fits
from tests.browser.pages import LAPTOP, assert_accessible, start_table
from tests.browser.paper import TWO_PEOPLE, button, on_tv, tap_to_the_end


def test_cheese_box_is_played_to_the_end_and_looked_back_on(open_page):
    page = open_page(reduced_motion="no-preference", blank=True)
    code = start_table(page, "cheese-box", rules={"preset": "pocket"}, bots=["chains"])
    button(page, "B2-B3").click()
    expect(page.locator(".lines path")).to_have_count(2)
    expect(page.locator(".headline")).to_have_text("Your turn!")
    page.emulate_media(reduced_motion="reduce")
    assert_accessible(page)
    tv = on_tv(open_page, code)
    expect(tv.locator(".lines path")).to_have_count(2)
    assert_fits(page, tv)
    tv.close()
    tap_to_the_end(page, ".leaf")
    expect(page.locator(".marks > g")).to_have_count(9)

    page.get_by_role("button", name="More").click()
    page.get_by_role("link", name="Look back").click()
    page.get_by_role("slider").fill("24")
    expect(page.locator(".marks > g")).to_have_count(9)
    page.get_by_role("slider").fill("1")
    expect(page.locator(".lines path, .marks > g")).to_have_count(1)


def test_two_people_share_a_cheese_box_by_keyboard(open_page):
    page = open_page(LAPTOP, color_scheme="dark", blank=True)
    start_table(page, "cheese-box", rules={"rows": 1, "columns": 1}, people=TWO_PEOPLE)
    button(page, "A1-B1").focus()
    turns = [("Ann", []), ("Bob", ["Down"]), ("Ann", ["Right"]), ("Bob", ["Down"])]
    for name, arrows in turns:
        expect(page.locator(".headline")).to_have_text(f"{name}'s turn!")
        for key in [*(f"Arrow{arrow}" for arrow in arrows), "Enter"]:
            page.keyboard.press(key)
    expect(page.locator("dialog.ending h2")).to_have_text("Bob wins!")
