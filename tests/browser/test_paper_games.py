import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import LAPTOP, PHONE, assert_accessible, start_table
from trumps.games.maze.rules.maze import Maze

TWO_PEOPLE = [{"name": "Ann"}, {"name": "Bob"}]
ONE_SHIP = {"preset": "pocket", "size": 3, "twos": 0}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def square(page, name):
    return page.locator(f":is(.harbour, .battle > .waters) [data-square={name}]")


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, source, target):
    page.mouse.move(*middle(source))
    page.mouse.down()
    page.mouse.move(*middle(target), steps=4)
    page.mouse.up()


def expect_ships_on(page, squares):
    marked = "[...document.querySelectorAll('.harbour [aria-label$=ship]')]"
    page.wait_for_function(
        f"(wanted) => {marked}.map((each) => each.dataset.square).sort().join(' ') === wanted",
        arg=squares,
    )


def tap_to_the_end(page, scope):
    """Always the first that is open. A tap while the last is still being saved does nothing."""
    tap = f"document.querySelector('{scope} [aria-disabled=false]')?.click()"
    ended = f"({tap}, Boolean(document.querySelector('dialog.ending')))"
    page.wait_for_function(f"() => {ended}", polling=100, timeout=200_000)
    expect(page.locator("dialog.ending h2")).to_have_text(re.compile("win"))


def test_ships_are_tapped_dragged_and_turned_into_place_and_then_sunk(open_page):
    page = open_page()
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

    page.reload()
    expect_ships_on(page, "D3 D4 D5")
    button(page, "Random").click()
    button(page, "Ready").click()
    expect(page.locator(".headline")).to_have_text("Your shot!")
    assert_accessible(page)
    tap_to_the_end(page, ".battle > .waters")


def test_a_ship_with_nowhere_to_turn_stays_where_it_was(open_page):
    page = open_page(LAPTOP)
    start_table(page, "sinking-ships", rules=ONE_SHIP | {"threes": 2}, bots=["random"])
    square(page, "A1").focus()
    for key in ("Enter", "ArrowDown", "Enter", "r"):
        page.keyboard.press(key)
    expect(page.get_by_text("Ships cannot overlap.")).to_be_visible()
    button(page, "Ready").click()
    expect(page.locator(".offing [data-square=C2]")).to_have_attribute("aria-label", "C2, ship")


def test_fleets_stay_secret_on_a_shared_device_and_any_rival_can_be_fired_at(open_page):
    page, watcher = open_page(), open_page(LAPTOP, color_scheme="dark")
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


def test_cheese_box_is_played_to_the_end_and_looked_back_on(open_page):
    page = open_page(reduced_motion="no-preference")
    start_table(page, "cheese-box", rules={"preset": "pocket"}, bots=["chains"])
    button(page, "B2-B3").click()
    expect(page.locator(".lines path")).to_have_count(2)
    expect(page.locator(".headline")).to_have_text("Your turn!")
    page.emulate_media(reduced_motion="reduce")
    assert_accessible(page)
    tap_to_the_end(page, ".leaf")
    expect(page.locator(".marks > g")).to_have_count(9)

    page.get_by_role("link", name="Look back").click()
    page.get_by_role("slider").fill("24")
    expect(page.locator(".marks > g")).to_have_count(9)
    page.get_by_role("slider").fill("1")
    expect(page.locator(".lines path, .marks > g")).to_have_count(1)


def test_two_people_share_a_cheese_box_by_keyboard(open_page):
    page = open_page(LAPTOP, color_scheme="dark")
    start_table(page, "cheese-box", rules={"rows": 1, "columns": 1}, people=TWO_PEOPLE)
    button(page, "A1-B1").focus()
    turns = [("Ann", []), ("Bob", ["Down"]), ("Ann", ["Right"]), ("Bob", ["Down"])]
    for name, arrows in turns:
        expect(page.locator(".headline")).to_have_text(f"{name}'s turn!")
        for key in [*(f"Arrow{arrow}" for arrow in arrows), "Enter"]:
            page.keyboard.press(key)
    expect(page.locator("dialog.ending h2")).to_have_text("Bob wins!")


