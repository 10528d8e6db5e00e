import json
import os
import re

import pytest
from playwright.sync_api import expect

from tests.browser.editing import button, cell, choose, edit, paste, saved
from tests.browser.pages import LAPTOP, PHONE, assert_accessible, upload
from tests.decks.helpers import read, table
from tests.decks.photos import colour_at, photo, sideways_photo, zipped
from tests.support import deck_of

CLASS = """Year 5 survey;;;
Pupil;Height;50m time (s);Bravery
Mia Smith;1,42 m;8,9;High
Zoë O'Neil;138 cm;9,4;Low
<b>Tom</b>;1,5 m;n/a;High
"""


def test_a_messy_spreadsheet_and_photos_become_a_deck_to_play_and_print(open_page):
    page = open_page(LAPTOP, owner=True)
    photos = zipped({"5b/02 zoe_oneil.png": photo("blue"), "5b/IMG_7.jpg": photo("green")})
    files = {"class.csv": CLASS.encode(), "mia.JPG": sideways_photo(), "5b.zip": photos}
    choose(page, page.get_by_role("button", name="From a spreadsheet"), files)
    time, bravery = (page.get_by_role("group", name=name) for name in ("50m time", "Bravery"))
    expect(time).to_contain_text("sounds as if lower should win")
    expect(page.get_by_role("dialog")).not_to_contain_text("--")
    time.get_by_label("Who wins").select_option("lower")
    bravery.get_by_label("Use as").select_option("category")
    bravery.get_by_label("High", exact=True).fill("3")
    bravery.get_by_label("Low", exact=True).fill("1")
    expect(bravery).to_contain_text("Low = 1")
    assert_accessible(page)
    button(page, "Make the deck").click()

    expect(page.get_by_text("Pictures are on 2 of 3 cards.")).to_be_visible()
    button(page, "IMG_7").click()
    button(page.get_by_role("dialog"), "<b>Tom</b>").click()
    imported = saved(page)
    deck = imported.deck
    assert table(imported)[1:] == [
        ("Mia Smith", 1.42, 8.9, 3),
        ("Zoë O'Neil", 1.38, 9.4, 1),
        ("<b>Tom</b>", 1.5, None, 3),
    ]
    assert deck.categories[1].better == "lower"
    colours = [colour_at(deck.pictures[card.picture], 0.1) for card in deck.cards]
    assert colours == ["red", "blue", "green"]

    page.get_by_role("link", name="Categories").click()
    button(page, "Check the file's columns again").click()
    page.get_by_role("group", name="Height").get_by_label("Use as").select_option("ignored")
    button(page, "Update the deck").click()
    expect(page.get_by_role("group", name=re.compile(r"Category \d"))).to_have_count(2)
    assert saved(page).deck.pictures == deck.pictures
    button(page.locator("#history"), "Undo").click()
    assert saved(page).deck == deck

    assert page.request.get(re.sub("edit.*", "print.pdf", page.url)).body().startswith(b"%PDF")
    button(page, "Play").click()
    expect(page.locator(".deck[aria-pressed=true]")).to_contain_text("Year 5 survey")


def test_copies_of_one_photo_go_to_every_card_that_they_are_named_after(open_page):
    page, same = open_page(LAPTOP, owner=True), photo("blue")
    files = {"class.csv": CLASS.encode(), "5b.zip": zipped({"mia.png": same, "zoe.png": same})}
    choose(page, page.get_by_role("button", name="From a spreadsheet"), files)
    button(page, "Make the deck").click()
    expect(page.get_by_text("Pictures are on 2 of 3 cards.")).to_be_visible()
    choose(page, button(page, "Choose photos"), {"b tom b.png": same})
    expect(page.get_by_text("Pictures are on 3 of 3 cards.")).to_be_visible()


def test_a_deck_is_typed_from_nothing_and_undo_outlasts_a_reload(open_page):
    page = open_page(LAPTOP, owner=True)
    page.get_by_role("button", name="Start empty").click()
    expect(page.locator("#alerts")).to_contain_text("No card has a figure yet")
    page.get_by_label("Category's name").first.fill("Speed (km/h)")
    cell(page, "Name", 1).click()
    page.keyboard.type("Lion")
    page.keyboard.press("Tab")
    page.keyboard.type("12000\n64")
    page.keyboard.press("ArrowUp")
    expect(page.locator(".live-card .figure").first).to_have_text("Speed12,000 km/h")
    paste(cell(page, "Name", 4), 'Puma\t70\t1\n"The ""Cat"""\t48\t2\n')
    assert table(saved(page))[1:] == [
        ("Lion", 12000, None),
        ("Card 2", 64, None),
        ("Puma", 70, 1),
        ('The "Cat"', 48, 2),
    ]
    page.reload()
    cell(page, "Name", 5).wait_for()
    page.keyboard.press("Control+z")
    expect(page.locator("[data-card]")).to_have_count(4)
    expect(cell(page, "Name", 4)).to_have_value("")
    button(page, "Redo").click()
    expect(cell(page, "Name", 4)).to_have_value("Puma")


