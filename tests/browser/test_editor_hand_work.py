"""Dropping, reading or pasting again keeps what was done before."""

from playwright.sync_api import expect

from tests.browser.editing import button, cell, choose, drop, edit, paste, saved, tab
from tests.browser.pages import LAPTOP, PHONE, assert_accessible
from tests.decks.helpers import read, table
from tests.decks.photos import photo, sideways_photo, zipped

CLASS = b"Name,Height,Time,Bravery\nMia,142,8.9,High\nZoe,138,9.4,Low\nTom,150,9.1,High\n"


def make(page, files):
    choose(page, page.get_by_role("button", name="From a spreadsheet"), files)
    button(page, "Make the deck").click()
    expect(page.locator("#saving")).to_have_text("Saved")


def pictured(page, count, cards=3):
    expect(page.get_by_text(f"Pictures are on {count} of {cards} cards.")).to_be_visible()


def update(page):
    button(page, "Update the deck").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    return saved(page)


def test_hand_work_outlasts_a_second_reading_a_newer_file_and_a_wrong_one(open_page):
    page = open_page(PHONE, owner=True)
    make(page, {"class.csv": CLASS, "zoe.jpg": photo()})
    pictured(page, 1)
    tab(page, "Cards")
    cell(page, "Height", 1).fill("143")
    cell(page, "Name", 2).fill("Zoë B")
    button(page, "Add card").click()
    page.keyboard.type("Ann")
    cell(page, "Height", 4).fill("130")
    tab(page, "Categories")
    time = page.get_by_role("group", name="Category 2")
    time.get_by_label("Who wins").select_option("lower")
    time.get_by_label("Name", exact=True).fill("Sprint")

    button(page, "Check the file's columns again").click()
    forecast = page.get_by_role("region", name="What will change")
    expect(forecast).to_contain_text("Nothing in the deck will change.")
    expect(page.get_by_role("group", name="Time").get_by_label("Who wins")).to_have_value("lower")
    bravery = page.get_by_role("group", name="Bravery")
    bravery.get_by_label("Use as").select_option("category")
    bravery.get_by_label("High", exact=True).fill("3")
    bravery.get_by_label("Low", exact=True).fill("1")
    expect(forecast).to_contain_text("Categories to add: 1")
    assert table(update(page)) == [
        ("Height", "Sprint", "Bravery"),
        ("Mia", 143, 8.9, 3),
        ("Zoë B", 138, 9.4, 1),
        ("Tom", 150, 9.1, 3),
        ("Ann", 130, None, None),
    ]

    newer = b"Name,Height,Time,Bravery\nMia,144,8.9,High\nZoe,138,9,High\nBo,120,7,Low\n"
    drop(page, {"newer.csv": newer})
    for said in ("Cards to remove: 1Tom", "Cards to add: 1Bo", "Mia: Height143144"):
        expect(forecast).to_contain_text(said)
    assert_accessible(page)
    forecast.get_by_label("Your changes").select_option("undisputed")
    merged = update(page)
    assert table(merged)[1:] == [
        ("Mia", 144, 8.9, 3),
        ("Zoë B", 138, 9, 3),
        ("Bo", 120, 7, 1),
        ("Ann", 130, None, None),
    ]
    deck = merged.deck
    assert (deck.name, deck.categories[1].better) == ("Class", "lower")
    assert deck.cards[1].picture == "zoe.jpg"

    drop(page, {"cars.csv": b"Car,Speed\nMini,90\nFord,80\n"})
    forecast.get_by_label("Your changes").select_option("none")
    assert table(update(page)) == [("Speed",), ("Mini", 90), ("Ford", 80)]
    button(page.locator(".toast"), "Undo").click()
    assert saved(page).deck == deck
    page.reload()
    button(page, "Check the file's columns again").click()
    expect(page.get_by_role("group", name="Height")).to_contain_text("144")
    expect(forecast).to_contain_text("Nothing in the deck will change.")


