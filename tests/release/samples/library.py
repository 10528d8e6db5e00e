"""A library, made through the routes that the editor uses."""

import base64
import io
import json
import shutil

from PIL import Image

from tests.tables.client import Device

SPREADSHEET = (
    "Name;Height (m);Age;Bark;Planted by\n"
    "Oak;30,5;900;Rough;Class 1\nYew;15;2000;Flaky;Class 2\nAsh;25;;Smooth;Class 1\n"
    "Érable;20,25;300;Smooth;Class 3\n"
).encode("cp1252")
CORRECTIONS = {
    "columns": {
        "Age": {"better": "lower", "unit": "years"},
        "Bark": {"use": "category", "words": {"Smooth": 1, "Flaky": 2, "Rough": 3}},
        "Planted by": {"use": "family"},
    }
}


def picture(colour):
    file = io.BytesIO()
    Image.new("RGB", (24, 40), colour).save(file, "PNG")
    return file.getvalue()


def pets():
    """A deck that uses every field of the format."""
    cards = [
        {
            "name": f"Pet {n}",
            "code": f"{n // 4 + 1}{'ABCD'[n % 4]}",
            "family": ("Furry", "Feathered", "Scaly")[n // 4],
            "values": {"Legs": n % 2 * 2, "Nap": n % 3 + 0.5, "Noise": n % 2 + 1, "Luck": n},
            "text": {"Noise": ("Quiet", "Loud")[n % 2]},
        }
        for n in range(12)
    ]
    cards[0] |= {"name": "Chat 猫", "description": "Sleeps & <purrs>.", "picture": "cat.png"}
    cards[1] |= {"role": "supertrump", "picture": "dog.png"}
    cards[2]["values"]["Nap"] = None
    pictures = {"cat.png": picture("orange"), "dog.png": picture("brown")}
    return {
        "format": 1,
        "name": "Pets",
        "description": "Twelve pets.",
        "theme": "safari",
        "categories": [
            {"name": "Legs"},
            {"name": "Nap", "unit": "h", "better": "lower"},
            {"name": "Noise", "words": {"Quiet": 1, "Loud": 2}},
            {"name": "Luck", "extra": True},
        ],
        "cards": cards,
        "prompts": ["Name three pets"],
        "credits": "Made up.",
        "pictures": {name: base64.b64encode(data).decode() for name, data in pictures.items()},
    }


def write(server, release):
    http = Device(server, owner=True).http

    def post(path, **request):
        return http.post(path, **request).raise_for_status().json()

    def upload(filename, content, **corrections):
        query = {"filename": filename, "corrections": json.dumps(corrections)}
        return post("/api/decks", params=query, content=content)["deck"]["key"]

    def draft_id(name):
        http.get(f"/decks/{name}/edit").raise_for_status()
        return json.loads((server.home / "decks" / name / "draft.json").read_text())["id"]

    upload("pets.json", json.dumps(pets()))
    upload("woods.csv", SPREADSHEET, **CORRECTIONS)
    ids = {"trees": draft_id(upload("trees.csv", SPREADSHEET, name="Trees", **CORRECTIONS))}
    _edit_by_hand(post, ids["trees"])
    unfinished = post("/api/library", json={})["key"]
    ids[unfinished] = draft_id(unfinished)
    deleted = upload("old.json", json.dumps(pets() | {"name": "Old pets"}))

    expected = {}
    for listed in http.get("/api/library").json()["decks"]:
        name = listed["key"]
        expected[name] = opened(http, name, ids.get(name))
    expected[deleted]["ticket"] = http.delete(f"/api/library/{deleted}").json()["ticket"]
    shutil.copytree(server.home / "decks", release / "home" / "decks")
    return expected


def _edit_by_hand(post, draft_id):
    draft = post("/api/drafts/trees", json={"id": draft_id})["draft"]
    (oak, yew, ash, _), (height, age, _) = draft["cards"], draft["categories"]
    added = post("/api/drafts/trees/pictures?filename=oak.png", content=picture("green"))
    (photo,) = added["pictures"]
    patches = [
        {"description": "Changed by hand.", "prompts": ["Name a nut"]},
        {"cards": {ash: {"cells": {age: "250"}, "description": "Has keys."}}},
        {"cards": {"new": {"order": 0.5, "name": "Elm", "cells": {height: "35", age: "400"}}}},
        {"cards": {yew: None}},
        {"categories": {height: {"name": "Tallness"}}},
        {"pictures": added["pictures"], "cards": {oak: {"picture": photo}}},
    ]
    edits = [{"id": f"edit-{n}", "patch": patch} for n, patch in enumerate(patches)]
    assert not post("/api/drafts/trees", json={"id": draft_id, "edits": edits})["refusals"]


def opened(http, name, draft_id):
    """All that the owner can get of a deck: the deck, its source file and its draft."""
    found = {}
    for key, path in (("deck", f"library/{name}/export/json"), ("source", f"drafts/{name}/source")):
        if (response := http.get(f"/api/{path}")).is_success:
            found[key] = response.json()
    if draft_id:
        synced = http.post(f"/api/drafts/{name}", json={"id": draft_id}).raise_for_status().json()
        found |= {"id": draft_id, "revision": synced["revision"], "draft": synced["draft"]}
    return found