def test_no_edit_is_lost_to_a_dropped_connection_a_closed_tab_or_a_second_tab(open_page):
    first, second = (
        open_page(LAPTOP, owner=True, blank=True),
        open_page(LAPTOP, owner=True, blank=True),
    )
    edit(first, deck_of(Tabs=[1, 2, 3]))
    address = first.url
    second.goto(address)
    first.route("**/api/drafts/*", lambda route: route.abort())
    cell(first, "Tabs", 1).fill("10")
    expect(first.locator("#alerts")).to_contain_text("kept in this browser")
    first.goto("/healthz")
    cell(second, "Name", 1).fill("Renamed")
    cell(second, "Tabs", 2).fill("20")
    assert table(saved(second))[1] == ("Renamed", 1)

    first.unroute("**/api/drafts/*")
    first.goto(address)
    expect(cell(first, "Tabs", 2)).to_have_value("20")
    expect(cell(second, "Tabs", 1)).to_have_value("10")
    assert table(saved(first))[1] == ("Renamed", 10)


def test_an_idle_editor_asks_nothing_and_a_cut_off_one_tries_again_by_itself(open_page):
    page, asked = open_page(LAPTOP, owner=True, blank=True), []
    page.clock.install()
    with page.expect_websocket() as opening:
        edit(page, deck_of(Idle=[1, 2]))
    page.route("**/api/drafts/*", lambda route: route.abort())
    cell(page, "Idle", 1).fill("7")
    expect(page.locator("#saving")).to_have_text("Not saved")
    page.unroute("**/api/drafts/*")
    with opening.value.expect_event("framereceived", lambda frame: '"revision":1' in frame):
        page.clock.run_for(3000)
    saved(page)
    page.on("request", lambda request: asked.append(request.url))
    page.clock.run_for(3500)
    assert (table(saved(page))[1][1], asked) == (7, [])


def test_arabic_runs_from_the_right_in_the_grid_and_under_a_picture(open_page):
    page = open_page(LAPTOP, owner=True, blank=True)
    edit(page, deck_of(Way=[1, 2]))
    cell(page, "Name", 1).fill("أسد كبير!")
    expect(cell(page, "Name", 1)).to_have_css("direction", "rtl")
    expect(cell(page, "Way", 1)).to_have_css("direction", "ltr")
    page.get_by_role("link", name="Pictures").click()
    expect(page.get_by_text("أسد كبير!")).to_have_css("direction", "rtl")


def test_a_big_deck_draws_only_the_rows_in_sight(open_page):
    page = open_page(LAPTOP, owner=True, blank=True)
    edit(page, deck_of(Many=list(range(5000))))
    page.locator(".grid").evaluate("grid => grid.scrollTo(0, grid.scrollHeight)")
    cell(page, "Many", 5000).fill("-1")
    assert page.locator("[data-card]").count() < 30
    page.keyboard.press("Enter")
    expect(page.locator(".toast")).to_contain_text("at most 5,000 cards")
    assert table(saved(page))[-1][1] == -1


def test_a_copy_is_exported_deleted_brought_back_and_erased(open_page):
    page = open_page(owner=True)
    page.get_by_role("button", name="Copy a deck").click()
    page.get_by_role("dialog").get_by_role("button", name="Monsters").click()
    page.get_by_label("Deck's name").fill("Our beasts")
    page.get_by_role("link", name="Share").click()
    with page.expect_download() as download:
        button(page, "Save the deck file").click()
    sent = json.loads(download.value.path().read_text())
    assert (sent["name"], len(sent["pictures"])) == ("Our beasts", len(sent["cards"]))
    # The next page is slow to come, and the editor meanwhile has cause to ask after the deck.
    page.evaluate("setInterval(() => dispatchEvent(new Event('focus')), 20)")
    page.route("**/", lambda route: (page.wait_for_timeout(400), route.continue_()), times=1)
    button(page, "Delete the deck").click()
    line = page.locator(".kept", has_text="Our beasts")
    button(line, "Bring back").click()
    line.get_by_role("link", name="Edit").click()
    assert saved(page).deck == read(sent).deck
    page.get_by_role("link", name="Share").click()
    button(page, "Delete the deck").click()
    expect(line).to_contain_text("Will be erased in 30 days")
    button(line, "Erase for good").click()
    button(page.get_by_role("dialog"), "Erase for good").click()
    expect(line).to_have_count(0)


