"""A lesson that a deck makes, and the same class a week later."""

import re

from playwright.sync_api import expect

from tests.browser.editing import choose
from tests.browser.pages import LAPTOP, assert_accessible, until
from tests.browser.test_class import press, step
from tests.classes.school import TASK, Pupil, Teacher, eventually

VOICE = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [{ lang: "en-GB", name: "A", voiceURI: "A", localService: true }];
speechSynthesis.speak = (words) => spoken.push(words.text);
"""
INKED = """(canvas) => canvas.getContext("2d").getImageData(400, 360, 1, 1).data[0] < 128"""


def test_a_ready_lesson_and_the_next(open_page, server, tmp_path):
    def hears(words):
        eventually(lambda: any(words in each for each in mia.evaluate("spoken")))

    teacher, desk = Teacher(server), open_page(LAPTOP, owner=True, blank=True)
    code = teacher.class_code
    desk.goto(f"/classes/{code}#make")
    desk.get_by_label("A ready lesson").select_option(label="Volcanoes (32 cards)")
    press(desk, "Start this lesson")
    mia = open_page(blank=True)
    mia.add_init_script(VOICE)
    mia.goto(f"/c/{code}")
    mia.get_by_label("First name or nickname").fill("Mia")
    press(mia, "fox")
    press(mia, "Read aloud")
    hears("Your subject: Etna")
    newer = mia.context.new_page()
    newer.goto(f"/c/{code}")
    newer.get_by_label("Name on the card").fill("Mount Etna")
    newer.get_by_label("Famous eruption").fill("1669")
    mia.get_by_label("Height (m)").fill("357")
    hears("Look it up again.")
    expect(mia.get_by_label("Name on the card")).to_have_value("Mount Etna")
    expect(newer.get_by_label("Height (m)")).to_have_value("357")
    newer.close()
    press(mia, "Draw")
    mia.locator("canvas").click()
    mia.route("**/picture?*", lambda route: route.abort())
    press(mia, "Use this drawing")
    expect(mia.get_by_text("Not saved yet.")).to_be_visible()
    mia.unroute("**/picture?*")
    expect(mia.locator(".live-card img")).to_be_visible()
    mia.reload()
    press(mia, "Draw")
    eventually(lambda: mia.locator("canvas").evaluate(INKED))
    press(mia, "Close")
    assert mia.request.get(teacher.path).json()["task"]["answers"] == {}
    own = teacher.view()["pupils"][0]["id"]
    mia.request.post(teacher.path, data={"type": "send_in", "pupil": own, "sure": True})
    expect(desk.get_by_text("The answer key has 3330.")).to_be_visible()
    sam = Pupil(teacher, "Sam")
    sam.say("write", pupil=sam.id, figures={"c0": "1281"}).say("send_in", pupil=sam.id, sure=True)
    teacher.approve_all()

    expect(desk.get_by_text("2 cards in the deck")).to_be_visible()
    press(desk.locator(".marking > li").first, "Correct")
    desk.get_by_label("Height (m)").fill("3,357")
    desk.keyboard.press("Escape")
    expect(mia.locator(".card")).to_contain_text("3357")
    expect(mia.get_by_text("Your card is in the deck!")).to_be_visible()
    with desk.expect_download() as saved:
        desk.get_by_role("link", name="Save the task").click()
    desk.get_by_role("link", name="Print the deck").click()
    desk.get_by_role("link", name="Back to the class").click()

    step(desk, "Learn")
    press(desk, "Quiz before playing")
    (report,) = eventually(lambda: teacher.view()["reports"])
    for left in range(len(report["facts"]), 0, -1):
        expect(desk.locator(".questions li")).to_have_count(left)
        desk.get_by_label("Drop this question").first.dispatch_event("click")
    press(desk, "Write a question")
    desk.get_by_label("Question", exact=True).fill("Where is <b>Etna</b>?")
    desk.get_by_label("The right answer").fill("Sicily")
    desk.get_by_label("A wrong answer").first.fill("Peru")
    press(desk, "Add the question")
    assert_accessible(desk)
    press(desk, "Start the quiz")
    hears("Where is <b>Etna</b>?")
    press(mia, "Sicily")
    eventually(lambda: [r["marks"]["before"]["right"] for r in teacher.view()["reports"]] == [1])

    step(desk, "Join")
    press(desk, "Sign all tablets out")
    press(desk, "Sign all tablets out")
    expect(mia.get_by_label("Table code")).to_be_visible()
    old = teacher.view()["pupils"][0]
    desk.locator(".tile", has_text="Mia").click()
    press(desk, "Change the key")
    expect(desk.get_by_text(old["key"])).to_have_count(0)
    assert sam.refusal("come_back", key=old["key"]) == "class.wrong-key"
    desk.goto(f"/classes/{code}/slips")
    assert_accessible(desk)
    key = desk.locator(".slips li", has_text="Mia").locator("strong").last.inner_text()
    mia.refusals.add(404)  # Which keeps a slip's link out of the tablet's history.
    assert mia.goto(f"/c/{code}?unlisted#key={key}").status == 404
    mia.locator(".name-tag").click()
    expect(mia.locator("dialog")).to_contain_text(re.compile("Etna.*0 points", re.DOTALL))
    assert key not in mia.url

    other = Teacher(server)
    desk.goto(f"/classes/{other.class_code}#make")
    file = {"a.json": saved.value.path().read_bytes()}
    choose(desk, desk.get_by_role("button", name="Open a saved task"), file)
    assert eventually(lambda: other.view()["task"]) == teacher.view()["task"]
    for each in (teacher, other):
        each.http.delete(each.path).raise_for_status()


def test_a_chosen_lesson_stays_chosen_when_other_classes_tasks_arrive(open_page, server):
    Teacher(server).say("set_task", task=TASK)
    desk, held = open_page(LAPTOP, owner=True, blank=True), []
    desk.route("**/api/tasks", lambda route: held.append(route))
    desk.goto(f"/classes/{Teacher(server).class_code}#make")
    lessons = desk.get_by_label("A ready lesson")
    (chosen,) = lessons.select_option(label="Volcanoes (32 cards)")
    until(desk, lambda: held)[0].continue_()
    expect(lessons.locator("optgroup")).to_have_count(2)
    expect(lessons).to_have_value(chosen)
