import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.layout import assert_fits
from tests.browser.pages import LAPTOP, PHONE, assert_accessible, start_table
from tests.browser.paper import button, on_tv
from trumps.games.maze.rules.maze import Maze


class MazeTable:
    """Reads the maze from the socket, and can hold back what the table sends."""

    def __init__(self, page, **wanted):
        self.page, self.held, self.moves = page, None, []
        page.route_web_socket(re.compile("/socket"), self._connect)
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
    page = open_page(blank=True)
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
    expect(page.locator(".solo-result")).to_have_text("Out of the maze!")
    assert len({move["draw"] for move in table.moves}) == 2


@pytest.mark.parametrize(("size", "touch"), [(PHONE, True), (LAPTOP, False)])
def test_a_maze_is_drawn_with_a_finger_or_a_mouse(open_page, size, touch):
    page = open_page(size, has_touch=touch, blank=True)
    table = MazeTable(page, rules={"preset": "pocket"})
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
    expect(page.get_by_role("application")).to_be_focused()
    draw(table.way)
    expect(page.locator("dialog.ending")).to_contain_text("Out of the maze")


def test_a_bot_can_win_the_race(open_page):
    page = open_page(blank=True)
    start_table(page, "maze", rules={"rows": 2, "columns": 2}, bots=["swift"])
    expect(page.locator("dialog.ending h2")).to_have_text("Bolt wins!")


def test_a_full_race_fits_and_the_tv_does_not_give_the_way_away(open_page):
    page = open_page(blank=True)
    code = start_table(page, "maze", rules={"rows": 30, "columns": 30}, bots=["steady"] * 7)
    tv = on_tv(open_page, code)
    line = tv.locator(".trail").last
    expect(line).to_have_attribute("d", re.compile("L.*L.*L"))
    expect(line).not_to_have_attribute("d", re.compile(f"^{line.get_attribute('d')}"))
    assert line.get_attribute("d").count("L") == 3
    assert_fits(page, tv)
