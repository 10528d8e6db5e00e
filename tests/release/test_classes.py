"""A lesson that a release left half-way goes on."""

import io

import openpyxl

from tests.classes.school import Member, Teacher, eventually
from tests.release.comparing import without_additions
from tests.release.releases import each, each_with, kept, serving
from tests.release.samples import classes


def play_the_last_trick(teacher, pupils):
    def is_over():
        for pupil in pupils:
            if pupil.settle().prompt:
                pupil.ask("play", **pupil.move_fields())
        return teacher.view()["lesson"]["round"]["over"]

    teacher.say("end_round", round=teacher.view()["lesson"]["round"]["number"])
    eventually(is_over)
    for pupil in pupils:
        pupil.close()


@each("classes")
def test_a_class_has_its_pupils_cards_photos_marks_and_points(servers, release, name):
    expected = kept(release, "classes")[name]
    found = classes.opened(servers[release], name, expected["code"])
    assert without_additions(found, expected) == expected

    results = Teacher(servers[release], expected["code"]).http.get(
        f"/classes/{expected['code']}/results.xlsx"
    )
    sheets = openpyxl.load_workbook(io.BytesIO(results.content))
    cells = {cell for sheet in sheets for row in sheet.values for cell in row}
    assert cells >= {pupil["name"] for pupil in expected["pupils"]}


@each_with("classes")
def test_more_cards_join_the_deck_that_was_published(release, tmp_path):
    expected = kept(release, "classes")["making"]
    with serving(release, tmp_path) as server:
        teacher, cem = Teacher(server, expected["code"]), expected["pupils"][2]
        tablet = Member(server, expected["code"]).say("come_back", key=cem["key"])
        tablet.say("send_in", pupil=cem["id"], sure=True)
        teacher.approve_all()
        assert teacher.view()["published"] == expected["published"]
        deck = teacher.http.get(f"/api/library/{expected['published']}/export/json").json()
    cards = [(card["name"], card["author"], card["values"]["Length"]) for card in deck["cards"]]
    assert cards == [("Stegosaurus", "Ana", 9), ("Raptor", "Bo", 2), ("Diplodocus", "Çem", 6)]
    assert len(deck["pictures"]) == 2


@each_with("classes")
def test_a_paused_round_is_played_on_and_the_quiz_is_asked_again(release, tmp_path):
    expected = kept(release, "classes")["paused"]
    code, places = expected["code"], expected["pupils"]
    with serving(release, tmp_path) as server:
        teacher = Teacher(server, code)
        pupils = [classes.pupil_of(server, code, p["name"]).connect(p["table"]) for p in places]
        assert not teacher.say("pause", paused=False).view()["lesson"]["round"]["over"]
        for pupil in pupils:
            pupil.until(lambda pupil=pupil: not pupil.room["paused"])
        play_the_last_trick(teacher, pupils)
        points = [pupil["points"] for pupil in teacher.view()["pupils"]]
        assert [first for first, _ in points] == [place["points"][0] for place in places]
        assert sum(second for _, second in points) > 0

        teacher.say("choose_deck", deck="").say("quiz", when="after")
        ana, first = pupils[0], pupils[0].view()["places"][0]["quiz"]["asking"]
        assert [option["name"] for option in first["options"]] in [f[0] for f in expected["facts"]]
        assert all(ana.http.get(option["picture"]).is_success for option in first["options"])
        (report,) = teacher.view()["reports"]
        assert report["marks"]["before"] == expected["marks"][0]["marks"]["before"]
        ana.say("answer", pupil=places[0]["id"], when="after", question=0, choice=0)
        assert teacher.view()["reports"][0]["marks"]["after"]["answered"] == 1


@each_with("classes")
def test_a_round_that_was_running_ends_with_its_points_and_another_is_dealt(release, tmp_path):
    expected = kept(release, "classes")["running"]
    with serving(release, tmp_path) as server:
        teacher = Teacher(server, expected["code"])
        desks = [classes.pupil_of(server, expected["code"], p["name"]) for p in expected["pupils"]]
        (table,) = teacher.view()["tables"]
        play_the_last_trick(teacher, [desk.connect(table["code"]) for desk in desks])
        desk = desks[0].connect(table["code"])
        desk.close()
        scores = zip(desk.seats("name"), desk.update["ending"]["outcome"]["scores"], strict=True)
        assert {p["name"]: p["points"][0] for p in teacher.view()["pupils"]} == dict(scores)
        pupils = [
            Member(server, expected["code"]).say("come_back", key=place["key"])
            for place in expected["pupils"]
        ]
        teacher.say("deal", after_round=1, size=2)
        assert len({eventually(lambda p=p: p.view()["places"][0]["table"]) for p in pupils}) == 1
