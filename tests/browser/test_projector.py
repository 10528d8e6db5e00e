"""A lesson with no devices, from the home page to the quiz."""

import re

from playwright.sync_api import expect

from tests.browser.layout import TV, faults
from tests.browser.pages import assert_accessible
from trumps.core.questions import numbered_quiz, worded
from trumps.decks.builtin import builtin_deck


def test_teams_keep_their_clock_and_their_points_from_deal_to_deal(open_page):
    page = open_page(TV, owner=True)
    wanted = {"game": "trumps", "decks": ["elements"], "people": [{}, {}], "teams": True}
    rules = {"minutes": 30, "won_cards": "score", "rounds": 1}
    code = page.request.post("/api/tables", data=wanted | {"rules": rules}).json()["code"]
    page.goto(f"/t/{code}")
    no_ties = page.get_by_role("spinbutton", name="Atomic number")
    ending, later = page.locator("dialog.ending"), re.compile(r"^(29:5[0-7]|29:[0-4].|2[0-8]:..)$")
    no_ties.fill("9")
    left = page.get_by_text(later).inner_text()
    no_ties.press("Enter")
    expect(ending.locator(".winner .score")).to_have_text("2 points")
    expect(ending.get_by_role("heading")).to_have_text("The points so far")
    page.goto("/")
    page.get_by_role("region", name="Carry on").locator(f"a[href$='{code}']").click()
    no_ties.wait_for(timeout=90_000)
    expect(ending).to_be_hidden()
    no_ties.fill("9")
    assert page.get_by_text(re.compile(r"^[23].:..$")).inner_text() <= left
    expect(page.locator(".seat .won", has_text="2")).to_have_count(1)
    no_ties.press("Enter")
    expect(ending).to_contain_text(re.compile("(4 points|2 points.*2 points).*dealt again"))


def test_teams_play_what_the_class_votes_for_and_then_take_the_quiz(open_page):
    page = open_page(TV, owner=True)
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    page.get_by_role("link", name="A lesson with no devices").click()
    page.locator("button.deck[data-key$=volcanoes]").click()
    page.get_by_role("combobox", name="Teams").select_option("6")
    page.get_by_role("button", name="Play", exact=True).click()
    page.get_by_role("spinbutton", name="Height").fill("9")
    page.get_by_role("spinbutton", name="Lava rating").fill("9")
    expect(page.get_by_role("button", name="A tie: tap the card")).to_be_disabled()
    assert faults(page, TV) == []
    assert_accessible(page)
    page.get_by_role("spinbutton", name="Lava rating").fill("12")
    page.keyboard.press("Enter")
    expect(page.locator("#status")).to_have_text("Trick 2")
    assert any("Lava rating" in frame for frame in sent)

    page.reload()
    expect(page.locator("#status")).to_have_text("Trick 2")
    expect(page.locator(".vote")).to_be_visible()
    page.goto("/projector")
    page.locator("button.deck[data-key$=volcanoes][aria-pressed=true]").wait_for()
    page.get_by_role("link", name="Start the quiz").click()
    said = worded({}, numbered_quiz(builtin_deck("volcanoes"), 1)[0])
    expect(page.locator("h1")).to_have_text(str(said.text))
    expect(page.get_by_text(str(said.figure))).to_be_hidden()
    expect(page.get_by_text("Show the answer")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_text(str(said.figure))).to_be_visible()
    expect(page.locator("li.right")).to_contain_text(str(said.answer))
    for team, points in (("Fox", 0), ("Frog", 0), ("Fox", 1)):  # The last takes a slip back.
        page.get_by_role("link", name=f"{team} {points}").click()
    expect(page.locator("a.right")).to_have_accessible_name("Frog 1")
    assert_accessible(page)
    page.get_by_role("link", name="Next").click()
    expect(page.get_by_text("Question 2 of 8")).to_be_visible()
    page.get_by_text("Show the answer").click()
    page.get_by_role("link", name="Frog 1").click()
    expect(page.locator("a.right")).to_have_accessible_name("Frog 2")

    page.wait_for_load_state()
    page.go_back()
    page.get_by_role("link", name="Carry on").click()
    expect(page.get_by_text("Question 2 of 8")).to_be_visible()
    page.get_by_role("link", name="Previous question").click()
    expect(page.get_by_text("Question 1 of 8")).to_be_visible()
    expect(page.locator("a.right")).to_have_accessible_name("Frog 2")
    expect(page.locator("img.avatar")).to_have_count(6)
