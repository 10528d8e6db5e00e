import json

import pytest

from tests.serving import Server
from tests.support import deck_of, run_trumps
from tests.tables.client import caller_among, caught_up, seat_everyone

ALL_TIES = deck_of(Speed=[5] * 12, Size=range(12))
CLASSIC = {"preset": "classic"}


def test_a_doubled_move_plays_one_trick_even_though_the_caller_keeps_the_call(device):
    players = [device(), device()]
    seat_everyone(players, decks=[players[0].upload(ALL_TIES)], rules=CLASSIC)
    caller = players[0]
    move = caller.move_fields()
    caller.do("play", id="first", **move)
    assert caller.prompt
    assert caller.ask("play", id="first", **move)["type"] == "done"
    assert caller.ask("play", id="second tap", **move)["stale"]
    caller.close()
    caller.connect(caller.code).do("play", id="first", **move)
    assert [each.update["view"]["tricks"] for each in caught_up(players)] == [1, 1]


def test_simultaneous_moves_all_count(device):
    players = [device() for _ in range(4)]
    seat_everyone(players, rules={"rounds": 5, "bidding": True})
    for seat, player in enumerate(players):
        player.tell("play", id="bid", **player.move_fields(lambda bids, seat=seat: bids[seat]))
    assert [player.answer_to("bid")["type"] for player in players] == ["update"] * 4
    assert caught_up(players)[0].update["view"]["bids"] == [0, 1, 2, 3]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"seat": 1}, "not your seat"),
        ({"seat": -1}, "no seat"),
        ({"move": {"call": "Wingspan"}}, "no category"),
        ({"move": {"type": "stop", "stop": "agreement"}}, "waits for a call"),
        ({"move": {"dance": 1}}, "A move must be"),
    ],
)
def test_a_bad_move_is_refused_and_changes_nothing(device, change, reason):
    host, guest = device(), device()
    seat_everyone([host, guest])
    before = host.update["sequence"]
    assert reason in host.ask("play", **host.move_fields() | change)["error"]
    assert host.play()["sequence"] == before + 1


@pytest.mark.parametrize("junk", ["", "[]", '{"type": "play"}', "[" * 5000, b"\xff\xfe"])
def test_junk_is_refused_and_the_socket_lives_on(device, junk):
    host = device()
    host.create(bots=["odds"])
    host.socket.send(junk)
    assert "not a command" in host.receive()["error"]
    assert host.play()["view"]["tricks"] == 1


def test_nothing_that_is_sent_depends_on_a_card_that_the_screen_cannot_see(device):
    """The same table, dealt again and again: those who hold the same card get the same bytes."""
    deck = device().upload(deck_of(Speed=range(4), Size=range(4)))
    by_card, rival_cards = {}, {}
    for _ in range(16):
        host, guest, screen = device(), device(), device()
        code = seat_everyone([host, guest], decks=[deck])
        screen.connect(code, "?watch")
        host.close()
        host.received.clear()
        host.connect(code)
        for name, each in (("host", host), ("screen", screen)):
            last = {message["type"]: message for message in map(json.loads, each.received)}
            for key in ("clock", "done"):
                last["update"].pop(key, None)
            last["room"]["code"] = ""
            known = (name, *each.update["view"]["cards"])
            by_card.setdefault(known, set()).add(json.dumps(last))
            rival_cards.setdefault(known, set()).add(guest.update["view"]["cards"][0])
        assert guest.token not in "".join(host.received + screen.received)
    assert all(len(messages) == 1 for messages in by_card.values())
    assert any(len(cards) > 1 for (name, *_), cards in rival_cards.items() if name == "host")


def test_a_whole_game_never_names_a_card_before_it_is_shown(device):
    players = [device() for _ in range(3)]
    code = seat_everyone(players, rules={"rounds": 6})
    screen = device().connect(code, "?watch")
    deck = screen.http.get(f"/api/decks/{screen.room['decks'][0]}").json()
    assert screen.http.get(f"/api/tables/{code}/games/1/record").status_code == 403
    while "ending" not in caught_up(players)[0].update:
        caller_among(players).play()
    for each in (*players, screen.settle()):
        shown = set()
        for message in map(json.loads, each.received):
            for event in message.get("events", ()):
                shown |= (
                    set(event["trick"]["cards"].values()) if event["type"] == "shown" else set()
                )
            words = " ".join(message.get("lines", ()))
            named = {i for i, card in enumerate(deck["cards"]) if card["name"] in words}
            assert named <= shown
            assert len(message.get("view", {}).get("cards", ())) <= (each is not screen)
        assert len(shown) > 3


def test_a_tv_on_a_players_own_device_shows_no_card_and_cannot_act(device):
    host = device()
    code = host.create(bots=["odds"])
    screen = device(token=host.token).connect(code, "?watch")
    assert (screen.update["view"]["cards"], screen.prompt) == ([], None)
    assert "only watches" in screen.ask("play", **host.move_fields())["error"]


