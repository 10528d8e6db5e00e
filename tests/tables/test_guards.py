import base64
import socket

import msgspec
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.serving import Server, free_port
from tests.support import deck_of
from tests.tables.client import seat_everyone
from trumps.core.deck import Card, Category, Deck

DECK = deck_of(Speed=range(8))
NEW_TABLE = {"game": "trumps", "bots": ["odds"]}


def from_afar(number):
    """The header that a reverse proxy on this computer adds. These addresses are never dialled."""
    return {"x_forwarded_for": f"192.0.2.{number}"}


def close_of(opened):
    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        while True:
            opened.recv(30)
    return closed.value.rcvd


def test_only_the_owner_reads_or_changes_the_library(device, server):
    owner, local, guest = device(owner=True), device(), device(**from_afar(1))
    name = owner.upload(msgspec.structs.replace(DECK, name="Class 4 secrets"))
    assert name in owner.http.get("/api/decks").text
    for other in (local, guest):
        other.http.get("/", params={"key": "a guess"})
        assert "secrets" not in other.http.get("/api/decks").text
        assert other.http.get(f"/api/decks/{name}").status_code == 403
        assert other.http.post("/api/tables", json=NEW_TABLE | {"decks": [name]}).status_code == 403
        assert other.http.put("/api/settings", json={"guests_may_start": True}).status_code == 403
        assert other.http.post("/api/network").status_code == 403
    kept = sorted((server.home / "decks").iterdir())
    local.upload(DECK)
    assert sorted((server.home / "decks").iterdir()) == kept

    guest.connect(owner.create(decks=[name], lobby=True))
    assert guest.http.get(f"/api/decks/{guest.room['decks'][0]}").json()["size"] == 8


def test_the_owner_decides_whether_guests_may_start_tables(device):
    owner, guest = device(owner=True), device(**from_afar(2))
    for allowed, status in ((True, 201), (False, 403)):
        owner.http.put("/api/settings", json={"guests_may_start": allowed}).raise_for_status()
        assert guest.http.post("/api/tables", json=NEW_TABLE).status_code == status
        upload = guest.http.post("/api/decks?filename=a.csv", content="Name,Age\nA,1\nB,2")
        assert upload.status_code == status


@pytest.mark.parametrize("name", ["../tables", "/etc/hostname", "animals/../animals"])
def test_a_deck_is_never_a_path(device, name):
    response = device(owner=True).http.post("/api/tables", json=NEW_TABLE | {"decks": [name]})
    assert "There is no deck" in response.json()["error"]


def test_guessing_codes_is_limited_but_players_still_get_in(device):
    player, guesser = device(**from_afar(3)), device(**from_afar(3))
    code = device().create(lobby=True)
    player.connect(code).do("join")
    statuses = [guesser.http.get("/t/AAAAA").status_code for _ in range(12)]
    assert statuses[:10] == [404] * 10
    assert statuses[-1] == 429
    assert guesser.http.get(f"/t/{code}").status_code == 429
    assert "too many wrong codes" in close_of(guesser.open_socket(code)).reason
    assert player.http.get(f"/t/{code}").status_code == 200
    assert device(**from_afar(4)).http.get(f"/t/{code}").status_code == 200


def test_other_sites_and_other_names_are_refused(device, server):
    code = device().create(lobby=True)
    assert device(host="cards.invalid").http.get("/").status_code == 403
    assert device(host=f"localhost:{server.port}").http.get("/").status_code == 200
    for origin in ("http://cards.invalid", "null", f"http://127.0.0.1:{server.port + 1}"):
        stranger = device(origin=origin)
        assert stranger.http.post("/api/tables", json=NEW_TABLE).status_code == 403
        with pytest.raises(InvalidStatus):
            stranger.open_socket(code)
    assert device(origin=server.url).connect(code).room["code"] == code


