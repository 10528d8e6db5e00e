"""A deck from names. The server's every download goes to the stand-in, on loopback."""

from base64 import b64encode

import pytest
from playwright.sync_api import expect

from tests.browser.editing import button, cell, choose, edit, saved, tab
from tests.browser.pages import LAPTOP, PHONE, assert_accessible
from tests.decks.photos import colour_at, photo
from tests.lookup.journey import ServerWithStandIn, names_to_pdf
from tests.lookup.stand_in import StandIn
from tests.lookup.world import TOWERS
from tests.printing.measuring import pages_of, words
from tests.support import deck_of


@pytest.fixture(scope="module")
def site():
    with StandIn() as running:
        yield running


@pytest.fixture(scope="module")
def server(site, tmp_path_factory):
    with ServerWithStandIn(tmp_path_factory.mktemp("home"), site) as running:
        yield running


def colours(page):
    deck = saved(page).deck
    return [card.picture and colour_at(deck.pictures[card.picture]) for card in deck.cards]


def test_thirty_names_are_a_pdf_with_pictures_in_under_twenty_taps(open_page):
    pdf, taps = names_to_pdf(open_page(PHONE, owner=True))
    assert len(taps) < 20
    text = " ".join(" ".join(words(page) for page in pages_of(pdf)).split())
    assert all(name.split()[0] in text for name in TOWERS)
    assert "35.66" in text
    assert "Painter 30" in text
    assert pdf.count(b"/DCTDecode") >= 30


def test_nothing_is_sent_unasked_and_hand_work_outlasts_every_look_up(open_page, site):
    page, sent = open_page(LAPTOP, owner=True), len(site.requests)
    page.get_by_role("button", name="Paste cells").click()
    page.get_by_label("Cells").last.fill("Big Ben\nTaipei 101\nBusy Tower\n<b>Tom</b>\nAtomium")
    button(page, "Read the cells").click()
    button(page, "Look them up").click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("will be sent to Wikipedia and Wikidata")
    dialog.get_by_label("Email or web").fill("me@home.test")
    assert len(site.requests) == sent

    page.refusals.add(400)
    site.faults["Busy_Tower.jpg?"] = [500]
    button(page, "Send the names").click()
    expect(dialog.get_by_role("group", name="<b>Tom</b>")).to_contain_text("Nothing was found.")
    expect(dialog).to_contain_text("answered 500")
    button(page, "Try the rest again").click()
    expect(dialog.locator("img")).to_have_count(4)
    dialog.get_by_role("checkbox", name="Floors").uncheck()
    dialog.get_by_role("checkbox", name="Atomium").uncheck()
    assert_accessible(page)
    button(page, "Add to the deck").click()
    first = saved(page).deck
    assert [c.name for c in first.categories] == ["Height", "Dates from", "Lifts"]
    assert [bool(card.credit) for card in first.cards] == [True] * 3 + [False] * 2
    assert any("me@home.test" in agent for agent in site.agents)

    cell(page, "Height", 1).fill("96")
    cell(page, "Height", 2).fill("")
    tab(page, "Pictures")
    button(page, "Big Ben").click()
    button(page, "Take it off").click()
    page.keyboard.press("Escape")
    by_hand = saved(page).deck
    button(page, "Look them up").click()
    button(page, "Send the names").click()
    expect(dialog.get_by_role("checkbox", name="Floors")).not_to_be_checked()
    expect(dialog.get_by_role("checkbox", name="Atomium")).not_to_be_checked()
    dialog.get_by_role("checkbox", name="Atomium").check()
    other = open_page(LAPTOP, owner=True, blank=True)
    other.goto(page.url.partition("#")[0])
    cell(other, "Dates from", 5).fill("1958")
    expect(dialog.get_by_role("group", name="Atomium")).to_contain_text("stays as it is")
    button(page, "Add to the deck").click()
    second = saved(page).deck
    assert second.cards[:4] == by_hand.cards[:4]
    assert "Height" not in second.cards[0].sources
    assert list(second.cards[4].values.values()) == [139.3, 1958, 14]
    assert second.cards[4].credit
    button(page.locator("#history"), "Undo").click()
    assert saved(page).deck.pictures == by_hand.pictures


def test_a_card_remembers_what_its_name_means_until_it_is_renamed(open_page):
    page = open_page(LAPTOP, owner=True)
    page.get_by_role("button", name="From a list of names").click()
    page.get_by_role("textbox", name="Names").fill("Big Ben")
    page.reload()
    page.get_by_role("button", name="From a list of names").click()
    button(page, "Make the cards").click()

    def look_up(expected):
        button(page, "Look them up").click()
        button(page, "Send the names").click()
        expect(page.get_by_text(f"{expected} · tall building")).to_be_visible()

    look_up("Big Ben")
    button(page, "Not this one").click()
    page.get_by_label("Try another name").fill("Atomium")
    page.keyboard.press("Enter")
    page.get_by_text("Atomium · tall building").wait_for()
    page.get_by_role("checkbox", name="Floors").uncheck()
    page.reload()
    look_up("Atomium")
    expect(page.get_by_role("checkbox", name="Floors")).not_to_be_checked()
    button(page, "Add to the deck").click()
    cell(page, "Height", 1).fill("96")
    saved(page)
    page.reload()
    look_up("Atomium")
    button(page, "Close").click()
    expect(cell(page, "Name", 1)).to_have_value("Big Ben")
    cell(page, "Name", 1).fill("Taj Mahal")
    look_up("Taj Mahal")
    expect(page.get_by_role("checkbox", name="Taj Mahal")).not_to_be_checked()
    button(page, "Close").click()
    cell(page, "Name", 1).fill("Taipie 101")
    button(page, "Look them up").click()
    button(page, "Send the names").click()
    page.get_by_label("Try another name").fill("Taipei 101")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Call the card “Taipei 101”")).to_be_checked()
    expect(page.get_by_role("dialog").get_by_role("group", name="Taipie 101")).to_be_focused()
    button(page, "Add to the deck").click()
    expect(cell(page, "Name", 1)).to_have_value("Taipei 101")
    card = saved(page).deck.cards[0]
    assert (card.values["Height"], card.values["Dates from"]) == (96, 1998)
    assert card.credit.address.endswith("Taipei_101.jpg")


