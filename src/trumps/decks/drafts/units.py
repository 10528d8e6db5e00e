"""A draft's category in one unit, and a file's column in the same."""

import re
from bisect import bisect
from collections.abc import Set
from contextlib import suppress
from math import isclose

from msgspec.structs import replace

from trumps.core.deck import Card, Number
from trumps.core.errors import DeckError
from trumps.decks.drafts.draft import Draft, Patch
from trumps.decks.drafts.read_draft import ReadDraft
from trumps.decks.figures.column_form import MARKS, is_word
from trumps.decks.figures.one_unit import OneUnit
from trumps.decks.importing.table import Cell, simplest
from trumps.decks.importing.values.cells import Typed, take_apart
from trumps.decks.importing.values.numerals import NUMERAL
from trumps.decks.importing.values.units import converted, heading_unit, known_unit


class Evening:
    """`cards` has each that has a figure, by its id, as it is and as it would be."""

    def __init__(
        self, read: ReadDraft, key: str, unit: str | None, decimals: int | None, bare: str = ""
    ) -> None:
        """`bare` is the unit of a column that names none."""
        if not (figures := key in read.columns and read.figures(key)):
            raise DeckError.coded("draft.no-figures", "No card has a figure yet.")
        places = {each: at for each, at in read.places().items() if each in figures}
        deck = read.holding(tuple(read.card(read.cards[k], at, {}) for k, at in places.items()))
        old = deck.category(read.columns[key].heading)
        self.old = replace(old, unit=old.unit or bare)
        deck = replace(deck, categories=tuple(self.old if c is old else c for c in deck.categories))
        self.change = OneUnit(deck, self.old, unit, decimals)
        self.new = self.change.category()
        pairs = zip(deck.cards, self.change.deck().cards, strict=True)
        self.cards: dict[str, tuple[Card, Card]] = dict(zip(places, pairs, strict=True))
        self._key, self._was = key, read.draft.categories[key].evened

    def patch(self) -> Patch:
        old, new = self.old, self.new
        settings = {
            "unit": new.unit,
            "decimal": self.change.form.mark,
            "words": list(new.words.items()),
            "evened": [self._was.bare if self._was else old.unit, new.unit, self.change.decimals],
        }
        name = {"name": new.name} if new.name != old.name else {}
        cards = {
            key: {"cells": {self._key: card.text.get(new.name, card.values[new.name])}}
            for key, (_, card) in self.cards.items()
        }
        return {"categories": {self._key: settings | name}, "cards": cards}


def evened_like(mine: ReadDraft, file: Draft) -> Draft:
    """So that a figure that was only rewritten does not pass for one that was changed by hand."""
    for key, category in mine.draft.categories.items():
        if not category.evened:
            continue
        bare, unit, decimals = category.evened
        with suppress(DeckError):  # The file's column is empty, or measures something else.
            evening = Evening(ReadDraft(file), key, unit, decimals, bare)
            old, new, figures, cells = evening.old, evening.new, mine.figures(key), {}
            for each, (before, after) in evening.cards.items():
                figure = after.values[new.name]
                exact = before.values[old.name] if old.unit == unit else figure
                if figures.get(each) in (figure, exact):
                    cells[each] = mine.cards[each].cells[key]
                elif not is_word(before.text.get(old.name, ""), old):
                    mark = MARKS[category.decimal or "point"]
                    cells[each] = f"{figure:.{decimals}f}".replace(".", mark)
            told = {"name": new.name, "unit": unit, "decimal": category.decimal}
            categories = file.categories | {key: replace(file.categories[key], **told)}
            file = replace(_with_cells(file, key, cells), categories=categories)
    return file


def is_convertible(unit: str, other: str) -> bool:
    was, now = known_unit(unit), known_unit(other)
    return bool(was and now and was != now and was.measures == now.measures)


def named_in(name: str, unit: str) -> str:
    """`Mass (kg)` cannot head figures in tonnes."""
    named = heading_unit(name)
    return unit.join(name.rsplit(named, 1)) if is_convertible(named, unit) else name


