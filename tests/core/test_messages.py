"""Words are data, and every sentence in the source keeps to the rules for that."""

import ast
import pickle
from collections import defaultdict

import msgspec
import pytest

import trumps
from scripts import catalogue
from trumps.core.catalogues import language_of, read_catalogue
from trumps.core.errors import DeckError, SetupError
from trumps.core.language import PLACE, Language
from trumps.core.messages import (
    all_of,
    coded,
    coded_plural,
    msg,
    number,
    one_of,
    percent,
    plural,
    recalled,
    sentences,
)

POLISH = """
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

msgid "{name} wins!"
msgstr "Wygrywa {name}!"

msgid "{count} card"
msgid_plural "{count} cards"
msgstr[0] "{count} karta"
msgstr[1] "{count} karty"
msgstr[2] "{count} kart"

msgctxt "maze.out"
msgid "Out in {count} step."
msgid_plural "Out in {count} steps."
msgstr[0] "{count} krok."
msgstr[1] "{count} kroki."
msgstr[2] "{count} kroków."
"""


@pytest.fixture
def polish(tmp_path):
    (tmp_path / "pl.po").write_text(POLISH, "utf-8")
    return language_of("pl", read_catalogue("pl", tmp_path / "pl.po"))


def cards(count):
    return plural("{count} card", "{count} cards", count)


@pytest.mark.parametrize(
    ("message", "english", "translated"),
    [
        (msg("{name} wins!", name="{name} <b>"), "{name} <b> wins!", "Wygrywa {name} <b>!"),
        (all_of(map(cards, (1, 2, 5))), "1 card, 2 cards and 5 cards", "1 karta, 2 karty i 5 kart"),
        (one_of([12345.5, "b"]), "12,345.5 or b", "12\xa0345,5 lub b"),
        (sentences(number(2, 1), None, percent(0.125, 1)), "2.0 12.5%", "2,0 12,5%"),
        (msg("{a}. {a}... {a}.csv", a="Mio."), *["Mio. Mio.... Mio..csv"] * 2),
        (msg("Not in the catalogue"), "Not in the catalogue", "Not in the catalogue"),
    ],
)
def test_sentences_numbers_lists_and_plurals_follow_the_reader(
    polish, message, english, translated
):
    assert (str(message), message.to(polish)) == (english, translated)


def test_a_saved_outcome_is_translated_by_its_code_even_after_its_sentence_has_changed(polish):
    reason = coded_plural("maze.out", "Left in {count} go.", "Left in {count} goes.", 22)
    saved = msgspec.json.encode(trumps.Outcome.because(reason, (0,)))
    outcome = msgspec.json.decode(saved, type=trumps.Outcome)
    assert (outcome.code, outcome.arguments) == ("maze.out", {"count": 22})
    assert (outcome.reason, outcome.message.to(polish)) == ("Left in 22 goes.", "22 kroki.")
    assert recalled("From an old {save}.").to(polish) == "From an old {save}."


def test_an_error_keeps_its_cause_apart_from_its_hint_and_its_flag():
    cause = coded("test.cause", "Row {row} is odd.", row="7")
    error = DeckError(cause, hint=msg("Mend it."), flag="Or pass --fix.").at("cats.csv")
    for each in (error, pickle.loads(pickle.dumps(error))):
        assert (each.code, each.arguments) == ("test.cause", {"row": "7"})
        assert str(each) == "cats.csv: Row 7 is odd. Mend it. Or pass --fix."
        assert str(each.message) == "cats.csv: Row 7 is odd. Mend it."


@pytest.mark.parametrize(("tag", "text"), [("pl", "Not a PO file"), ("klingon", POLISH)])
def test_a_faulty_language_file_is_named(tmp_path, tag, text):
    (tmp_path / f"{tag}.po").write_text(text, "utf-8")
    with pytest.raises(SetupError, match=f"{tag}.po cannot be read"):
        read_catalogue(tag, tmp_path / f"{tag}.po")


def test_each_sentence_is_given_just_the_arguments_that_it_names():
    def is_right(use):
        named = set(PLACE.findall(" ".join(use.texts))) - {"count" if use.texts[1:] else ""}
        # `ColumnNotes` fills these in, and tests/decks/helpers.py checks that it has.
        left = ({"column"}, {"place", "cell"}) if "importing" in use.file.parts else ()
        return use.arguments in (None, named, *(named - each for each in left))

    wrong = [(use.file, use.texts) for use in catalogue.uses() if not is_right(use)]
    assert wrong == []


def test_a_code_means_one_sentence():
    texts = defaultdict(set)
    for use in catalogue.uses():
        texts[use.code].add(use.texts)
    assert {code: each for code, each in texts.items() if code and len(each) > 1} == {}


def is_uncoded(cause):
    plain = isinstance(cause, ast.Call) and getattr(cause.func, "id", "") in (
        "msg",
        "plural",
        "str",
    )
    return plain or isinstance(cause, ast.Constant | ast.JoinedStr | ast.BinOp)


def test_every_error_of_ours_is_raised_with_a_code():
    ours = {"TrumpsError"}
    trees = {
        path.relative_to(catalogue.SOURCE): ast.parse(path.read_text("utf-8"))
        for path in catalogue.SOURCE.rglob("*.py")
    }
    classes = [n for tree in trees.values() for n in ast.walk(tree) if isinstance(n, ast.ClassDef)]
    for _ in range(3):
        ours |= {c.name for c in classes if ours & {getattr(b, "id", "") for b in c.bases}}
    uncoded = [
        f"{file}:{node.lineno}"
        for file, tree in trees.items()
        if catalogue.is_translated(file) and "build" not in file.parts  # The command's errors.
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ours
        if node.args and is_uncoded(node.args[0])
    ]
    assert uncoded == []


@pytest.mark.parametrize(
    ("tag", "shown"), [("de", "12,5\xa0%"), ("pt-BR", "12,5%"), ("tr", "%12,5")]
)
def test_the_percent_sign_stands_where_the_reader_puts_it(tag, shown):
    assert percent(0.125, 1).to(Language(tag, tag)) == shown
