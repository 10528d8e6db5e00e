import pytest
import typer

from tests.forking import fork_trumps
from tests.printing.measuring import numbered, pages_of, words
from tests.support import SHARED, needs_shared, run_trumps
from trumps.cli import deck_print
from trumps.core.errors import DeckError
from trumps.decks.builtin import builtin_deck
from trumps.decks.loader import load_deck
from trumps.printing.choices import Choices, PrintError
from trumps.printing.printout import print_deck


def test_the_command_makes_the_same_pdf_as_python(tmp_path):
    flags = "--paper Letter --size poker --bleed 2 --offset-x -1 --no-ruler --low-ink --sets 2"
    flags += " --card Lion --card 2A --grid cheese-box --backs short-edge"
    done = fork_trumps("deck", "print", "animals", "--output", tmp_path / "a.pdf", *flags.split())
    assert (done.returncode, done.stderr) == (0, "")
    assert "6 cards on 1 sheet" in done.stdout
    assert "flip on the short edge" in done.stdout
    choices = {"paper": "letter", "size": "poker", "bleed": 2, "offset_x": -1, "ruler": False}
    choices |= {"low_ink": True, "sets": 2, "cards": [0, 4], "grids": "cheese-box"}
    expected = print_deck(builtin_deck("animals"), backs="short-edge", **choices)
    assert (tmp_path / "a.pdf").read_bytes() == expected.pdf


def test_every_choice_has_a_flag():
    flags = {each.name for each in typer.main.get_command(deck_print.app).commands["print"].params}
    assert set(Choices.__struct_fields__) - flags == {"cards", "grids"}
    assert {"card", "grid"} <= flags


def test_a_spreadsheet_is_corrected_and_warnings_go_to_standard_error(tmp_path):
    sheet, output = tmp_path / "pets.csv", tmp_path / "pets.pdf"
    sheet.write_text("Name,Age,Picture\nRex \U0003fff0,3,rex.jpg\nTib,5,\n", encoding="utf-8")
    done = fork_trumps("deck", "print", sheet, "-o", output, "--rename", "Age=Years")
    assert done.returncode == 0
    assert done.stderr.count("Warning: ") == 2
    assert "U+3FFF0" in done.stderr
    assert "Years5" in words(pages_of(output.read_bytes())[0])


def test_bad_input_exits_with_2_and_writes_nothing(tmp_path):
    done = fork_trumps("deck", "print", "animals", "-o", tmp_path / "a.pdf", "--card", "Loin")
    assert done.returncode == 2
    assert "Did you mean 'Lion'" in done.stderr
    assert not (tmp_path / "a.pdf").exists()


def test_only_a_pdf_is_replaced(tmp_path):
    print_deck(numbered(1), tmp_path / "old.pdf")
    newer = print_deck(numbered(2), tmp_path / "old.pdf")
    assert (tmp_path / "old.pdf").read_bytes() == newer.pdf
    (tmp_path / "deck.csv").write_text("Name,Age")
    for path, message in (
        ("deck.csv", "not a PDF"),
        (".", "not a PDF"),
        ("no/a.pdf", "Cannot write"),
    ):
        with pytest.raises(PrintError, match=message):
            newer.save(tmp_path / path)
    assert (tmp_path / "deck.csv").read_text() == "Name,Age"


@needs_shared
def test_every_real_deck_that_imports_prints():
    printed = 0
    for path in sorted((SHARED / "decks").iterdir()):
        try:
            deck = load_deck(path)
        except DeckError:
            continue
        warnings = print_deck(deck, cards=range(min(3, len(deck.cards)))).warnings
        assert not [each for each in warnings if "too long" in each or "smaller" in each], path.name
        printed += 1
    assert printed > 30


def test_the_help_lists_the_grids():
    shown = run_trumps("deck", "print", "--help", COLUMNS=200).stdout
    assert "sinking-ships, cheese-box or maze" in shown
