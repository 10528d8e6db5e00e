"""A short pass through each library's work, which `./test` also runs on their newest versions."""

import json
import plistlib

import pypdfium2
import pytest
from msgspec.structs import replace

import trumps
from tests.decks.helpers import read, table
from tests.decks.photos import colour_at, photo
from tests.decks.test_imports import CATS, CELLS, HEAD, MARKDOWN, PLAIN, ROWS, SAME
from tests.decks.test_workbooks import looks_in_ods, looks_in_xls, looks_in_xlsx
from tests.serving import CommandServer
from tests.support import ROOT, run_trumps
from tests.tables.client import Device
from trumps.core.look import Look

CARDS = [{"Name": name, "Speed": int(speed), "Legs": int(legs)} for name, speed, legs in CELLS[1:]]
PAGE = f"<table>{HEAD}{ROWS}</table>"


def each_card(pattern):
    return "".join(pattern.format(**card) for card in CARDS)


FILES = {
    "csv": PLAIN,
    "tsv": PLAIN.replace(",", "\t").encode("utf-16"),
    "txt": each_card("{Name}\nSpeed: {Speed}\nLegs: {Legs}\n\n"),
    "md": MARKDOWN,
    "html": PAGE,
    "mhtml": SAME["single file page"],
    "webarchive": plistlib.dumps(
        {"WebMainResource": {"WebResourceData": PAGE.encode()}}, fmt=plistlib.FMT_BINARY
    ),
    "json": json.dumps(CARDS),
    "jsonl": "\n".join(map(json.dumps, CARDS)),
    "yaml": each_card("- Name: {Name}\n  Speed: {Speed}\n  Legs: {Legs}\n"),
    "xml": "<cats>" + each_card('<cat Name="{Name}" Speed="{Speed}" Legs="{Legs}"/>') + "</cats>",
    "plist": plistlib.dumps(CARDS, sort_keys=False),
}


@pytest.mark.parametrize("ending", FILES)
def test_a_text_format(ending):
    assert table(read(FILES[ending], f"cats.{ending}")) == CATS


@pytest.mark.parametrize("make", [looks_in_xlsx, looks_in_xls, looks_in_ods])
def test_a_workbook_with_merged_hidden_and_formatted_cells(make):
    assert table(read(make()))[1:] == [("Lion", 4, 2004.5, 45), ("Lynx", 4, 2004.5, 45)]


@pytest.mark.parametrize("ending", ["json", "csv", "xlsx"])
def test_an_export(ending, tmp_path):
    deck = read(PLAIN, "cats.csv").deck
    trumps.save_deck(deck, tmp_path / f"cats.{ending}")
    assert trumps.load_deck(tmp_path / f"cats.{ending}") == deck


def test_each_kind_of_picture(tmp_path):
    kinds = ("jpeg", "png", "webp", "gif", "bmp", "tiff", "avif")
    files = {f"{kind}.{kind}": photo("red", (40, 30), kind) for kind in kinds}
    files["phone.heic"] = (ROOT / "tests/decks/sideways.heic").read_bytes()
    rows = ["Name,Picture,Speed"]
    for at, (name, data) in enumerate(files.items()):
        (tmp_path / name).write_bytes(data)
        rows.append(f"Cat {at},{name},{at}")
    (tmp_path / "cats.csv").write_text("\n".join(rows))
    deck = trumps.load_deck(tmp_path / "cats.csv")
    assert [colour_at(deck.pictures[card.picture], 0.1) for card in deck.cards] == ["red"] * 8


def test_a_game_on_the_server_and_its_replay(home, tmp_path):
    with CommandServer(home) as server:
        player = Device(server, owner=True)
        assert "Play now" in player.http.get("/").text
        code = player.create(rules={"rounds": 3}, bots=["odds"])
        player.play_on()
        player.close()
        record = player.http.get(f"/api/tables/{code}/games/1/record").raise_for_status()
    (tmp_path / "game.json").write_bytes(record.content)
    replayed = run_trumps("replay", tmp_path / "game.json", "--json")
    assert json.loads(replayed.stdout)["over"], replayed.stderr


def test_a_print_in_a_font_of_its_own(tmp_path):
    pdf, deck = tmp_path / "cats.pdf", tmp_path / "cats.json"
    trumps.save_deck(replace(read(PLAIN).deck, look=Look(font="Bree Serif")), deck)
    printed = run_trumps("deck", "print", deck, "--output", pdf)
    assert printed.returncode == 0, printed.stderr
    with pypdfium2.PdfDocument(pdf) as document:
        words = document[0].get_textpage().get_text_range().lower().split()
    assert {"lion", "emu", "ant", "speed", "80"} <= set(words)
    assert b"BreeSerif" in pdf.read_bytes()


def test_a_compiled_simulation_with_its_plots(tmp_path):
    report = tmp_path / "report.html"
    done = run_trumps("simulate", "animals", "--games", 500, "--json", "--report", report)
    assert done.returncode == 0, done.stderr
    results = json.loads(done.stdout)
    assert (results["engine"], results["games"]) == ("kernel", 500)
    assert "<svg" in report.read_text()