def test_photos_dropped_again_leave_those_turned_or_chosen_by_hand(open_page):
    page = open_page(LAPTOP, owner=True)
    photos = {"mia.jpg": sideways_photo(), "zoe.jpg": photo("red"), "tom.jpg": photo("green")}
    make(page, {"class.csv": CLASS, **photos})
    pictured(page, 3)
    button(page, "Mia").click()
    sheet = page.get_by_role("dialog")
    art = sheet.locator(".card-art img")
    for turns in "12":
        button(sheet, "Turn").click()
        expect(art).to_have_css("--turns", turns)
    button(sheet, "Next card").click()
    choose(page, button(sheet, "Change the picture"), {"better.jpg": photo("blue")})
    button(sheet, "Use a spare one").wait_for()
    page.keyboard.press("Escape")
    by_hand = saved(page).deck

    with page.expect_response("**/matches"):
        choose(page, button(page, "Choose photos"), photos)
    assert saved(page).deck == by_hand
    expect(page.get_by_role("heading", name="1 picture without a card")).to_be_visible()
    expect(sheet).to_have_count(0)

    for colour, answer in (("pink", "Keep the old pictures"), ("grey", "Use the new photos")):
        drop(page, {"Tom.png": photo(colour)})
        expect(sheet).to_contain_text("Tom")
        assert saved(page).deck == by_hand
        button(sheet, answer).click()
    assert saved(page).deck.cards[2].picture == "Tom.jpg"


def test_one_zip_makes_a_deck_and_the_count_of_pictures_follows_it(open_page):
    page = open_page(LAPTOP, owner=True)
    files = {"5b/class.csv": CLASS, "5b/1A.jpg": photo("red"), "5b/photos/x.jpg": photo("blue")}
    make(page, {"5b.zip": zipped(files)})
    pictured(page, 1)
    assert [card.picture for card in saved(page).deck.cards] == ["1A.jpg", "", ""]
    button(page, "x").click()
    page.get_by_label("Find a card").fill("zoë")
    button(page.get_by_role("dialog"), "Zoe").click()
    pictured(page, 2)
    button(page, "Undo").click()
    pictured(page, 1)

    drop(
        page,
        {"5b.zip": zipped(files | {"5b/class.csv": CLASS + b"Bo,1,2,Low\n", "bo.jpg": photo()})},
    )
    update(page)
    pictured(page, 2, cards=4)


def test_a_guests_zip_is_played_and_one_without_a_deck_says_so(open_page):
    page = open_page()
    page.refusals.add(400)
    choose(page, page.locator(".deck.drop"), {"notes.zip": zipped({"notes.doc": b"x"})})
    expect(page.locator("#import-report")).to_contain_text("holds no spreadsheet and no pictures")
    files = {"pets.csv": b"Name,Legs\nHen,2\nAnt,6\n", "hen.jpg": photo()}
    choose(page, page.locator(".deck.drop"), {"pets.zip": zipped(files)})
    expect(page.locator("#import-report")).to_contain_text("2 cards with Legs")
    expect(page.locator("#import-report")).to_contain_text("The photos were left out.")


def test_the_column_check_holds_its_corrections_until_it_is_closed(open_page):
    page = open_page(LAPTOP, owner=True)
    choose(page, page.get_by_role("button", name="From a spreadsheet"), {"class.csv": CLASS})
    wins = page.get_by_role("group", name="Time").get_by_label("Who wins")
    wins.select_option("lower")
    page.wait_for_timeout(500)
    page.mouse.click(3, 300)
    expect(page.locator(".toast")).to_contain_text("Your changes are still here.")
    for _ in range(3):
        page.keyboard.press("Escape")
    page.get_by_role("heading", name="Check the columns").hover()
    page.mouse.down()
    page.mouse.move(3, 300)
    page.mouse.up()
    expect(wins).to_have_value("lower")
    button(page, "Close").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


PETS = "Name,Legs,Description\nHen,2,Clucks\nAnt,6,Digs\nCat,4,Purrs\n"


def descriptions(page):
    return [card.description for card in saved(page).deck.cards]


