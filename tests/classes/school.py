"""A teacher and pupils, speaking to a real server as their browsers do."""

import time

from tests.tables.client import PATIENCE, Device

TASK = {
    "topic": "Dinosaurs",
    "categories": [
        {"key": "length", "name": "Length", "unit": "m", "least": 0.1, "most": 40},
        {"key": "teeth", "name": "Teeth"},
    ],
}


def eventually(look):
    give_up = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < give_up
        time.sleep(0.1)
    return found


class Member(Device):
    screen = "pupil"

    def __init__(self, server, code, **options):
        super().__init__(server, **options)
        self.path = f"/api/classes/{code}"

    def post(self, kind, **fields):
        return self.http.post(self.path, json={"type": kind, **fields})

    def say(self, kind, **fields):
        answer = self.post(kind, **fields)
        assert answer.status_code == 200, answer.text
        return self

    def refusal(self, kind, **fields):
        return self.post(kind, **fields).json().get("code")

    def view(self, screen=None):
        answer = self.http.get(self.path, params={"screen": screen or self.screen})
        return answer.raise_for_status().json()


class Teacher(Member):
    screen = "teacher"

    def __init__(self, server, code=None):
        super().__init__(server, code, owner=True)
        self.class_code = code or self.http.post("/api/classes", json={"name": "4B"}).json()["code"]
        self.path = f"/api/classes/{self.class_code}"

    def approve_all(self):
        self.say("approve", cards={p["id"]: p["work"]["revision"] for p in self.view()["pupils"]})

    def end_round(self):
        self.say("end_round", round=self.view()["lesson"]["round"]["number"])
        eventually(lambda: self.view()["lesson"]["round"]["over"])


class Pupil(Member):
    def __init__(self, teacher, name, server=None, **options):
        super().__init__(server or teacher.server, teacher.class_code, **options)
        self.id = self.say("enrol", name=name, avatar="fox").place()["id"]

    def place(self):
        return self.view()["places"][-1]

    def write(self, name, length="5", teeth="60"):
        return self.say(
            "write", pupil=self.id, name=name, figures={"length": length, "teeth": teeth}
        )

    def send_in(self, *card):
        return self.write(*card).say("send_in", pupil=self.id)

    def sit(self):
        """Go to the table, and wait until the class has noticed."""
        self.connect(self.place()["table"])
        eventually(lambda: self.place()["points"][-1] is not None)
        return self
