import csv
import io
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.decks.helpers import read
from tests.support import deck_of
from trumps.core.deck import Card, Category, Deck
from trumps.decks.builtin import builtin_deck, builtin_names
from trumps.decks.drafts.new_draft import draft_of
from trumps.decks.drafts.read_draft import ReadDraft
from trumps.decks.export import export_deck
from trumps.decks.importing.table import simplest

WORDS = """=1+1 @x -5°C +1 '=a ' #trumps #use Name Total higher 1,234 1.234 5 n/a 1A ST a.png " a;b
    sep=; { <a><b> --- 1/2/2003 £5 $5 1:30 ``` _x0041_ Low low"""
AWKWARD = [*WORDS.split(), "# x", "x [=1]"]
texts = st.sampled_from(AWKWARD) | st.text("abé雪 ,;\"'=-1.", min_size=1, max_size=8).map(
    lambda text: text.strip() or "a"
)
optional = st.just("") | texts
numbers = st.one_of(
    st.integers(-(10**15), 10**15),
    st.floats(-1e30, 1e30).map(simplest),
    st.sampled_from([5, 1.234, 1234]),
)
categories = st.builds(
    Category,
    name=texts,
    unit=optional,
    better=st.sampled_from(["higher", "lower"]),
    extra=st.booleans(),
    words=st.dictionaries(st.sampled_from(["Low", "n/a", "=x", 'a "b"']), numbers, max_size=2),
)


@st.composite
def decks(draw):
    chosen = draw(st.lists(categories, min_size=1, max_size=3, unique_by=lambda c: c.name))

    def card():
        typed = {c.name: text for c in chosen if (text := draw(optional))}
        return Card(
            draw(texts),
            {c.name: c.words.get(typed.get(c.name), draw(st.none() | numbers)) for c in chosen},
            code=draw(optional),
            role=draw(st.sampled_from([None, "supertrump", "super", "mini"])),
            family=draw(optional),
            description=draw(optional | st.just("Two\nlines, 1\nmore, 2")),
            picture=draw(optional),
            text=typed,
        )

    return Deck(
        name=draw(texts),
        description=draw(optional),
        theme=draw(st.sampled_from(["classic", "safari"])),
        categories=tuple(chosen),
        cards=tuple(card() for _ in range(draw(st.integers(1, 4)))),
        prompts=tuple(draw(st.lists(texts, max_size=2))),
        credits=draw(optional),
    )


def round_trip(deck, filename):
    return read(export_deck(deck, filename), filename).deck


@settings(max_examples=150)
@given(decks())
def test_export_then_import_changes_nothing(deck):
    assert round_trip(deck, "a.json") == deck
    assert round_trip(deck, "a.csv") == deck


@settings(max_examples=15)
@given(decks())
def test_nor_does_it_through_xlsx(deck):
    assert round_trip(deck, "a.xlsx") == deck


@pytest.mark.parametrize("name", builtin_names())
def test_only_json_holds_the_pictures_and_translations(name):
    deck = builtin_deck(name)
    assert round_trip(deck, "a.json") == deck
    cards = tuple(replace(card, crop=None, credit=None, sources={}) for card in deck.cards)
    plain = replace(deck, cards=cards, pictures={}, look=None, translations={})
    assert round_trip(deck, "a.csv") == plain


def test_a_plain_deck_is_a_plain_table():
    data = export_deck(deck_of(Speed=[9, -2.5], Age=[1, None]), "my-deck.csv")
    assert data == b"Name,Speed,Age\r\nCard 0,9,1\r\nCard 1,-2.5,\r\n"


def test_long_descriptions_do_not_disguise_the_table():
    card = Card("Lion", {"A": 1}, description="Fast: yes\nBig: yes\n\n" * 5 + "The end")
    deck = Deck(categories=(Category("A"),), cards=(card,))
    assert round_trip(deck, "a.csv") == deck


PUMA = ["Puma", "7", "5"]
EDITS = {
    "a card above": lambda rows: [*rows[:3], PUMA, *rows[3:]],
    "a card at the very end": lambda rows: [*rows, PUMA],
    "sorted": lambda rows: [rows[0], *sorted(filter(None, [PUMA, *rows[1:]]))],
    "sorted down": lambda rows: [rows[0], *sorted(filter(None, [PUMA, *rows[1:]]), reverse=True)],
}


