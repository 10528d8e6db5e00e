"""Frames a second through a trick of Trumps on a slow phone, as a share of the screen's 60.

Run from the project's root: python benchmarks/frames.py [--slowdown 4] [--tricks 5]
It counts from Chromium's own trace, as its developer tools do. Chromium draws in software here,
which a phone's graphics chip would do for it.
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent))
from scripts.programs import chromium
from tests.serving import Server

REFRESH = 60
TRACED = ["disabled-by-default-devtools.timeline.frame"]


def rates(trace):
    """Frames that were drawn, and those of them that did not lack the page's latest change.

    A frame counts only if there was something to draw, so that pauses cannot flatter the figure.
    """
    frames = {"DrawFrame": set(), "DroppedFrame": set()}
    for event in json.loads(trace)["traceEvents"]:
        if event["name"] in frames:
            frames[event["name"]].add(event["args"]["frameSeqId"])
    drawn, late = frames.values()
    return [REFRESH * len(some) / len(drawn | late) for some in (drawn, drawn - late)]


def measure(browser, server, players, options):
    size = {"width": 390, "height": 844}
    page = browser.new_page(viewport=size, base_url=server.url)
    page.add_init_script("localStorage['trumps.pace'] = '\"tap\"'")
    page.context.new_cdp_session(page).send(
        "Emulation.setCPUThrottlingRate", {"rate": options.slowdown}
    )
    tricks = []
    for _ in range(options.tricks):
        wanted = {"game": "trumps", "bots": ["odds"] * (players - 1), "rules": {"first": 0}}
        code = page.request.post("/api/tables", data=json.dumps(wanted)).json()["code"]
        page.goto(f"/t/{code}")
        page.locator("button.figure").first.wait_for()
        page.wait_for_timeout(1500)
        browser.start_tracing(page=page, categories=TRACED)
        # Playwright's own waiting would take frames from the page, so this goes by keys and time.
        page.keyboard.press("1")
        page.wait_for_timeout(4000)
        page.keyboard.press("Enter")
        page.wait_for_timeout(1500)
        tricks.append(rates(browser.stop_tracing()))
    page.close()
    drawn, whole = (sum(each) / len(tricks) for each in zip(*tricks, strict=True))
    print(
        f"{players} players: {drawn:.0f} frames a second ({drawn / REFRESH:.0%}), "
        f"{whole:.0f} of them fully up to date"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowdown", type=float, default=4)
    parser.add_argument("--tricks", type=int, default=5)
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "home") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium())
        for players in (2, 8):
            measure(browser, server, players, options)


if __name__ == "__main__":
    main()
