"""A class on a real server."""

import html
import io
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
import segno
from PIL import Image
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.classes.school import TASK, Member, Pupil, Teacher
from tests.decks.photos import blank_png
from tests.serving import Server, free_port
from tests.support import run_trumps
from tests.tables.client import PATIENCE
from tests.tables.stored import everything_in
from trumps.decks.library import Library
from trumps.tables.codes import CLASS_CODE, new_code


def photo():
    exif, file = Image.Exif(), io.BytesIO()
    exif.get_ifd(0x8825)[1] = "N"
    Image.new("RGB", (80, 64), "red").save(file, "jpeg", exif=exif)
    assert Image.open(file).getexif()
    return file.getvalue()


def test_a_card_is_its_pupils_alone_until_it_is_approved(server):
    teacher = Teacher(server).say("set_task", task=TASK)
    mia, sam = Pupil(teacher, "Mia"), Pupil(teacher, "Sam")
    upload = f"{mia.path}/pupils/{mia.id}/picture"
    mia.write("Stegosaurus", "900").http.put(upload, content=photo()).raise_for_status()
    assert mia.refusal("send_in", pupil=mia.id) == "class.card-doubted"
    address = mia.say("send_in", pupil=mia.id, sure=True).place()["card"]["cards"][0]["picture"]
    assert not Image.open(io.BytesIO(mia.http.get(address).content)).getexif()
    assert "Stego" not in json.dumps([sam.view(), teacher.view("board")])
    assert mia.place()["key"] not in json.dumps([sam.view(), teacher.view("board")])
    assert sam.http.get(address).status_code == 404
    assert sam.http.put(upload, content=photo()).status_code == 403
    assert sam.refusal("write", pupil=mia.id, name="Rude") == "class.not-yours"
    assert sam.refusal("approve", cards={}) == "guest.owner-only"
    for path in (f"{sam.path}?screen=teacher", f"/classes/{teacher.class_code}/results.xlsx"):
        assert sam.http.get(path).status_code == 403
    assert sam.http.delete(sam.path).status_code == 403
    own = f"{sam.path}/pupils/{sam.id}/picture"
    assert sam.http.put(own, content=b"no picture").json()["code"] == "picture.damaged"
    assert sam.http.put(own, content=blank_png(8900)).json()["code"] == "class.picture-too-large"
    assert sam.http.put(own, content=bytes(12_000_001)).status_code == 413

    seen = teacher.view()["pupils"][0]["work"]["revision"]
    teacher.say("send_back", pupil=mia.id, note="Too long?")
    assert mia.place()["work"]["note"] == "Too long?"
    mia.send_in("Stegosaurus", "900 cm")
    assert teacher.say("approve", cards={mia.id: seen}).view("board")["cards"] is None
    teacher.approve_all()
    assert mia.refusal("write", pupil=mia.id, name="Rude") == "class.card-approved"
    assert sam.write("stegosaurus").place()["doubts"][0]["category"] is None

    name = teacher.view()["published"]
    sam.send_in("Raptor")
    teacher.say("correct", pupil=sam.id, name="Velociraptor", figures={"length": "2"}).approve_all()
    assert teacher.view()["published"] == name
    deck = json.loads(run_trumps("deck", "show", name, "--json", TRUMPS_HOME=server.home).stdout)
    assert [(c["name"], c["author"], c["values"]["Length"]) for c in deck["cards"]] == [
        ("Stegosaurus", "Mia", 9),
        ("Velociraptor", "Sam", 2),
    ]
    assert len(deck["pictures"]) == 1