def test_a_renamed_card_with_another_articles_figures_is_listed_first(open_page):
    page = open_page(LAPTOP, owner=True)
    page.get_by_role("button", name="From a list of names").click()
    page.get_by_role("textbox", name="Names").fill("Big Ben\nAtomium")
    for name in ("Make the cards", "Look them up", "Send the names", "Add to the deck"):
        button(page, name).click()
    expect(cell(page, "Height", 2)).not_to_have_value("")
    cell(page, "Name", 2).fill("Taj Mahal")
    button(page, "Look them up").click()
    button(page, "Send the names").click()
    rows = page.get_by_role("dialog").get_by_role("group").filter(has_text="tall building")
    expect(rows).to_contain_text(["Taj Mahal", "Big Ben"])


def test_the_wrong_article_takes_its_picture_with_it(open_page):
    page = open_page(LAPTOP, owner=True)
    page.get_by_role("button", name="From a list of names").click()
    page.get_by_role("textbox", name="Names").fill("Gherkin")
    button(page, "Make the cards").click()
    for article in ("Gherkin (food)", "Gherkin (London)"):
        button(page, "Look them up").click()
        button(page, "Send the names").click()
        if "London" in article:
            button(page, "Not this one").click()
        page.get_by_label("Try another name").fill(article)
        page.keyboard.press("Enter")
        expect(page.get_by_text(f"{article} · ")).to_be_visible()
        button(page, "Add to the deck").click()
    assert saved(page).deck.cards[0].picture.endswith("Gherkin_(London).jpg")


def test_a_picture_is_found_pasted_or_dragged_for_the_open_card(open_page):
    page = open_page(LAPTOP, owner=True, blank=True, permissions=["clipboard-write"])
    edit(page, deck_of(Speed=[1, 2]))

    def send(kind, files=None, **texts):
        script = """([kind, files, texts]) => {
          const data = new DataTransfer();
          for (const [name, bytes] of files)
            data.items.add(new File([new Uint8Array(bytes)], name, { type: "image/png" }));
          for (const [type, text] of Object.entries(texts)) data.setData(`text/${type}`, text);
          const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
          const Kind = kind === "drop" ? DragEvent : ClipboardEvent;
          document.activeElement.dispatchEvent(new Kind(kind, init));
        }"""
        shown = page.locator(".live-card img").last
        was = shown.count() and shown.get_attribute("src")
        page.evaluate(script, [kind, [[n, list(b)] for n, b in (files or {}).items()], texts])
        if "plain" not in texts:
            expect(shown).not_to_have_attribute("src", was or "")

    send("paste", {"cells.png": photo("green")}, plain="12")
    copy = """(bytes) => navigator.clipboard.write([new ClipboardItem({
      "image/png": new Blob([new Uint8Array(bytes)], { type: "image/png" }) })])"""
    page.evaluate(copy, list(photo("red", kind="png")))
    cell(page, "Name", 1).press("Control+v")
    page.locator(".live-card img").last.wait_for()
    assert colours(page) == ["red", ""]
    tab(page, "Pictures")
    button(page, "Card 1").click()
    send("drop", {"Card 0.png": photo("blue")})
    assert colours(page) == ["red", "blue"]
    send("drop", html=f'<img src="data:image/jpeg;base64,{b64encode(photo("green")).decode()}">')
    assert colours(page) == ["red", "green"]
    send(
        "drop",
        html='<a href="https://a.test"><img alt="" src="https://a.test/500px-A.jpg?a&amp;b">',
    )
    assert saved(page).deck.cards[1].picture == "500px-A.jpg"

    button(page, "Find a picture").click()
    button(page, "Send the name").click()
    page.get_by_label("Try another name").fill("Triceratops")
    page.keyboard.press("Enter")
    expect(page.get_by_text("CC BY-SA 4.0")).to_be_visible()
    button(page, "Use this picture").click()
    card = saved(page).deck.cards[1]
    assert (card.name, card.credit.address[-15:]) == ("Card 1", "Triceratops.jpg")


def test_the_camera_goes_from_card_to_card_and_then_makes_new_ones(open_page):
    page = open_page(PHONE, owner=True, blank=True, has_touch=True, is_mobile=True)
    edit(page, deck_of(Speed=[1, 2]))
    tab(page, "Pictures")
    button(page, "Use the camera").click()
    labels = ["Take a photo: Card 0", "Take a photo: Card 1", "Take a photo for a new card"]
    for label, colour in zip(labels, ["red", "green", "blue"], strict=True):
        choose(page, button(page, label), {"image.jpg": photo(colour)})
    expect(page.get_by_text("Pictures are on 3 of 3 cards.")).to_be_attached()
    assert colours(page) == ["red", "green", "blue"]
    assert_accessible(page)
