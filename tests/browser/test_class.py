"""A whole lesson: a teacher, the projector, and six pupils, of whom two share a tablet."""

import re

from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.browser.editing import choose
from tests.browser.pages import LAPTOP, PHONE, assert_accessible
from tests.classes.school import TASK, Pupil, Teacher, eventually
from tests.classes.test_lesson import photo

TABLET = {"width": 1024, "height": 768}
NAMES = ["Mia", "<b>Sam</b>", "Ava", "Leo", "Zoe", "Kit"]
CARDS = ["Stegosaurus", "Triceratops", "Diplodocus", "Velociraptor", "Iguanodon", "Allosaurus"]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def step(teacher, name):
    teacher.locator("#steps a", has_text=name).click()


def enrol(page, name, face):
    page.get_by_label("First name or nickname").fill(name)
    press(page, face)
    expect(page.get_by_role("heading", name=f"You're in, {name}!")).to_be_visible()


def fill_in(page, number):
    page.get_by_label("Name on the card").fill(CARDS[number])
    page.get_by_label("Length (m)").fill(str(number + 2))
    page.get_by_label("Teeth").fill(str(90 - number * 7))


def add_photo(page):
    choose(page, page.get_by_role("button", name="Photo"), {"a.jpg": photo()})


def send(page):
    press(page, "Send to the teacher")
    expect(page.get_by_role("heading", name="Card sent!")).to_be_visible()


def take_quiz(page):
    size = int(page.get_by_text("Question 1 of").inner_text().split()[-1])
    for number in range(size):
        expect(page.get_by_text(f"Question {number + 1} of")).to_be_visible()
        page.locator(".option").first.dispatch_event("click")
    expect(page.locator(".message")).to_be_visible()
    return size


