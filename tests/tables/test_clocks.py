"""A clock runs only for a player who can see what they are asked."""

import time

import pytest

from tests.serving import Server
from tests.support import deck_of
from tests.tables.client import seat_everyone
from trumps.tables.clocks import MOST_MISSED

SAME_LEGS = deck_of(Legs=[4] * 18, Size=range(18))


def hears_nothing(device, seconds):
    with pytest.raises(TimeoutError):
        device.settle().receive(seconds)


def has_seen(device):
    device.do("seen", sequence=device.settle().update["sequence"])


def watches_until(device, condition):
    while not condition():
        device.tell("seen", sequence=device.update["sequence"])
        device.receive()


def call_legs(moves):
    return next(move for move in moves if move["call"] == "Legs")


def test_the_time_for_a_quiz_starts_when_the_last_player_sees_it(device):
    host, guest, third = device(), device(), device()
    deck = host.upload(SAME_LEGS)
    seat_everyone([host, guest, third], decks=[deck], rules={"crowd": "quiz"})
    host.play(call_legs)
    has_seen(host)
    has_seen(third)
    assert host.update["view"]["phase"] == "quiz"
    time.sleep(1)
    assert "due" not in host.settle().update
    has_seen(guest)
    host.until(lambda: "due" in host.update)
    (due,) = host.update["due"].values()
    assert 1 <= due - 25 <= host.update["clock"] + 0.01


def test_a_shared_devices_timer_waits_for_the_child_who_has_not_been_handed_it(device):
    shared = device()
    shared.create("sinking-ships", people=[{"name": "Ann"}, {"name": "Ben"}])
    shared.do("set_timer", seconds=1)
    has_seen(shared)
    hears_nothing(shared, 1.3)
    assert "turn_due" not in shared.update
    shared.do("look", seat=0)
    shared.until(lambda: any(shared.seats("missed")))
    assert (shared.seats("missed"), shared.seats("stand_in")) == ([1, 0], [False, False])


def test_a_timeout_costs_one_move_and_only_several_in_a_row_bring_a_stand_in(device):
    host, guest = device(), device()
    deck = host.upload(deck_of(Speed=[5] * 40))
    seat_everyone([host, guest], decks=[deck], rules={"first": 1})
    host.do("set_timer", seconds=1)
    watches_until(guest, lambda: guest.update["view"]["tricks"] == 1)
    host.do("set_timer", seconds=None)
    assert (guest.settle().seats("missed"), guest.seats("stand_in")) == ([0, 1], [False, False])
    guest.play()
    assert guest.seats("missed") == [0, 0]
    host.do("set_timer", seconds=1)
    watches_until(guest, lambda: guest.seats("stand_in")[1])
    assert guest.settle().update["view"]["tricks"] == 2 + MOST_MISSED


def test_a_race_has_no_turn_timer_and_no_player_who_cannot_draw(device):
    host, guest = device(), device()
    code = host.create("maze", people=[{"name": "Zoe"}, {"name": "Ben"}], lobby=True)
    guest.connect(code).do("join")
    host.do("set_timer", seconds=15)
    assert "Zoe and Ben share one" in host.ask("start", after_game=0)["error"]
    host.do("remove", seat=1)
    host.do("start", after_game=0)
    assert not {"unseen", "turn_due"} & host.settle().update.keys()
    assert host.room["turn_seconds"] == 15


def test_the_timer_waits_for_a_player_who_is_away_until_the_host_lets_a_bot_play(device):
    host, guest = device(), device()
    seat_everyone([host, guest], rules={"first": 1})
    guest.close()
    host.until(lambda: host.seats("away")[1])
    host.do("set_timer", seconds=1)
    has_seen(host)
    hears_nothing(host, 1.3)
    assert (host.update["unseen"], host.seats("missed")) == ([1], [0, 0])
    host.do("stand_in", seat=1, on=True)
    watches_until(host, lambda: host.update["view"]["tricks"])


def test_the_timer_stops_when_a_phone_dies_in_its_turn(device):
    host, guest = device(), device()
    seat_everyone([host, guest], rules={"first": 1})
    host.do("set_timer", seconds=600)
    has_seen(guest)
    host.until(lambda: "turn_due" in host.update)
    guest.close()
    host.until(lambda: "turn_due" not in host.update)
    assert host.update["unseen"] == [1]


def test_a_shared_devices_timer_stops_when_a_reload_brings_the_cover_back(device):
    shared, other = device(), device()
    code = shared.create(people=[{"name": "Ann"}, {"name": "Ben"}], lobby=True)
    other.connect(code).do("join")
    shared.do("set_timer", seconds=600)
    shared.do("start", after_game=0)
    shared.do("look", seat=0)
    has_seen(shared)
    other.until(lambda: other.update and "turn_due" in other.update)
    shared.close()
    other.until(lambda: "turn_due" not in other.update)
    has_seen(shared.connect(code))
    assert (shared.update["seat"], other.settle().update["unseen"]) == (None, [0])


@pytest.mark.parametrize("stop", ["kill", "terminate"])
def test_a_restart_does_not_set_the_mazes_clock_back(device, home, stop):
    with Server(home) as server:
        host = device(server)
        code = host.create("maze")
        hears_nothing(host, 2.6)
        getattr(server.process, stop)()
        server.process.communicate()
        server.start()
        assert host.connect(code).update["clock"] >= {"kill": 0.9, "terminate": 2.6}[stop]


def test_the_mazes_clock_is_kept_when_its_player_leaves(device, home):
    with Server(home, TRUMPS_LIMIT_IDLE_SECONDS=1) as server:
        host = device(server)
        code = host.create("maze")
        hears_nothing(host, 0.7)
        host.close()
        time.sleep(2)
        assert host.connect(code).update["clock"] >= 0.7
