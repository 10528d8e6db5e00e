import re

from tests.decks.helpers import read, table
from tests.decks.photos import photo
from tests.support import ROOT


def example(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.search(f"```{language}\n(.*?)```", text, re.S)[1]


def test_the_python_example(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(example("importing.md", "python"), names)
    assert read((tmp_path / "cats.xlsx").read_bytes(), "cats.xlsx").deck == names["imported"].deck


def test_the_deck_format_example():
    cards = table(read(example("deck-format.md", "json")))[1:]
    assert cards == [("Lion", 80, 2009, 3), ("Lynx", 64.37376, None, 1)]


def test_the_pictures_example(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "class.csv").write_text("Name,Age\nMia,9\nTom,10\n")
    (tmp_path / "photos").mkdir()
    (tmp_path / "photos" / "mia.jpg").write_bytes(photo())
    names = {}
    exec(example("making-decks.md", "python"), names)
    assert list(names["deck"].pictures) == ["mia.jpg"]
    assert names["left_over"] == ("No picture was found for 'Tom'.",)
