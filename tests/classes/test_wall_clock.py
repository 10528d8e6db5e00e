"""Setting the computer's date changes no timer, and brings no purge nearer."""

import json
import os
import time
from contextlib import closing
from urllib.parse import parse_qs, urlsplit

import pytest
from websockets.sync.client import connect

from tests.classes.school import Pupil, Teacher
from tests.serving import Server
from tests.support import ROOT
from tests.tables.client import Device
from tests.tables.test_progress import introduce
from trumps.store.clock import LONGEST_STOP, Clock
from trumps.store.database import Database
from trumps.store.interface import DAY

SHIFTED = """
import pathlib, time
true, shift = time.time, pathlib.Path(__file__).with_name("shift")
time.time = lambda: true() + float(shift.read_text() or 0)
"""


def time_left(teacher):
    address = f"ws{teacher.server.url[4:]}{teacher.path}/socket?screen=teacher"
    with connect(address, additional_headers=teacher.socket_headers(), proxy=None) as socket:
        message = json.loads(socket.recv(30))
    return message["view"]["lesson"]["round"]["ends_at"] - message["now"]


def test_a_round_and_a_link_keep_their_time(home, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(SHIFTED)
    (shift := tmp_path / "shift").touch()
    with Server(home, PYTHONPATH=os.pathsep.join(map(str, (tmp_path, ROOT / "src")))) as server:
        teacher, phone = Teacher(server), Device(server)
        for name in ("Mia", "Sam"):
            Pupil(teacher, name)
        teacher.say("choose_deck", deck="animals").say("deal", after_round=0, minutes=5)
        link = phone.http.post(f"/api/players/{introduce(phone, 'Mia')}/link").json()["path"]
        for seconds in (-3600, 3600):
            shift.write_text(str(seconds))
            assert 0 < time_left(teacher) <= 300
        token = parse_qs(urlsplit(link).fragment)["player"][0]
        assert Device(server).http.post("/api/players/claims", json={"token": token}).is_success
        server.kill()
        shift.write_text("-7200")
        server.start()
        assert 0 < time_left(Teacher(server, teacher.class_code)) <= 360


@pytest.mark.parametrize(("stop", "counted"), [(-DAY, 0), (DAY, DAY), (3650 * DAY, LONGEST_STOP)])
def test_a_stop_counts_towards_a_purge_for_a_week_at_most(tmp_path, monkeypatch, stop, counted):
    with closing(Database(f"sqlite:///{tmp_path / 'tables.sqlite3'}")) as database:
        before, true = Clock(database), time.time
        made = before.now()
        before.keep()
        monkeypatch.setattr(time, "time", lambda: true() + stop)
        Clock(database).keep()
        after = Clock(database)
    assert after.surely_ago(counted + 600) < made < after.surely_ago(counted - 600)
