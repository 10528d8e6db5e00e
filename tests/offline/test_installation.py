"""Keeping the site on a device, and changing it for a new version, in Chromium."""

import json

import pytest
from playwright.sync_api import expect

from tests.games.kit import kit_for
from tests.offline.hosting import FileServer
from tests.offline.visit import PATIENCE_SECONDS, Visit, new_device
from trumps.catalog import GAMES

READY = "Ready for offline use"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Mobile Safari/604.1"
ANDROID = "Mozilla/5.0 (Linux; Android 14) Chrome/130.0.0.0 Mobile Safari/537.36"
KEPT = """async () => {
  const cache = await caches.open(`trumps ${new URL("./", location.href)}`);
  const sized = async (key) => [key.url, (await (await cache.match(key)).blob()).size];
  return Object.fromEntries(await Promise.all((await cache.keys()).map(sized)));
}"""
LOOK_FOR_A_VERSION = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const found = new Promise((resolve) => registration.addEventListener("updatefound", resolve));
  dispatchEvent(new Event("online"));
  await found;
  const worker = registration.installing;
  await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  return worker.state;
}"""
COUNT_ASKING = "navigator.storage.persist = async () => { window.askedToPersist = true; }"


@pytest.fixture
def device(browser):
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    with new_device(browser, service_workers="allow") as context:
        yield context


def make_a_move(visit):
    expect(visit.shown.locator("#status")).to_be_attached()
    before = visit.moves
    visit.repeat(lambda: kit_for(GAMES["trumps"]).press_on(visit), lambda: visit.moves > before)


def ready(device, url):
    visit = Visit(device, url)
    expect(visit.shown.get_by_text(READY, exact=True)).to_be_visible()
    return visit


def test_the_first_trick_needs_under_12_megabytes_from_any_host(browser, site_folder):
    with FileServer({"site": site_folder}) as server, new_device(browser) as device:
        visit = Visit(device, server.url)
        expect(visit.shown.locator("#fan img").first).to_be_visible(timeout=PATIENCE_SECONDS * 1000)
        visit.button("Play now").click()
        make_a_move(visit)
    paths = {path.removeprefix("/site/").partition("?")[0] for path in server.asked}
    assert sum((site_folder / (path or "index.html")).stat().st_size for path in paths) < 12_000_000


def test_it_says_when_it_is_ready_and_then_needs_no_server(device, site_folder, tmp_path):
    device.add_init_script(COUNT_ASKING)
    with FileServer({"games/trumps": site_folder}) as server:
        server.broken = "numpy.pack"
        first = Visit(device, server.url)
        expect(first.shown.get_by_text("Not ready for offline use")).to_be_visible()
        server.broken = None
        first.tab.evaluate("dispatchEvent(new Event('online'))")
        expect(first.shown.get_by_text(READY, exact=True)).to_be_visible()
        assert first.tab.evaluate("askedToPersist")
        assert sum(first.tab.evaluate(KEPT).values()) < 25_000_000
        first.tab.close()
    device.new_cdp_session(device.new_page()).send("Network.clearBrowserCache")

    away = ready(device, f"{server.url}?from=a-message")
    with away.tab.expect_download() as saved:
        away.shown.locator("a[href$='animals.pdf']").click()
    assert saved.value.path().read_bytes().startswith(b"%PDF")
    away.shown.locator("a[href$='wildlife.pdf']").click()
    expect(away.shown.get_by_text("This PDF is not on the device yet")).to_be_visible()
    away.complaints.clear()
    last_deck = json.loads((site_folder / "site.json").read_text())["decks"][-1]
    away.go(f"new/trumps?deck={last_deck}")
    away.shown.get_by_label("How well").select_option("search")
    away.button("Play").click()
    expect(away.shown.locator("button.figure").first).to_be_visible()
    assert away.frame.evaluate("document.querySelector('.card img').decode().then(() => true)")
    # Merlin may take the first trick, and never give the call back.
    ending, kit = away.shown.locator("dialog.ending"), kit_for(GAMES["trumps"])
    away.repeat(lambda: kit.press_on(away), until=lambda: away.moves > 1 or ending.count())
    assert away.complaints == []


def test_a_new_version_waits_until_it_is_whole_and_the_game_is_left(
    device, site_folder, later_site
):
    with FileServer({"trumps": site_folder, "trumps/class": site_folder}) as server:
        neighbour = ready(device, server.url_of("trumps/class"))
        neighbour_kept = neighbour.tab.evaluate(KEPT)
        visit = ready(device, server.url)
        kept = visit.tab.evaluate(KEPT)
        visit.button("Play now").click()
        make_a_move(visit)

        server.folders["trumps"], server.broken = later_site, "core.pack"
        server.asked.clear()
        assert visit.tab.evaluate(LOOK_FOR_A_VERSION) == "redundant"
        visit.tab.reload()
        make_a_move(visit)

        server.broken = None
        assert visit.tab.evaluate(LOOK_FOR_A_VERSION) == "installed"
        assert not [path for path in server.asked if "pyodide" in path or "static" in path]
        make_a_move(visit)
        assert visit.tab.evaluate("navigator.serviceWorker.ready.then((it) => !!it.waiting)")
    starts = len(visit.workers)

    visit.link("Home").click()
    expect(visit.shown.locator("a[href$='animals-2.pdf']")).to_be_attached()
    assert len(visit.workers) == starts + 1
    (old_core,) = (address for address in kept if "core.pack" in address)
    assert old_core not in visit.tab.evaluate(KEPT)
    visit.link("Trumps: ").click()
    make_a_move(visit)
    assert neighbour.tab.evaluate(KEPT) == neighbour_kept
    neighbour.tab.reload()
    expect(neighbour.shown.locator("#decks img").first).to_be_visible()
    expect(neighbour.shown.locator("a[href$='animals-2.pdf'], a.resume")).to_have_count(0)


@pytest.mark.parametrize(
    ("agent", "advice"),
    [(IPHONE, "Tap Share"), (ANDROID, "open the browser's menu")],
    ids=["iOS", "Android"],
)
def test_a_phone_is_told_how_to_install_before_python_has_come(browser, site_url, agent, advice):
    with new_device(browser, user_agent=agent, has_touch=True) as phone:
        phone.route("**/worker.js", lambda route: route.fulfill(content_type="text/javascript"))
        visit = Visit(phone, site_url)
        expect(visit.shown.locator(".app-notices .panel:visible")).to_contain_text(advice)
        expect(visit.button("Play now")).to_be_in_viewport()
        manifest = phone.new_cdp_session(visit.tab).send("Page.getAppManifest")
        assert manifest["errors"] == []
        assert manifest["manifest"]["id"] == manifest["manifest"]["scope"] == site_url
        for icon in manifest["manifest"]["icons"]:
            width = "(src) => fetch(src).then((r) => r.blob()).then(createImageBitmap)"
            side = visit.tab.evaluate(f"{width}.then((it) => it.width)", icon["url"])
            assert icon["sizes"] == f"{side}x{side}"
