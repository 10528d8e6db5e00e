import pytest

from trumps.core.deck import Category


@pytest.mark.parametrize(
    ("name", "unit", "label"),
    [
        ("Gewicht in kg", "kg", "Gewicht"),
        ("Peso em kg", "kg", "Peso"),
        ("Height in", "in", "Height"),
        ("Margin m", "m", "Margin"),
    ],
)
def test_a_label_drops_the_word_that_leads_to_its_unit(name, unit, label):
    assert Category(name, unit).label == label
