"""Words that a player needs are not covered, replaced, cut short or broken at random."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.layout import SCREENS, TV, faults, hold
from tests.browser.pages import lasting, start_table
from tests.browser.paper import button, on_tv, tap_to_the_end
from tests.browser.test_replay import open_file
from tests.tables.client import Device, caller_among
from tests.tables.test_replays import sorting

NAMES = ["Maximiliane-Sophie", "Grandma Elizabeth", "Christopher", "Wolfgang Amadeus"]
NAMES += ["Abuela Concepción", "Anna-Charlotte", "Tante Ulrike-Maria", "Großvater Wolfgang"]
OVERLAPS = """(one, others) => [...document.querySelectorAll(others)].some((other) => {
  const [a, b] = [one, other].map((each) => each.getBoundingClientRect());
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
})"""
COLLIDING = """(labels) => labels
  .filter((label) => getComputedStyle(label).opacity !== "0")
  .map((label) => label.getBoundingClientRect())
  .filter((a, at, all) => all.slice(0, at).some((b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom))"""
COVERERS = ".waters :is(.absence, .name)"
CUT = """(names) => names
  .filter((name) => name.scrollWidth > name.clientWidth ||
    name.clientHeight > 2.9 * Number.parseFloat(getComputedStyle(name).fontSize))
  .map((name) => name.textContent)"""
LINES = """(element) => {
  const lines = new Map();
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const node = walker.currentNode;
    for (const [at, letter] of [...node.data].entries()) {
      range.setStart(node, at);
      range.setEnd(node, at + 1);
      const top = [...range.getClientRects()].at(-1)?.top;
      if (letter !== "\\u00ad") lines.set(top, (lines.get(top) ?? "") + letter);
    }
  }
  return [...lines.values()];
}"""


def test_the_placing_instruction_outlasts_a_rivals_readiness(open_page):
    page = open_page(blank=True)
    start_table(page, "sinking-ships", bots=["random"])
    expect(page.locator("#spoken")).to_contain_text("is ready.")
    expect(page.locator(".caption")).to_contain_text("Drag a ship")


def test_a_hint_leaves_the_trick_counter_in_sight_on_a_low_screen(open_page):
    page = open_page(SCREENS["low"], locale="de-DE")
    page.locator(".big[data-rung]").click()
    assert not page.locator(".first-hint").evaluate(OVERLAPS, "#status, .headline")
    assert faults(page, SCREENS["low"]) == []


def test_a_remark_stays_with_its_speaker_and_clear_of_the_prompt(open_page):
    page = open_page(SCREENS["small"], blank=True)
    fleet = {"preset": "pocket", "size": 3, "twos": 0, "threes": 2, "first": 0}
    start_table(page, "sinking-ships", rules=fleet, bots=["random"])
    page.evaluate(f"""() => (function look() {{
      const bubble = document.querySelector("body > .bubble");
      if (bubble) (window.seen ??= new Set()).add(
        bubble.matches(".rising") || ({OVERLAPS})(bubble, ".headline"));
      setTimeout(look, 50);
    }})()""")
    for name in ("Random", "Ready"):
        button(page, name).click()
    tap_to_the_end(page, ".battle > .waters")
    assert page.evaluate("[...seen]") == [False]


def test_the_replays_slider_is_wide_enough_for_a_finger(open_page):
    page = open_page(SCREENS["small"], blank=True)
    open_file(page, sorting(8, 21))
    assert page.get_by_role("slider").bounding_box()["width"] > 280
    assert faults(page, SCREENS["small"]) == []


def test_a_long_name_breaks_between_syllables_and_only_if_it_must(open_page):
    page = open_page(SCREENS["small"], locale="de-DE", blank=True)
    start_table(page, "sort", decks=["animals"], rules={"cards": None})
    for lines in (["Breitmaulnas", "horn"], ["Florida-", "Waldkaninchen"]):
        name = page.get_by_role("group", name="".join(lines)).locator(".card-name")
        name.evaluate("it => it.style.cssText = 'flex: none; width: 8em; hyphens: manual'")
        assert name.evaluate(LINES) == lines


@pytest.mark.parametrize(
    ("game", "players"), [("quartets", 8), ("trumps", 4), ("trumps", 7), ("maze", 4)]
)
def test_the_tv_shows_whole_names(open_page, server, game, players):
    names = NAMES[:players]
    host, *guests = everyone = [Device(server) for _ in names]
    code = host.create(game, people=[{"name": NAMES[0]}], lobby=True)
    for guest, name in zip(guests, names[1:], strict=True):
        guest.connect(code).do("join", name=name)
    tv = on_tv(open_page, code)
    expect(tv.locator(".gathering .name")).to_have_text(names)
    assert tv.locator(".name").evaluate_all(CUT) == []
    host.do("start", after_game=0)
    expect(tv.locator(".seat .name")).to_have_count(players)
    if game == "quartets":
        expect(tv.locator(".seat.active")).to_have_count(1)
        hold(tv)
        caller_among(everyone).play()
        expect(tv.locator(".who-asks .name")).to_have_text([re.compile("|".join(NAMES))] * 2)
    assert tv.locator(".name").evaluate_all(CUT) == []
    assert faults(tv, TV) == []
    for device in everyone:
        device.close()
    expect(tv.locator(".seat .absence")).to_have_count(players)
    expect(tv.locator(".absence:visible")).to_have_count(players)
    assert not any(each.evaluate(OVERLAPS, ".flag") for each in tv.locator(".absence").all())
    tv.set_viewport_size({"width": 320, "height": 640})
    expect(tv.locator("[data-screen=tall]")).to_be_attached()
    assert lasting(tv, lambda page: page.locator(".seat .absence").evaluate_all(COLLIDING)) == []


def test_a_fleets_name_is_not_covered_while_a_bot_stands_in(open_page, server):
    host, *guests = [Device(server) for _ in range(3)]
    code = host.create("sinking-ships", people=[{"name": NAMES[0]}], lobby=True)
    for guest, name in zip(guests, NAMES[1:], strict=False):
        guest.connect(code).do("join", name=name)
    host.do("start", after_game=0)
    for seat in (1, 2, 0):
        host.do("stand_in", seat=seat, on=True)
    tv = on_tv(open_page, code)
    for size in (TV, {"width": 320, "height": 640}):
        tv.set_viewport_size(size)
        expect(tv.locator(".waters .absence")).to_have_count(3)
        assert lasting(tv, lambda page: page.locator(COVERERS).evaluate_all(COLLIDING)) == []


def test_long_names_fit_the_lobby_and_the_wheel_and_the_start_bar_hides_no_focus(open_page):
    page = open_page(SCREENS["small"], blank=True)
    names = [*NAMES[:4], "Hans-Joachim Müller", "Schwiegermutterherz"]
    start_table(page, "shoot-out", people=[{"name": name} for name in names], lobby=True)
    expect(page.locator(".edit-player")).to_have_count(6)
    assert not page.locator(".edit-player bdi").last.evaluate(OVERLAPS, ".player .round")
    # The least that a browser scrolls, to show what has the focus.
    hidden = f"(row) => (row.scrollIntoView(false), ({OVERLAPS})(row, '.go'))"
    assert not page.locator(".edit-player").last.evaluate(hidden)
    button(page, "Start").click()
    labels = page.locator(".wheel-label > span")
    expect(labels).to_have_count(6)
    hidden_lines = "(all) => all.filter((name) => name.scrollHeight > name.clientHeight + 4).length"
    assert lasting(page, lambda _: labels.evaluate_all(hidden_lines)) == 0
