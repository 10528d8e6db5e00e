"""A space from its making to its erasure, on SQLite and on two servers with PostgreSQL."""

import asyncio
import io
import json
import os
import re
import socket
import sqlite3
from contextlib import ExitStack, closing
from select import select
from types import SimpleNamespace
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from PIL import Image
from pypdfium2 import PdfDocument
from typer.testing import CliRunner
from websockets.exceptions import ConnectionClosed

from tests.classes.school import Teacher, eventually
from tests.forking import fork_trumps
from tests.serving import Server, free_port
from tests.spaces.furniture import contents, furnish, two_cards
from tests.tables.client import PATIENCE, Device, add_space
from tests.tables.stored import everything_in
from trumps.cli.space import app
from trumps.core.errors import TrumpsError
from trumps.server.space_files import bring, pack
from trumps.server.space_quota import SpaceQuota
from trumps.store.backups import back_up, restore
from trumps.store.database import Database
from trumps.store.spaces import SpaceStore
from trumps.tables.limits import Limits
from trumps.web.server.space_finder import MOST_LARGE_UPLOADS
from trumps.web.shared import handlers
from trumps.web.shared.site import Commons

LIMITS = {"MEGABYTES": 2, "DECKS": 4, "CLASSES": 2, "TABLES": 3, "SCREENS": 4}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    limits = {f"TRUMPS_LIMIT_SPACE_{name}": most for name, most in LIMITS.items()}
    port, home = free_port(), tmp_path_factory.mktemp("home")
    public = "--public-url", f"http://localhost:{port}"
    with Server(home, *public, port=None, PORT=port, **limits) as running:
        yield running


def at(server, space):
    return SimpleNamespace(url=server.url, key=space.key)


def test_a_space_is_played_in_signed_out_moved_and_erased(home, database_url):
    def command(*arguments):
        done = fork_trumps("space", *arguments, "--database", database_url, "--json")
        return json.loads(done.stdout)

    with ExitStack() as stack:
        one = other = stack.enter_context(Server(home, "--database", database_url))
        if database_url.startswith("postgres"):
            other = stack.enter_context(Server(home, "--database", database_url))
        space = SimpleNamespace(**command("add", "Ms Privatename"))
        ours = furnish(at(one, space), "ours")
        code = ours.keeper.class_code
        before = contents(ours.keeper, code)
        elsewhere = Teacher(at(other, space), code)
        assert contents(elsewhere, code) == before

        elsewhere.connect(ours.table)
        ours.keeper.connect(ours.table).do("start", after_game=1)
        elsewhere.until(lambda: "ending" not in elsewhere.update)

        ours.keeper.http.post("/api/space/link").raise_for_status()
        with pytest.raises(ConnectionClosed):
            elsewhere.until(lambda: False)
        assert elsewhere.http.get("/api/library").status_code == 403
        assert Device(other).http.get("/", params={"key": space.key}).status_code == 403
        file = ours.keeper.http.get("/space.zip").raise_for_status().content

        copy = Device(at(other, add_space(other, "Copy")), owner=True)
        copy.http.put("/api/space?filename=a.zip", content=file).raise_for_status()
        (new_code,) = set(re.findall(r'href="classes/(\w+)"', copy.http.get("/classes").text))
        assert new_code != code
        assert contents(copy, new_code) == contents(ours.keeper, code) == before
        again = copy.http.put("/api/space?filename=a.zip", content=file)
        assert again.json()["code"] == "space.in-use"
        listed = command("list")
        assert [each["name"] for each in listed] == ["Copy", "Ms Privatename"]
        assert all(set(each) == {"id", "name", "bytes"} and each["bytes"] for each in listed)

        watcher = Device(other).connect(ours.table)
        ours.keeper.http.delete("/api/space").raise_for_status()
        with pytest.raises(ConnectionClosed):
            watcher.until(lambda: False)
        assert watcher.http.get(f"/t/{ours.table}").status_code == 404
        assert watcher.http.get("/").status_code == 200
        Device(one, owner=True).http.delete(f"/api/spaces/{listed[0]['id']}").raise_for_status()
        assert list((home / "spaces").iterdir()) == []
        assert b"Private" not in everything_in(database_url)

        back = Device(at(other, add_space(other, "Back")), owner=True)
        back.http.put("/api/space?filename=a.zip", content=file).raise_for_status()
        assert contents(back, code) == before
        assert "ending" not in Device(one).connect(ours.table).update


