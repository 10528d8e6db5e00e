"""The merge of a file into a draft, which keeps what was done by hand.

It is a three-way merge of the file as it was last read (`base`), the draft (`mine`) and the
file as it is read now (`new`).
"""

from typing import Any, Literal, NamedTuple, TypeVar

from msgspec.structs import replace

from trumps.decks.drafts.draft import Draft, DraftCard, DraftCategory, Part
from trumps.decks.drafts.id_pairs import Answers, Pairing
from trumps.decks.drafts.origin import Origin
from trumps.decks.drafts.read_draft import ReadDraft
from trumps.decks.drafts.units import (
    evened_like,
    in_unit,
    in_units_of,
    is_convertible,
    named_in,
    restated,
    was_converted,
)
from trumps.decks.importing.corrections import ColumnCorrection

T = TypeVar("T")

Keeping = Literal["all", "undisputed", "none"]
"""Which changes by hand stay. One is disputed if the file has changed the same thing."""

Kind = Literal[
    "new_card",
    "new_category",
    "removed_card",
    "removed_category",
    "changed",
    "reordered",
    "disputed",
    "kept",
    "kept_card",
    "kept_category",
    "still_deleted",
]


class Change(NamedTuple):
    kind: Kind
    subject: str = ""
    """The name of a card, a category or the deck."""
    field: str = ""
    category: str = ""
    """For the field `cell`."""
    mine: Any = None
    new: Any = None