def test_lines_pasted_into_a_description_stay_in_it_unless_they_are_cells(open_page):
    page = open_page(LAPTOP, owner=True, blank=True)
    edit(page, read(PETS).deck)
    paste(cell(page, "Description", 1), "One\nTwo\nThree")
    assert descriptions(page) == ["One\nTwo\nThree", "Digs", "Purrs"]
    paste(cell(page, "Description", 2), '"Four\nFive"\n')
    assert descriptions(page)[1:] == ["Four\nFive", "Purrs"]
    paste(cell(page, "Description", 1), "A\nB\n", "<table><tr><td>A<tr><td>B</table>")
    assert descriptions(page) == ["A", "B", "Purrs"]


BLOCKS = [
    ("Name", "Owl\t2\t9\t8", [("Legs", "Category 2", "Category 3"), ("Owl", 2, 9, 8)]),
    ("Name", "Pet\tAge\tlegs\nOwl\t9\t3", [("Legs", "Age"), ("Owl", 3, 9)]),
    ("Name", "Name\t2020\t2021\nOwl\t9\t3", [("Legs", "2020", "2021"), ("Owl", 2, 9, 3)]),
    ("Name", "Owl\tn/a\nBee\t6", [("Legs",), ("Owl", None)]),
    ("Legs", "Legs\n7\n8", [("Legs",), ("Hen", 7)]),
    (None, "Feet\tAge", [("Feet", "Age"), ("Hen", 2, None)]),
    (None, "Feet\tAge\n3\t9", [("Feet", "Age"), ("Hen", 3, 9)]),
    (None, "Pet\tFeet\tAge\nOwl\t3\t9", [("Feet", "Age"), ("Owl", 3, 9)]),
]


def test_a_pasted_block_gets_the_categories_that_it_needs(open_page):
    page = open_page(LAPTOP, owner=True, blank=True)
    edit(page, read(PETS).deck)
    for title, text, expected in BLOCKS:
        paste(cell(page, title, 1) if title else page.get_by_label("Category's name"), text)
        rows = table(saved(page))
        assert (rows[:2], len(rows)) == (expected, 4)
        assert descriptions(page) == ["Clucks", "Digs", "Purrs"]
        button(page.locator(".toast"), "Undo").click()
        assert saved(page).deck == read(PETS).deck


def test_a_whole_table_is_pasted_into_an_empty_deck(open_page):
    page = open_page(LAPTOP, owner=True)
    page.get_by_role("button", name="Start empty").click()
    text = "Pupil\tA\t50m time (s)\tDescription\tC\tD\nMia\t1\t2\tKind\t3\t4\n"
    paste(cell(page, "Name", 1), text)
    assert table(saved(page)) == [("A", "50m time (s)", "C", "D"), ("Mia", 1, 2, 3, 4)]
    assert descriptions(page) == ["Kind"]


def test_a_sheet_dropped_at_home_updates_its_deck_as_it_is_paired_and_comes_back_from_excel(
    open_page,
):
    page = open_page(PHONE, owner=True)
    zoo = b"Name,Height,Price\nZebra,140,900\nOkapi,155,7000\nTapir,99,40\nKudu,150,7\n"
    make(page, {"zoo.csv": zoo, "zebra.jpg": photo(), "okapi.jpg": photo("blue")})
    pictured(page, 2, cards=4)
    saved(page)
    page.goto("/")
    newer = zoo.replace(b"Zebra,140", b"Plains zebra,145").replace(b"Okapi,155,7000", b"Atti,1,2")
    choose(page, page.locator(".deck.drop"), {"zoo (1).csv": newer})
    button(page, "Update your deck “Zoo”").click()
    forecast = page.get_by_role("region", name="What will change")
    expect(forecast.get_by_label("Plains zebra").locator(":checked")).to_have_text("Zebra")
    expect(forecast).to_contain_text("Cards to add: 1")
    forecast.get_by_label("Atti").select_option(label="Okapi")
    expect(forecast).not_to_contain_text("Cards to add")
    assert_accessible(page)
    assert [card.name for card in update(page).deck.cards if card.picture] == [
        "Plains zebra",
        "Atti",
    ]

    cell(page, "Height", 3).fill("101")
    tab(page, "Share")
    with page.expect_download() as download:
        button(page, "Save as CSV").click()
    sheet = download.value.path().read_bytes().replace(b"101", b"102")
    drop(page, {download.value.suggested_filename: sheet})
    assert table(update(page))[3] == ("Tapir", 102, 40)


