import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser import chromium
from tests.browser.pages import COUNT_REQUESTS, PHONE
from tests.serving import Server
from tests.tables.client import Device
from trumps.tables.limits import Limits

PATIENCE_MS = 60_000

# What the browser says when a page is left, or a test stops its server or cuts a request short.
_CUT_OFF = re.compile(
    r"net::ERR_(CONNECTION_|SOCKET_|EMPTY_RESPONSE|INCOMPLETE_|ABORTED|FAILED|NETWORK_CHANGED)"
    r"|net::ERR_(CONTENT_LENGTH_MISMATCH|UPLOAD_FILE_CHANGED)"
    r"|closed before (the connection is established|receiving a handshake response)"
)


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with chromium.borrowed() as browser:
        yield browser


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Pages must keep to the usual limit on messages."""
    usual = {"TRUMPS_LIMIT_MESSAGES_PER_SECOND": Limits().messages_per_second}
    with Server(tmp_path_factory.mktemp("home"), **usual) as running:
        yield running


def _empty_the_library(server):
    if any(server.home.glob("decks/[!.]*")):
        http = Device(server, owner=True).http
        for deck in http.get("/api/library").json()["decks"]:
            http.delete(f"/api/library/{deck['key']}")
        http.close()
    shutil.rmtree(server.home / "decks" / ".deleted", ignore_errors=True)


def _listen(page, server):
    page.complaints, page.refusals = [], set()

    def hear(line):
        status = re.search(r"responded with a status of (\d+)", line.text)
        has_stopped = hasattr(server, "process") and server.process.poll() is not None
        is_expected = status and int(status[1]) in page.refusals | ({503} if has_stopped else set())
        if line.type in ("error", "warning") and not (is_expected or _CUT_OFF.search(line.text)):
            page.complaints.append(line.text)

    page.on("console", hear)
    page.on("pageerror", lambda error: page.complaints.append(error.stack))


@pytest.fixture
def open_page(browser, server):
    """Each call is another device, at the home page. Its console must stay clean.

    A `blank` one has the home page's cookies, and is spared drawing it.
    A test that provokes a refusal first adds its status to `page.refusals`.
    The decks that a test makes are gone before the next.
    """
    pages = []

    def open_page(
        size=PHONE, *, owner=False, pace="fast", muted=True, at=server, blank=False, **options
    ):
        options.setdefault("reduced_motion", "reduce")
        context = browser.new_context(viewport=size, base_url=at.url, **options)
        context.set_default_timeout(PATIENCE_MS)
        preferences = (
            f"localStorage['trumps.{name}'] ??= {json.dumps(json.dumps(value))};"
            for name, value in {"pace": pace, "muted": muted}.items()
        )
        context.add_init_script(COUNT_REQUESTS + "".join(preferences))
        pages.append(page := context.new_page())
        _listen(page, at)
        (page.request.get if blank else page.goto)(at.owner_url if owner else at.url)
        return page

    yield open_page
    complaints = [complaint for page in pages for complaint in page.complaints]
    for page in pages:
        if not page.is_closed():
            page.unroute_all(behavior="ignoreErrors")
        page.context.close()
    _empty_the_library(server)
    assert complaints == []
