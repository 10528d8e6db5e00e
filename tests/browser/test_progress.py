from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, start_table


def test_a_remembered_player_carries_over_joins_with_one_tap_and_is_erased(open_page):
    page, host = open_page(), open_page(blank=True)
    page.evaluate("""localStorage["trumps.me"] = '{"name": "Mia", "avatar": "owl"}'""")
    page.reload()
    expect(page.get_by_role("button", name="Mia")).to_have_attribute("aria-pressed", "true")
    page.goto(f"/t/{start_table(host, lobby=True)}")
    page.locator(".known").click()
    expect(host.locator(".players")).to_contain_text("Mia")
    for address, part in (("/ladder", ".rung"), ("/album", ".gap"), ("/players", ".person-card")):
        page.goto(address)
        page.locator(part).first.wait_for()
        assert_accessible(page)
    page.get_by_role("button", name="Erase").click()
    page.locator("dialog").get_by_role("button", name="Erase").click()
    expect(page.locator(".person-card")).to_have_count(0)
    assert page.request.get("/api/players").json() == []
