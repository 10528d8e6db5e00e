"""People arrive, leave, change phones and play again, and each is told what is going on."""

from msgspec.structs import replace
from playwright.sync_api import expect

from tests.browser.pages import LAPTOP, assert_accessible, start_table, upload
from tests.support import deck_of

OPEN_FIGURE = "button.figure:not(.closed)"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def join(page, code, name):
    page.goto(f"/t/{code}")
    page.get_by_label("Name (if you like)").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator(".players")).to_contain_text(name)


def two_play_one_trick(host, guest):
    code = start_table(host, lobby=True, people=[{"name": "Ann"}], rules={"rounds": 1})
    join(guest, code, "Mia")
    button(host, "Start").click()
    host.locator(OPEN_FIGURE).first.click()
    return code


def test_the_host_is_asked_for_a_name_once_and_can_change_it(open_page):
    host = open_page()
    button(host, "Play with friends").click()
    expect(host.get_by_role("heading", name="What is your name?")).to_be_visible()
    assert_accessible(host)
    host.get_by_label("Name (if you like)").fill("Ann")
    host.keyboard.press("Enter")
    expect(host.locator(".joining")).to_be_hidden()
    host.locator(".edit-player").click()
    host.get_by_label("Name (if you like)").fill("Annie")
    button(host, "owl").click()
    expect(host.locator(".players strong")).to_have_text("Annie")
    host.goto("/")
    button(host, "Play with friends").click()
    expect(host.locator(".players strong")).to_have_text("Annie")
    expect(host.locator(".joining")).to_be_hidden()


def test_a_seat_moves_to_another_phone_by_its_link(open_page):
    host, old, new = open_page(blank=True), open_page(blank=True), open_page(blank=True)
    code = start_table(host, lobby=True)
    join(old, code, "Mia")
    button(host, "Start").click()
    card = old.locator(".hero-card .card-name").inner_text()
    button(old, "Menu").click()
    old.locator(".edit-player").click()
    button(old, "Move to another phone").click()
    link = old.locator("a.link").inner_text()
    assert_accessible(old)
    new.goto(link)
    button(new, "I'm Mia").click()
    expect(new.locator(".hero-card .card-name")).to_have_text(card)
    expect(new.locator(".near .name")).to_have_text("You")
    expect(old.locator("#notices")).to_contain_text("moved to another device")
    expect(old.locator("a.link")).to_have_count(0)
    old.keyboard.press("Escape")
    old.locator("#notices").get_by_text("Add a player on this device").click()
    old.get_by_label("Name (if you like)").fill("Ben")
    old.keyboard.press("Enter")
    expect(old.locator("#notices")).to_contain_text("You will join the next game.")
    new.goto("/")
    new.goto(link)
    expect(new.locator(".hero-card .card-name")).to_have_text(card)
    expect(new.locator("dialog")).to_have_count(0)
    button(host, "Menu").click()
    host.locator(".edit-player", has_text="Mia").click()
    button(host, "Move to another phone").click()
    old.goto(host.locator("a.link").inner_text())
    button(old, "I'm Mia").click()
    expect(host.locator("a.link")).to_have_count(0)


def test_the_very_deck_outlasts_a_game_that_has_none(open_page):
    host = open_page(blank=True)
    twins = [upload(host, replace(deck_of(Legs=range(n)), name="Twin packs")) for n in (6, 8)]
    start_table(host, lobby=True, decks=twins[1:])
    for game, shown in (("Sinking Ships", "Sinking Ships"), ("Trumps", "TrumpsTwin packs")):
        button(host, "Change the game or deck").click()
        button(host, game).click()
        button(host, "Choose this").click()
        expect(host.locator(".playing")).to_contain_text(shown)
    button(host, "Change the game or deck").click()
    expect(host.locator(".deck[aria-pressed=true]")).to_have_attribute("data-key", twins[1])


def test_the_keyboard_keeps_its_place_in_a_lobby_and_a_small_game_says_why_not(open_page):
    host, ann = open_page(blank=True), open_page(blank=True)
    join(ann, start_table(host, "sinking-ships", lobby=True), "Ann")
    host.get_by_label("Name (if you like)").fill("Mia")
    host.keyboard.press("Enter")
    for page in (ann, host):
        expect(page.get_by_role("heading", name="Players")).to_be_focused()
    button(host, "Change the game or deck").click()
    button(host, "Sort").click()
    button(host, "Choose this").click()
    expect(host.locator(".toast")).to_contain_text("Sort seats 1, and 2 people are here.")
    host.complaints[:] = [each for each in host.complaints if "status of 4" not in each]
    button(host, "Close").click()
    button(host, "Start").press("Enter")
    expect(host.locator(".board")).to_be_focused()


def test_the_x_beside_one_child_leaves_the_other_and_a_removed_player_is_told(open_page):
    host, shared = open_page(blank=True), open_page(blank=True)
    join(shared, start_table(host, lobby=True), "Ann")
    button(shared, "Add a player on this device").click()
    shared.get_by_label("Name (if you like)").fill("Ben")
    shared.keyboard.press("Enter")
    button(shared, "Leave as Ann").click()
    expect(host.locator(".players strong")).to_have_text(["Fox", "Ben"])
    button(host, "Remove Ben").click()
    expect(shared.locator("#notices")).to_contain_text("The host has removed you")