def test_decks_of_one_name_never_meet_and_a_browser_can_be_in_two_spaces(server):
    red, blue = (furnish(add_space(server, each), each, each) for each in ("red", "blue"))
    for path in ("/api/decks/pets/pictures/0", "/api/decks/pets", "/api/library/pets/export/csv"):
        first, second, third = (each.keeper.http.get(path).content for each in (red, blue, red))
        assert first == third != second
    for word, other, ours in (("red", "blue", red), ("blue", "red", blue)) * 2:
        get = ours.keeper.http.get
        pages = PdfDocument(get("/decks/pets/print.pdf").raise_for_status().content)
        printed = "".join(page.get_textpage().get_text_range() for page in pages)
        here, there = (f"/s/{each.space.id}" for each in (ours, blue if ours is red else red))
        visit, album = ours.guest.http.get, f"/album?deck={ours.digest}"
        for seen in (printed, visit(here + album).text, visit(f"{here}/league").text):
            assert (f"Open{word}" in seen, f"Open{other}" in seen) == (True, False)
        assert visit(there + album).is_error
        for page in ("album?deck=animals", "league"):
            assert not re.search("Open(red|blue)|Pets", visit(f"{there}/{page}").text)
        for path in ("/api/decks/pets/pictures/0", "/api/decks/pets/print/pages/1"):
            image = Image.open(io.BytesIO(get(path).raise_for_status().content)).convert("RGB")
            shades = [colour for _, colour in image.getcolors(1 << 24)]
            assert any(b > 220 and r + g < 60 for r, g, b in shades) == (word == "blue")

    invitation = red.keeper.http.get(f"/api/tables/{red.table}/invitation").json()
    assert invitation["links"] == [f"{server.url}/t/{red.table}"]
    base = re.search('<base href="(.*)">', blue.keeper.http.get(f"/t/{red.table}").text)[1]
    assert "Openred" in blue.keeper.http.get(f"{base}api/decks/{red.digest}").text
    assert "Openblue" in blue.keeper.http.get("/api/decks/pets").text


def test_a_full_space_is_refused_and_holds_up_no_other(server):
    full, other = (Teacher(add_space(server, name)) for name in ("Full", "Roomy"))

    def refusal(path, **body):
        return next(
            answer.json()["code"]
            for answer in (full.http.post(path, json=body) for _ in range(5))
            if answer.is_error
        )

    assert refusal("/api/classes", name="4C") == "limit.space-classes"
    assert refusal("/api/tables", game="maze", lobby=True) == "limit.space-tables"
    heavy = two_cards("Heavy", "Ann", "red")
    heavy.pictures["a.jpg"] = noise()
    name = full.upload(heavy)
    assert refusal("/api/library", copy=name) == "limit.space-bytes"
    assert refusal("/api/library") == "limit.space-decks"
    assert other.upload(heavy)
    ticket = full.http.delete(f"/api/library/{name}").json()["ticket"]
    full.http.delete(f"/api/library/deleted/{ticket}").raise_for_status()
    assert full.upload(heavy)


def test_a_spaces_screens_are_counted_apart(server):
    full, other = (Teacher(add_space(server, name)) for name in ("Watched", "Unwatched"))
    code = full.create(lobby=True)
    screens = [Device(server).connect(code) for _ in range(LIMITS["SCREENS"] - 1)]
    with pytest.raises(ConnectionClosed):
        Device(server).connect(code)
    other.create(lobby=True)
    for each in (full, other, *screens):
        each.close()


def test_a_keepers_large_uploads_take_turns_and_hold_up_nobody_else(server):
    spaces = [add_space(server, f"Sending {n}") for n in range(MOST_LARGE_UPLOADS + 1)]
    host = server.url.removeprefix("http://")

    with ExitStack() as stack:

        def offer(space, length="Content-Length: 2000000"):
            """The server says 100 Continue when it starts to read."""
            line = stack.enter_context(socket.create_connection(("127.0.0.1", host.split(":")[1])))
            line.settimeout(PATIENCE)
            line.sendall(
                f"POST /s/{space.id}/api/decks?filename=a.csv HTTP/1.1\r\nHost: {host}\r\n"
                f"Cookie: trumps_key_{space.id}={space.key}\r\n{length}\r\n"
                "Expect: 100-continue\r\n\r\n".encode()
            )
            return line

        first = offer(spaces[0])
        assert b" 100 " in first.recv(99)
        waiting = [offer(spaces[0]), offer(spaces[0], "Transfer-Encoding: chunked")]
        for other in spaces[1:-1]:
            assert b" 100 " in offer(other).recv(99)
        waiting.append(offer(spaces[-1]))
        assert b" 100 " in offer(spaces[0], "Content-Length: 99").recv(99)
        assert select(waiting, [], [], 0.2)[0] == []
        first.close()
        assert len(select(waiting, [], [], PATIENCE)[0]) == 1


