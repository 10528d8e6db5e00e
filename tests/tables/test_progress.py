import json
import re
import time

from tests.serving import Server
from trumps.store.blobs import BlobStore
from trumps.store.database import Database
from trumps.store.interface import Credit, Haul, Write
from trumps.store.players import PlayerStore
from trumps.store.progress import ProgressStore
from trumps.store.tables import TableStore

# Whoever holds the last card wins every trick that it is in, so each game is short.
PETS = "Name,Speed,Size\nSnail,1,1\nCat,2,2\n"


def introduce(device, name, avatar="owl"):
    answer = device.http.post("/api/players", json={"name": name, "avatar": avatar, "is_new": True})
    return answer.raise_for_status().json()["id"]


def pets(device):
    return device.http.post("/api/decks?filename=pets.csv", content=PETS).json()["deck"]["key"]


def progress(device):
    return device.http.get(f"/api/tables/{device.code}/progress").raise_for_status().json()


def test_a_game_is_credited_once_outlasts_the_purge_and_can_be_erased(database_url):
    database = Database(database_url)
    players, earned, blobs = PlayerStore(database), ProgressStore(database), BlobStore(database)
    mia, digest = players.add("phone", "Mia", "owl", pick=True), blobs.put(b"deck")
    facts = {"game": "trumps", "won": True, "people": 2, "hauls": [Haul("Pets", digest, ["Cat"])]}
    credits = [Credit(player=who, deck="Pets", rung=0, stars=2, **facts) for who in (mia, "gone")]
    last_move = Write("A", 1, 1, b"", b"", playing=False, credits=credits)
    tables, rival = TableStore(database), Database(database_url)
    assert tables.commit([last_move]) == [True]
    assert TableStore(rival).commit([last_move, Write("B", 1, 1, b"", b"", False)]) == [False, True]
    rival.close()
    tables.purge(time.time() + 60)
    blobs.purge(time.time() + 60)
    assert tables.count() == 0
    assert earned.circle([mia]) == {mia}
    assert [(t.games, t.wins) for t in earned.tallies([mia], together=True)] == [(1, 1)]
    assert earned.stars(mia, "trumps") == {"Pets": {0: 2}}
    assert earned.earned(mia, "A 1").cards == {("Pets", "Cat")}
    assert blobs.get([digest]) == {digest: b"deck"}

    players.change(mia, link="link", link_until=time.time() + 60)
    assert [players.claim("link") for _ in range(2)] == [mia, None]
    players.pick("tablet", mia)
    assert [each.elsewhere for each in players.of_device("phone")] == [True]
    players.erase(mia)
    blobs.purge(time.time() + 60)
    assert (players.of_device("tablet"), earned.cards(mia), blobs.get([digest])) == ([], {}, {})
    assert earned.history(mia).games == []
    database.close()


def test_the_ladder_opens_rung_by_rung(device):
    phone = device()
    wanted = {"player": introduce(phone, "Mia"), "deck": pets(phone)}
    locked = phone.http.post("/api/ladder", json=wanted | {"rung": 1})
    assert locked.json()["error"] == "Beat Zib first."
    assert device().http.post("/api/ladder", json=wanted).status_code == 403
    code, again = (phone.http.post("/api/ladder", json=wanted).json()["code"] for _ in range(2))
    assert code == again
    phone.connect(code)
    assert progress(phone)["hints"]
    phone.play_on()
    while phone.update["ending"]["outcome"]["winners"] != [0]:
        assert progress(phone)["rewards"][0]["stars"] == 0
        phone.do("start", after_game=phone.update["game_number"])
        phone.until(lambda: "ending" not in phone.update)
        phone.play_on()
    (reward,) = progress(phone)["rewards"]
    assert (reward["stars"], reward["cards"]) == (3, [[0, 0]])
    phone.close()
    phone.connect(phone.http.post("/api/ladder", json=wanted).json()["code"])
    assert phone.seats("name") == ["Mia", "Peep"]
    assert progress(phone)["hints"] == []


def test_a_last_move_that_is_resent_after_a_kill_counts_once_in_the_league(home, device):
    with Server(home) as server:
        host, guest = device(server), device(server)
        mia, tom = introduce(host, "<b>Mia"), introduce(guest, "Tom")
        code = host.create(decks=[pets(host)], people=[{"name": "Mia", "player": mia}], lobby=True)
        guest.connect(code).do("join", name="Tom", player=tom)
        host.do("start", after_game=0)
        host.until(lambda: host.update)
        move = host.move_fields()
        host.do("play", id="last", **move)
        server.kill()
        server.start()
        host.connect(code).do("play", id="last", **move)
        assert sorted(progress(host)["league"].values()) == [0, 1]
        assert tom not in json.dumps(host.received)
        league = guest.http.get("/league").text
        assert "&lt;b&gt;Mia" in league
        assert mia not in league
        assert "Tom" not in device(server).http.get("/league").text


def test_players_with_equal_wins_share_a_step_of_the_podium(home, device):
    with Server(home) as server:
        phone = device(server)
        wins = {"Zoe": 2, "Ann": 1, "Ben": 1, "Tom": 1, "Max": 0}
        players = {name: introduce(phone, name) for name in wins}
        database = Database(f"sqlite:///{home}/tables.sqlite3")
        for game in (1, 2):
            credits = [
                Credit(player=players[name], game="trumps", won=count >= game, people=5, hauls=[])
                for name, count in wins.items()
            ]
            write = Write(f"A{game}", 1, 1, b"", b"", playing=False, credits=credits)
            assert TableStore(database).commit([write]) == [True]
        database.close()
        steps = re.findall(r'"place-(\d)">(.*?)</li>', phone.http.get("/league").text, re.DOTALL)
    standing = {place: re.findall(r">(\w+)</strong>", step) for place, step in steps}
    assert standing == {"1": ["Zoe"], "2": ["Ann", "Ben", "Tom"]}