class Merge:
    """`draft` is the result, `origin` the base of the next merge, and `changes` the account."""

    def __init__(
        self,
        mine: ReadDraft,
        origin: Origin,
        file: Origin,
        unused: set[str],
        keeping: Keeping,
        answers: Answers,
    ) -> None:
        """`unused` has the headings of the file's columns that are no category."""
        self.changes: list[Change] = []
        self._keeping = keeping
        # Another tab may be about to fill one, but those of a new deck only wait for this file.
        self._keeps_blanks = bool(origin.draft.cards) and self._keeps()
        self._last, origin = origin.draft, origin.recalling(mine.draft)
        pairing = Pairing(mine.draft, origin, file, answers)
        self._base, self._mine, self._new = origin.draft, mine.draft, pairing.draft
        self.doubts = pairing.doubts
        self.origin = replace(file, draft=self._new, earlier=in_units_of(self._new, self._base))
        self._told, self._told_before = self.origin.told(), origin.told()
        if keeping != "none":
            self._align_units(mine)
        self._pictures = {name: key for key, name in mine.picture_names().items()}
        left_out = {key for key, heading in origin.headings().items() if heading in unused}
        self._categories = self._merged_categories(left_out)
        cards = self._merged_cards()
        shown = {card.picture for card in cards.values()}
        pictures = {key: each for key, each in self._new.pictures.items() if key in shown}
        self.draft = replace(
            self._merged_details(),
            categories=self._ordered(self._categories, "categories"),
            cards=self._ordered(cards, "cards"),
            pictures=pictures | self._mine.pictures,
        )

    def _align_units(self, mine: ReadDraft) -> None:
        """A number means nothing without its column's unit, which either side may have changed."""
        self._base, self._new = evened_like(mine, self._base), evened_like(mine, self._new)
        for key, new in self._new.categories.items():
            base = self._base.categories.get(key, DraftCategory(0))
            if key in mine.columns and was_converted(self._base, self._mine, key):
                units = base.unit or "", mine.columns[key].unit
                self._base = in_unit(self._base, key, *units)
                if new.unit == base.unit:
                    self._new = in_unit(self._new, key, *units)
            if key in mine.columns and self._told[key].unit is None and new.unit != base.unit:
                units = mine.columns[key].unit, new.unit or ""
                if is_convertible(*units):
                    self._base = in_unit(self._base, key, *units)
                    self._mine = in_unit(self._mine, key, *units)
                    self._base = restated(self._base, self._mine, self._new, key)
                    self._told[key] = replace(self._told[key], unit=new.unit)

    def _settle(self, where: Change, base: T | None, mine: T, new: T) -> T:
        """With no `base`, the file is the later word on whatever it does not leave empty."""
        if _same(mine, new):
            return mine
        by_hand = _same(new, "") if base is None else not _same(mine, base)
        disputed = by_hand and base is not None and not _same(new, base)
        stays = by_hand and self._keeps(disputed=disputed)
        kind: Kind = "changed" if not stays else "disputed" if disputed else "kept"
        self.changes.append(where._replace(kind=kind, mine=mine, new=new))
        return mine if stays else new

    def _keeps(self, *, disputed: bool = False) -> bool:
        return self._keeping == "all" or (self._keeping == "undisputed" and not disputed)

    def _fields(
        self, base: T | None, mine: T, new: T, subject: str, *fields: str
    ) -> dict[str, Any]:
        return {
            field: self._settle(
                Change("changed", subject, field),
                None if base is None else getattr(base, field) or "",
                getattr(mine, field),
                getattr(new, field),
            )
            for field in fields
        }

    def _merged_details(self) -> Draft:
        mine, new, usual = self._mine, self._new, Draft()
        fields = ("description", "theme", "credits", "prompts")
        said = [field for field in fields if getattr(new, field) != getattr(usual, field)]
        base = self._base if self._base.cards else None
        name = self.origin.source.corrections.name or mine.name
        fields_now = self._fields(base, mine, new, name, *said)
        look, translations = mine.look or new.look, mine.translations | new.translations
        return replace(mine, name=name, look=look, translations=translations, **fields_now)

    def _merged_categories(self, left_out: set[str]) -> dict[str, DraftCategory]:
        merged = {}
        for key, new in self._new.categories.items():
            base, mine = self._base.categories.get(key), self._mine.categories.get(key)
            if mine:
                merged[key] = self._category(key, base or DraftCategory(0, mine.name), mine, new)
            elif base and self._keeps() and not self._told[key].use:
                self.changes.append(Change("still_deleted", new.name))
            else:
                merged[key] = new
                self.changes.append(Change("new_category", new.name))
        for key, mine in self._mine.ordered("categories").items():
            is_blank = not mine.name and not any(key in c.cells for c in self._mine.cards.values())
            if is_blank and self._keeps_blanks:
                merged.setdefault(key, mine)
            if key in merged or is_blank:
                continue
            is_own = key not in self._base.categories
            worked_on = is_own or (key not in left_out and self._column_is_edited(key))
            if stays := worked_on and self._keeps(disputed=not is_own):
                merged[key] = mine
            self.changes.append(Change("kept_category" if stays else "removed_category", mine.name))
        return merged

    def _category(
        self, key: str, base: DraftCategory, mine: DraftCategory, new: DraftCategory
    ) -> DraftCategory:
        """What the column check shows as chosen is what the category gets.

        What was chosen there before is work by hand, which a file's silence does not change.
        """
        chosen, usual = _chosen(self._told[key]), DraftCategory(0, new.name)
        before = _chosen(self._told_before.get(key, ColumnCorrection()))
        silent = {f: getattr(new, f) for f in before if getattr(new, f) == getattr(usual, f)}
        base = replace(base, **silent | {field: getattr(mine, field) for field in chosen})
        # These two only say how to read cells, and the cells that were typed still need them.
        marks = {"decimal": new.decimal or mine.decimal, "dates": new.dates or mine.dates}
        now = self._fields(base, mine, new, mine.name, *_CATEGORY_FIELDS)
        if (now["name"], now["unit"]) != (mine.name, mine.unit):
            now["name"] = named_in(now["name"], now["unit"] or "")
        evened = mine.evened if self._keeping != "none" else None
        return replace(mine, icon=mine.icon or new.icon, evened=evened, **marks, **now)

    def _column_is_edited(self, key: str) -> bool:
        base, blank = self._base.cards, DraftCard(0)
        return any(
            not _same(card.cells.get(key), base.get(each, blank).cells.get(key))
            for each, card in self._mine.cards.items()
        )

    def _merged_cards(self) -> dict[str, DraftCard]:
        merged = {}
        for key, new in self._new.cards.items():
            base, mine = self._base.cards.get(key), self._mine.cards.get(key)
            if mine:
                merged[key] = self._card(base, mine, new)
            elif base and self._keeps():
                self.changes.append(Change("still_deleted", new.name))
            else:
                merged[key] = replace(new, picture=new.picture or self._pictures.get(new.wanted))
                self.changes.append(Change("new_card", new.name))
        for key, mine in self._mine.ordered_cards().items():
            is_blank = not (any(_typed(mine).values()) or mine.picture)
            if is_blank and self._keeps_blanks:
                merged.setdefault(key, mine)
            if key in merged or is_blank:
                continue
            base = self._base.cards.get(key)
            worked_on = base is None or self._row_is_edited(base, mine)
            if stays := worked_on and self._keeps(disputed=base is not None):
                merged[key] = mine
            self.changes.append(Change("kept_card" if stays else "removed_card", mine.name))
        return {
            key: replace(card, cells={c: v for c, v in card.cells.items() if c in self._categories})
            for key, card in merged.items()
        }

    def _row_is_edited(self, base: DraftCard, mine: DraftCard) -> bool:
        """Adding or deleting a whole category is no work on this card."""
        if (mine.picture, mine.crops) != (base.picture, base.crops):
            return True
        changed = self._base.categories.keys() ^ self._mine.categories.keys()
        return any(key not in changed for key, _ in _typed(base).items() ^ _typed(mine).items())

    def _card(self, base: DraftCard | None, mine: DraftCard, new: DraftCard) -> DraftCard:
        if base and not mine.name and new.name != base.name:
            base = replace(base, name="")  # It was exported as "Card 5".
        cells = dict(mine.cells)
        for key in filter(self._new.categories.__contains__, self._categories):
            cell = new.cells.get(key, "")
            if key in self._mine.categories:
                where = Change("changed", mine.name, "cell", self._categories[key].name)
                was = base.cells.get(key, "") if base and key in self._base.categories else None
                cell = self._settle(where, was, mine.cells.get(key, ""), cell)
            cells[key] = cell
        wanted = new.wanted if new.wanted != (base.wanted if base else "") else ""
        picture, crops = mine.picture, new.crops | mine.crops
        if offered := new.picture or self._pictures.get(wanted):
            where = Change("changed", mine.name, "picture")
            had = None if base is None else base.picture or self._pictures.get(base.wanted, "")
            picture = self._settle(where, had, mine.picture, offered)
        if picture != mine.picture:  # One that comes from another card brings its crop.
            holders = [card for card in self._mine.cards.values() if card.picture == picture]
            crops = holders[0].crops | crops if picture and len(holders) == 1 else crops
        return replace(
            mine,
            cells={key: cell for key, cell in cells.items() if cell != ""},
            picture=picture,
            crops=crops,
            sources=mine.sources | {k: s for k, s in new.sources.items() if s.cell == cells.get(k)},
            wanted=wanted or mine.wanted,
            **self._fields(base, mine, new, mine.name, *_CARD_FIELDS),
        )

    def _ordered(self, merged: dict[str, Any], part: Part) -> Any:
        """As in the file, unless they were put in order by hand. Then new ones go last."""
        base, mine = (list(d.ordered(part)) for d in (self._last, self._mine))
        places = {key: at for at, key in enumerate(base)}
        was_moved = mine != sorted(mine, key=lambda key: places.get(key, len(places)))
        first = mine if was_moved and self._keeps() else []
        keys = [key for key in dict.fromkeys([*first, *merged]) if key in merged]
        had = getattr(self._mine, part)
        if [key for key in keys if key in had] != [key for key in mine if key in merged]:
            self.changes.append(Change("reordered", field=part))
        return {key: replace(merged[key], order=at) for at, key in enumerate(keys)}


_CARD_FIELDS = ("name", "description", "family", "code", "role", "author")
_CATEGORY_FIELDS = ("name", "better", "extra", "words", "unit")


def _chosen(told: ColumnCorrection) -> list[str]:
    said = told.name, told.better, told.use, told.words or None, told.unit
    return [field for field, each in zip(_CATEGORY_FIELDS, said, strict=True) if each is not None]


def _typed(card: DraftCard) -> dict[str, str]:
    fields = {field: getattr(card, field) or "" for field in _CARD_FIELDS}
    return fields | {key: str(cell) for key, cell in card.cells.items()}


def _same(one: object, other: object) -> bool:
    """A typed 10 is the file's number 10, and all kinds of nothing are alike."""
    return _plain(one) == _plain(other)


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return value or ""
    return "" if value is None or value is False else str(value).strip()
