"""An undo or a redo, which spares whatever has been done since in another tab."""

from typing import Any

import msgspec
from msgspec.structs import replace

from trumps.decks.drafts.draft import Draft, Patch, patched
from trumps.decks.drafts.read_draft import ReadDraft
from trumps.decks.drafts.units import in_unit


def taken_back(draft: Draft, back: Patch, made: Patch, units: dict[str, str]) -> Draft:
    """Whatever `back` and then `made` would not leave as it is now was done by another edit.

    `units` are those that the categories had when the edit was made.
    """
    undone = patched(draft, [back])
    versions = map(msgspec.to_builtins, (patched(undone, [made]), draft, undone))
    new = msgspec.convert(_spared(*versions), Draft)
    used = {key for card in new.cards.values() for key in (*card.cells, card.picture)}
    new = replace(
        new,
        categories={k: c for k, c in draft.categories.items() if k in used} | new.categories,
        pictures={k: p for k, p in draft.pictures.items() if k in used} | new.pictures,
    )
    # A bare number keeps its meaning, whichever edit has changed its category's unit.
    before, after = ReadDraft(draft).columns, ReadDraft(new).columns
    for key in before.keys() & after.keys():
        same = {k for k, card in new.cards.items() if _cell(draft, k, key) == card.cells.get(key)}
        unit, evened = after[key].unit, new.categories[key].evened
        if evened != draft.categories[key].evened or new.origin != draft.origin:
            new = in_unit(new, key, before[key].unit, unit, same)
        if evened and evened == draft.categories[key].evened:
            new = in_unit(new, key, units.get(key, ""), unit, new.cards.keys() - same)
    return new


def _cell(draft: Draft, card: str, category: str) -> object:
    return draft.cards[card].cells.get(category) if card in draft.cards else None


def _spared(redone: Patch, now: Patch, undone: Patch, *, by_id: bool = False) -> Patch:
    """Fields and ids alternate. What has an id, such as a card, goes or stays as a whole."""
    spared: dict[str, Any] = {}
    for key in now | undone:
        value, new = now.get(key), undone.get(key)
        if value == redone.get(key):
            value = new
        elif isinstance(value, dict) and not (by_id and new is None):
            value = _spared(redone.get(key, {}), value, new or {}, by_id=not by_id)
        if value is not None:
            spared[key] = value
    return spared