def test_a_newcomer_to_a_full_lobby_is_told_and_can_wait(open_page):
    host, late = open_page(blank=True), open_page(blank=True)
    late.goto(f"/t/{start_table(host, 'cheese-box', lobby=True, bots=['random'])}")
    expect(late.locator("#notices")).to_contain_text("The table is full")
    button(late, "Wait for a seat").click()
    button(late, "owl").click()
    expect(host.get_by_role("region", name="Players")).to_contain_text("Waiting for a seatOwl")
    button(host, "Remove Bolt").click()
    expect(button(late, "Leave as Owl")).to_be_visible()


def test_a_rematch_waits_for_everyone_and_deals_in_a_late_comer(open_page):
    host, mia, late = (
        open_page(blank=True),
        open_page(pace="tap", blank=True),
        open_page(blank=True),
    )
    late.goto(f"/t/{two_play_one_trick(host, mia)}")
    late.locator("dialog.ending").get_by_role("button", name="Join the next game").click()
    button(late, "owl").click()
    expect(late.locator("dialog.ending")).to_contain_text("You will join the next game")
    button(host, "Rematch").click()
    expect(host.locator("dialog.ending")).to_contain_text("Waiting for Mia")
    assert_accessible(host)
    button(mia, "Next").click()
    expect(mia.locator("dialog.ending")).to_contain_text("Ready to play again: Ann")
    button(mia, "Rematch").click()
    for page in (host, mia, late):
        expect(page.locator("dialog.ending")).to_have_count(0)
        expect(page.locator(".hero-card .card-name")).to_be_visible()


def test_slower_screens_see_the_result_when_the_host_goes_ahead(open_page):
    host, mia, tv = (
        open_page(blank=True),
        open_page(pace="tap", blank=True),
        open_page(LAPTOP, blank=True),
    )
    tv.goto(f"/t/{two_play_one_trick(host, mia)}?watch")
    button(host, "Rematch").click()
    button(host, "Start now").click()
    expect(mia.locator("dialog.ending")).to_contain_text("after 1 trick")
    button(mia, "To the next game").click()
    expect(mia.locator(".headline")).to_have_text("Your call!")
    expect(tv.locator("dialog.ending")).to_have_count(0)

    button(mia, "Menu").click()
    button(mia, "Earlier games").click()
    mia.get_by_role("button", name="Game 1: Trumps").click()
    expect(mia.locator("dialog.ending")).to_contain_text("after 1 trick")
    button(mia, "How it went").click()
    expect(mia.locator(".chart-key .badge")).to_have_text(["Ann", "You"])


def test_a_new_host_is_told_and_gets_the_hosts_buttons_on_the_open_result(open_page):
    host, mia = open_page(blank=True), open_page(blank=True)
    two_play_one_trick(host, mia)
    expect(button(mia, "Rematch")).to_be_visible()
    for name in ("See the table", "Menu", "Give up my seat", "Give it up"):
        button(host, name).click()
    expect(mia.locator("dialog.ending")).to_contain_text("You are the host now.")
    expect(button(mia, "Another game")).to_be_visible()


def test_a_host_with_friends_comes_back_to_the_choice_of_game(open_page):
    host, mia = open_page(blank=True), open_page(blank=True)
    code = start_table(host, lobby=True, rules={"rounds": 1})
    join(mia, code, "Mia")
    button(host, "Start").click()
    host.locator(OPEN_FIGURE).first.click()
    button(host, "Another game").click()
    expect(button(host, "Change the game or deck")).to_be_in_viewport(ratio=1)


def test_a_lone_player_goes_straight_to_another_game(open_page):
    page = open_page(blank=True)
    start_table(page, bots=["odds"], rules={"rounds": 1})
    page.locator(OPEN_FIGURE).first.click()
    for name in ("Another game", "Sort", "Play"):
        button(page, name).click()
    expect(page.locator(".board.solo")).to_be_visible()
    expect(page.locator(".lobby, dialog")).to_have_count(0)


def test_a_quiz_waits_behind_the_cards(open_page):
    page = open_page(pace="tap", blank=True)
    deck = upload(page, deck_of(Legs=[4] * 18, Size=range(18)))
    start_table(page, decks=[deck], bots=["random"] * 2, rules={"crowd": "quiz"})
    page.locator("button.figure[data-key=Legs]").click()
    expect(button(page, "Next")).to_be_visible()
    expect(page.get_by_role("timer")).to_be_hidden()
    button(page, "Next").click()
    expect(page.get_by_role("timer")).to_be_visible()


def test_a_pause_hides_the_maze(open_page):
    page = open_page(blank=True)
    start_table(page, "maze")
    expect(page.locator(".desk")).to_be_visible()
    button(page, "Menu").click()
    button(page, "Pause").click()
    expect(page.locator(".desk")).to_be_hidden()
    page.reload()
    expect(button(page, "Carry on")).to_be_visible()
    expect(page.locator(".desk")).to_be_hidden()
    assert_accessible(page)
    button(page, "Carry on").click()
    expect(page.locator(".desk")).to_be_visible()


def test_nobody_is_stamped_the_winner_before_a_challenge(open_page):
    page = open_page(pace="tap", blank=True)
    deck = upload(page, replace(deck_of(Legs=[4, 4, 4, 9]), prompts=("Roar like a lion",)))
    rules = {"crowd": "task", "crowd_on": "any"}
    start_table(page, decks=[deck], bots=["random"] * 3, rules=rules)
    page.locator(OPEN_FIGURE).first.click()
    expect(page.locator(".stamp")).to_have_text(["Tie"] * 3)
