"""What browser tests do again and again."""

import json
import time

import msgspec

from tests.support import ROOT, missing

PHONE = {"width": 360, "height": 640}
LAPTOP = {"width": 1280, "height": 720}

_AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
_AXE_RUN = """axe.run({ preload: false, resultTypes: ["violations"] })
  .then(({ violations }) => violations)"""


def start_table(page, game="trumps", **wanted):
    """Go straight to a new table, with the keys of `NewTable`. Returns its code."""
    response = page.request.post("/api/tables", data=json.dumps({"game": game, **wanted}))
    assert response.ok, response.text()
    code = response.json()["code"]
    page.goto(f"/t/{code}")
    return code


def upload(page, deck):
    """Returns the name that `start_table` can use among its `decks`."""
    response = page.request.post("/api/decks?filename=deck.json", data=msgspec.json.encode(deck))
    assert response.ok, response.text()
    return response.json()["deck"]["key"]


def assert_accessible(page):
    """Axe has no serious finding, and nothing makes the page scroll sideways."""
    if not _AXE.exists():
        missing("Node.js with npm")
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text() + "; null")
    findings = [
        f"{finding['id']}: {node['html'][:150]} {node['failureSummary']}"
        for finding in page.evaluate(_AXE_RUN)
        if finding["impact"] in ("serious", "critical")
        for node in finding["nodes"]
    ]
    assert findings == [], findings
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_twice(locator, gap_ms=200):
    """Two presses at one place, whatever is there by the second. Returns once they have told."""
    page = locator.page
    locator.hover()
    x, y = middle_of(locator)
    mouse, start = page.context.new_cdp_session(page), time.time()
    # Each is stamped with its own time, so that a busy machine cannot stretch the gap.
    for at in (start, start + gap_ms / 1000):
        page.wait_for_timeout(max(0, at - time.time()) * 1000)
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
            mouse.send("Input.dispatchMouseEvent", event | {"timestamp": at})
    page.wait_for_timeout(600)


def open_house_rules(page):
    """And every group of them."""
    page.locator("summary", has_text="House rules").click()
    page.locator("details.rule-group").evaluate_all("all => all.map((each) => each.open = true)")
