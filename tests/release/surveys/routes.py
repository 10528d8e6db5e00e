"""A visit to every route, on the library and the database of the first release."""

import json

from tests.release.releases import FIRST, kept
from tests.release.samples.library import SPREADSHEET, picture
from tests.release.samples.tables import token_for
from tests.release.surveys.asking import Asker
from tests.release.surveys.commands import LOPSIDED
from tests.tables.client import Device

GAME_DATA = ("view", "events", "moves", "values", "default")
"""What these hold is in the survey of the games."""
PRINT_CHOICES = {
    "paper": "letter",
    "orientation": "landscape",
    "size": "poker",
    "cut_marks": False,
    "bleed": 1,
    "ruler": False,
    "backs": "short-edge",
    "offset_x": 1,
    "offset_y": 1,
    "theme": "safari",
    "low_ink": True,
    "cards": 0,
    "extras": True,
    "special": "none",
    "sets": 2,
    "first_set": 3,
    "blanks": 1,
    "rules_card": True,
    "penalty_cards": True,
    "grids": "maze",
    "seed": 4,
}


def survey(server):
    ask = Asker(Device(server, owner=True, token=token_for("coached")).http)
    for visit in (_tables, _pages, _decks, _drafts, _library, _lab):
        visit(ask)
    # As a guest, who is refused: the owner would open the server to the network.
    ask.http = Device(server).http
    ask("POST /api/network")
    ask("GET /", query={"key": server.key})
    return ask.found


def _tables(ask):
    ask("GET /api/games", skip=GAME_DATA, by_name=["choices"])
    person = {"avatar": "owl", "name": "Owl", "coach": True}
    game = {"game": "trumps", "decks": ["animals"]}
    table = game | {"rules": {"rounds": 3}, "people": [person], "bots": ["odds"], "lobby": True}
    ask("POST /api/setups", table)
    ask("POST /api/setups", {"game": "trumps"})
    ask.places["code"] = ask("POST /api/tables", table)["code"]
    ask("PUT /api/tables/{code}/game", game)
    ask("GET /api/tables/{code}/invitation")
    ask("PUT /api/settings", {"guests_may_start": False})

    ask.places |= {"code": kept(FIRST, "tables")["coached"]["code"], "number": 1, "seat": 0}
    ask("GET /api/tables/{code}/seats/{seat}/advice")
    ask("GET /api/tables/{code}/games/{number}/review", query={"seat": 0})
    record = ask("GET /api/tables/{code}/games/{number}/record", skip=["rules"])
    frames = {"skip": [*GAME_DATA, "game", "options"]}
    ask("GET /api/tables/{code}/games/{number}/frames", query={"seat": 1}, **frames)
    query = {"filename": "game.json", "seat": 1}
    ask("POST /api/replays", query=query, content=json.dumps(record), **frames)


def _pages(ask):
    ask.places |= {"game": "trumps", "deck": "pets"}
    for path in ("/", "/healthz", "/new/{game}", "/t/{code}", "/replay", "/decks/{deck}/print"):
        ask(f"GET {path}")
    ask("GET /join", query={"code": ask.places["code"]})


def _decks(ask):
    ask.places |= {"deck": "pets", "card": 0, "number": 1}
    ask("GET /api/decks")
    ask("GET /api/decks/{deck}")
    ask("GET /api/decks/{deck}/pictures/{card}")
    query = {"filename": "trees.csv", "corrections": "{}"}
    unclear = "Name,Height,Size\nOak,30 m,Big\nYew,,Small\nAsh,25 m,3\nElm,lots,4\nFir,9 m,5\n"
    ask("POST /api/decks/preview", query=query, content=unclear)
    ask("POST /api/decks/preview", query=query, content="Name,Size\nOak,Zib\nYew,Zob\n")
    ask("POST /api/decks", query=query, content=unclear)
    # Card 0's name would bring a warning on a computer that has no Chinese font.
    ask("GET /api/decks/{deck}/print", query=PRINT_CHOICES | {"cards": 2})
    ask("GET /api/decks/{deck}/print/pages/{number}", query=PRINT_CHOICES)
    ask("GET /decks/{deck}/print.pdf", query=PRINT_CHOICES)


def _drafts(ask):
    stored = kept(FIRST, "library")["trees"]
    ask.places["deck"] = "trees"
    ask("GET /decks/{deck}/edit")
    card = next(iter(stored["draft"]["cards"]))
    edits = [{"id": "new", "patch": {"credits": "Us"}}, {"id": "bad", "patch": {"cards": 1}}]
    sync = {"id": stored["id"], "revision": 0, "edits": edits, "card": card}
    by_id = {"by_name": ["cards", "categories", "columns"]}
    ask("POST /api/drafts/{deck}", sync, **by_id)
    ask("GET /api/drafts/{deck}/source", **by_id)
    query = {"filename": "trees.csv", "corrections": "{}"}
    ask("POST /api/drafts/{deck}/replacement", query=query, content=SPREADSHEET, **by_id)

    query, photo = {"filename": "oak.png"}, picture("teal")
    added = ask("POST /api/drafts/{deck}/pictures", query=query, content=photo)
    ask.places["key"], whole = next(iter(added["pictures"].items()))
    ask("GET /api/drafts/{deck}/pictures/{key}")
    framed = {"name": "oak.png", "whole": whole.get("whole", ask.places["key"]), "position": 0.5}
    ask("POST /api/drafts/{deck}/framings", {"picture": framed, "position": 0.2, "turns": 1})
    ask("POST /api/drafts/{deck}/downloads", {"address": "no address"})
    key = next(iter(stored["draft"]["pictures"]))
    route = "POST /api/drafts/{deck}/matches"
    matches = ask(route, [[key, "oak.png"]])
    ask.found[f"{route} 200"] = {"(card)": "picture" if key in matches.values() else ""}


def _library(ask):
    ask("GET /api/library")
    ask("POST /api/library", {})
    ask.places["deck"] = ask("POST /api/library", {"copy": "pets"})["key"]
    for kind in ("json", "csv", "xlsx"):
        ask(f"GET /api/library/{{deck}}/export/{kind}")
    for kind in ("csv", "xlsx"):
        # The media type is guessed from the system's own list.
        names = ask.found[f"GET /api/library/{{deck}}/export/{kind}"]
        names.update(dict.fromkeys(names, ""))
    ask.places["ticket"] = ask("DELETE /api/library/{deck}")["ticket"]
    ask("POST /api/library/deleted/{ticket}")


def _lab(ask):
    added = ask("POST /api/decks", query={"filename": "lopsided.csv"}, content=LOPSIDED)
    ask.places["deck"] = added["deck"]["key"]
    table = {"players": 2, "rules": {"preset": "classic"}}
    ask("POST /api/decks/{deck}/length", table | {"within": 5}, by_name=["changes"])
    ask("POST /api/decks/{deck}/length", {"players": 99})
    ask("POST /api/decks/{deck}/check", table, skip=["rules"])
    ask("POST /api/decks/{deck}/check", {"players": 99})
    goals = {"mode": "choose", "minutes": 60, "cards": 8, "lock": ["Card 1"], "seconds": 0.2}
    # What an unseeded search finds varies. `deck balance --json` has the keys inside these.
    varying = ["rules", "before", "after", "changes", "deck"]
    found = ask("POST /api/decks/{deck}/balance", table | goals, skip=varying)
    deck = found["result"]["deck"]
    ask("POST /api/decks/{deck}/balanced", {k: deck[k] for k in ("name", "categories", "cards")})