def in_unit(draft: Draft, key: str, unit: str, other: str, only: Set[str] | None = None) -> Draft:
    """Figures in `unit` keep their meaning in a column of `other`, however they are shown.

    A plain one is converted, to its own digits or to four. The rest have their unit spelt out, as
    all do if `only` some cards are given.
    """
    was, now = known_unit(unit), known_unit(other)
    if not (was and now and is_convertible(unit, other)):
        return draft
    figures, cells = ReadDraft(draft).figures(key), dict[str, Cell]()
    for each in figures.keys() & (figures if only is None else only):
        text, _, spelt = str(draft.cards[each].cells[key]).strip().partition(" [=")
        digits = max(4, len(str(figures[each]).replace(".", "").strip("-0")))
        number = simplest(float(f"{converted(figures[each], was, now):.{digits}g}"))
        parts = take_apart(spelt[:-1] or text)
        if only is None and re.fullmatch(rf"-?{NUMERAL}( ?{re.escape(unit)})?", text):
            cells[each] = number
        elif isinstance(parts, Typed) and not any(term.unit for term in parts.terms):
            shown = f"{text} {unit}" if re.search(r"\d", text) and not text.endswith(unit) else text
            cells[each] = shown if text[-1].isdigit() and not spelt else f"{shown} [={number}]"
    return _with_cells(draft, key, cells)


def figures_like(old: ReadDraft, key: str, new: ReadDraft, column: str) -> dict[str, Number]:
    """Converted to the other unit that `column` has, if any, and rounded as they are there."""
    units = old.columns[key].unit, new.columns[column].unit if column in new.columns else ""
    was, now = map(known_unit, units)
    if not (was and now and is_convertible(*units) and new.figures(column)):
        return {}
    written = sorted(new.figures(column).values())
    figures = {each: converted(figure, was, now) for each, figure in old.figures(key).items()}
    for each, figure in figures.items():
        at = bisect(written, figure)
        nearest = min(written[max(at - 1, 0) : at + 1], key=lambda other: abs(other - figure))
        figures[each] = nearest if isclose(nearest, figure, rel_tol=0.03) else figure
    return figures


def in_units_of(new: Draft, old: Draft) -> Draft:
    for key in old.categories.keys() & new.categories.keys():
        old = in_unit(old, key, old.categories[key].unit or "", new.categories[key].unit or "")
    return old


def was_converted(base: Draft, mine: Draft, key: str) -> bool:
    """Another file has put the figures in another unit. Typing a unit only relabels them."""
    if key not in base.categories or base.categories[key].unit == mine.categories[key].unit:
        return False
    now = ReadDraft(mine).figures(key)
    readings = (ReadDraft(d).figures(key) for d in (base, in_units_of(mine, base)))
    same, moved = (
        sum(isclose(was[k], now[k], rel_tol=0.02) for k in was.keys() & now.keys())
        for was in readings
    )
    return moved > same


def restated(base: Draft, mine: Draft, new: Draft, key: str) -> Draft:
    """A figure that the file has only put in another unit does not dispute a change by hand."""
    was, now = (ReadDraft(replace(d, categories=new.categories)).figures(key) for d in (base, new))
    decimals = max((len(str(figure).partition(".")[2]) for figure in now.values()), default=0)
    cells = {
        each: new.cards[each].cells[key]
        for each in was.keys() & now.keys() & mine.cards.keys()
        if str(mine.cards[each].cells.get(key)) != str(base.cards[each].cells[key])
        and isclose(was[each], now[each], rel_tol=0.005, abs_tol=0.501 / 10**decimals)
    }
    return _with_cells(base, key, cells)


def _with_cells(draft: Draft, key: str, cells: dict[str, Cell]) -> Draft:
    cards = draft.cards
    changed = {k: replace(cards[k], cells=cards[k].cells | {key: c}) for k, c in cells.items()}
    return replace(draft, cards=cards | changed)
