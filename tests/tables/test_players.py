"""A player is one person, whichever device or table they are at."""

import json
from urllib.parse import parse_qs

import pytest

from tests.serving import Server
from tests.tables.test_progress import introduce, pets
from tests.tables.test_seats import token_for


def known(device):
    return [(each["name"], each["avatar"]) for each in device.http.get("/api/players").json()]


def link_to(device, player):
    path = device.http.post(f"/api/players/{player}/link").json()["path"]
    return {"token": parse_qs(path.partition("#")[2])["player"][0]}


def file_of(device, player):
    return device.http.get(f"/api/players/{player}/file").raise_for_status().content


def earned(device, player):
    return json.loads(file_of(device, player))["earned"]


def rung(device, player, deck):
    wanted = {"player": player, "deck": deck, "rung": 0}
    return device.connect(device.http.post("/api/ladder", json=wanted).json()["code"])


def win_a_rung(device, player, deck):
    while True:
        rung(device, player, deck).play_on()
        device.close()
        if device.update["ending"]["outcome"]["winners"] == [0]:
            return


def together(host, guest, first, second):
    ids = introduce(host, first), introduce(guest, second)
    code = host.create(decks=[pets(host)], people=[{"player": ids[0]}], lobby=True)
    guest.connect(code).do("join", player=ids[1])
    host.do("start", after_game=0)
    host.until(lambda: host.update)
    return ids


@pytest.mark.parametrize("first", [{}, {"name": "mia", "avatar": "fox"}])
def test_a_newcomer_who_may_be_a_known_player_is_asked_and_nothing_changes(device, first):
    phone, mia = device(), {"name": "Mia", "avatar": "fox"}
    player = phone.http.post("/api/players", json=first).json()["id"]
    guess = phone.http.post("/api/players", json=mia).json()
    assert (guess["id"], guess["is_guess"]) == (player, True)
    assert known(phone) == [(first.get("name", ""), "fox")]
    phone.http.post("/api/players", json=mia | {"is_new": True})
    assert known(phone)[1] == (("Mia 2", "fox") if first else ("Mia", "panda"))


def test_a_nameless_player_stays_in_sight_when_another_moves_in_by_a_link(device):
    old, new = device(), device()
    new.http.post("/api/players", json={})
    mia = introduce(old, "Mia")
    assert new.http.delete(f"/api/players/{mia}").status_code == 403
    new.http.post("/api/players/claims", json=link_to(old, mia)).raise_for_status()
    assert "<bdi>Fox</bdi>" in new.http.get("/").text
    assert not new.http.post("/api/players", json={"name": "Tom"}).json()["is_guess"]
    assert old.http.delete(f"/api/players/{mia}?only_here=true").json()["players"] == []
    assert [name for name, _ in known(new)] == ["", "Mia", "Tom"]


def test_home_has_the_games_of_whoever_is_picked_and_anothers_hand_is_covered(device):
    tablet = device()
    ann = introduce(tablet, "Ann")
    code = rung(tablet, ann, "animals").code
    introduce(tablet, "Ben", "lion")
    assert f"t/{code}" not in tablet.http.get("/").text
    assert (tablet.connect(code).update["seat"], tablet.seats("you")) == (None, [False, False])
    tablet.do("look", seat=0)
    assert (tablet.update["seat"], tablet.seats("you")) == (0, [True, False])
    assert f"t/{code}" in tablet.http.get("/").text


def test_a_finished_game_calls_its_player_you_only_while_they_are_picked(device):
    tablet = device()
    rung(tablet, introduce(tablet, "Ann"), pets(tablet)).play_on()
    games = f"/api/tables/{tablet.code}/games"

    def called_you():
        [result] = tablet.http.get(games).json()
        replay = tablet.http.get(f"{games}/1/replay").json()
        return tablet.connect(tablet.code).seats("you")[0], result["seats"][0]["you"], replay["you"]

    assert called_you() == (True, True, 0)
    introduce(tablet, "Ben", "lion")
    assert called_you() == (False, False, None)


def test_a_finished_game_stays_with_its_player_whoever_has_their_name_now(device):
    host, guest, namesake = device(), device(), device()
    together(host, guest, "Dad", "Ann")
    host.play()
    host.do("to_lobby", after_game=1)
    guest.do("rename", seat=1, name="Annie", avatar="dragon")
    namesake.connect(host.code).do("join", player=introduce(namesake, "Ann"))

    def called_you(who):
        games = f"/api/tables/{host.code}/games"
        [result] = who.http.get(games).json()
        return result["seats"][1]["you"], who.http.get(f"{games}/1/replay").json()["you"]

    assert (called_you(guest), called_you(namesake)) == ((True, 1), (False, None))


def test_a_mark_and_the_hosts_rename_reach_the_league_and_a_borrowed_face_does_not(device):
    host, guest = device(), device()
    together(host, guest, "Dad", "dad")
    host.play()
    assert (host.seats("avatar"), known(guest)) == (["owl", "fox"], [("dad 2", "owl")])
    host.do("rename", seat=1, name="Grandad")
    host.settle()
    assert known(guest) == [("Grandad", "owl")]
    assert "Grandad" in host.http.get("/league").text


