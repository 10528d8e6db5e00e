"""The set-up page, and the form that it shares with the lobby."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    LAPTOP,
    PHONE,
    assert_accessible,
    open_house_rules,
    start_table,
    tap_twice,
)


def set_up(open_page, size=LAPTOP, *, lobby=False, game="trumps"):
    page = open_page(size, blank=True)
    if lobby:
        start_table(page, game, lobby=True, bots=["random"])
    else:
        page.goto(f"/new/{game}")
    page.locator(".fields .field").first.wait_for(state="attached")
    if game == "trumps":
        open_house_rules(page)
    return page


def tile(page, name):
    return page.locator(f".presets [data-key={name}]")


def field(page, label):
    return page.get_by_label(label, exact=True)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def add_bots(page, *levels):
    for level in levels:
        button(page, "Add a bot").click()
        page.locator("#players select").last.select_option(level)


def levels(page):
    return page.locator("#players select").evaluate_all("all => all.map(each => each.value)")


@pytest.mark.parametrize("lobby", [False, True])
def test_a_way_to_play_keeps_the_house_rules(open_page, lobby):
    page = set_up(open_page, lobby=lobby)
    field(page, "Ties").select_option("Playoff")
    field(page, "Round limit").fill("7")
    tile(page, "supertrump").click()
    expect(field(page, "Special card")).to_have_value("Supertrump")
    expect(field(page, "Round limit")).to_have_value("7")
    tile(page, "quick").click()
    expect(field(page, "Special card")).to_have_value("None")
    expect(field(page, "Round limit")).to_have_value("15")
    expect(page.locator(".toast")).to_contain_text("replaces your choice of: Round limit")
    tile(page, "classic").dblclick()
    expect(tile(page, "classic")).to_have_attribute("aria-pressed", "true")
    expect(field(page, "Round limit")).to_have_value("7")

    button(page, "Reset all").click()
    expect(field(page, "Ties")).to_have_value("To the middle")
    button(page, "Undo").click()
    button(page, "Start" if lobby else "Play").click()
    expect(page.locator("#status")).to_have_text("Trick 1 of 7")
    page.get_by_role("button", name="Rules").click()
    for rule in ("Ties: Playoff", "Leftover cards: Deal them all"):
        expect(page.locator("dialog .rule-list").first).to_contain_text(rule)


def test_the_usual_way_to_play_gives_the_size_that_it_names(open_page):
    page = set_up(open_page, game="cheese-box")
    field(page, "Rows").fill("8")
    field(page, "Extra move").uncheck()
    tile(page, "standard").click()
    expect(field(page, "Rows")).to_have_value("5")
    expect(field(page, "Extra move")).not_to_be_checked()


def test_back_and_a_reload_keep_the_whole_set_up(open_page):
    page = set_up(open_page)
    deck = page.locator("button.deck[data-key=space]")
    deck.click()
    add_bots(page, "memory")
    tile(page, "classic").click()
    flipped = page.get_by_role("group", name="Flip a category").get_by_role("checkbox").first
    flipped.check()
    deck.click()
    field(page, "Round limit").fill("9")
    before = levels(page)

    def go_to_a_table_and_back():
        button(page, "Play").click()
        expect(page.locator("#status")).to_have_text("Trick 1 of 9")
        page.go_back()

    for leave in (page.reload, go_to_a_table_and_back, page.reload):
        leave()
        expect(deck).to_have_attribute("aria-pressed", "true")
        expect(tile(page, "classic")).to_have_attribute("aria-pressed", "true")
        page.locator(".rules-form details").evaluate_all("all => all.map((one) => one.open = true)")
        expect(field(page, "Round limit")).to_have_value("9")
        expect(flipped).to_be_checked()
        assert levels(page) == before
    page.goto("/")
    page.goto("/new/trumps")
    expect(tile(page, "standard")).to_have_attribute("aria-pressed", "true")


def test_two_taps_remove_one_bot_and_that_can_be_undone(open_page):
    page = set_up(open_page, PHONE)
    add_bots(page, "random", "memory", "child")
    before = levels(page)
    starts = page.get_by_role("group", name="Head start").get_by_role("spinbutton")
    expect(starts).to_have_count(5)
    starts.nth(2).fill("2")
    starts.nth(3).fill("3")
    tap_twice(page.locator("#players .round").nth(1), 150)
    assert levels(page) == [before[0], *before[2:]]
    expect(starts.nth(2)).to_have_value("3")
    button(page, "Undo").click()
    assert levels(page) == before
    expect(starts.nth(2)).to_have_value("2")
    expect(starts.nth(3)).to_have_value("3")


def test_a_number_takes_effect_as_it_is_typed_and_errors_use_titles(open_page):
    page = set_up(open_page, PHONE)
    field(page, "Bidding").check()
    expect(page.locator("#verdict")).to_have_text("Bidding needs a round limit to bid on.")
    field(page, "Round limit").press_sequentially("12")
    expect(button(page, "Play")).to_be_enabled()
    expect(field(page, "Round limit")).to_be_focused()
    field(page, "Bid bonus").fill("-1")
    expect(page.locator("#verdict")).to_contain_text("“Bid bonus” must be a whole number from 0")
    expect(button(page, "Play")).to_be_disabled()


def test_a_half_typed_number_in_the_lobby_survives_a_newcomer(open_page):
    page = set_up(open_page, lobby=True, game="sinking-ships")
    open_house_rules(page)
    size = field(page, "Size of the sea")
    size.select_text()
    page.keyboard.type("1")
    expect(page.locator(".rules-form .problem")).to_contain_text("“Size of the sea” must be")
    field(page, "Add a bot").evaluate(
        "menu => { menu.value = 'random'; menu.dispatchEvent(new Event('change')) }"
    )
    expect(field(page, "First turn").locator("option")).to_have_count(4)
    page.keyboard.type("2")
    expect(size).to_have_value("12")
    expect(page.locator(".rules-form .problem")).to_be_hidden()
    expect(page.locator(".toast")).to_have_count(0)
    page.reload()
    expect(size).to_have_value("12")


@pytest.mark.parametrize("lobby", [False, True])
def test_a_choice_that_can_do_nothing_is_remarked_on(open_page, lobby):
    page = set_up(open_page, PHONE, lobby=lobby)
    remark = page.locator("p.remark:visible")
    field(page, "Three's a Crowd").select_option("A quiz question")
    expect(remark).to_have_text("Three's a Crowd cannot happen with only two players.")
    expect(button(page, "Start" if lobby else "Play")).to_be_enabled()
    assert_accessible(page)
    open_house_rules(page)
    expect(remark).to_have_count(1)
    if lobby:
        field(page, "Add a bot").select_option("random")
    else:
        add_bots(page, "random")
    expect(remark).to_have_count(0)


def test_quartets_with_a_deck_in_fives(open_page):
    page = set_up(open_page, PHONE, game="quartets")
    page.locator("button.deck[data-key=monsters]").click()
    button(page, "Before you play…").click()
    expect(page.get_by_text("families have 5 cards each").first).to_be_in_viewport()
    asked = {"game": "quartets", "decks": ["monsters"], "bots": ["random"] * 2}
    verdict = page.request.post("/api/setups", data=json.dumps(asked)).json()
    assert verdict["problem"] is None
    assert {remark["option"] for remark in verdict["remarks"]} == {"size"}
