"""What users stored with a release opens whole."""

import base64
import json
import shutil
from random import Random

import trumps
from tests.forking import fork_trumps
from tests.release.comparing import says_the_same, without_additions
from tests.release.releases import each, each_with, kept, serving
from tests.release.samples import library, midgames, tables
from tests.tables.client import Device
from trumps.records.reader import read_record
from trumps.records.replay import replay


@each("library")
def test_a_deck_opens_with_its_pictures_source_and_edits(servers, release, name):
    expected, http = kept(release, "library")[name], Device(servers[release], owner=True).http
    if ticket := expected.pop("ticket", None):
        assert ticket in [deck["key"] for deck in http.get("/api/library").json()["deleted"]]
        assert http.post(f"/api/library/deleted/{ticket}").json()["key"] == name
    assert name in [deck["key"] for deck in http.get("/api/library").json()["decks"]]
    assert without_additions(library.opened(http, name, expected.get("id")), expected) == expected

    pictures = expected.get("draft", {}).get("pictures", {})
    for key in filter(None, [*pictures, *(picture.get("whole") for picture in pictures.values())]):
        stored = (release / "home" / "decks" / name / "pictures" / key).read_bytes()
        assert http.get(f"/api/drafts/{name}/pictures/{key}").content == stored


@each_with("library")
def test_a_draft_takes_more_edits_and_its_source_can_be_read_again(release, tmp_path, monkeypatch):
    expected = kept(release, "library")["trees"]
    with serving(release, tmp_path) as server:
        http, source = Device(server, owner=True).http, expected["source"]
        resent, new = {"description": "Sent twice."}, {"credits": "Class 3"}
        edits = [{"id": "edit-0", "patch": resent}, {"id": "new", "patch": new}]
        http.post("/api/drafts/trees", json={"id": expected["id"], "edits": edits})
        query = {"filename": source["filename"], "corrections": json.dumps(source["corrections"])}
        data = base64.b64decode(source["data"])
        again = http.post("/api/decks", params=query, content=data).json()["deck"]["key"]
    monkeypatch.setenv("TRUMPS_HOME", str(server.home))
    assert [card.name for card in trumps.load_deck(again).cards] == ["Oak", "Yew", "Ash", "Érable"]
    deck = trumps.load_deck("trees")
    assert (deck.description, deck.credits) == ("Changed by hand.", "Class 3")
    assert [card.name for card in deck.cards] == ["Oak", "Elm", "Ash", "Érable"]


@each_with("records")
def test_records_replay_to_the_same_results(release):
    expected = [each["result"] for each in kept(release, "records").values()]
    run = fork_trumps("replay", release / "records.jsonl", "--json")
    assert without_additions(list(map(json.loads, run.stdout.splitlines())), expected) == expected


@each("records")
def test_a_record_can_be_stepped_through_in_the_browser(servers, release, name):
    expected = kept(release, "records")
    line = (release / "records.jsonl").read_text().splitlines()[list(expected).index(name)]
    http = Device(servers[release]).http
    key = http.post("/api/records?filename=game.json", content=line).json()["key"]
    moves = len(json.loads(line)["moves"])
    (last,) = http.get(f"/api/records/{key}/frames", params={"start": moves}).json()["frames"]
    assert last["ending"]["outcome"]["winners"] == expected[name]["result"]["winners"]


@each_with("records")
def test_an_unfinished_record_resumes(release, tmp_path):
    file = shutil.copy(release / "unfinished.json", tmp_path / "game.json")
    fork_trumps("play", "--resume", file, typed="1\n2\n\n" * 20)
    before, after = (json.loads(path.read_text()) for path in (release / "unfinished.json", file))
    assert after["moves"][: len(before["moves"])] == before["moves"]
    assert after["bots"] == before["bots"]
    assert json.loads(fork_trumps("replay", file, "--json").stdout)["over"]


@each("tables")
def test_a_table_shows_its_seats_history_result_record_and_review(servers, release, name):
    expected = kept(release, "tables")[name]
    found = tables.opened(servers[release], name, expected["code"])
    if not expected["lobby"]:
        # Sentences may be reworded, but each must still be one.
        history, ending = expected.pop("history"), expected["ending"]
        assert len(found["history"]) >= 0.8 * len(history) > 0
        assert all(" " in line and "{" not in line for line in found["history"])
        assert says_the_same(found["ending"]["outcome"]["reason"], ending["outcome"].pop("reason"))
        ending["outcome"].pop("title", None)  # A copy of the headline.
        assert says_the_same(found["ending"]["headline"], ending.pop("headline"))
    if review := expected.get("review"):
        # The coach may come to judge the calls differently.
        expected["review"] = {key: review[key] for key in ("tricks", "cards", "calls")}
    assert without_additions(found, expected) == expected


@each_with("tables")
def test_a_lobby_starts_and_a_rematch_goes_on(release, tmp_path):
    expected = kept(release, "tables")
    with serving(release, tmp_path) as server:
        for name in ("lobby", "coached"):
            host = Device(server, token=tables.token_for(name))
            assert f"t/{expected[name]['code']}" in host.http.get("/").text
            host.connect(expected[name]["code"])
            if name == "lobby":
                host.do("remove", seat=host.seats("name").index("Zoë"))
                host.do("start", after_game=0)
                host.until(lambda host=host: host.update)
            host.play_on()
            host.close()
            assert 0 < host.update["view"]["tricks"] <= expected[name]["options"]["rounds"]


@each("midgames")
def test_a_game_goes_on_from_where_it_was_to_its_end(servers, release, name):
    expected = kept(release, "midgames")[name]
    found = midgames.opened(servers[release], name, expected["code"])
    assert without_additions(found, expected) == expected

    host = midgames.player_of(servers[release], name).connect(expected["code"])
    host.play_on(Random(1).choice)
    host.close()
    record = host.http.get(f"/api/tables/{host.code}/games/1/record").content
    outcome = replay(read_record(record, "game.json")).outcome
    assert list(outcome.winners) == host.update["ending"]["outcome"]["winners"]


@each("data-sets")
def test_a_data_set_is_read_to_the_same_results(release, name):
    expected = kept(release, "data-sets")[name]
    results = fork_trumps("replay", release / name, "--json").stdout.splitlines()
    assert without_additions(list(map(json.loads, results)), expected) == expected
    winners = [list(match.outcome.winners) for match in trumps.read_games(release / name)]
    assert winners == [result["winners"] for result in expected]
