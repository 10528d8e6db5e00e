"""What the app keeps. Never rewrite format-1.json: add another beside it."""

import asyncio
import json
import re
from pathlib import Path

import pytest

from tests.offline.device import Device
from trumps.catalog import GAMES
from trumps.offline.rows import FORMAT, NewerStoreError
from trumps.offline.storage import FINISHED_KEPT

STORED = json.loads(Path(__file__).with_name("format-1.json").read_text())


@pytest.fixture
def device(home):
    return Device({name: text.encode() for name, text in STORED.items()})


def tables(device, *, playing):
    abouts = device.app.storage.tables.abouts()
    return [code for code in abouts if abouts[code].playing == playing]


async def player_named(device, name):
    return next(each["id"] for each in await device.ask("api/players") if each["name"] == name)


def test_format_1_opens_whole(device):
    async def check():
        players = await device.ask("api/players")
        assert [(p["name"], p["current"]) for p in players] == [("Ben", False), ("Mia", True)]
        home = await device.ask("")
        assert "Next up:" in home
        assert "1 win" in home
        assert "still to win" in await device.ask("album")
        dots = (await device.ask("api/decks"))[-1]
        assert (dots["name"], "<circle" in dots["cards"][-1]["picture"]) == ("Dots", True)
        played = set()
        for code in tables(device, playing=False):
            assert (await device.ask(f"api/tables/{code}/games/1/replay"))["moves"] > 0
        for code in tables(device, playing=True):
            assert f"t/{code}" in home
            assert (await device.play(code, moves=1))["type"] == "update"
            played.add((await device.app.registry.find(code)).table.room.game)
        assert len(played) == 13
        assert played <= set(GAMES)

    asyncio.run(check())


def test_a_newer_format_is_left_alone():
    with pytest.raises(NewerStoreError):
        Device({"format": b"%d" % (FORMAT + 1)})


def test_what_cannot_be_stored_is_refused_and_never_shown(device):
    async def check():
        code = (await device.ask("api/ladder", {"player": await player_named(device, "Mia")}))[
            "code"
        ]
        before, device.failure = dict(device.rows), "QuotaExceededError"
        refusal = await device.ask("api/players", {"name": "Ada", "avatar": "owl"}, status=[503])
        assert "no room left" in refusal["error"]
        assert len(await device.ask("api/players")) == 2
        refused = await device.play(code, moves=1)
        assert (refused["type"], refused["again"], device.rows) == ("refused", True, before)
        assert len({each["sequence"] for each in device.shown if each["type"] == "update"}) == 1
        device.failure = ""
        shown = await device.play(code, moves=1)
        assert Device(device.rows).app.storage.tables.abouts()[code].sequence >= shown["sequence"]

    asyncio.run(check())


def test_a_player_brought_twice_counts_once_and_an_erased_one_leaves_no_trace(device):
    async def check():
        mia = await player_named(device, "Mia")
        file, other = await device.ask(f"api/players/{mia}/file"), Device()
        for _ in range(2):
            await other.ask("api/players/files", file)
            assert await other.ask(f"api/players/{mia}/file") == file
        await device.ask(f"api/players/{mia}", method="DELETE")
        assert [
            name for name, data in device.rows.items() if re.search(f"Mia|{mia}".encode(), data)
        ] == []
        assert [(p["name"], p["current"]) for p in await device.ask("api/players")] == [
            ("Ben", True)
        ]

    asyncio.run(check())


def test_a_player_merged_elsewhere_comes_back_as_one_and_no_game_counts_twice(device):
    async def check():
        mia, ben = await player_named(device, "Mia"), await player_named(device, "Ben")
        games, away = device.app.storage.results.history(mia).games, Device()
        there = await away.add_player("Mia", "owl")
        for player in (mia, ben):
            await away.ask("api/players/files", await device.ask(f"api/players/{player}/file"))
            await away.ask(f"api/players/{player}/merge", {"into": there})
        for _ in range(2):
            await device.ask("api/players/files", await away.ask(f"api/players/{there}/file"))
            await away.ask("api/players/files", await device.ask(f"api/players/{mia}/file"))
        for each, player in ((device, mia), (away, there)):
            assert [p["id"] for p in await Device(each.rows).ask("api/players")] == [player]
            assert each.app.storage.results.history(player).games == games

    asyncio.run(check())


def test_a_merged_player_keeps_their_games_in_play_and_a_lost_table_is_explained(device):
    async def check():
        mia, ben = await player_named(device, "Mia"), await player_named(device, "Ben")
        await device.ask(f"api/players/{mia}/merge", {"into": ben})
        home = await device.ask("")
        assert all(f"t/{code}" in home for code in tables(device, playing=True))
        assert "another device" in await device.ask("t/ZZZZZ", status=[404])

    asyncio.run(check())


def test_old_tables_and_unused_decks_go_but_no_game_in_play(home):
    async def check():
        device = Device()
        deck = await device.add_deck()
        await device.ask(f"api/decks/{deck}", method="DELETE")
        assert set(device.rows) == {"decks", "format"}
        wanted = {"game": "trumps", "decks": [await device.add_deck()], "bots": ["random"]}
        first = (await device.ask("api/tables", wanted))["code"]
        await device.ask(f"api/decks/{deck}", method="DELETE")
        for _ in range(FINISHED_KEPT + 5):
            await device.ask("api/tables", {"game": "maze", "lobby": True})
        assert len(device.names("table/")) == FINISHED_KEPT + 2
        assert (await Device(device.rows).play(first, moves=1))["type"] == "update"

    asyncio.run(check())
