"""The editor works the same in a language that is not English."""

import pytest
from playwright.sync_api import expect

from tests.browser.editing import button, choose, paste, saved
from tests.browser.layout import SCREENS
from tests.browser.pages import LAPTOP
from tests.decks.helpers import table
from tests.serving import Server
from trumps.core.catalogues import FOR_THE_BROWSER

POLISH = """
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

#. {mark}
msgid "Name"
msgstr "Nazwa"

#. {mark}
msgid "Description"
msgstr "Opis"
"""


@pytest.fixture(scope="module")
def polish(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    (home / "locale").mkdir()
    (home / "locale/pl.po").write_text(POLISH.format(mark=FOR_THE_BROWSER), "utf-8")
    with Server(home) as running:
        yield running


@pytest.fixture
def page(polish, open_page):
    return open_page(LAPTOP, owner=True, at=polish, locale="pl")


@pytest.mark.parametrize("headings", ["Nazwa\tNogi\tOpis", "Name\tNogi\tDescription"])
def test_pasted_headings_are_known_in_the_readers_language_and_in_english(page, headings):
    page.get_by_role("button", name="Start empty").click()
    paste(page.get_by_label("Nazwa, card 1"), f"{headings}\nKot\t4\tMruczy\nKura\t2\tGdacze")
    imported = saved(page)
    assert table(imported) == [("Nogi",), ("Kot", 4), ("Kura", 2)]
    assert [card.description for card in imported.deck.cards] == ["Mruczy", "Gdacze"]


def test_a_narrow_screen_shows_every_tab_and_the_keyboard_brings_a_file_back(polish, open_page):
    page = open_page(SCREENS["small"], owner=True, at=polish, locale="de")
    file = {"name": "tiere.csv", "mimeType": "text/csv", "buffer": b"Name,Beine\nKot,4\nKura,2\n"}
    # Listened for from the start, as a key can open the chooser before Playwright is ready for it.
    page.on("filechooser", lambda chooser: chooser.set_files(file))
    page.get_by_role("button", name="Aus einer Namensliste").press("Enter")
    page.get_by_role("textbox", name="Namen").fill("Kot\nKura")
    page.get_by_label("Name des Decks").press("Enter")
    share = page.get_by_role("link", name="Teilen")
    expect(share).to_be_in_viewport(ratio=0.99)
    share.click()
    button(page, "Aus Datei aktualisieren").press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("Beine")


def test_a_cell_is_shown_as_the_number_that_the_reader_would_write(page):
    files = {"koty.csv": b"Name,Waga\nKot,1234.5\nKura,2.25\n"}
    choose(page, page.get_by_role("button", name="From a spreadsheet"), files)
    button(page, "Make the deck").wait_for()
    expect(page.get_by_role("group", name="Waga")).to_contain_text("1234.5 = 1234,5")