def test_a_keeper_is_told_the_same_of_an_erased_class_as_of_anothers(server):
    own, other = (Device(add_space(server, name), owner=True).http for name in ("Own", "Other"))
    code = other.post("/api/classes", json={"name": "4B"}).json()["code"]
    gone, anothers = (own.get(f"/api/classes/{each}/decks").json() for each in ("BCDFGH", code))
    assert gone == anothers
    assert gone["code"] == "guest.not-in-your-space"


def test_an_upload_that_stalls_is_given_up(monkeypatch):
    async def stream():
        yield b"Name"
        await asyncio.Event().wait()

    monkeypatch.setattr(handlers, "STALLED_SECONDS", 0.01)
    with pytest.raises(TrumpsError, match="upload stopped"):
        asyncio.run(handlers.body(SimpleNamespace(headers={}, stream=stream), 99))


def test_a_shared_browser_is_signed_out_of_one_space_and_opens_the_other(server):
    first, second, third = (add_space(server, name) for name in ("First", "Second", "Third"))
    http = Device(server).http
    for space in (first, second, third):
        http.get("/", params={"key": space.key})
    assert "Your space: Third" in http.get("/").text
    assert http.get("/classes").headers["cache-control"] == "no-store"  # Or Back would show it.
    http.delete("/api/key").raise_for_status()
    assert http.get(f"/s/{third.id}/classes").status_code == 403
    http.get("/", params={"key": second.key})
    Device(second, owner=True).http.post("/api/space/link").raise_for_status()
    assert "Your space: First" in http.get("/").text

    owner = Device(server, owner=True).http
    owner.delete("/api/key").raise_for_status()
    assert owner.get("/spaces").status_code == 403


def test_the_commands_give_whole_links_and_keep_to_the_limit(home, tmp_path, monkeypatch):
    def command(*arguments):
        result = CliRunner().invoke(app, arguments)
        return getattr(result.exception, "code", None) or result.output

    def owners_key():
        with closing(Database()) as database:
            return Commons(database, None, Limits(), None).owner_key

    monkeypatch.setenv("TRUMPS_PUBLIC_URL", "https://example.org/cards/")
    monkeypatch.setenv("TRUMPS_LIMIT_SPACES", "2")
    assert "https://example.org/cards/?key=" in command("add", "Year 4")
    assert command("add", "YEAR 4") == "space.taken"
    command("add", "Year 5")
    assert command("add", "Year 6") == "limit.spaces"
    command("erase", "Year 5", "--force")
    assert "?key=" in command("add", "Year 6")
    assert "0 decks, 2 spaces and" in fork_trumps("backup", tmp_path / "a.zip").stdout
    old = owners_key()
    command("owner-link")
    assert owners_key() != old


def test_two_of_a_spaces_jobs_go_on_while_others_wait_and_the_rest_are_refused():
    async def scenario():
        quota, started = SpaceQuota(None, Limits(space_jobs=3)), []

        async def job(number):
            async with quota.job():
                started.append(number)
                await asyncio.Event().wait()

        jobs = [asyncio.create_task(job(number)) for number in range(4)]
        await asyncio.sleep(0)
        assert (started, jobs[3].exception().code) == ([0, 1], "limit.space-jobs")
        jobs[0].cancel()
        await asyncio.wait(jobs[:1])
        await asyncio.sleep(0)
        assert started == [0, 1, 2]

    asyncio.run(scenario())