def test_a_file_that_was_saved_again_meanwhile_is_named_as_the_cause(open_page, tmp_path):
    page = open_page()
    (file := tmp_path / "sizes.csv").write_text("Name;Size\nA;1,234\nB;1.234\n")
    page.locator("#decks input[type=file]").set_input_files(file)
    mark = page.get_by_role("group", name="Size").get_by_label("Decimal mark")
    mark.wait_for()
    file.write_text("Name;Size\nA;1\nB;2\nC;3\n")
    os.utime(file, (0, 1e9))
    mark.select_option("comma")
    expect(page.get_by_role("dialog")).to_contain_text("The file has changed since you chose it.")


def test_a_web_address_is_fetched_only_when_asked(open_page):
    page, asked = open_page(owner=True), []

    def download(route):
        """The server is never asked to download: the picture is uploaded in its place."""
        asked.append(route.request.post_data_json["address"])
        address = route.request.url.replace("downloads", "pictures?filename=lion.jpg")
        route.fulfill(response=page.request.post(address, data=photo("red")))

    page.route("**/downloads", download)
    edit(page, read("Name,Roar,Picture\nLion,9,https://cats.test/1.jpg\nLynx,2,\n").deck)
    page.get_by_role("link", name="Pictures").click()
    assert (saved(page).deck.pictures, asked) == ({}, [])
    button(page, "Download 1 picture").click()
    expect(page.get_by_text("Pictures are on 1 of 2 cards.")).to_be_visible()
    assert asked == ["https://cats.test/1.jpg"]
    assert saved(page).deck.cards[0].picture == "lion.jpg"


def test_pasted_cells_become_a_deck(open_page):
    page = open_page(owner=True)
    page.get_by_role("button", name="Paste cells").click()
    page.get_by_role("textbox", name="Cells").fill("Pet\tLegs\nHen\t2\nAnt\t6\n")
    button(page, "Read the cells").click()
    button(page, "Make the deck").click()
    assert table(saved(page)) == [("Legs",), ("Hen", 2), ("Ant", 6)]


def test_a_guest_answers_a_question_about_a_file_but_has_no_editor(open_page):
    page = open_page()
    expect(page.get_by_role("region", name="Make a deck")).to_contain_text("be the owner")
    choose(page, page.locator(".deck.drop"), {"sizes.csv": b"Name;Size\nA;1,234\nB;1.234\n"})
    expect(page.get_by_role("group", name="Size")).to_contain_text("could be 1.234 or 1234")
    expect(button(page.get_by_role("dialog"), "Play")).to_be_disabled()
    page.get_by_role("group", name="Size").get_by_label("Decimal mark").select_option("comma")
    button(page.get_by_role("dialog"), "Play").click()
    expect(page.locator("#import-report")).to_contain_text("2 cards with Size")
    expect(page.locator("#import-report a")).to_have_text(["Print"])

    key = upload(open_page(owner=True), deck_of(Private=[1, 2]))
    reads = [f"/decks/{key}/edit", "/api/library", f"/api/library/{key}/export/csv"]
    reads += [f"/api/drafts/{key}/{part}" for part in ("source", "look", "pictures/a")]
    parts = (
        "",
        "/pictures",
        "/downloads",
        "/look",
        "/look/files",
        "/matches",
        "/forecast",
        "/merge",
    )
    writes = ["/api/library", "/api/library/deleted/1", *(f"/api/drafts/{key}{p}" for p in parts)]
    answers = [*map(page.request.get, reads), *map(page.request.post, writes)]
    answers.append(page.request.delete(f"/api/library/{key}"))
    assert {answer.status for answer in answers} == {403}


@pytest.mark.parametrize(("size", "scheme"), [(PHONE, "light"), (LAPTOP, "dark")])
def test_every_part_is_accessible_and_a_card_is_edited_by_itself(open_page, size, scheme):
    page = open_page(size, owner=True, color_scheme=scheme, blank=True)
    edit(page, read(CLASS).deck)
    for name in ("Categories", "Pictures", "Look", "Share", "Cards"):
        page.get_by_role("link", name=name, exact=True).click()
        expect(page.locator("[aria-current]")).to_have_text(name)
        assert_accessible(page)
    button(page, "Open card 2").click()
    sheet = page.get_by_role("dialog")
    sheet.get_by_label("Special card").select_option("supertrump")
    choose(page, button(sheet, "Add a picture"), {"any.jpg": sideways_photo()})
    expect(sheet.locator(".card-art img")).to_have_class(re.compile("cropped"))
    sheet.get_by_role("slider", name="Zoom").fill("1")
    assert_accessible(page)
    button(sheet, "Move the card up").click()
    deck = saved(page).deck
    assert (deck.cards[0].name, deck.cards[0].role) == ("Zoë O'Neil", "supertrump")
    assert deck.cards[0].crop.height == pytest.approx(0.5, abs=0.01)
