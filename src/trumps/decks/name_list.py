"""A list of names, one to a line, as the cards of a new deck."""

import re
from collections.abc import Iterable

from trumps.core.deck import UNTITLED, Card, Category, Deck
from trumps.core.errors import DeckError
from trumps.decks.importing.limits import check_cards, check_names
from trumps.decks.importing.table import tidy
from trumps.decks.importing.vocabulary import NAME, plain

BLANK_CATEGORIES = ("Category 1", "Category 2", "Category 3")

_BULLET = re.compile(r"^[-*•·–]\s+")
_NUMBER = re.compile(r"^(\d+)[.)]\s+")


def listed_names(lines: str | Iterable[str]) -> list[str]:
    """Without a heading, or the bullets or numbers of a list."""
    lines = lines.splitlines() if isinstance(lines, str) else lines
    names = [name for line in lines if (name := " ".join(tidy(line).split()))]
    if len(names) > 1 and (names[0].endswith(":") or plain(names[0]).removesuffix("s") in NAME):
        del names[0]
    names = [_BULLET.sub("", name) for name in names]
    # 1. FC Köln is a name, unless another line has another number.
    if len({found[1] for found in map(_NUMBER.match, names) if found}) > 1:
        names = [_NUMBER.sub("", name) for name in names]
    if not names:
        raise DeckError.coded("names.none", "There are no names in the list.")
    check_cards(len(names))
    check_names(names)
    return names


def deck_from_names(names: str | Iterable[str], name: str = UNTITLED) -> Deck:
    """A card for each name, or each line of a text, with three categories to fill in."""
    check_names([name])
    cards = (Card(each, dict.fromkeys(BLANK_CATEGORIES)) for each in listed_names(names))
    return Deck(name=name, categories=tuple(map(Category, BLANK_CATEGORIES)), cards=tuple(cards))
