"""Files that a script writes from the source are up to date."""

import pytest

from scripts import browser_types, catalogue
from tests.support import ROOT

TYPES = browser_types.files()


@pytest.mark.parametrize("path", TYPES, ids=lambda path: str(path.relative_to(ROOT)))
def test_the_browsers_types_are_those_of_the_structs(path):
    assert path.read_text("utf-8") == TYPES[path], "run python -m scripts.browser_types"


def test_the_catalogue_lists_every_sentence():
    assert catalogue.TEMPLATE.read_bytes() == catalogue.template(), (
        "run python -m scripts.catalogue"
    )