def test_names_and_deck_text_stay_text_under_a_strict_policy(device):
    host, markup = device(), "<img src=x>"
    picture = b'<svg xmlns="http://www.w3.org/2000/svg"><circle r="1"/></svg>'
    cards = tuple(Card(markup, {"Age": age}, picture="a.svg") for age in (1, 2))
    deck = Deck(
        name=markup, categories=(Category("Age"),), cards=cards, pictures={"a.svg": picture}
    )
    host.create(decks=[host.upload(deck)], people=[{"name": f'">{markup}'}], bots=["odds"])
    page = host.http.get("/")
    assert markup not in page.text
    assert "&lt;img src=x&gt;" in page.text
    assert "default-src 'none'; script-src 'self'" in page.headers["content-security-policy"]
    assert "unsafe" not in page.headers["content-security-policy"]
    assert "HttpOnly" in page.headers["set-cookie"]
    served = host.http.get(f"/api/decks/{host.room['decks'][0]}/pictures/0")
    assert served.content == picture
    assert "sandbox" in served.headers["content-security-policy"]


def test_large_messages_and_bodies_are_refused(device):
    host = device()
    host.create(lobby=True)
    host.tell("join", name="x" * 20_000)
    assert close_of(host.socket).code == 1009
    assert host.http.post("/api/tables", content=b" " * 200_000).status_code == 413
    assert host.http.post("/api/tables", content=iter([b" " * 60_000] * 2)).status_code == 413


def test_each_stated_limit_gives_a_clear_refusal(device, home):
    limits = {"TABLES": 2, "SOCKETS": 4, "SOCKETS_PER_TABLE": 2, "MESSAGES_PER_SECOND": 2}
    with Server(home, **{f"TRUMPS_LIMIT_{key}": n for key, n in limits.items()}) as server:
        host = device(server)
        code = host.create(lobby=True)
        for _ in range(2):
            device(server).connect(code)
        assert "limit of 2 screens" in close_of(device(server).open_socket(code)).reason
        device(server).create(lobby=True)
        assert "limit of 4 screens" in close_of(host.open_socket(code)).reason
        assert "limit of 2 tables" in host.http.post("/api/tables", json=NEW_TABLE).json()["error"]
        host.socket.socket.sendall(b"\x81\x80\0\0\0\0" * 40)
        assert "limit is 2 a second" in close_of(host.socket).reason


def test_a_screen_that_reads_nothing_does_not_hold_up_its_table(device, server):
    players = [device(), device()]
    # Long words fill the silent screen's buffers within a few hundred tricks.
    words = {f"{letter * 2000}": [1] * 2000 for letter in "AB"}
    code = seat_everyone(players, decks=[players[0].upload(deck_of(**words))])
    with socket.socket() as silent:
        silent.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        silent.connect(("127.0.0.1", server.port))
        silent.sendall(
            f"GET /api/tables/{code}/socket HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
            f"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {base64.b64encode(bytes(16)).decode()}\r\n\r\n".encode()
        )
        assert silent.recv(12) == b"HTTP/1.1 101"
        for _ in range(500):
            players[0].play()
    players[1].until(lambda: players[1].update["view"]["tricks"] == 500)


def test_behind_a_proxy_the_public_address_is_the_one_given_out(device, home):
    public = "https://cards.invalid"
    with Server(home, "--public-url", f"{public}/", port=free_port()) as server:
        assert server.owner_url.startswith(public)
        server.url = f"http://127.0.0.1:{server.port}"
        proxied = {"origin": public, "x_forwarded_proto": "https", **from_afar(5)}
        assert device(server).http.post("/api/tables", json=NEW_TABLE).status_code == 403
        page = device(server, **proxied).http.get("/")
        assert "Secure" in page.headers["set-cookie"]
        assert "trumps printed" not in page.text
        code = device(server, owner=True).create(lobby=True)
        guest = device(server, **proxied).connect(code)
        invitation = guest.http.get(f"/api/tables/{code}/invitation", headers={"host": public[8:]})
        assert invitation.json()["links"] == [f"{public}/t/{code}"]
