import json

from tests.serving import Server
from tests.tables.client import seat_everyone


def reactions(device):
    messages = map(json.loads, device.received)
    return [(each["seat"], each["feeling"]) for each in messages if each["type"] == "reaction"]


def test_anyone_may_react_a_little_and_nobody_may_chat(device):
    host, guest, watcher = device(), device(), device()
    watcher.connect(seat_everyone([host, guest]), "?watch")
    sequence = host.settle().update["sequence"]
    for _ in range(6):
        guest.do("react", feeling="laugh")
    watcher.do("react", feeling="clap")
    guest.tell("react", feeling="You smell")
    guest.until(lambda: '"refused"' in guest.received[-1])
    assert reactions(host.settle()) == [(1, "laugh")] * 3 + [(None, "clap")]
    assert host.update["sequence"] == sequence


def test_reactions_and_a_tvs_sound_cross_between_servers(device, postgres, tmp_path):
    database = "--database", postgres.new_database()
    with Server(tmp_path / "a", *database) as one, Server(tmp_path / "b", *database) as other:
        host, tv = device(one), device(other)
        tv.connect(host.create(bots=["odds"]), "?watch")
        assert not host.room["speaker"]
        tv.do("speaker", on=True)
        host.until(lambda: host.room["speaker"])
        host.do("react", feeling="wow")
        tv.until(lambda: reactions(tv))
        tv.close()
        host.until(lambda: not host.room["speaker"])
        assert reactions(host) == reactions(tv) == [(0, "wow")]
