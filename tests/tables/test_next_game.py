"""Rematches, other games, and the results of earlier ones."""

import pytest
from msgspec.structs import replace

from tests.support import deck_of
from tests.tables.client import caller_among, seat_everyone
from trumps.decks.library import Library


def finished(players):
    code = seat_everyone(players, rules={"rounds": 1})
    caller_among(players).play()
    return code


def stays_at_game(device, number):
    with pytest.raises(TimeoutError):
        device.settle().receive(0.4)
    return device.room["game_number"] == number


def test_a_rematch_waits_for_the_players_who_are_there(device):
    players = first, second, third = [device() for _ in range(3)]
    finished(players)
    first.do("ready", after_game=1)
    second.do("ready", after_game=1)
    second.do("ready", after_game=1, ready=False)
    third.do("ready", after_game=1)
    assert stays_at_game(third, 1)
    assert third.seats("ready") == [True, False, True]
    second.close()
    third.until(lambda: third.room["game_number"] == 2)
    assert third.seats("ready") == [False] * 3
    assert third.ask("ready", after_game=1)["stale"]


def test_a_rematch_waits_until_the_tv_has_shown_the_result(device):
    host, tv = device(), device()
    tv.connect(host.create(bots=["odds"], rules={"rounds": 1}), "?watch")
    host.play()
    host.do("ready", after_game=1)
    assert stays_at_game(host, 1)
    tv.tell("seen", sequence=tv.settle().update["sequence"])
    host.receive(5)
    assert host.room["game_number"] == 2


def test_an_onlooker_cannot_ask_for_a_rematch(device):
    onlooker = device().connect(finished([device(), device()]))
    assert "Only the players" in onlooker.ask("ready", after_game=1)["error"]


def test_every_earlier_result_is_listed_for_its_reader(device):
    host = device()
    code = host.create(bots=["odds"], rules={"rounds": 1})
    endings = []
    for number in range(1, 12):
        host.play_on()
        endings.append(host.update["ending"])
        host.do("start", after_game=number)
    host.do("to_lobby", after_game=12)
    host.do("arrange", order=[1, 0])
    host.do("rename", seat=1, name="Mia")
    path = f"/api/tables/{code}/games"
    results = host.http.get(path).json() + host.http.get(path, params={"before": 3}).json()
    assert [result["number"] for result in results] == list(range(12, 0, -1))
    assert [result["ending"] for result in reversed(results)] == [*endings, None]
    assert results[-1]["seats"][0] == {"name": "Fox", "avatar": "fox", "mine": True, "you": True}
    assert not any(
        "You" in (r["ending"] or {}).get("headline", "") for r in device().http.get(path).json()
    )
    for number in range(1, 12):
        point = host.http.get(f"{path}/{number}/review").json()["turning_point"]
        assert point is None or point["text"].startswith(("You ", "Bolt "))


def test_a_lone_player_goes_straight_on_to_a_solo_game_and_from_it_to_one_with_bots(device):
    host = device()
    code = host.create(bots=["odds"], rules={"rounds": 1})

    def choose(game, after):
        return host.http.put(f"/api/tables/{code}/game", json={"game": game, "after_game": after})

    assert "moved on" in choose("sort", 1).json()["error"]
    host.play()
    choose("sort", 1).raise_for_status()
    assert "moved on" in choose("sort", 1).json()["error"]
    assert host.settle().seats("name") == ["Fox"]
    host.play_on(lambda moves: moves[-1])  # The first moves would shuffle cards and never check.
    choose("quartets", 2).raise_for_status()
    assert (host.settle().room["game_number"], len(host.update["view"]["counts"])) == (3, 3)


def test_a_tables_deck_is_told_from_others_of_its_title(device, server):
    owner, guest = device(owner=True), device()

    def listed(who, key):
        who.create(decks=[key], lobby=True)
        return who.http.get(f"/api/decks/{who.room['decks'][0]}/listed").json()["key"]

    decks = [replace(deck_of(Legs=range(size)), name="Elements") for size in (4, 6, 8)]
    keys = ["elements", *map(owner.upload, decks[:2])]
    assert [listed(owner, key) for key in keys] == keys
    dropped = guest.upload(decks[2])
    assert listed(guest, dropped) == dropped
    # A guest at the owner's table learns nothing of the library.
    digest = owner.room["decks"][0]
    assert guest.http.get(f"/api/decks/{digest}/listed").json()["key"] == digest
    Library(server.home / "decks").overwrite(keys[-1], replace(decks[2], name="Edited since"))
    assert owner.http.get(f"/api/decks/{digest}/listed").json()["key"] == keys[-1]
