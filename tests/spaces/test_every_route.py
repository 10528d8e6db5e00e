"""Every route is tried on one space by the people of another. A new route must be listed here."""

import re
from contextlib import closing, suppress
from types import SimpleNamespace

import pytest
from fastapi import routing
from starlette.routing import Mount
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from tests.serving import Server
from tests.spaces.furniture import contents, furnish, introduce
from tests.support import ROOT
from tests.tables.client import PATIENCE, Device, add_space
from trumps.store.database import Database
from trumps.tables.limits import Limits
from trumps.web.server.app import create_app
from trumps.web.shared.network import Network
from trumps.web.shared.open_spaces import OpenSpaces
from trumps.web.shared.site import Commons

SERVER_OWNER = """
    POST /api/network  GET /spaces  GET /spaces/new  POST /api/spaces  PUT /api/spaces/invitation
    DELETE /api/spaces/{space}
"""
KEEPER = """
    GET /space  GET /space.zip  POST /api/space/link  PUT /api/space  DELETE /api/space
    DELETE /api/key
    PUT /api/settings  GET /api/library  POST /api/library  DELETE /api/library/{name}
    POST /api/library/deleted/{ticket}  DELETE /api/library/deleted/{ticket}
    GET /api/library/{name}/export/{kind}
    GET /classes  POST /api/classes  GET /api/tasks  POST /api/tasks  GET /classes/{code}
    GET /classes/{code}/board  GET /classes/{code}/slips  GET /classes/{code}/task.json
    GET /classes/{code}/results.xlsx  GET /classes/{code}/worksheets.pdf
    DELETE /api/classes/{code}  GET /api/classes/{code}/decks  GET /api/classes/{code}/invitation
    GET /api/players/everyone  POST /api/players/{player}/merge  POST /api/players/{player}/here
    GET /decks/{name}/edit  POST /api/drafts/{name}  WS /api/drafts/{name}/socket
    GET /api/drafts/{name}/one-unit  GET /api/drafts/{name}/source  POST /api/drafts/{name}/forecast
    POST /api/drafts/{name}/merge  GET /api/drafts/{name}/look  POST /api/drafts/{name}/look
    POST /api/drafts/{name}/look/files  POST /api/drafts/{name}/look-up
    POST /api/drafts/{name}/look-up/picture  GET /api/drafts/{name}/pictures/{key}
    POST /api/drafts/{name}/pictures  POST /api/drafts/{name}/downloads
    POST /api/drafts/{name}/matches  POST /api/decks/{name}/check  POST /api/decks/{name}/balance
    POST /api/decks/{name}/balanced  POST /api/decks/{name}/report
"""
WITH_THE_CODE = """
    GET /join  GET /t/{code}  GET /tv/{code}  WS /api/tables/{code}/socket
    GET /api/tables/{code}/invitation  GET /api/tables/{code}/progress  GET /api/tables/{code}/games
    GET /api/tables/{code}/games/{number}/review  GET /api/tables/{code}/games/{number}/record
    GET /api/tables/{code}/games/{number}/replay
    GET /api/tables/{code}/games/{number}/replay/frames
    GET /c/{code}  GET /api/classes/{code}  WS /api/classes/{code}/socket
    DELETE /api/classes/{code}/places
"""
NOT_THEIRS = """
    PUT /api/tables/{code}/game  GET /api/tables/{code}/seats/{seat}/advice
    POST /api/tables/{code}/seats/{seat}/handover  POST /api/classes/{code}
    PUT /api/classes/{code}/pupils/{pupil}/picture
    DELETE /api/classes/{code}/pupils/{pupil}/picture
    GET /api/classes/{code}/pictures/{name}  GET /api/classes/{code}/quizzes/{quiz}/pictures/{card}
    GET /api/players/{player}/file  PUT /api/players/{player}  DELETE /api/players/{player}
    POST /api/players/{player}/pick  POST /api/players/{player}/link  POST /api/players/claims
    GET /api/decks/{name}  GET /api/decks/{name}/listed  GET /api/decks/{name}/pictures/{card}
    GET /api/decks/{name}/look/{number}  POST /api/decks/{name}/length  GET /decks/{name}/print
    GET /decks/{name}/print.pdf  GET /decks/{name}/worksheets.pdf  GET /api/decks/{name}/print
    GET /api/decks/{name}/print/pages/{number}  GET /api/decks/{name}/print/images
    GET /api/records/{key}  GET /api/records/{key}/frames  GET /projector/quiz  POST /api/tables
    POST /api/ladder
"""
ANYONE = """
    GET /  GET /healthz  GET /languages/{tag}.js  PUT /api/language  GET /api/network
    GET /api/players  POST /api/players  POST /api/players/files  GET /players  GET /ladder
    GET /album  GET /league  POST /api/setups  GET /api/games  GET /new/{name}  GET /projector
    GET /replay  POST /api/records  GET /api/stock/{name}  GET /api/decks  POST /api/decks
    POST /api/decks/preview  POST /api/decks/archive
"""
KINDS = {
    route: kind
    for kind in (SERVER_OWNER, KEEPER, WITH_THE_CODE, NOT_THEIRS, ANYONE)
    for route in re.findall(r"(\w+) (/\S*)", kind)
}
UNDO_THEIR_OWN = {("DELETE", "/api/space"), ("POST", "/api/space/link"), ("DELETE", "/api/key")}