def test_a_whole_school_at_one_address_gets_in_and_a_guesser_does_not(server):
    teacher, school = Teacher(server), {"x_forwarded_for": "203.0.113.7"}

    def join(number):
        pupil = Member(server, teacher.class_code, **school)
        for typo in (new_code(CLASS_CODE), new_code(CLASS_CODE), teacher.class_code[:5]):
            assert pupil.http.get("/join", params={"code": typo}).is_client_error
        way_in = pupil.http.get("/join", params={"code": teacher.class_code.lower()})
        assert way_in.headers["location"] == f"/c/{teacher.class_code}"
        return pupil.say("enrol", name=f"Pupil {number}", avatar="owl")

    with ThreadPoolExecutor(40) as pool:
        pupils = list(pool.map(join, range(40)))
    assert len(teacher.view()["pupils"]) == 40

    guesser = Member(server, teacher.class_code, **school)
    key = pupils[0].view()["places"][0]["key"]
    assert guesser.refusal("enrol", name=key.lower(), avatar="owl") == "class.key-as-name"
    answers = [guesser.refusal("come_back", key=new_code(CLASS_CODE)) for _ in range(15)]
    assert (answers[0], answers[-1]) == ("class.wrong-key", "limit.wrong-codes")

    def guess(code):
        guesser.http.cookies.clear()
        return guesser.http.get(f"/api/classes/{code}").status_code

    assert 429 in (guess(new_code(CLASS_CODE)) for _ in range(200))
    assert pupils[0].view()["places"]


def test_the_teacher_clears_a_roll_of_false_pupils_in_one_step(server):
    teacher, school = Teacher(server), {"x_forwarded_for": "192.0.2.61"}
    mia = Pupil(teacher, "Mia", **school)
    false = [Pupil(teacher, f"Nobody {number}", **school).id for number in range(59)]
    sam = Member(server, teacher.class_code, **school)
    assert sam.refusal("enrol", name="Sam", avatar="fox") == "class.full"
    assert mia.refusal("clear_roll", pupils=false) == "guest.owner-only"
    teacher.say("clear_roll", pupils=false)
    sam.say("enrol", name="Sam", avatar="fox")
    resent = teacher.say("clear_roll", pupils=false).view()
    assert [pupil["name"] for pupil in resent["pupils"]] == ["Mia", "Sam"]


def test_a_pupil_comes_back_through_a_closed_door_to_the_same_seat(server):
    teacher = Teacher(server).say("choose_deck", deck="animals")
    mia, sam = Pupil(teacher, "Mia"), Pupil(teacher, "Sam")
    teacher.say("deal", after_round=0).say("deal", after_round=0)
    late = Pupil(teacher, "Late")
    assert late.place()["table"] is None
    mia.sit()
    assert len(mia.room["seats"]) == 4
    for kind, fields in {"leave": {}, "agree": {"motion": "stop"}, "join": {}}.items():
        assert mia.ask(kind, **fields)["error"] == "Your teacher runs this table."

    teacher.say("door", open=False).say("pause", paused=True)
    tablet = Member(server, teacher.class_code)
    assert tablet.refusal("enrol", name="New", avatar="owl") == "class.closed"
    tablet.say("come_back", key=sam.place()["key"].lower()).connect(mia.code)
    teacher.say("rename", pupil=sam.id, name="Samuel")
    tablet.until(lambda: tablet.room["paused"] and ("Samuel", True) in seats_at(tablet))
    assert sam.view()["places"] == []

    for each in (mia, tablet):
        each.close()
    for pupil in (mia, sam):
        teacher.say("clear_roll", pupils=[pupil.id])
    teacher.end_round()
    assert teacher.say("deal", after_round=1).view()["lesson"]["round"]["number"] == 2
    assert late.place()["table"]
    teacher.http.delete(teacher.path).raise_for_status()


def test_a_slip_has_a_code_to_scan_and_a_task_is_offered_to_other_classes(home):
    port = free_port()
    with Server(home, "--public-url", f"http://127.0.0.1:{port}", port=port) as server:
        teacher = Teacher(server).say("set_task", task=TASK)
        mia = Pupil(teacher, "Mia")
        link = f"{server.url}/c/{teacher.class_code}?unlisted#key={mia.place()['key']}"
        code = segno.make_qr(link, error="m").svg_data_uri(light="#fff", border=2)
        slips = f"/classes/{teacher.class_code}/slips"
        assert code in html.unescape(teacher.http.get(slips).text)
        for path in (slips, "/api/tasks", f"/classes/{teacher.class_code}/task.json"):
            assert mia.http.get(path).status_code == 403
        ((_, task),) = teacher.http.get("/api/tasks").json()
        assert Teacher(server).say("set_task", task=task, is_first=True).view()["task"] == task
        mia.write("Rex")
        assert teacher.refusal("teach_deck", deck="volcanoes") == "class.has-task"


