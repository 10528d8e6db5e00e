import os
import shutil
import signal
import sqlite3
import stat
from contextlib import closing
from zipfile import ZipFile

import pytest
from msgspec.structs import replace

from tests.forking import fork_trumps
from tests.serving import Server
from tests.support import deck_of
from tests.tables.client import Device
from trumps.decks.library import Library

CATS = replace(deck_of(Speed=[1, 2, 3, 4, 5, 6]), name="Cats")


def mid_game(server):
    owner = Device(server, owner=True)
    owner.create(decks=[owner.upload(CATS)], bots=["random"])
    owner.play_on(until=lambda: owner.prompt)
    owner.close()
    return owner


def resumes(owner, server):
    again = Device(server, token=owner.token).connect(owner.code)
    again.close()
    return again.update["view"] == owner.update["view"]


@pytest.mark.parametrize("stop", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_after_an_orderly_stop_the_database_is_one_whole_file(home, tmp_path, stop):
    with Server(home) as server:
        owner = mid_game(server)
        os.kill(server.process.pid, getattr(signal, stop))
        server.process.communicate(timeout=30)
    assert not list(home.glob("*-wal"))
    with closing(sqlite3.connect(shutil.copy(home / "tables.sqlite3", tmp_path))) as copy:
        assert copy.execute("SELECT code FROM tables").fetchall() == [(owner.code,)]


def test_a_backup_made_during_play_brings_all_back_in_another_home(home, tmp_path):
    file, other, library = tmp_path / "Łódź.zip", tmp_path / "other", Library()
    with Server(home) as server:
        owner = mid_game(server)
        library.open(library.add(replace(CATS, name="Dogs")))
        library.delete(library.add(replace(CATS, name="Mice")))
        made = fork_trumps("backup", file)
        assert "2 decks and the database" in made.stdout, made.stderr
        refused = fork_trumps("restore", file, "--force")
        assert (refused.returncode, "trumps is running" in refused.stderr) == (2, True)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert fork_trumps("restore", file, TRUMPS_HOME=other).returncode == 0
    restored = Library(other / "decks")
    assert [restored.load(name) for name in restored.names()] == [CATS, library.load("dogs")]
    assert [held.names() for held in restored.deleted().values()] == [["mice"]]
    with Server(other) as again:
        assert again.key == server.key
        assert resumes(owner, again)


def test_restoring_loses_nothing_that_was_there(home, tmp_path):
    file, library = tmp_path / "backup.zip", Library()
    with Server(home):
        library.add(CATS)
    fork_trumps("backup", file)
    server = Server(home)
    owner = mid_game(server)
    server.kill()  # Its log is left, and belongs to the database that is moved aside.
    library.add(replace(CATS, name="Newer"))
    assert "exists already" in fork_trumps("backup", file).stderr
    assert "--force" in fork_trumps("restore", file).stderr
    assert library.names() == ["cats", "newer"]
    done = fork_trumps("restore", file, "--force")
    (aside,) = home.glob("replaced-*")
    assert str(aside) in done.stdout
    assert (library.names(), Library(aside / "decks").names()) == (["cats"], ["cats", "newer"])
    with Server(home) as restored, Server(aside) as before:
        assert Device(restored).http.get(f"/t/{owner.code}").status_code == 404
        assert resumes(owner, before)


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        (None, "is not a backup of trumps, or is damaged"),
        ({"cats.json": "{}"}, "is not a backup of trumps"),
        ({"trumps-backup.json": '{"format": 2, "version": "9.0"}'}, "needs trumps 9.0 or later"),
        (
            {
                "trumps-backup.json": '{"format": 1, "has_database": true}',
                "tables.sqlite3": "?" * 999,
            },
            "file is not a database",
        ),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(home, tmp_path, members, cause):
    file = tmp_path / "backup.zip"
    Library().add(CATS)
    file.write_bytes(b"PK\3\4 cut short")
    if members:
        with ZipFile(file, "w") as archive:
            for name, text in members.items():
                archive.writestr(name, text)
    refused = fork_trumps("restore", file, "--force")
    assert (refused.returncode, cause in refused.stderr) == (2, True), refused.stderr
    assert Library().load("cats") == CATS
    assert not list(home.glob("replaced-*"))


def test_decks_whose_files_have_names_that_read_alike_are_both_backed_up(home, tmp_path):
    library = Library()
    library.add(replace(CATS, name="Café"))
    library.path(library.add(CATS)).rename(library.folder / os.fsdecode(b"caf\xe9.json"))
    fork_trumps("backup", tmp_path / "backup.zip")
    fork_trumps("restore", tmp_path / "backup.zip", TRUMPS_HOME=tmp_path / "other")
    restored = Library(tmp_path / "other" / "decks")
    assert sorted(restored.load(name).name for name in restored.names()) == ["Café", "Cats"]


def test_there_is_no_backup_of_nothing(tmp_path):
    assert "nothing to back up" in fork_trumps("backup", tmp_path / "backup.zip").stderr
    assert not (tmp_path / "backup.zip").exists()