def test_every_route_of_the_app_is_listed():
    with closing(Database()) as database:
        commons = Commons(database, Network("127.0.0.1", 0, None), Limits(), None)
        app = create_app(OpenSpaces(commons, database))
    every = getattr(routing, "iter_route_contexts", iter)  # An older FastAPI has a flat list.
    found = {
        (method, each.path or each.route.path)
        for each in every([route for route in app.routes if not isinstance(route, Mount)])
        for method in getattr(each, "methods", None) or ["WS"]
    }
    assert found == set(KINDS)


def test_only_the_site_makes_stores_and_only_the_spaces_pages_reach_the_list():
    web = ROOT / "src" / "trumps" / "web"
    reaching = re.compile(r"\b(Library|Database|SqlStorage|Site)\(|\.owners\b|open_spaces import")
    assert {
        file.relative_to(web).as_posix()
        for file in web.rglob("*.py")
        if reaching.search(file.read_text("utf-8")) and file.parent.name not in ("server", "spaces")
    } == {"shared/site.py", "shared/open_spaces.py", "replay/server_routes.py"}


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("home"), TRUMPS_LIMIT_WRONG_CODES_PER_MINUTE=999) as server:
        ours = furnish(add_space(server, "Ours"), "ours")
        introduce(ours.keeper, "Privateours")
        ours.keeper.http.put("/api/settings", json={"guests_may_start": True})
        record = ours.keeper.http.get(f"/api/tables/{ours.table}/games/1/record").content
        ours.record = ours.keeper.http.post("/api/records?filename=r.json", content=record).json()
        assert ours.keeper.http.get(f"/api/records/{ours.record['key']}").is_success
        ours.picture = ours.keeper.view()["pupils"][0]["work"]["picture"]
        theirs = furnish(add_space(server, "Theirs"), "theirs", "blue")
        theirs.keeper.http.put("/api/settings", json={"guests_may_start": True})
        for name in ("hidden", "pets"):
            theirs.keeper.http.delete(f"/api/library/{name}")
        yield SimpleNamespace(server=server, ours=ours, theirs=theirs)


