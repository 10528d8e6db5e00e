"""The teacher's roll, and who is at a tablet."""

from playwright.sync_api import expect

from tests.browser.pages import LAPTOP, PHONE, assert_accessible, until
from tests.browser.test_class import press
from tests.classes.school import TASK, Pupil, Teacher


def test_clearing_the_roll_spares_those_who_have_taken_part(open_page, server):
    teacher = Teacher(server).say("set_task", task=TASK)
    Pupil(teacher, "Mia").send_in("Stegosaurus")
    teacher.approve_all()
    for name in ("Sam", *(f"<b>Nobody {number}" for number in range(56))):
        Pupil(teacher, name)
    page = open_page(LAPTOP, owner=True, blank=True)
    page.goto(f"{server.url}/classes/{teacher.class_code}")
    page.locator("#steps a").first.click()
    page.get_by_role("button", name="Clear the roll").click()
    page.get_by_role("checkbox", name="Sam").uncheck()
    page.set_viewport_size(PHONE)
    assert_accessible(page)
    page.get_by_role("button", name="Remove 56 pupils").click()
    expect(page.locator(".tile strong")).to_have_text(["Mia", "Sam"])


def test_a_tablet_is_with_whoever_came_last_and_in_one_class_at_a_time(open_page, server):
    first, second = Teacher(server), Teacher(server)
    amy, ben = (Pupil(first, name).place()["key"] for name in ("Amy", "Ben"))
    cleo = Pupil(first, "Cleo")
    page = open_page(PHONE, blank=True)
    turn = page.locator(".name-tag[aria-pressed=true]")
    page.goto(f"{server.url}/c/{first.class_code}#key={ben}")
    page.get_by_role("button", name="Share this tablet").click()
    page.get_by_text("I have been here before").click()
    page.get_by_label("Your key").fill(amy)
    page.keyboard.press("Enter")
    expect(turn).to_have_text("Amy")
    page.get_by_role("button", name="Ben").click()
    expect(turn).to_have_text("Ben")
    page.reload()
    expect(turn).to_have_text("Ben")

    page.goto(f"{server.url}/c/{second.class_code}#key={Pupil(second, 'Gus').place()['key']}")
    expect(turn).to_have_text("Gus")
    page.go_back()
    expect(page.get_by_role("heading", name="Who is here?")).to_be_visible()
    assert cleo.place()["name"] == "Cleo"


def test_a_drawing_is_kept_though_its_button_is_never_pressed(open_page, server):
    teacher = Teacher(server).say("set_task", task=TASK)
    page = open_page(PHONE, blank=True)
    page.clock.install()
    mia = Pupil(teacher, "Mia").place()
    page.goto(f"{server.url}/c/{teacher.class_code}#key={mia['key']}")
    picture = page.locator(".live-card img")
    press(page, "Draw")
    page.locator("canvas").click()
    press(page, "Close")
    expect(picture).to_be_visible()
    expect(page.locator(".live-card.busy")).to_have_count(0)
    press(page, "Draw")
    press(page, "Undo")
    press(page, "Close")
    expect(picture).to_have_count(0)

    press(page, "Draw")
    page.locator("canvas").click()
    page.clock.fast_forward(10_000)
    expect(picture).to_be_visible()
    page.reload()
    expect(picture).to_be_visible()

    press(page, "No picture")
    expect(picture).to_have_count(0)
    page.route("**/picture?*", lambda route: route.abort())
    press(page, "Draw")
    page.locator("canvas").click()
    kept = """async (pupil) => {
        const { stashed } = await import("/static/web/shared/browser/decks/stash.js");
        return Boolean(await stashed(`drawing ${pupil}`));
    }"""
    until(page, lambda: page.evaluate(kept, mia["id"]))
    page.goto("/")
    page.unroute("**/picture?*")
    page.goto(f"{server.url}/c/{teacher.class_code}")
    expect(picture).to_be_visible()
    until(page, lambda: not page.evaluate(kept, mia["id"]))


def test_a_tablet_that_may_have_changed_hands_asks_before_it_shows_anything(open_page, server):
    def resting(socket):
        real = socket.connect_to_server()
        real.on_message(lambda text: socket.send(text.replace('false,"rests":0', told)))

    told, teacher = 'true,"rests":0', Teacher(server).say("set_task", task=TASK)
    key = Pupil(teacher, "Mia").place()["key"]
    page = open_page(PHONE, blank=True)
    page.route_web_socket("**/socket?screen=pupil", resting)
    page.goto(f"{server.url}/c/{teacher.class_code}#key={key}")
    expect(page.locator(".name-tag")).to_be_visible()
    page.reload()
    expect(page.get_by_role("button", name="I'm Mia")).to_be_visible()
    expect(page.locator(".name-tag, input")).to_have_count(0)
    assert_accessible(page)
    page.get_by_role("button", name="I'm Mia").click()
    page.locator(".name-tag").click()
    expect(page.get_by_role("dialog")).to_contain_text("0 points")
    expect(page.get_by_role("dialog")).not_to_contain_text(key)
    page.get_by_role("button", name="Leave this tablet").click()
    page.get_by_label("Your key").fill(key)
    page.keyboard.press("Enter")
    expect(page.get_by_label("Your key")).to_have_count(0)

    told = 'false,"rests":1'  # It went on in another room while this page was shut.
    page.reload()
    page.get_by_role("button", name="I'm Mia").click()
    page.reload()
    expect(page.locator(".name-tag")).to_be_visible()
    told = 'false,"rests":2'
    teacher.say("pause", paused=True)
    expect(page.get_by_text("Eyes to the front!")).to_be_visible()
    teacher.say("pause", paused=False)
    page.get_by_role("button", name="I'm someone else").click()
    expect(page.get_by_label("Table code")).to_be_visible()
    assert not teacher.view()["pupils"][0]["here"]