def test_a_whole_lesson(open_page, tmp_path):
    teacher = open_page(LAPTOP, owner=True)
    teacher.get_by_role("link", name="Teach a class").click()
    on_felt = teacher.locator(".desk").get_by_role("link", name="A lesson with no devices")
    expect(on_felt).to_have_css("color", "rgb(255, 255, 255)")
    teacher.get_by_label("Name of the class").fill("Class 4B")
    press(teacher, "Open a class")
    code = teacher.locator(".class-code").inner_text()
    with teacher.expect_popup() as opened:
        teacher.get_by_role("link", name="Projector").click()
    board = opened.value
    expect(board.locator(".class-code")).to_have_text(code)

    tablets = [open_page(size) for size in (TABLET, PHONE, PHONE, PHONE, PHONE)]
    mia, sam, ava, _, shared = tablets
    for page, name, face in zip(
        tablets, NAMES, ["fox", "owl", "frog", "lion", "koala"], strict=False
    ):
        page.get_by_label("Table code").fill(code.lower())
        press(page, "Join")
        if page is sam:
            expect(page.get_by_label("First name or nickname")).to_be_visible()
            assert_accessible(page)
        enrol(page, name, face)
    press(shared, "Share this tablet")
    enrol(shared, "Kit", "panda")
    expect(board.locator(".crowd li")).to_have_text(NAMES)
    assert_accessible(board)
    assert_accessible(teacher)

    step(teacher, "Make")
    teacher.get_by_label("Topic").fill("Dinosaurs")
    length, teeth = (teacher.locator(".measure").nth(row) for row in (0, 1))
    for label, text in {
        "Category": "Length",
        "Unit": "m",
        "At least": "1",
        "At most": "40",
    }.items():
        length.get_by_label(label, exact=True).fill(text)
    teeth.get_by_label("Category", exact=True).fill("Teeth")
    assert_accessible(teacher)
    press(teacher, "Start making cards")

    fill_in(mia, 0)
    mia.get_by_label("Length (m)").fill("900")
    expect(mia.get_by_text("It is more than 40.")).to_be_visible()
    press(mia, "Draw")
    mia.get_by_label("Green").check()
    mia.locator("canvas").drag_to(mia.locator("canvas"), target_position={"x": 40, "y": 40})
    assert_accessible(mia)
    press(mia, "Use this drawing")
    expect(mia.locator(".live-card img")).to_be_visible()
    mia.reload()
    expect(mia.get_by_label("Name on the card")).to_have_value("Stegosaurus")
    assert_accessible(mia)
    mia.refusals.add(400)
    press(mia, "Send to the teacher")
    press(mia, "I have checked. Send it")
    expect(mia.get_by_role("heading", name="Card sent!")).to_be_visible()
    sam.get_by_label("Name on the card").fill("stegosaurus")
    expect(sam.get_by_text("Someone else has that subject already.")).to_be_visible()
    add_photo(sam)
    assert_accessible(sam)
    for number, page in enumerate(tablets[1:], start=1):
        fill_in(page, number)
        send(page)
    press(shared, "Pass to Zoe")
    fill_in(shared, 5)
    send(shared)

    expect(teacher.locator(".marking .card")).to_have_count(6)
    expect(board.locator(".card")).to_have_count(0)
    assert_accessible(teacher)
    tiles = teacher.locator(".marking > li")
    press(tiles.first, "Send back")
    teacher.get_by_label("What should they look at?").fill("Metres, not centimetres")
    press(teacher, "Send back")
    expect(mia.get_by_text("Your teacher says: Metres, not centimetres")).to_be_visible()
    mia.get_by_label("Length (m)").fill("900 cm")
    send(mia)
    press(tiles.nth(2), "Correct")
    teacher.get_by_label("Teeth").fill("44")
    press(teacher.locator("dialog"), "Approve")
    press(teacher, "Approve 1 card")
    expect(teacher.locator(".marking :focus")).to_have_text("Send back")
    expect(ava.locator(".card")).to_contain_text("44")
    press(teacher, "Approve 5 cards with no queries")
    press(teacher, "Approve 5 cards")
    expect(board.get_by_text("6 cards in the deck")).to_be_visible()
    assert_accessible(board)

    def quiz(button):
        step(teacher, "Learn")
        press(teacher, button)
        press(teacher, "Start the quiz")
        if "before" in button:
            expect(mia.locator(".option").first).to_be_visible()
            assert_accessible(mia)
        size, *_ = [take_quiz(page) for page in tablets]
        expect(shared.locator(".answers")).to_have_count(0)  # Not before the partner has had a go.
        shared.get_by_role("button", name="Pass to").click()
        take_quiz(shared)
        expect(board.get_by_text("Finished: 6 of 6")).to_be_visible()
        return size

    quiz("Quiz before playing")

    step(teacher, "Play")
    teacher.get_by_label("At each table").select_option("3")
    press(teacher, "Deal round 1")
    for page in tablets:
        expect(page).to_have_url(re.compile("/t/"))
        dealt = page.locator(".board .card, .board .card-back, dialog.cover-screen")
        expect(dealt.filter(visible=True).first).to_be_visible()
    press(teacher, "Pause everyone")
    for page in (board, mia, shared):
        expect(page.get_by_text("Eyes to the front!")).to_be_visible()
    assert_accessible(sam)
    press(teacher, "Carry on")
    expect(mia.get_by_text("Eyes to the front!")).to_be_hidden()
    assert_accessible(sam)

    def play_until(done):
        moves = (
            "dialog.cover-screen .primary, .notice button, "
            "button.figure:not([aria-disabled]), .next:not([hidden])"
        )

        def play():
            for page in tablets:
                if "/t/" in page.url:
                    page.evaluate("moves => document.querySelector(moves)?.click()", moves)
            return done.count()

        eventually(play)

    lead = board.locator(".leaders, .top-score")  # A wide tie has a score and no names.
    play_until(lead)
    assert_accessible(board)
    press(teacher, "End the round")
    play_until(board.get_by_text("Round 1 is over"))
    for page in tablets:
        expect(page.get_by_text("this round!")).to_be_visible()
    expect(lead).to_be_visible()
    expect(board.locator(".leaders li").nth(3)).to_have_count(0)
    assert_accessible(teacher)

    size = quiz("Quiz after playing")
    expect(mia.locator(".answers li")).to_have_count(size)
    assert_accessible(sam)
    assert_accessible(teacher)
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="Download the results").click()
    download.value.save_as(tmp_path / "results.xlsx")
    rows = list(load_workbook(tmp_path / "results.xlsx")["Pupils"].values)[1:]
    assert [row[0] for row in rows] == sorted(NAMES)
    assert sum(row[2] for row in rows) > 0

    step(teacher, "Join")
    press(teacher, "Erase this class")
    expect(teacher.locator("dialog li")).to_have_text("Dinosaurs")
    expect(teacher.get_by_label("Erase the class's deck too")).to_be_checked()
    press(teacher, "Erase the class")
    expect(mia.get_by_text("This class is no longer here.")).to_be_visible()
    expect(teacher).to_have_url(re.compile("/classes$"))
    # With the class's deck gone, its name means the built-in one again.
    assert teacher.request.get("/api/decks/dinosaurs").json()["size"] == 32