def noise():
    Image.frombytes("RGB", (400, 400), os.urandom(480_000)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def test_people_make_their_own_space_only_while_they_are_invited(server):
    owner, stranger = Device(server, owner=True), Device(server)

    def add(name, invitation):
        return stranger.http.post("/api/spaces", json={"name": name, "invitation": invitation})

    assert add("Gran", "").status_code == 403
    owner.http.put("/api/spaces/invitation?on=true")
    invitation = re.search(r"invitation=([\w-]+)", owner.http.get("/spaces").text)[1]
    assert add("Gran", "wrong").status_code == 403
    stranger.http.get(add("Gran", invitation).json()["link"])
    assert "Your space: Gran" in stranger.http.get("/").text
    assert [add(name, invitation).json()["code"] for name in ("Gran", " ", "a\0")] == [
        "space.taken",
        *["space.bad-name"] * 2,
    ]
    owner.http.put("/api/spaces/invitation?on=false")
    assert add("Late", invitation).status_code == 403


def test_an_idle_space_is_closed_and_has_no_bots_files_and_a_home_has_no_spaces(home, tmp_path):
    bot = tmp_path / "mine.py"
    bot.write_text(
        "import trumps\nclass Mine(trumps.Bot):\n    def choose(self, view, moves): return moves[0]"
    )
    with Server(home, "--bot", bot, TRUMPS_LIMIT_IDLE_SECONDS=1) as server:
        owner = Device(server, owner=True)
        assert not re.search(r"\bspaces?\b", owner.http.get("/").text, re.IGNORECASE)
        keeper = Device(space := add_space(server, "Idle"), owner=True)
        table = {"game": "trumps", "bots": ["own-mine"]}
        assert owner.http.post("/api/tables", json=table).status_code == 201
        assert keeper.http.post("/api/tables", json=table).json()["code"] == "bot.unknown"
        assert "own-mine" not in keeper.http.get("/api/games").text
        log = home / "spaces" / space.id / "tables.sqlite3-wal"
        eventually(lambda: keeper.http.get("/api/library").is_success and log.exists())
        eventually(lambda: not log.exists())
        assert keeper.http.get("/api/library").is_success


@pytest.fixture(scope="module")
def packed(server):
    keeper = furnish(add_space(server, "Packed"), "packed").keeper
    with ZipFile(io.BytesIO(keeper.http.get("/space.zip").content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def brought(tmp_path, files, sql="", keep=9):
    (rows := tmp_path / "rows").write_bytes(files["tables.sqlite3"])
    with closing(sqlite3.connect(rows)) as connection:
        connection.executescript(sql)
    with ZipFile(file := tmp_path / "a.zip", "w", ZIP_DEFLATED) as archive:
        for name, data in (files | {"tables.sqlite3": rows.read_bytes()}).items():
            archive.writestr(name, data)
    with closing(Database()) as database:
        store = SpaceStore(database)
        with store.successor(store.add("New", 9)[0].id) as new:
            bring(None, new, file, "a.zip", Limits(space_megabytes=2, space_classes=1), keep)
    return new


@pytest.mark.parametrize(
    ("files", "sql", "code"),
    [
        ({"decks/big.json": bytes(3_000_000)}, "", "limit.space-bytes"),
        ({"trumps-backup.json": b"[]"}, "", "backup.damaged"),
        ({"decks/pets.json/a": b""}, "", "backup.damaged"),
        ({}, "CREATE VIEW endless AS SELECT 1", "backup.damaged"),
        ({}, "UPDATE blobs SET data = x'00'", "backup.damaged"),
        ({}, "UPDATE tables SET sequence = 'many'", "backup.damaged"),
        ({}, "UPDATE classes SET code = '../x'", "backup.damaged"),
        ({}, "INSERT INTO classes VALUES ('BBBBBB', 1, '', x'', 0)", "limit.space-classes"),
    ],
)
def test_a_bad_file_is_refused_and_leaves_nothing(home, tmp_path, packed, files, sql, code):
    with pytest.raises(TrumpsError) as refusal:
        brought(tmp_path, packed | files, sql)
    assert refusal.value.code == code
    assert len(list((home / "spaces").iterdir())) == 1


def test_a_file_brings_only_a_spaces_own_things_and_a_backup_keeps_them(home, tmp_path, packed):
    strays = {"../../decks/a.json": b"{}", "locale/de.po": b"", "spaces/a/b": b""}
    new = brought(tmp_path, packed | strays, "INSERT INTO settings VALUES ('owner_key', 'Mine')")
    assert sorted(each.name for each in (home / "spaces" / new).iterdir()) == [
        "decks",
        "tables.sqlite3",
    ]
    assert not any((home / name).exists() for name in ("decks", "locale", "spaces/a"))
    assert b"owner_key" not in (home / "spaces" / new / "tables.sqlite3").read_bytes()

    def sizes():
        with closing(Database()) as database:
            return SpaceStore(database).sizes()

    before = sizes()
    back_up(tmp_path / "all.zip", None)
    pack(None, new, tmp_path / "space.zip")
    with closing(Database()) as database:
        SpaceStore(database).erase(new)
    restore(tmp_path / "all.zip", None, force=True)
    assert sizes() == before
    restore(tmp_path / "space.zip", None, force=True)
    assert b"Privatepacked" in (home / "decks" / "hidden.json").read_bytes()
