"""A table at which every command is sent, and every message comes back."""

import json

from tests.release.surveys.asking import spoilings
from tests.release.surveys.shapes import Keys
from tests.tables.client import Device

SURVEYED_WITH_THE_GAMES = ("view", "events", "moves", "options")
FAULTY_BOT = """
import trumps

class Faulty(trumps.TrumpsBot):
    def call(self, view, calls):
        raise ValueError
"""


def survey(server):
    found = Keys()
    host, guest, screen = Device(server), Device(server), Device(server)

    def send(device, kind, **fields):
        names = found.setdefault(f"command {kind}", {})
        for key, spoilt in spoilings(fields):
            device.tell(kind, id="spoilt", **spoilt)
            if _is_refused(device):
                names[key] = "read"
        if device.ask(kind, **fields)["type"] != "refused":
            names["(obeyed)"] = ""

    code = host.create(lobby=True, decks=["animals"])
    guest.connect(code)
    send(guest, "join", avatar="owl", name="Owl")
    send(host, "add_bot", bot="odds")
    send(host, "arrange", order=[0, 2, 1])
    send(host, "remove", seat=1)
    send(host, "set_rules", rules={"minutes": 60, "rounds": 12})
    send(host, "set_timer", seconds=3600)
    send(host, "allow_coach", seat=0, on=True)
    send(host, "start", after_game=0)
    host.until(lambda: host.update)
    send(host, "look", seat=0)
    send(host, "agree", motion=host.update["motions"][0]["key"], agreed=True)
    send(host, "pause", paused=False)
    send(host, "seen", sequence=host.update["sequence"])
    send(host, "ping")
    move = host.move_fields()
    send(host, "play", **move)
    host.ask("play", **move)

    screen.token = host.token
    screen.connect(code, "?watch")
    found["socket"] = {"?watch": "read"} if screen.update["seat"] is None else {}

    send(guest, "leave")
    send(host, "stand_in", seat=0, on=True)
    host.do("remove", seat=0)
    send(host, "skip")
    host.until(lambda: "ending" in host.update)
    send(host, "to_lobby", after_game=1)

    watched = Device(server)
    watched.create(people=[], bots=["own-faulty", "odds"], rules={"rounds": 1})
    watched.play_on()
    for device in (host, guest, screen, watched):
        for message in map(json.loads, device.received):
            found.note(f"message {message['type']}", message, skip=SURVEYED_WITH_THE_GAMES)
        device.close()
    return found


def _is_refused(device):
    """Commands are answered in order, so a refusal comes before the answer to a later ping."""
    start = len(device.received)
    device.settle()
    return any(json.loads(text)["type"] == "refused" for text in device.received[start:])
