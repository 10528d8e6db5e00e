import os
from contextlib import suppress

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.decks.helpers import read
from tests.decks.test_nested import SHAPES, TEXTS
from tests.decks.test_tables import SAME
from trumps.core.errors import DeckError
from trumps.decks.export import export_deck
from trumps.decks.importing.limits import MAX_FILE_BYTES
from trumps.decks.loader import load_deck

SEEDS = [
    *(text.encode() for text in SAME.values()),
    *(text if isinstance(text, bytes) else text.encode() for text in TEXTS.values()),
    *map(msgspec.json.encode, SHAPES.values()),
    *(export_deck(read(SAME["units row"]).deck, name) for name in ("a.csv", "a.json")),
]
WORDS = r"1e999 null [] {} 1,234 1/0 kg € ² 1:30 1/2/2003 BC \ud800 million"
PIECES = [
    *(bytes([byte]) for byte in b"\n\t\0\xff ,;.:-/\"'{}[]<>#&*%0"),
    *map(str.encode, WORDS.split()),
    b"9" * 400,
]


@st.composite
def damaged(draw):
    data = draw(st.sampled_from(SEEDS))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(data)))
        data = data[:at] + draw(st.sampled_from(PIECES)) + data[at + draw(st.integers(0, 6)) :]
    return data


@settings(max_examples=800)
@given(damaged() | st.binary(), st.sampled_from(["a.csv", "a.csv", "a.json", "a.yaml", "a.xml"]))
def test_any_bytes_give_a_deck_or_a_deck_error(data, filename):
    with suppress(DeckError):
        imported = read(data, filename)
        assert msgspec.json.decode(msgspec.json.encode(imported))["deck"]["cards"]


def grid(cards, categories):
    header = ",".join(["Name", *(f"Skill {at}" for at in range(categories))])
    return header + ("\nLion" + ",5" * categories) * cards


def test_the_largest_deck():
    assert len(read(grid(5000, 2)).deck.cards) == 5000
    assert len(read(grid(60, 50)).deck.categories) == 50


def aliases():
    lines = (f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(12))
    return "\n".join(["a0: &a0 [1]", *lines])


@pytest.mark.parametrize(
    ("filename", "make", "problem"),
    [
        ("a.csv", lambda: grid(5001, 2), "5,001 cards"),
        ("a.csv", lambda: grid(200_000, 1), "5,000 cards"),
        ("a.csv", lambda: grid(60, 51), "51 categories"),
        ("a.csv", lambda: grid(2, 2) + "0" * 10_001, "10,000 characters"),
        ("a.csv", lambda: bytes(MAX_FILE_BYTES + 1), "limit is 50 MB"),
        ("a.json", lambda: [{"name": "A", "x": 1}] * 5001, "5,001 cards"),
        ("a.json", lambda: "[" * 40 + "]" * 40, "nested"),
        ("a.json", lambda: "[" * 100_000, "nested"),
        ("a.yaml", lambda: "[" * 100_000, "nest"),
        ("a.yaml", lambda: "- a: 1\n" * 100_000, "5,000 cards"),
        ("a.xml", lambda: "<a>" + '<b x="1"/>' * 100_000 + "</a>", "5,000 cards"),
        ("a.yaml", aliases, "2,000,000 values"),
        ("a.xml", lambda: "<a>" * 5000 + "</a>" * 5000, "nested"),
    ],
)
def test_past_a_limit(filename, make, problem):
    with pytest.raises(DeckError, match=problem):
        read(make(), filename)


def test_files_that_cannot_be_opened(tmp_path):
    huge, loop = tmp_path / "huge.csv", tmp_path / "loop.csv"
    huge.touch()
    os.truncate(huge, 10**11)
    loop.symlink_to(loop)
    for source, problem in [
        (tmp_path, "is a folder"),
        (huge, "100,000.0 MB"),
        (loop, "Cannot open"),
        (tmp_path / "absent.csv", "no file"),
        ("x" * 5000, "Cannot open"),
        ("animal", "Did you mean 'animals'"),
    ]:
        with pytest.raises(DeckError, match=problem):
            load_deck(source)