def test_a_shared_device_shows_a_card_only_to_the_player_who_asks(device):
    shared = device()
    shared.create(people=[{}, {}], rules={"rounds": 3, "bidding": True})
    assert (shared.update["seat"], shared.update["view"]["cards"]) == (None, [])
    shared.do("look", seat=1)
    assert len(shared.update["view"]["cards"]) == 1
    assert shared.play()["view"]["cards"] == []
    assert "not your seat" in device().connect(shared.code).ask("look", seat=0)["error"]


def test_bots_wait_until_the_screen_has_shown_what_happened(device):
    host = device()
    host.create(bots=["odds"], rules={"first": 1})
    assert host.update["bots_waiting"]
    with pytest.raises(TimeoutError):
        host.receive(0.5)
    host.tell("seen", sequence=host.update["sequence"])
    assert host.receive()["view"]["tricks"] == 1


def test_a_dropped_player_returns_to_the_same_seat_pile_and_turn(device):
    host, guest = device(), device()
    code = seat_everyone([host, guest], rules={"first": 1})
    before = guest.update
    guest.socket.socket.shutdown(2)
    host.until(lambda: host.seats("away") == [False, True])
    guest.connect(code)
    assert [guest.update[key] for key in ("seat", "view", "prompt")] == [
        before[key] for key in ("seat", "view", "prompt")
    ]
    host.until(lambda: host.seats("away") == [False, False])


def test_a_player_can_come_back_while_the_dead_socket_still_looks_alive(device):
    host, guest = device(), device()
    code = seat_everyone([host, guest], rules={"first": 1})
    again = device(token=guest.token).connect(code)
    assert again.play()["view"]["tricks"] == 1


def test_the_others_go_on_with_a_stand_in_and_the_seat_is_handed_back(device):
    host, guest = device(), device()
    code = seat_everyone([host, guest], decks=[host.upload(ALL_TIES)], rules={"first": 1})
    guest.close()
    host.do("stand_in", seat=1, on=True)
    host.play_on(until=lambda: host.update["view"]["tricks"] >= 1)
    guest.connect(code).do("stand_in", seat=1, on=False)
    assert guest.seats("stand_in") == [False, False]
    assert guest.update["view"]["tricks"] >= 1


def test_a_pause_stops_moves_and_the_clock(device):
    host = device()
    host.create(bots=["odds"], rules={"minutes": 5})
    host.do("pause", paused=True)
    clock = host.update["clock"]
    assert "paused" in host.ask("play", **host.move_fields())["error"]
    with pytest.raises(TimeoutError):
        host.receive(0.3)
    host.do("pause", paused=False)
    assert (host.update["clock"], host.update["due"]) == (clock, {"clock": 300})


def test_a_stop_needs_everyone_and_is_in_the_record(device, tmp_path):
    host, guest, onlooker = device(), device(), device()
    code = seat_everyone([host, guest], rules={"pickup": "shuffled", "first": "random"})
    assert "Only the players" in onlooker.connect(code).ask("agree", motion="stop")["error"]
    host.do("agree", motion="stop")
    assert guest.settle().update["motions"][0]["in_favour"] == [0]
    assert guest.update["view"]["last_trick"] is None
    guest.do("agree", motion="stop")
    outcome = caller_among([host, guest]).play()["ending"]["outcome"]

    record = tmp_path / "record.json"
    record.write_bytes(guest.http.get(f"/api/tables/{code}/games/1/record").content)
    replayed = json.loads(run_trumps("replay", record, "--json").stdout)
    assert (replayed["winners"], replayed["scores"]) == (outcome["winners"], outcome["scores"])


def test_the_end_cannot_be_skipped_to_while_a_person_is_playing(device):
    host = device()
    host.create(bots=["odds"])
    assert "only bots" in host.ask("skip")["error"]


def test_skipping_stops_when_someone_takes_a_free_seat(device):
    host, newcomer = device(), device()
    endless = host.upload(deck_of(Speed=[1] * 2000))
    code = host.create(decks=[endless], bots=["random"])
    newcomer.connect(code)
    host.do("remove", seat=0)
    host.do("pause", paused=True)
    host.do("skip")
    newcomer.do("join")
    host.do("pause", paused=False)
    newcomer.settle()
    assert not newcomer.update.get("skipping")
    assert newcomer.play()["view"]["tricks"] == 1


def test_a_host_who_stays_away_is_replaced_until_they_return(device, home):
    with Server(home, TRUMPS_LIMIT_HOST_AWAY_SECONDS=1) as server:
        host, guest = device(server), device(server)
        seat_everyone([host, guest])
        host.close()
        guest.until(lambda: guest.room["hosting"])
        host.connect(host.code).until(lambda: host.room["hosting"])
