import re

from tests.decks.helpers import read, table
from tests.support import ROOT


def example(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.search(f"```{language}\n(.*?)```", text, re.S)[1]


def test_the_python_example():
    names = {}
    exec(example("importing.md", "python"), names)
    assert read(names["workbook"], "cats.xlsx").deck == names["imported"].deck


def test_the_deck_format_example():
    cards = table(read(example("deck-format.md", "json")))[1:]
    assert cards == [("Lion", 80, 2009, 3), ("Lynx", 64.37376, None, 1)]
