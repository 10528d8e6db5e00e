"""A program can name every type that the public API hands it or asks of it."""

import re
import subprocess
import sys
import typing
from importlib import import_module

import pytest
from msgspec import Struct

import trumps
from tests.support import ROOT
from trumps.catalog import GAMES
from trumps.printing.choices import Choices

LENIENT = "# mypy: allow-untyped-defs, allow-untyped-calls"


def exported(module):
    names = getattr(module, "__all__", [name for name in vars(module) if name[0] != "_"])
    return [getattr(module, name) for name in names]


def types_in(annotation):
    if isinstance(annotation, type) and not typing.get_args(annotation):
        yield annotation
    for inner in typing.get_args(annotation):
        yield from types_in(inner)


def named_by(thing):
    """Our own types in a function's signature, or in a struct's fields."""
    is_class = isinstance(thing, type)
    if is_class and not issubclass(thing, Struct):
        return set()
    hints = typing.get_type_hints(thing, localns=vars(trumps) | ALL_BY_NAME)
    found = {kind for hint in hints.values() for kind in types_in(hint)}
    return {kind for kind in found if kind.__module__.startswith("trumps.")}


ALL_BY_NAME = dict(zip(trumps.__all__, exported(trumps), strict=True))


def missing(things, public):
    wanted = set().union(*map(named_by, things))
    return sorted(f"{kind.__module__}.{kind.__name__}" for kind in wanted.difference(public))


def test_the_types_in_public_signatures_and_fields_are_public():
    of_trumps = exported(import_module("trumps.games.trumps.types"))
    assert missing(exported(trumps), exported(trumps) + of_trumps) == []


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_a_games_events_moves_and_view_are_public(game):
    rules = game.rules
    own = exported(import_module(f"trumps.games.{game.drawing}.types"))
    view = type(trumps.new_game(game=game.name).view(0))
    wanted = {rules, rules.options_type, view, *rules.event_types, *rules.move_types}
    assert wanted.difference(own) == set()
    assert missing(own, own + exported(trumps)) == []


def test_print_decks_keywords_are_the_print_choices():
    assert set(trumps.PrintChoices.__annotations__) == set(Choices.__struct_fields__)


def test_the_manuals_examples_pass_mypy(tmp_path):
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        if examples := re.findall(r"```python\n(.*?)```", page.read_text(), re.DOTALL):
            name = f"example_{page.stem.replace('-', '_')}.py"
            (tmp_path / name).write_text("\n".join([LENIENT, "import trumps", *examples]))
    # Under the project's own settings, so that it uses the cache that `mypy` has filled.
    checked = subprocess.run(
        [sys.executable, "-m", "mypy", *map(str, tmp_path.glob("*.py"))],
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert checked.returncode == 0, checked.stdout