def ask(device, method, path, ours, prefix, deck, screen="pupil"):
    """With our names for everything. A socket's first message is its answer."""
    code = ours.keeper.class_code if re.match("/(api/)?c(lasses)?/", path) else ours.table
    names = {"code": code, "space": ours.space.id, "ticket": ours.ticket, "player": ours.player}
    names |= {"name": ours.picture if "/classes/" in path else deck, "pupil": ours.pupil.id}
    names |= {"key": ours.record["key"] if not prefix else "0" * 64, "kind": "json", "tag": "de"}
    address = prefix + path.format(**names, seat=1, number=1, card=0, quiz="0")
    address += f"?code={code}&deck={deck}&filename=a.csv&use=logo&category=a&on=true&id=a"
    address += f"&screen={screen}"
    if method == "WS":
        url, headers = f"ws{device.server.url[4:]}{address}", device.socket_headers()
        with (
            suppress(WebSocketException),
            connect(url, additional_headers=headers, proxy=None) as s,
        ):
            return 200, s.recv(PATIENCE)
        return 403, ""
    bodies = {
        "/api/spaces": {"name": "Mine"},
        "/api/classes/{code}": {"type": "clear_roll"},
        "/api/tables": {"game": "trumps", "decks": [deck], "bots": ["odds"]},
        "/api/tables/{code}/game": {"game": "maze"},
        "/api/ladder": {"deck": deck},
        "/api/players/{player}/merge": {"into": ours.player},
        "/api/players": {"name": "Stranger"},
        "/api/players/claims": {"token": "a"},
        "/api/library": {"copy": deck},
        "/api/settings": {"guests_may_start": True},
    }
    answer = device.http.request(method, address, json=bodies.get(path, {}))
    return answer.status_code, answer.text


@pytest.mark.parametrize("who", ["keeper", "pupil", "guest", "the server's owner"])
def test_nobody_from_elsewhere_sees_or_changes_anything(school, who):
    ours, is_owner = school.ours, who == "the server's owner"
    person = getattr(school.theirs, who, None) or Device(school.server, owner=True)
    before, cookies = contents(ours.keeper, ours.keeper.class_code), dict(person.http.cookies)
    assert "Privateours" in before
    # In their own space they know even our deck's digest. In ours they are one more guest.
    for prefix, deck in (("", ours.digest), (f"/s/{ours.space.id}", ours.hidden)):
        for (method, path), kind in KINDS.items():
            if (is_owner and kind is SERVER_OWNER) or (
                not prefix and (method, path) in UNDO_THEIR_OWN
            ):
                continue
            person.http.cookies = cookies
            status, text = ask(person, method, path, ours, prefix, deck)
            about = method, prefix, path, status, text[:200]
            assert status < 500, about
            assert "Privateours" not in text, about
            assert kind is WITH_THE_CODE or "Openours" not in text, about
            if kind is WITH_THE_CODE:
                assert status < 400, about
            elif kind is SERVER_OWNER or (kind is KEEPER and (prefix or "{code}" in path)):
                assert status == 403, about
            elif kind is NOT_THEIRS:
                assert status >= 400, about
        for method, path in (("GET", "/api/classes/{code}"), ("WS", "/api/classes/{code}/socket")):
            assert ask(person, method, path, ours, prefix, deck, "teacher")[0] == 403
    assert contents(ours.keeper, ours.keeper.class_code) == before


def test_those_requests_do_reach_things_for_their_own_keeper(school):
    ours = school.ours
    for method, path in [
        ("GET", "/api/library/{name}/export/{kind}"),
        ("GET", "/api/decks/{name}"),
        ("GET", "/api/players/everyone"),
    ]:
        assert "Privateours" in ask(ours.keeper, method, path, ours, "", ours.hidden)[1]
    for path in ("/api/classes/{code}/pictures/{name}", "/api/records/{key}", "/api/decks/{name}"):
        assert ask(ours.keeper, "GET", path, ours, "", ours.digest)[0] == 200


def test_a_refusal_does_not_tell_whether_a_code_is_in_use(school):
    keeper, codes = school.theirs.keeper, (school.ours.keeper.class_code, "BBBBBB")
    for path in ("/classes/{}", "/api/classes/{}?screen=teacher"):
        used, unused = (keeper.http.get(path.format(code)) for code in codes)
        assert (used.status_code, used.text) == (403, unused.text)
