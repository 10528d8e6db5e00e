"""A draft's origin: the file as it was imported. What differs from it was done by hand."""

import re
from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from trumps.decks.drafts.draft import DRAFT_FORMAT, Draft
from trumps.decks.importing.corrections import ColumnCorrection, Corrections

_IMPORTED_ID = re.compile(r"[0-9a-f]{4}-(\d+)")


class Source(Struct, frozen=True):
    """The file that a deck was imported from, kept so that it can be read in another way."""

    filename: str
    data: bytes
    corrections: Corrections
    format: int = DRAFT_FORMAT


class Origin(Struct, frozen=True):
    source: Source
    draft: Draft
    """The file as it was read. Its ids are those of the draft that was made from it."""
    export: str = ""
    """Names the file that the editor saved, if this is that one or was made from it."""
    others: tuple[str, ...] = ()
    """The last stored readings of the deck's other files."""
    earlier: Draft = Draft()
    """The readings before it, in its units, for the rows and columns that have left the file."""

    def recalling(self, mine: Draft) -> "Origin":
        """With those of them that `mine` has kept, since the file may bring them back."""
        now, was = self.draft, self.earlier
        gone = {k: c for k, c in was.categories.items() if k not in now.categories}
        gone = {key: each for key, each in gone.items() if key in mine.categories}
        cards = dict(now.cards)
        for key in filter(mine.cards.__contains__, was.cards):
            card = cards.get(key, was.cards[key])
            cells = {c: cell for c, cell in was.cards[key].cells.items() if c in gone}
            cards[key] = replace(card, cells=card.cells | cells)
        return replace(self, draft=replace(now, cards=cards, categories=now.categories | gone))

    def headings(self) -> dict[str, str]:
        """What the file calls each category, by its id."""
        columns = self.source.corrections.columns
        renamed = {told.name: heading for heading, told in columns.items() if told.name}
        return {key: renamed.get(c.name, c.name) for key, c in self.draft.categories.items()}

    def told(self) -> dict[str, ColumnCorrection]:
        """What the column check said of each category, by its id."""
        columns = self.source.corrections.columns
        return {key: columns.get(each, ColumnCorrection()) for key, each in self.headings().items()}


NO_ORIGIN = Origin(Source("", b"", Corrections()), Draft())


def relabelled(draft: Draft, cards: Mapping[str, str], categories: Mapping[str, str]) -> Draft:
    """With other ids for some of its cards and categories."""
    return replace(
        draft,
        categories={categories.get(key, key): each for key, each in draft.categories.items()},
        cards={
            cards.get(key, key): replace(
                card,
                cells={categories.get(c, c): cell for c, cell in card.cells.items()},
                sources={categories.get(c, c): each for c, each in card.sources.items()},
            )
            for key, card in draft.cards.items()
        },
    )


def recovered(found: Origin, draft: Draft) -> Origin:
    """For a draft that recorded no origin, from its source read afresh.

    An imported card's id ends with its place in the file, and so does a category's. But the
    source of such a draft may be a wrong file whose import was undone.
    """
    cards = _by_place(found.draft.cards, draft.cards)
    base = relabelled(found.draft, cards, _by_place(found.draft.categories, draft.categories))
    both = [(base.cards[key], draft.cards[key]) for key in cards.values()]
    alike = sum(was.name == now.name or was.cells == now.cells for was, now in both)
    return replace(found, draft=base) if both and 2 * alike >= len(both) else NO_ORIGIN


def _by_place(fresh: Mapping[str, object], kept: Mapping[str, object]) -> dict[str, str]:
    places = {int(found[1]): key for key in kept if (found := _IMPORTED_ID.fullmatch(key))}
    return {key: places[at] for at, key in enumerate(fresh) if at in places}