def test_an_undo_spares_the_work_of_another_tab(open_page):
    first, second = (open_page(LAPTOP, owner=True, blank=True) for _ in range(2))
    edit(first, read("Name,Tabs\nOne,1\nTwo,2\n").deck)
    button(first, "Add card").click()
    tab(first, "Look")
    for colour in ("#102030", "#203040"):
        first.get_by_label("Figures", exact=True).fill(colour)
    saved(first)
    second.goto(first.url)
    button(second, "Tall portrait").click()
    tab(second, "Cards")
    cell(second, "Name", 3).fill("Three")
    saved(second)
    for _ in range(2):
        button(first.locator("#history"), "Undo").click()
    expect(first.locator(".toast").last).to_contain_text("changed elsewhere")
    deck = saved(first).deck
    assert (deck.look.layout, deck.look.ink, deck.cards[2].name) == ("portrait", "", "Three")
    for _ in range(2):
        button(first, "Redo").click()
    assert saved(first).deck.look.ink == "#203040"


def test_an_upload_outlasts_a_reload_and_a_sheet_takes_a_credit_and_marks_a_gap(open_page):
    page = open_page(LAPTOP, owner=True, blank=True)
    edit(page, read("Name,Spots\nPuma,1\nLynx,2\nOcelot,3\n").deck)
    page.route("**/pictures?filename=lynx*", lambda route: None)
    with page.expect_request("**/pictures?filename=lynx*"):
        drop(page, {"puma.jpg": photo("red"), "lynx.jpg": photo("blue")})
    page.get_by_role("heading", name="1 picture without a card").wait_for()
    page.route("**/pictures?filename=lynx*", lambda route: route.continue_())
    page.reload()
    pictured(page, 2)

    button(page, "Lynx").click()
    sheet = page.get_by_role("dialog")
    sheet.get_by_text("The picture's credit").click()
    sheet.get_by_label("Made by").fill("Class 5b")
    sheet.get_by_label("Licence").fill("CC0")
    sheet.get_by_label("Spots").fill("lots")
    expect(sheet).to_contain_text("This counts as missing.")
    expect(sheet.get_by_label("Spots")).to_have_css("text-decoration-style", "wavy")
    credit = saved(page).deck.cards[1].credit
    assert (credit.author, credit.licence) == ("Class 5b", "CC0")


def test_a_rounded_figure_counts_as_corrected(open_page):
    page = open_page(LAPTOP, owner=True)
    rows = "Name,Speed\nA,207 [=206.92]\nB,9.5 [=9.46]\nC,Fast [=300]\nD,4 [=9]\n"
    rows += 'E,"1,928.2 [=1928.22]"\n'
    edit(page, read(rows, name="Rounded speeds").deck)
    for card, shown in enumerate(["207", "9.5", "Fast [=300]", "4 [=9]"], start=1):
        expect(cell(page, "Speed", card)).to_have_value(shown)
    cell(page, "Speed", 1).press("Home")
    page.keyboard.press("Delete")
    page.keyboard.type("1")
    assert [card.values["Speed"] for card in saved(page).deck.cards[:4]] == [107, 9.46, 300, 9]
    cell(page, "Speed", 4).fill("9.5")
    assert [card.values["Speed"] for card in saved(page).deck.cards[:4]] == [107, 9.5, 300, 9.5]
    cell(page, "Speed", 3).fill("")
    page.keyboard.type("1928.2")
    expect(cell(page, "Speed", 3)).to_have_value("1928.2")
    assert saved(page).deck.cards[2].values["Speed"] == saved(page).deck.cards[4].values["Speed"]
