"""Decks by name, and the files that Python and the commands write."""

import pytest
from PIL import Image

import trumps
from tests.support import run_trumps


def test_a_name_or_a_path_will_do_for_a_deck(tmp_path):
    animals, saved = trumps.load_deck("animals"), tmp_path / "animals.json"
    trumps.save_deck("animals", saved)
    assert trumps.load_deck(saved).cards == animals.cards
    assert trumps.print_deck("animals", cards=[0]).pdf == trumps.print_deck(animals, cards=[0]).pdf
    assert trumps.download_pictures("animals").deck.cards == animals.cards
    (photos := tmp_path / "photos").mkdir()
    Image.new("RGB", (40, 40)).save(photos / "Lion.jpg")
    cards = trumps.add_pictures(saved, photos).deck.cards
    assert next(card for card in cards if card.name == "Lion").picture.startswith("Lion.")
    with pytest.raises(trumps.DeckError, match="Did you mean 'animals'"):
        trumps.print_deck("animal")


def test_simulate_writes_a_report_and_checks_its_name_first(tmp_path):
    result = trumps.simulate("animals", games=50, seed=1, report=str(tmp_path / "a.html"))
    assert result.deck in (tmp_path / "a.html").read_text()
    with pytest.raises(trumps.TrumpsError, match=r"Name it .*a\.html"):
        trumps.simulate("animals", games=10**12, report=tmp_path / "a.pdf")


@pytest.mark.parametrize(
    ("command", "name", "advice"),
    [
        ("deck print animals --output", "cards.png", "cards.pdf"),
        ("deck print animals --output", "cards.DOCX", "cards.pdf"),
        ("simulate animals --report", "report.pdf", "report.html"),
        ("play --watch --record", "game.csv", "game.json"),
        ("deck convert animals --output", "deck.pdf", ".json, .csv or .xlsx"),
        ("deck balance animals --mode tune --minutes 5 --output", "deck.csv", ".json"),
    ],
)
def test_no_command_writes_one_format_under_the_ending_of_another(command, name, advice, tmp_path):
    done = run_trumps(*command.split(), tmp_path / name)
    assert (done.returncode, done.stdout) == (2, "")
    assert advice in done.stderr
    assert not (tmp_path / name).exists()


def test_an_ending_that_promises_nothing_is_still_written(tmp_path):
    printout = trumps.print_deck("animals", cards=[0])
    for name in ("cards", "cards.tmp", "cards.v2", "CARDS.PDF"):
        printout.save(tmp_path / name)
        assert (tmp_path / name).read_bytes() == printout.pdf
    with pytest.raises(trumps.PrintError, match=r"not a \.png file"):
        printout.save(tmp_path / "cards.png")
