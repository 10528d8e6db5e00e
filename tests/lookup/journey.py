"""From 30 names to a PDF with pictures, as a parent does it."""

from tests.browser.editing import button
from tests.lookup.stand_in import COMMAND
from tests.lookup.world import TOWERS
from tests.serving import CommandServer


class ServerWithStandIn(CommandServer):
    command = COMMAND

    def __init__(self, home, stand_in):
        super().__init__(home, STAND_IN_PORT=stand_in.server_port)


def names_to_pdf(page):
    """Starts on the home page. Returns the PDF, and what was tapped."""
    taps = []

    def tap(role, name):
        page.get_by_role(role, name=name).last.click()
        taps.append(name)

    tap("button", "From a list of names")
    page.get_by_role("textbox", name="Names").fill("\n".join(TOWERS))
    taps += ["Hold the field", "Paste"]
    tap("button", "Make the cards")
    tap("button", "Look them up")
    tap("button", "Send the names")
    tap("button", "Gherkin (London)")
    tap("button", "Monument (London)")
    button(page, "Monument (London)").wait_for(state="detached")
    tap("button", "Add to the deck")
    tap("button", "Print")
    with page.expect_download(timeout=120_000) as download:
        tap("link", "Download PDF")
    return download.value.path().read_bytes(), taps