@pytest.mark.parametrize("asker", ["the old phone", "the owner", "a guest who hosts"])
def test_a_seats_link_brings_the_player_unless_a_stranger_made_it(device, asker):
    host, old, new = device(owner=asker == "the owner"), device(), device()
    _, mia = together(host, old, "Tom", "Mia")
    new.connect(host.code).do("claim", token=token_for(old if "old" in asker else host, 1))
    assert new.update["seat"] == 1
    host.settle().play()
    progress = new.http.get(f"/api/tables/{host.code}/progress").text
    is_lent = "guest" in asker
    assert known(new) == ([] if is_lent else [("Mia", "owl")])
    assert (mia in "".join([*new.received, progress])) != is_lent
    assert len(earned(old, mia)["games"]) == 1
    old.do("join", player=mia)
    assert (old.seats("mine"), new.settle().seats("mine")) == ([False, True], [False, False])


def test_a_device_cannot_seat_a_player_whom_it_does_not_know(device):
    host, guest, stranger = device(), device(), device()
    _, mia = together(host, guest, "Tom", "Mia")
    assert "does not know" in stranger.connect(host.code).ask("join", player=mia)["error"]


def test_home_counts_the_stars_of_every_deck_and_a_first_rung_has_hints(device):
    phone = device()
    mia, deck = introduce(phone, "Mia"), pets(phone)
    phone.create(decks=[deck], people=[{"player": mia}], bots=["odds"])
    phone.play_on()
    code = rung(phone, mia, deck).code
    assert phone.http.get(f"/api/tables/{code}/progress").json()["hints"]
    win_a_rung(phone, mia, deck)
    rung(phone, mia, "space")
    assert "<small>3 stars</small>" in phone.http.get("/").text


def test_the_owner_merges_a_split_player_and_an_old_file_does_not_split_them_again(
    device, home, database_url
):
    with Server(home, "--database", database_url) as server:
        owner, old, new = device(server, owner=True), device(server), device(server)
        first, second = together(old, new, "Mia", "Mia")
        merge = f"/api/players/{first}/merge"
        assert "each other" in owner.http.post(merge, json={"into": second}).json()["error"]
        old.play()
        win_a_rung(old, first, pets(old))
        before, saved = earned(old, first), file_of(old, first)
        assert old.http.post(merge, json={"into": second}).status_code == 403
        assert old.http.get("/api/players/everyone").status_code == 403
        owner.http.post(merge, json={"into": second}).raise_for_status()
        assert (new.settle().seats("bot"), new.seats("wins")) == (["odds", None], [0, 1])
        old.http.post("/api/players/files", content=saved).raise_for_status()
        [mia] = owner.http.get("/api/players/everyone").json()
        assert (mia["player"]["id"], mia["games"]) == (second, len(before["games"]))
        assert json.loads(file_of(old, second))["former_ids"] == [first]
        after = earned(old, second)
        assert after["games"] == [before["games"][0] | {"won": True}, *before["games"][1:]]
        assert list(after["cards"]["Pets"]) == ["Snail"]
        lost = device(server)
        assert "come-back" in lost.http.get("/").text
        lost.http.post("/api/players/claims", json=link_to(owner, second)).raise_for_status()
        assert known(lost) == known(new)


def test_a_phone_that_queued_as_someone_new_is_offered_its_seat_once_merged(device):
    owner, old, new = device(owner=True), device(), device()
    _, mia = together(owner, old, "Tom", "Mia 2")
    again = introduce(new, "Mia 2")
    new.connect(owner.code).do("join", player=again, queue=True)
    assert known(new) == [("Mia 3", "owl")]
    owner.http.post(f"/api/players/{again}/merge", json={"into": mia}).raise_for_status()
    assert new.settle().seats("player") == ["", mia]
    owner.http.post(f"/api/players/{mia}/here").raise_for_status()
    assert owner.settle().seats("mine") == [True, True]


@pytest.mark.parametrize(("name", "waiting"), [("mia", []), ("Gran", ["Gran"])])
def test_a_seats_link_ends_its_own_players_wait_and_nobody_elses(device, name, waiting):
    owner, old, new = device(owner=True), device(), device()
    together(owner, old, "Tom", "Mia")
    player = introduce(new, name)
    new.connect(owner.code).do("join", player=player, queue=True)
    new.do("claim", token=token_for(owner, 1))
    assert new.settle().seats("mine") == [False, True]
    assert [each["name"] for each in new.room["queue"]] == waiting


def test_a_file_carries_a_player_to_another_server_and_back_and_counts_once(device, home):
    phone = device()
    mia = introduce(phone, "Mia")
    win_a_rung(phone, mia, pets(phone))
    saved = file_of(phone, mia)
    with Server(home) as server:
        away = device(server)
        for data in (saved, b"\xef\xbb\xbf" + saved):
            away.http.post("/api/players/files", content=data).raise_for_status()
        assert file_of(away, mia) == saved
        win_a_rung(away, mia, pets(away))
        phone.http.post("/api/players/files", content=file_of(away, mia)).raise_for_status()
        assert earned(phone, mia) == earned(away, mia)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"Name,Speed", "That is not a player's file. “Save to a file” makes one."),
        (b'{"trumps_player": 2}', "newer version"),
        (b'{"trumps_player": 1, "id": "x"}', "file is damaged"),
        (b'{"trumps_player": 1, "i', "file is damaged"),
        (b" " * 5_000_001, "5 MB"),
    ],
    ids=["a deck", "newer", "damaged", "cut short", "large"],
)
def test_a_bad_file_is_refused_with_its_cause(device, data, cause):
    phone = device()
    assert cause in phone.http.post("/api/players/files", content=data).json()["error"]
    assert known(phone) == []
