"""Frames a second through a trick of Trumps on a slow phone, beside a page that is standing still.

Run from the project's root: python benchmarks/frames.py [--slowdown 4] [--tricks 5]
Chromium draws in software here, which a phone's graphics chip would do for it.
"""

import argparse
import itertools
import json
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent))
from scripts.programs import chromium
from tests.serving import Server

RECORD = """() => {
  window.frames_seen = [];
  const note = (time) => {
    frames_seen.push([time, document.getAnimations().length > 0]);
    requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
}"""


def rate(frames, *, moving):
    """Only the frames in which something moves count, so that pauses cannot flatter the figure."""
    pairs = itertools.pairwise(frames)
    gaps = [after[0] - before[0] for before, after in pairs if (before[1] or after[1]) == moving]
    return 1000 * len(gaps) / sum(gaps)


def measure(browser, server, players, options):
    size = {"width": 390, "height": 844}
    page = browser.new_page(viewport=size, base_url=server.url)
    page.add_init_script("localStorage['trumps.pace'] = '\"tap\"'")
    page.context.new_cdp_session(page).send(
        "Emulation.setCPUThrottlingRate", {"rate": options.slowdown}
    )
    moving, still = [], []
    for _ in range(options.tricks):
        wanted = {"game": "trumps", "bots": ["odds"] * (players - 1), "rules": {"first": 0}}
        code = page.request.post("/api/tables", data=json.dumps(wanted)).json()["code"]
        page.goto(f"/t/{code}")
        page.locator("button.figure").first.wait_for()
        page.wait_for_timeout(1500)
        page.evaluate(RECORD)
        page.wait_for_timeout(1000)
        still.append(rate(page.evaluate("frames_seen.splice(0)"), moving=False))
        # Playwright's own waiting would take frames from the page, so this goes by keys and time.
        page.keyboard.press("1")
        page.wait_for_timeout(4000)
        page.keyboard.press("Enter")
        page.wait_for_timeout(1500)
        moving.append(rate(page.evaluate("frames_seen"), moving=True))
    page.close()
    trick, rest = sum(moving) / len(moving), sum(still) / len(still)
    print(
        f"{players} players: {trick:.1f} frames a second (worst trick {min(moving):.1f}), "
        f"{trick / rest:.2f} of the still page's {rest:.1f}"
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