def test_a_field_is_not_called_empty_while_its_first_word_is_typed(open_page):
    teacher, pupil = open_page(owner=True, blank=True), open_page(blank=True)
    code = teacher.request.post("/api/classes", data={"name": "4B"}).json()["code"]
    teacher.goto(f"/classes/{code}#make")
    teacher.get_by_label("Topic").fill("Dinosaurs")
    for row, name in enumerate(("Teeth", "Horns")):
        teacher.locator(".measure").nth(row).get_by_label("Category", exact=True).fill(name)
    press(teacher, "Start making cards")
    pupil.goto(f"/c/{code}")
    pupil.get_by_label("First name or nickname").fill("Mia")
    press(pupil, "fox")
    pupil.get_by_label("Teeth").wait_for()
    pupil.evaluate("window.setTimeout = () => 0")  # So that the typing is never saved.
    pupil.get_by_label("Name on the card").fill("Stego")
    pupil.get_by_label("Teeth").fill("7")
    add_photo(pupil)
    expect(pupil.locator(".live-card img")).to_be_visible()
    assert pupil.locator(".doubted").count() == 0


def test_a_pupils_typing_survives_every_update_from_the_class(open_page, server):
    teacher = Teacher(server).say("set_task", task=TASK)
    page = open_page(blank=True)
    page.goto(f"/c/{teacher.class_code}")
    page.get_by_label("First name or nickname").fill("ليلى")
    press(page, "fox")
    expect(page.locator("#corner .name")).to_have_css("direction", "rtl")
    fact = page.get_by_label("A fact")
    fact.press_sequentially("Has plates")
    for _ in "plates":
        fact.press("ArrowLeft")

    horns = {"key": "horns", "name": "Horns"}
    teacher.say("set_task", task={"topic": "Beasts", "categories": [horns, *TASK["categories"]]})
    expect(page.get_by_label("Horns")).to_be_visible()
    page.keyboard.type("big ")
    teacher.say("pause", paused=True)
    expect(page.get_by_text("Eyes to the front!")).to_be_visible()
    teacher.say("pause", paused=False)
    expect(page.get_by_text("Eyes to the front!")).to_be_hidden()
    expect(fact).to_have_value("Has big plates")
    expect(page.locator(".live-card")).to_contain_text("Has big plates")

    page.evaluate("window.setTimeout = () => 0")  # The bell goes before the pupil stops typing.
    page.get_by_label("Horns").fill("3")
    page.reload()
    expect(page.get_by_label("Horns")).to_have_value("3")


def test_a_half_written_task_survives_arrivals_and_undoes_nothing_of_another_tab(open_page, server):
    teacher = Teacher(server)
    page = open_page(LAPTOP, owner=True, blank=True)
    page.goto(f"/classes/{teacher.class_code}#make")
    page.get_by_label("Topic").fill("Dinosaurs")
    for row, name in enumerate(("Teeth", "Horns")):
        page.locator(".measure").nth(row).get_by_label("Category", exact=True).fill(name)
    page.get_by_label("Remove this category").first.click()
    press(page, "Add a category")
    page.keyboard.type("Le")
    Pupil(teacher, "Mia")
    page.keyboard.type("gs")
    step(page, "Join")
    expect(page.locator(".tile")).to_contain_text("Mia")
    step(page, "Make")
    press(page, "Start making cards")
    expect(page.get_by_role("heading", name="Dinosaurs")).to_be_visible()

    press(page, "Topic and categories")
    page.get_by_label("Topic", exact=True).fill("Beasts")
    task = teacher.view()["task"]
    horns, legs = task["categories"]
    newer = [horns | {"unit": "cm"}, legs, {"key": "age", "name": "Age"}]
    teacher.say("set_task", task=task | {"categories": newer})
    expect(page.locator(".measure")).to_have_count(3)
    press(page, "Save")
    expect(page.get_by_role("heading", name="Beasts")).to_be_visible()
    rows = [(each["name"], each["unit"]) for each in teacher.view()["task"]["categories"]]
    assert rows == [("Horns", "cm"), ("Legs", ""), ("Age", "")]
