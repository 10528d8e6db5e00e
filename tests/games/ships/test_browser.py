from playwright.sync_api import expect

from tests.browser.layout import assert_fits
from tests.browser.pages import LAPTOP, assert_accessible, middle_of, start_table
from tests.browser.paper import TWO_PEOPLE, button, on_tv, tap_to_the_end

ONE_SHIP = {"preset": "pocket", "size": 3, "twos": 0}


def square(page, name):
    return page.locator(f":is(.harbour, .battle > .waters) [data-square={name}]")


def drag(page, source, target):
    page.mouse.move(*middle_of(source))
    page.mouse.down()
    page.mouse.move(*middle_of(target), steps=4)
    page.mouse.up()


def expect_ships_on(page, squares):
    marked = "[...document.querySelectorAll('.harbour [aria-label$=ship]')]"
    page.wait_for_function(
        f"(wanted) => {marked}.map((each) => each.dataset.square).sort().join(' ') === wanted",
        arg=squares,
    )


def test_ships_are_tapped_dragged_and_turned_into_place_and_then_sunk(open_page):
    page = open_page(blank=True)
    start_table(page, "sinking-ships", rules={"preset": "pocket"}, bots=["odds"])
    square(page, "F1").click()
    expect_ships_on(page, "D1 E1 F1")
    drag(page, button(page, "Ship of 2").first, square(page, "B4"))
    expect_ships_on(page, "A4 B4 D1 E1 F1")
    drag(page, square(page, "E1"), square(page, "E3"))
    expect_ships_on(page, "A4 B4 D3 E3 F3")
    button(page, "Turn").click()
    expect_ships_on(page, "A4 B4 D3 D4 D5")
    drag(page, square(page, "A4"), page.locator(".headline"))
    expect_ships_on(page, "D3 D4 D5")
    expect(button(page, "Ready")).to_be_disabled()
    assert_accessible(page)
    assert_fits(page)

    page.reload()
    expect_ships_on(page, "D3 D4 D5")
    button(page, "Random").click()
    button(page, "Ready").click()
    expect(page.locator(".headline")).to_have_text("Your shot!")
    assert_accessible(page)
    tap_to_the_end(page, ".battle > .waters")
    expect(page.locator(".beaten .sunk")).to_have_count(3)
    expect(page.locator(".beaten .hole")).to_have_count(7)


def test_a_ship_with_nowhere_to_turn_stays_where_it_was(open_page):
    page = open_page(LAPTOP, blank=True)
    code = start_table(page, "sinking-ships", rules=ONE_SHIP | {"threes": 2}, bots=["random"] * 7)
    square(page, "A1").focus()
    for key in ("Enter", "ArrowDown", "Enter", "r"):
        page.keyboard.press(key)
    expect(page.get_by_text("Ships cannot overlap.")).to_be_visible()
    button(page, "Ready").click()
    own = page.locator("[aria-label='Your sea']")
    expect(own.locator("[data-square=C2]")).to_have_attribute("aria-label", "C2, ship")
    tv = on_tv(open_page, code)
    expect(tv.locator(".remaining .ship")).to_have_count(16)
    assert_fits(page, tv)


def test_fleets_stay_secret_on_a_shared_device_and_any_rival_can_be_fired_at(open_page):
    page, watcher = open_page(blank=True), open_page(LAPTOP, color_scheme="dark", blank=True)
    code = start_table(page, "sinking-ships", rules=ONE_SHIP, people=TWO_PEOPLE, bots=["random"])
    watcher.goto(f"/t/{code}?watch")
    for name, row in (("Ann", "A1"), ("Bob", "A3")):
        button(page, f"I'm {name}").click()
        expect_ships_on(page, "")
        square(page, row).click()
        button(page, "Ready").click()
    expect(button(page, "I'm Ann")).to_be_visible()
    expect(page.locator(".fleet .ship")).to_have_count(0)
    button(page, "I'm Ann").click()
    expect(page.locator(".fleet .ship")).to_have_count(1)
    page.locator(".offing .enlarge").last.click()
    page.locator(".offing [aria-label*='Bob'] .enlarge").click()
    square(page, "B3").click()
    expect(watcher.locator(".caption")).to_have_text("Ann fires at Bob, B3: hit!")
    expect(watcher.locator(".fleet .ship")).to_have_count(0)
    assert_accessible(watcher)