@pytest.mark.parametrize("edit", EDITS)
@pytest.mark.parametrize("place", [0, 1, 3, None])
def test_an_exported_table_can_be_edited(edit, place):
    categories = Category("Age"), Category("Lap", "s", "lower")
    cards = Card("Lion", {"Age": 1, "Lap": 9}), Card("Tiger", {"Age": 2, "Lap": 8})
    deck = Deck(name="Cats", theme="safari", categories=categories, cards=cards)
    rows = EDITS[edit](list(csv.reader(export_deck(deck, "a.csv").decode().splitlines())))
    added = {"Name": "Legs", "Lion": "4", "Tiger": "3", "Puma": "4"}
    if place is None:
        rows = [row[:1] + row[2:] for row in rows]
    else:
        rows = [row and [*row[:place], added.get(row[0], ""), *row[place:]] for row in rows]
    edited = read("\n".join(map(",".join, rows))).deck
    assert {c.name: c.values["Lap"] for c in edited.cards} == {"Lion": 9, "Tiger": 8, "Puma": 5}
    others = set() if place is None else {"Age", "Legs"}
    assert {each.name for each in edited.categories} == {"Lap", *others}
    assert categories[1] in edited.categories
    assert place is None or (edited.name, edited.theme) == ("Cats", "safari")


@pytest.mark.parametrize("name", ["Cats", "Another name, which needs settings rows"])
@pytest.mark.parametrize(
    ("shown", "unit"),
    [("{:.0f}", ""), ("{:,.1f} km/h", "km/h"), ("£{:,.2f}", "£"), ("{:.0f}%", "%")],
)
def test_a_written_figure_is_a_number_in_excel_and_what_is_typed_over_it_counts(shown, unit, name):
    cards = tuple(
        Card(cat, {"Top": value}, text={} if text == str(value) else {"Top": text})
        for cat, value in [("Lion", 206.999), ("Lynx", 1180.444), ("Puma", 63.777), ("1984", 2000)]
        for text in [shown.format(value)]
    )
    deck = Deck(name=name, categories=(Category("Top", unit),), cards=cards)
    assert round_trip(deck, "cats.xlsx") == deck
    book = openpyxl.load_workbook(io.BytesIO(export_deck(deck, "cats.xlsx")))
    stored = [2.06999, 11.80444, 0.63777, 20] if unit == "%" else [206.999, 1180.444, 63.777, 2000]
    assert [cell.value for cell in book.active["B"][1:5]] == stored
    book.active["B3"], book.active["B4"] = (11.9, 2.07) if unit == "%" else (1190, 207)
    book.save(file := io.BytesIO())
    edited = read(file.getvalue(), "cats.xlsx").deck
    assert [card.values["Top"] for card in edited.cards] == [207, 1190, 207, 2000]


def test_neither_a_tie_nor_a_figure_too_long_for_excel_makes_text_of_the_rest():
    stored = [6.54, 7.87, 7.91, 100 / 3]
    cards = tuple(Card(f"Cat {n}", {"Top": n}, text={"Top": f"{n:.1f}"}) for n in stored)
    deck = ReadDraft(draft_of(Deck(categories=(Category("Top"),), cards=cards), {})).deck(id)
    book = openpyxl.load_workbook(io.BytesIO(export_deck(deck, "a.xlsx")))
    assert [cell.value for cell in book.active["B"][1:4]] == [6.54, 7.9, 7.9]


def test_figures_that_show_alike_and_differ_come_back_from_excel():
    cards = tuple(Card(str(n), {"Top": n}, text={"Top": "7.9"}) for n in (7.87, 7.91))
    deck = Deck(categories=(Category("Top"),), cards=cards)
    assert round_trip(deck, "a.xlsx") == deck


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-A1", "@SUM(A1)", "\t=1", "{=1}"])
def test_text_never_becomes_a_formula(text):
    card = Card(text, {text: 1}, description=text, text={text: text})
    deck = Deck(name=text, categories=(Category(text, text),), cards=(card,))
    rows = csv.reader(io.StringIO(export_deck(deck, "a.csv").decode()))
    assert not [cell for row in rows for cell in row if cell.strip().startswith(tuple("=+-@"))]
    sheet = zipfile.ZipFile(io.BytesIO(export_deck(deck, "a.xlsx"))).read(
        "xl/worksheets/sheet1.xml"
    )
    assert b"<f" not in sheet


@pytest.mark.parametrize("filename", ["a.json", "a.csv", "a.xlsx"])
def test_a_card_keeps_its_author_in_a_file_and_in_a_draft(filename):
    deck = read("Name,Roar,Author\nLion,9,Mia K\nLynx,2,\n", "a.csv").deck
    assert [card.author for card in deck.cards] == ["Mia K", ""]
    assert read(export_deck(deck, filename), filename).deck == deck
    assert ReadDraft(draft_of(deck, {})).deck(lambda _: None) == deck
