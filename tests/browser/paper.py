"""What the browser tests of the pencil-and-paper games and the games for one share."""

import re

from playwright.sync_api import expect

from tests.browser.layout import TV

TWO_PEOPLE = [{"name": "Ann"}, {"name": "Bob"}]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def on_tv(open_page, code):
    tv = open_page(TV, blank=True)
    tv.goto(f"/t/{code}?watch")
    return tv


def tap_to_the_end(page, scope):
    """Always the first that is open. A tap while the last is still being saved does nothing."""
    tap = f"document.querySelector('{scope} [aria-disabled=false]')?.click()"
    ended = f"({tap}, Boolean(document.querySelector('dialog.ending')))"
    page.wait_for_function(f"() => {ended}", polling=100, timeout=200_000)
    expect(page.locator("dialog.ending h2")).to_have_text(re.compile("win"))
