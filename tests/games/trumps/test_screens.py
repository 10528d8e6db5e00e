import pytest
from playwright.sync_api import expect

from tests.browser.layout import TV, assert_fits, faults, hold
from tests.browser.pages import assert_accessible, start_table, upload
from tests.support import deck_of


@pytest.mark.parametrize("rivals", [1, 7])
def test_a_whole_trick_fits_every_screen_and_the_tv_shows_no_private_card(open_page, rivals):
    page, tv = open_page(pace="tap", blank=True), open_page(TV, blank=True)
    rules = {"first": 0, "rounds": 1, "tie": "middle"}
    code = start_table(page, bots=["odds"] * rivals, rules=rules, lobby=True)
    tv.goto(f"/tv/{code.lower()}")
    expect(tv.locator(".gathering li")).to_have_count(rivals + 1)
    assert faults(tv, TV) == []
    page.get_by_role("button", name="Start", exact=True).click()
    page.locator("button.figure").first.wait_for()
    expect(tv.locator(".face-down")).to_have_count(rivals + 1)
    assert tv.locator(".card").count() == 0
    expect(tv.locator(".bar")).to_contain_text(code)
    assert_fits(page, tv)
    hold(tv)
    page.locator("button.figure").first.click()
    tv.locator(".stamp").first.wait_for()
    assert faults(tv, TV) == []
    hold(tv, on=False)
    page.locator(".next:visible").wait_for()
    assert_fits(page)
    page.locator(".next").click()
    for screen in (page, tv):
        screen.locator("dialog.ending").wait_for()
    expect(tv.locator("dialog.ending")).to_contain_text(code)
    assert_fits(page, tv)
    assert_accessible(tv)


def test_a_character_remarks_on_a_bluff_and_the_loser_gets_a_kind_word(open_page):
    page = open_page(pace="tap", blank=True)
    deck = upload(page, deck_of(Speed=[1, 2], Size=[2, 1]))
    start_table(page, decks=[deck], bots=["odds"], rules={"first": 0})
    page.get_by_role("button", name="Call confidently").click()
    page.locator("button.figure", has_text="1").click()
    expect(page.locator(".bubble")).to_have_text("Does not compute.")
    page.locator(".next").click()
    expect(page.locator(".comfort")).to_contain_text("A new deal")
    expect(page.locator(".ending .primary")).to_have_count(1)