class MazeTable:
    """Reads the maze from the socket, and can hold back what the table sends."""

    def __init__(self, page, **wanted):
        self.page, self.held, self.moves = page, None, []
        page.route_web_socket("**/socket", self._connect)
        start_table(page, "maze", **wanted)
        page.locator(".token.own").wait_for()
        distances, self.way, self.keys = self.maze.distances(), [self.maze.entrance], []
        while self.way[-1] != self.maze.exit:
            ways = self.maze.ways(self.way[-1])
            step = min(ways, key=lambda step: distances[ways[step]])
            self.way.append(ways[step])
            self.keys.append("Arrow" + {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}[step])

    def _connect(self, browser):
        self.browser, table = browser, browser.connect_to_server()

        def from_table(text):
            if view := json.loads(text).get("view"):
                self.maze = Maze(tuple(view["maze"]["plan"]))
            (browser.send if self.held is None else self.held.append)(text)

        def from_browser(text):
            self.moves += filter(None, [json.loads(text).get("move")])
            table.send(text)

        table.on_message(from_table)
        browser.on_message(from_browser)

    def release(self):
        held, self.held = self.held, None
        for text in held:
            self.browser.send(text)

    def points(self, squares):
        unit, left, top = self.page.locator(".walls").evaluate(
            "(walls) => { const { a, e, f } = walls.getScreenCTM(); return [a, e, f] }"
        )
        return [(left + (x + 0.5) * unit, top + (y + 0.5) * unit) for y, x in squares]

    def expect_line_of(self, squares):
        line = "M" + "L".join(f"{x + 0.5} {y + 0.5}" for y, x in squares)
        expect(self.page.locator(".trail").first).to_have_attribute("d", line)


def test_a_maze_is_drawn_with_keys_ahead_of_a_slow_table_and_nothing_is_lost(open_page):
    page = open_page()
    table = MazeTable(page, rules={"preset": "pocket"})
    assert_accessible(page)
    table.held = []
    for key in ["ArrowUp", *table.keys[:3], "Backspace", *table.keys[:-1]]:
        page.keyboard.press(key)
    table.expect_line_of(table.way[:-1])
    page.keyboard.press(table.keys[-1])
    table.release()
    expect(page.locator("dialog.ending h2")).to_have_text("You win!")
    expect(page.locator(".headline")).to_have_text(re.compile(r"Out in \d:\d\d\.\d!"))
    assert len({move["draw"] for move in table.moves}) == 2


@pytest.mark.parametrize(("size", "touch"), [(PHONE, True), (LAPTOP, False)])
def test_a_maze_is_raced_with_a_finger_or_a_mouse(open_page, size, touch):
    page = open_page(size, has_touch=touch)
    table = MazeTable(page, rules={"preset": "pocket"}, people=TWO_PEOPLE)
    device = page.context.new_cdp_session(page)

    def draw(squares):
        for number, (x, y) in enumerate(table.points(squares)):
            if touch:
                kind = "touchMove" if number else "touchStart"
                points = [{"x": x, "y": y}]
                device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            else:
                page.mouse.move(x, y)
                if not number:
                    page.mouse.down()
        if touch:
            device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        else:
            page.mouse.up()

    draw(table.way[:5])
    table.expect_line_of(table.way[:5])
    button(page, "Wipe").click()
    table.expect_line_of(table.way[:1])
    draw(table.way)
    expect(page.locator("dialog.ending h2")).to_have_text("Ann wins!")


def test_a_bot_can_win_the_race(open_page):
    page = open_page()
    start_table(page, "maze", rules={"rows": 2, "columns": 2}, bots=["swift"])
    expect(page.locator("dialog.ending h2")).to_have_text("Bolt wins!")