def seats_at(device):
    return list(zip(device.seats("name"), device.seats("mine"), strict=True))


def test_a_kill_in_any_phase_loses_nothing_and_erasing_can_leave_only_the_deck(database_url, home):
    with ExitStack() as stack:
        first = stack.enter_context(Server(home, "--database", database_url))
        is_shared = database_url.startswith("postgres")
        second = (
            stack.enter_context(Server(home, "--database", database_url)) if is_shared else first
        )

        def kill():
            first.kill()
            first.start()

        teacher = Teacher(first).say("set_task", task=TASK)
        pupils = [Pupil(teacher, f"Zebedee{n}", (first, second)[n % 2]) for n in range(4)]
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda n: pupils[n].send_in(f"Saur {n}", str(n + 1), str(n)), range(4)))
        teacher.approve_all()
        teacher.say("quiz", when="before")
        for pupil in pupils:
            pupil.say("answer", pupil=pupil.id, when="before", question=0, choice=1)
        kill()
        assert [p["work"]["status"] for p in teacher.view()["pupils"]] == ["approved"] * 4
        assert teacher.view()["reports"][0]["marks"]["before"]["answered"] == 4

        teacher.say("deal", after_round=0, size=4)
        for pupil in pupils:
            pupil.sit()
        caller = next(pupil for pupil in pupils if pupil.settle().prompt)
        scores = caller.play()["ending"]["outcome"]["scores"]
        won = dict(zip(caller.seats("name"), scores, strict=True))
        teacher.say("pause", paused=True)  # Or a slow start leaves time for another deal.
        kill()
        teacher.end_round()
        assert {p["name"]: p["points"][0] for p in teacher.view()["pupils"]} == won
        assert [each["points"] for each in teacher.view("board")["leaders"]] == [4]

        assert b"Zebedee" in everything_in(database_url)
        teacher.http.delete(teacher.path, params={"keep_decks": True}).raise_for_status()
        assert pupils[1].http.get(teacher.path).status_code == 404
        assert b"Zebedee" not in everything_in(database_url)
        assert {card.author for card in Library().load("dinosaurs-2").cards} == set(won)


@pytest.mark.parametrize(
    ("language", "values"), [("pt-BR", [1.2, 1200]), ("es-MX", [1200, 1.2]), ("en", [1200, 1.2])]
)
def test_figures_are_read_as_the_teacher_writes_them(server, language, values):
    teacher = Teacher(server)
    teacher.http.headers["accept-language"] = language
    mia = Pupil(teacher.say("set_task", task=TASK), "Mia").write("Rex", "1,200", "1.200")
    mia.say("send_in", pupil=mia.id, sure=True)
    teacher.approve_all()
    key = teacher.view()["published"]
    deck = teacher.http.get(f"/api/library/{key}/export/json").json()
    assert list(deck["cards"][0]["values"].values()) == values


def test_a_screen_hears_what_another_server_does_to_its_class(home, postgres):
    url = postgres.new_database()
    with Server(home, "--database", url) as first, Server(home, "--database", url) as second:
        teacher = Teacher(first)
        address = f"ws{second.url.removeprefix('http')}{teacher.path}/socket"
        cookie = {"cookie": f"trumps_device={Pupil(teacher, 'Ann', second).token}"}
        with connect(address, additional_headers=cookie, proxy=None) as screen:
            assert "Dinosaurs" not in screen.recv(PATIENCE)
            teacher.say("set_task", task=TASK)
            assert "Dinosaurs" in screen.recv(PATIENCE)
            teacher.http.delete(teacher.path).raise_for_status()
            with pytest.raises(ConnectionClosed, match="no class"):
                screen.recv(PATIENCE)


def test_those_who_finished_last_week_hide_nobody_who_is_still_at_the_quiz(server):
    teacher = Teacher(server).say("choose_deck", deck="builtin:volcanoes")
    mia = Pupil(teacher, "Mia")
    teacher.say("quiz", when="after")
    for number in range(mia.place()["quiz"]["size"]):
        mia.say("answer", pupil=mia.id, when="after", question=number, choice=0)
    teacher.say("sign_out")
    Pupil(teacher, "Sam")
    assert teacher.view()["finished"] == teacher.view("board")["finished"] == [1, 2]
