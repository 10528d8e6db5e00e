"""The owner adds a space, its keeper plays with someone far away, moves it and erases it."""

from playwright.sync_api import expect

from tests.serving import Server, free_port


def test_a_space_from_its_pages(open_page, home):
    port = free_port()
    site = f"http://127.0.0.1:{port}/cards"
    with Server(home, "--public-url", site, port=port) as server:
        owner, keeper, guest = (open_page(at=server, owner=n == 0, blank=True) for n in range(3))

        def follow(page, name):
            with page.expect_navigation():  # Its buttons do nothing until its script has run.
                page.get_by_role("link", name=name).click()

        def add(name):
            owner.get_by_label("Name of the space").fill(name)
            owner.get_by_role("button", name="Add a space").click()
            link = owner.locator("dialog .secret").inner_text()
            owner.keyboard.press("Tab")
            assert owner.evaluate("getSelection().toString()").strip() == link
            owner.keyboard.press("Escape")
            expect(owner.locator(".panel strong", has_text=name)).to_be_visible()
            return link

        owner.goto(site)
        follow(owner, "Spaces")
        keeper.refusals.add(404)  # Which keeps the link out of the browser's history.
        assert keeper.goto(add("Gran")).status == 404
        space = keeper.url.partition("?")[0]
        deck = keeper.request.post(f"{space}api/library", data={"copy": "animals"}).json()["key"]
        wanted = {"game": "trumps", "decks": [deck], "bots": ["odds"]}
        code = keeper.request.post(f"{space}api/tables", data=wanted).json()["code"]
        for page in (guest, owner):
            page.goto(f"{site}/t/{code}?watch")
            expect(page.get_by_role("heading", name="Trick 1")).to_be_visible()
        guest.close()

        follow(keeper, "Your space: Gran")
        with keeper.expect_download() as download:
            keeper.get_by_role("link", name="Download everything").click()
        owner.goto(f"{site}/spaces")
        keeper.get_by_role("button", name="Erase for good").click()
        keeper.get_by_role("dialog").get_by_role("button", name="Erase for good").click()
        expect(keeper).to_have_url(f"{site}/")

        keeper.goto(add("Again"))
        follow(keeper, "Your space: Again")
        with keeper.expect_file_chooser() as chooser:
            keeper.get_by_role("button", name="Bring a space's file").click()
        chooser.value.set_files(download.value.path())
        keeper.get_by_role("dialog").get_by_role("button", name="Bring a space's file").click()
        expect(keeper.locator("#your-decks")).to_contain_text("(copy)")
        follow(keeper, "Your space: Again")
        other_tab = keeper.context.new_page()
        other_tab.goto(keeper.url)
        keeper.get_by_role("button", name="Sign out").click()
        keeper.get_by_role("dialog").get_by_role("button", name="Sign out").click()
        expect(keeper.get_by_text("Ask the host for the table code")).to_be_visible()
        expect(other_tab.get_by_text("Only the owner can do that")).to_be_visible()
        for page in (owner, keeper, other_tab):
            page.close()
