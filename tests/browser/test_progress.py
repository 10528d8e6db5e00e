from playwright.sync_api import expect

from tests.browser.pages import LAPTOP, assert_accessible, start_table, upload
from tests.browser.test_people import OPEN_FIGURE, button, join
from tests.serving import Server
from tests.support import deck_of


def test_a_remembered_player_carries_over_joins_with_one_tap_and_is_erased(open_page):
    page, host = open_page(), open_page(blank=True)
    page.evaluate("""localStorage["trumps.me"] = '{"name": "Mia", "avatar": "owl"}'""")
    page.reload()
    expect(page.get_by_role("button", name="Mia")).to_have_attribute("aria-pressed", "true")
    page.goto(f"/t/{start_table(host, lobby=True)}")
    page.locator(".known").click()
    expect(host.locator(".players")).to_contain_text("Mia")
    for address, part in (("/ladder", ".rung"), ("/album", ".gap"), ("/players", ".person-card")):
        page.goto(address)
        page.locator(part).first.wait_for()
        assert_accessible(page)
    page.get_by_role("button", name="Erase").click()
    page.locator("dialog").get_by_role("button", name="Erase").click()
    expect(page.locator(".person-card")).to_have_count(0)
    assert page.request.get("/api/players").json() == []


def add_a_player(page, name, face):
    page.locator("[data-add-player]").click()
    page.get_by_label("Name (if you like)").fill(name)
    button(page, face).click()


def test_two_children_share_a_tablet(open_page):
    page = open_page()
    button(page, "Play now").click()
    expect(page.locator(".hero-card .card-name")).to_be_visible()
    game = page.url
    page.goto("/")
    add_a_player(page, "Ann", "owl")
    assert_accessible(page)
    button(page, "Yes, that's me").click()
    expect(button(page, "Ann")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".resume")).to_have_count(1)
    add_a_player(page, "ann", "lion")
    button(page, "No, I'm someone else").click()
    expect(button(page, "ann 2")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".resume")).to_have_count(0)
    page.goto(game)
    expect(page.get_by_role("heading", name="Pass to Ann")).to_be_visible()
    expect(page.locator(".hero-card .card-name")).to_have_count(0)
    expect(page.locator(".badge", has_text="Ann").first).to_be_attached()
    assert_accessible(page)
    button(page, "I'm Ann").click()
    expect(page.locator(".hero-card .card-name")).to_be_visible()
    expect(page.locator(".badge", has_text="Ann")).to_have_count(0)


def test_the_keyboard_keeps_its_place_when_a_player_or_a_deck_is_picked(open_page):
    page = open_page(blank=True)
    page.goto("/album")
    for name, face in (("Ann", "owl"), ("Ben", "lion")):
        add_a_player(page, name, face)
        expect(button(page, name)).to_have_attribute("aria-pressed", "true")
        page.wait_for_load_state()
    for choice in (button(page, "Ann"), page.locator(".shelf a", has_text="Volcanoes")):
        with page.expect_event("load"):
            choice.press("Enter")
        expect(choice).to_be_focused()


def test_a_rung_that_is_stopped_early_says_why_it_has_no_stars(open_page):
    page = open_page(blank=True)
    player = page.request.post("/api/players", data={"name": "Mia"}).json()["id"]
    wanted = {"player": player, "deck": upload(page, deck_of(Legs=range(24)))}
    while not page.get_by_role("heading", name="You win!").count():
        page.goto(f"/t/{page.request.post('/api/ladder', data=wanted).json()['code']}")
        button(page, "Menu").click()
        button(page, "Stop after this trick: most cards wins").click()
        page.locator(OPEN_FIGURE).first.click()
        page.locator(".ending .rewards > *").first.wait_for()
    expect(page.locator(".ending .rewards")).to_contain_text("Play to the end for stars")
    expect(page.locator(".stars-won")).to_have_count(0)


def test_whoever_takes_the_device_next_is_in_sight_and_not_offered_anothers_rung(open_page):
    page = open_page(blank=True)
    player = page.request.post("/api/players", data={"name": "Mia"}).json()["id"]
    wanted = {"player": player, "deck": upload(page, deck_of(Wings=range(2))), "rung": 0}
    while not page.get_by_role("heading", name="You win!").count():
        page.goto(f"/t/{page.request.post('/api/ladder', data=wanted).json()['code']}")
        page.locator(OPEN_FIGURE).first.click()
        page.locator(".stars-won").wait_for()
    expect(page.get_by_text("Next up: Peep")).to_be_visible()
    for name in ("Bartholomew", "Wilhelmina", "Maximilian"):
        page.request.post("/api/players", data={"name": name})
    page.reload()
    expect(page.locator(".new-cards")).to_contain_text("for Mia")
    expect(page.get_by_text("Next up: Peep")).to_have_count(0)
    page.goto("/album")
    expect(button(page, "Maximilian")).to_be_in_viewport()


def test_a_phone_gets_its_player_back_when_the_computers_address_changes(open_page, home):
    with Server(home, "--host", "127.0.0.2") as server:
        phone = open_page(at=server)
        button(phone, "Play now").click()
        card = phone.locator(".hero-card .card-name").inner_text()
        phone.goto(f"{server.url}/healthz")
    with Server(home, "--host", "127.0.0.3") as server:
        phone.goto(server.url)
        button(phone, "Played here before? Get your player back").click()
        expect(phone.locator("dialog")).to_contain_text("Take to another device")
        owner = open_page(LAPTOP, owner=True, at=server)
        owner.get_by_role("link", name="Players", exact=True).click()
        expect(owner.locator("#others .person-card")).to_contain_text("Fox")
        assert_accessible(owner)
        button(owner, "Take to another device").click()
        phone.goto(owner.locator("a.link").inner_text())
        button(phone, "I'm Fox").click()
        phone.locator(".resume").click()
        expect(phone.locator(".hero-card .card-name")).to_have_text(card)
        phone.goto(f"{server.url}/healthz")


def test_the_others_see_whom_they_wait_for_and_a_moved_child_leaves_a_cover(open_page):
    host, shared, new = open_page(blank=True), open_page(), open_page(blank=True)
    join(shared, start_table(host, lobby=True, rules={"first": 1}), "Ann")
    button(shared, "Add a player on this device").click()
    shared.get_by_label("Name (if you like)").fill("Ben")
    shared.keyboard.press("Enter")
    host.get_by_label("Turn timer").select_option(index=4)
    expect(host.locator(".players")).to_contain_text("Ben")
    button(host, "Start").click()
    expect(host.locator("#notices")).to_contain_text("Waiting for Ann to look.")
    expect(button(host, "Let a bot play")).to_be_visible()
    button(shared, "I'm Ann").click()
    button(shared, "Menu").click()
    shared.get_by_title("Name and phone for Ann").click()
    button(shared, "Move to another phone").click()
    new.goto(shared.locator("a.link").inner_text())
    button(new, "I'm Ann").click()
    expect(shared.get_by_role("heading", name="Pass to Ben")).to_be_visible()
    expect(shared.locator(".hero-card .card-name")).to_have_count(0)
    button(new, "Menu").click()
    button(new, "Add a player on this device").click()
    new.get_by_label("Name (if you like)").fill("Cy")
    new.keyboard.press("Enter")
    expect(new.locator(".menu")).to_contain_text("Waiting for a seatCy")
    new.goto("/")
    expect(button(new, "Ann")).to_have_attribute("aria-pressed", "true")
