import pytest

from tests.release import notation
from tests.release.comparing import lost, says_the_same, without_additions
from tests.release.surveys.shapes import arguments


@pytest.mark.parametrize(
    ("today", "is_kept"),
    [
        (lambda deck, seats=2, *, seed=None: 0, True),
        (lambda deck=None, seats=2, seed=None, *, more=1: 0, True),
        (lambda deck, seats=2: 0, False),
        (lambda pack, seats=2, *, seed=None: 0, False),
        (lambda deck, seats=3, *, seed=None: 0, False),
        (lambda deck, *, seats=2, seed=None: 0, False),
        (lambda deck, /, seats=2, *, seed=None: 0, False),
        (lambda deck, more=1, seats=2, *, seed=None: 0, False),
        (lambda deck, seats=2, *, seed=None, more: 0, False),
    ],
)
def test_a_signature_may_only_grow(today, is_kept):
    released = arguments(lambda deck, seats=2, *, seed=None: 0)
    assert (lost({"f()": released}, {"f()": arguments(today)}) == []) == is_kept


@pytest.mark.parametrize(
    ("released", "today", "is_kept"),
    [
        (">=2 <=8", ">=1 <=10", True),
        (">=2 <=8", ">=3 <=8", False),
        (">=2 <=8", ">=2 <=6", False),
        ("'a4'", "'a4' 'a5'", True),
        ("'a4'", "text", True),
        ("'a4' 'a5'", "'a4'", False),
        ("list text", "list object", False),
    ],
)
def test_ranges_and_choices_may_only_grow(released, today, is_kept):
    assert (lost({"x": {"y": released}}, {"x": {"y": today}}) == []) == is_kept


def test_a_survey_reads_back_as_it_was_written():
    long = {f"name {n}": "#0 ='a' json:call" for n in range(30)}
    survey = {"a": long, "empty()": {}, "GET /b": long, "c": {"bare": ""}}
    assert notation.read(notation.written(survey)) == survey


def test_only_new_keys_are_overlooked():
    released = {"cards": [{"name": "Oak"}]}
    assert without_additions({"cards": [{"name": "Oak", "age": 1}], "n": 1}, released) == released
    for today in ({}, {"cards": [{}]}, {"cards": [{"name": "Oak"}] * 2}):
        assert without_additions(today, released) != released


@pytest.mark.parametrize(
    ("today", "is_same"),
    [
        ("First out of the maze, in 40 squares.", True),
        ("First out of the maze, in 41 squares.", False),
        ("first_out", False),
        ("First out, by a way of {count} squares, or 40.", False),
        ("Zuerst draußen, nach 40 Feldern.", False),
    ],
)
def test_a_sentence_may_be_mended_but_not_replaced(today, is_same):
    assert says_the_same(today, "First out, by a way of 40 squares. Try --hint.") == is_same
