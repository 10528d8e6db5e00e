"""Tables that need choices made in the preview."""

from playwright.sync_api import expect

from tests.browser.editing import button, choose, paste, saved
from tests.decks.helpers import table


def test_columns_and_rows_are_chosen_from_a_table_that_is_too_large(open_page):
    header = ",".join(["Name", *(f"Skill {at}" for at in range(60))])
    rows = [f"Town {at}," + ",".join([str(at)] * 60) for at in range(20)]
    page = open_page(owner=True)
    choose(
        page,
        page.get_by_role("button", name="From a spreadsheet").first,
        {"towns.csv": "\n".join([header, *rows]).encode()},
    )
    expect(page.get_by_text("The deck has 60 categories")).to_be_visible()
    page.get_by_role("checkbox", name="Skill 7", exact=True).check()
    page.get_by_label("Find a column").fill("59")
    page.get_by_role("checkbox", name="Skill").check()
    page.get_by_text("Choose from 20 rows").click()
    page.get_by_label("Cards to keep").fill("2")
    page.get_by_label("Which ones").select_option("Skill 7")
    expect(page.get_by_text("2 cards with Skill 7, Skill 59")).to_be_visible()
    expect(page.get_by_role("group", name="Skill 7")).to_contain_text("19")
    button(page, "Make the deck").click()
    assert table(saved(page)) == [("Skill 7", "Skill 59"), ("Town 18", 18, 18), ("Town 19", 19, 19)]


def test_a_stand_in_that_counts_as_written_can_be_made_a_gap(open_page):
    page = open_page(owner=True)
    files = {"frosts.csv": "Name,Low (°C)\nA,-99\nB,-80\nC,20\n".encode()}
    choose(page, page.get_by_role("button", name="From a spreadsheet").first, files)
    page.get_by_role("spinbutton", name="-99").fill("")
    expect(page.get_by_text("= missing")).to_be_visible()
    button(page, "Make the deck").click()
    assert table(saved(page))[1:] == [("A", None), ("B", -80), ("C", 20)]


def test_a_table_is_pasted_from_a_web_page(open_page):
    page = open_page(owner=True)
    page.get_by_role("button", name="Paste cells").click()
    html = "<table><tr><th>Name<th>Top<br>speed<tr><td>Lion<td rowspan=2>80<sup>1</sup><tr><td>Gnu"
    paste(page.get_by_role("textbox", name="Cells"), "Name\tTop\nspeed\nLion\t801\nGnu", html)
    button(page, "Read the cells").click()
    button(page, "Make the deck").click()
    assert table(saved(page)) == [("Top speed",), ("Lion", 80), ("Gnu", 80)]
