"""Setting up, and what other systems do differently."""

import json
import mimetypes
import os
import re
import shutil
import socket
import sqlite3
import subprocess
import sys
from pathlib import Path

import flit_core
import psutil
import pytest
from sqlalchemy import event

from scripts import environment
from tests.serving import CommandServer
from tests.support import ROOT, TRUMPS, run_trumps
from tests.support import environment as variables_with
from trumps.core import files
from trumps.core.errors import SetupError
from trumps.store.database import Database
from trumps.store.interface import Write
from trumps.store.players import PlayerStore
from trumps.store.tables import TableStore
from trumps.web.shared.media_types import correct_media_types
from trumps.web.shared.network import listen


def test_the_pins_are_exact_and_name_no_registry():
    for pins in (ROOT / "requirements").iterdir():
        lines = pins.read_text().splitlines()
        assert [n for n in lines if not re.fullmatch(r"[\w.-]+==[\w.]+( ; [^/]+)?", n)] == []


def test_pips_mirror_is_handed_to_uv(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    (tmp_path / "pip.conf").write_text("[global]\nindex-url = https://mirror.test/simple\n")
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    monkeypatch.setenv("PIP_FIND_LINKS", "/a /b")
    monkeypatch.setattr(environment, "PYTHON", sys.executable)
    variables = environment.uv_variables(environment.pip_settings())
    assert variables["UV_INDEX_URL"] == "https://mirror.test/simple"
    assert variables["UV_FIND_LINKS"] == "/a,/b"


def test_a_python_with_wheels_is_preferred_to_a_newer_one(tmp_path, monkeypatch):
    def install(name, minor):
        described = (name, (3, minor), "darwin", "x86_64", True)
        (tmp_path / name).write_text(f'#!/bin/sh\necho "{described}"\n')
        (tmp_path / name).chmod(0o755)

    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("PYTHON", raising=False)
    monkeypatch.setattr(sys, "_base_executable", "python3")
    install("python3", 14)
    assert environment.installed_python() == ("python3", False)
    install("python3.12", 12)
    assert environment.installed_python() == ("python3.12", True)


def test_setting_up_in_a_folder_whose_name_the_locale_cannot_spell(tmp_path):
    """As on Windows, paths are Unicode while Python 3.11 reads a .pth file in another encoding."""
    root = tmp_path / "João Łódź"
    for name in ("pyproject.toml", "README.md", "LICENSE", "scripts/environment.py"):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, root / name)
    for name, text in {
        "requirements/run.txt": "",
        "src/trumps/__init__.py": '__version__ = "7"',
    }.items():
        (root / name).parent.mkdir(parents=True)
        (root / name).write_text(text)
    shutil.copytree(Path(flit_core.__file__).parent, tmp_path / "build" / "flit_core")
    variables = variables_with(
        LC_ALL="C", PYTHONUTF8=1, PYTHONPATH=tmp_path / "build", PYTHON=sys.executable, UV_OFFLINE=1
    )

    def version_after_setting_up():
        script = root / "scripts" / "environment.py"
        subprocess.run([sys.executable, script, "run.txt"], env=variables, check=True)
        asking = [root / ".venv/bin/python", "-c", "import trumps; print(trumps.__version__)"]
        return subprocess.check_output(asking, env=variables)

    assert version_after_setting_up() == b"7\n"
    next(root.glob(".venv/lib/*/site-packages/trumps.pth")).write_bytes(bytes(root / "src"))
    assert version_after_setting_up() == b"7\n"


def test_a_path_comes_back_whole_from_a_python_with_a_code_page(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert environment.output(sys.executable, "-c", "print('João Łódź')") == "João Łódź"


def test_a_code_page_stops_no_command_and_spoils_no_file_or_json(tmp_path):
    def trumps(*arguments):
        variables = variables_with(PYTHONIOENCODING="cp1252")
        return subprocess.check_output([*TRUMPS, *arguments], cwd=tmp_path, env=variables)

    (tmp_path / "a.csv").write_text("Name,Größe\nŻubr,2\n熊猫,1\n", encoding="utf-8")
    said = trumps("deck", "convert", "a.csv", "--output", "Łódź.json")
    assert said.decode("cp1252") == "Wrote 2 cards to ?ód?.json.\n"
    cards = json.loads(trumps("deck", "show", "Łódź.json", "--json"))["cards"]
    assert [(card["name"], card["values"]) for card in cards] == [
        ("Żubr", {"Größe": 2}),
        ("熊猫", {"Größe": 1}),
    ]
    assert b"to ?\xf3d?.pdf." in trumps("deck", "print", "animals", "--output", "Łódź.pdf")


def test_the_server_compiles_in_the_background_and_leaves_nothing_running(home):
    with CommandServer(home, TRUMPS_PRECOMPILE="yes") as server:
        while not (children := psutil.Process(server.process.pid).children()):
            with pytest.raises(psutil.TimeoutExpired):
                psutil.Process(server.process.pid).wait(0.1)
    assert psutil.wait_procs(children, timeout=10)[1] == []


def test_a_flag_shows_no_type():
    shown = run_trumps("serve", "--help").stdout
    assert ("--no-browser" in shown, "URL" in shown, "<bool>" in shown) == (True, True, False)


def test_wrong_media_types_from_the_registry_are_corrected():
    for ending in (".css", ".svg", ".js"):
        mimetypes.add_type("text/plain", ending)
    correct_media_types()
    guessed = [mimetypes.guess_type(name)[0] for name in ("a.css", "a.svg", "a.js")]
    assert guessed == ["text/css", "image/svg+xml", "text/javascript"]


def test_a_save_waits_for_a_reader_as_on_windows(tmp_path, monkeypatch):
    refusals, replace = [PermissionError(), PermissionError()], Path.replace

    def held_open(scratch, path):
        if refusals:
            raise refusals.pop()
        replace(scratch, path)

    monkeypatch.setattr(Path, "replace", held_open)
    monkeypatch.setattr(files, "_PAUSES", (0, 0))
    files.write_whole(tmp_path / "deck.json", b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"new"]


def test_a_busy_port_is_named_as_such_on_windows(monkeypatch):
    def busy(*_, **__):
        raise OSError(10048, "Only one usage of each socket address is normally permitted")

    monkeypatch.setattr(socket, "create_server", busy)
    with pytest.raises(SetupError, match="port 80: it is already in use"):
        listen("127.0.0.1", 80)


def test_sqlite_syncs_fully_and_needs_no_returning():
    database = Database()
    store = TableStore(database)

    @event.listens_for(database.engine, "before_cursor_execute")
    def as_before_3_35(connection, cursor, statement, *_):
        if "RETURNING" in statement:
            raise sqlite3.OperationalError("syntax error")

    store.commit([Write("OLD", 1, 0, b"entry", b"document", playing=False)])
    store.purge(before=float("inf"))
    assert (store.count(), store.entries("OLD", 0)) == (0, [])
    players = PlayerStore(database)
    mia = players.add("phone", "Mia", "", pick=True)
    players.change(mia, link="once", link_until=1e12)
    assert [players.claim("once") for _ in range(2)] == [mia, None]
    with database.transaction() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
    database.close()
