"""An update of a draft from a file: its own file again, or a newer one."""

from collections.abc import Sequence
from contextlib import suppress
from heapq import nlargest
from typing import Any

from msgspec.structs import replace

from trumps.core.deck import Deck
from trumps.core.errors import DeckError
from trumps.decks.drafts.ancestry import is_same_name, nearest
from trumps.decks.drafts.draft import Draft, DraftCategory, Patch, difference
from trumps.decks.drafts.folder import DraftFolder
from trumps.decks.drafts.id_pairs import Answers, Pairing
from trumps.decks.drafts.likeness import fold, name_likeness
from trumps.decks.drafts.merge import Keeping, Merge
from trumps.decks.drafts.new_draft import draft_of
from trumps.decks.drafts.origin import NO_ORIGIN, Origin, Source, recovered
from trumps.decks.drafts.units import was_converted
from trumps.decks.importing.corrections import ColumnCorrection, Corrections
from trumps.decks.importing.reader import read_deck
from trumps.decks.importing.report import ColumnReading, Imported, UnclearError
from trumps.decks.importing.values.units import heading_unit


class Update:
    def __init__(self, folder: DraftFolder, filename: str, data: bytes) -> None:
        self._folder, self._filename, self._data = folder, filename, data
        self._read = folder.read()[1]
        last = folder.origin() or self._recovered_origin()
        self._origins = folder.origins(last)
        same = [each for each in self._origins if each.source.data == data]
        if same or len(self._origins) == 1:
            self._origin = (same or self._origins)[0]
        else:
            self._origin = nearest(self._origins, filename, self._tried(Corrections())[0])

    def merge(
        self, told: Corrections, imported: Imported, keeping: Keeping, answers: Answers
    ) -> Merge:
        source = Source(self._filename, self._data, told)
        file = Origin(source, self._folder.draft_of(imported.deck), self._origin.export)
        unused = {c.heading for c in imported.columns if c.use not in ("category", "extra")}
        return Merge(self._read, self._origin, file, unused, keeping, answers)

    def patch(self, merge: Merge) -> Patch:
        """The edit names the new origin too, so that undoing it brings back the old one."""
        keep = self._folder.keep_origin
        others = (o for o in self._origins if o is not self._origin and o.source.data)
        origin = keep(replace(merge.origin, others=tuple(map(keep, others))))
        return difference(self._read.draft, replace(merge.draft, origin=origin))

    def corrections(self) -> Corrections:
        """All that was said of the file before, in the column check or in the editor."""
        last = self._origin.source
        told, readings = self._layout()
        was = self._old_headings(readings)
        columns = {}
        for reading in readings:
            # A column that can be read as it is gets its settings in the merge, by its figures.
            needs_them = reading.use == "ignored" or reading.question
            old = was.get(reading.heading, reading.heading) if needs_them else reading.heading
            is_bare = bool(self._origin.export) and not reading.has_direction
            said = _said_of(old, self._read.draft, self._origin, is_bare=is_bare)
            if self._data != last.data and not reading.question:
                # Another file may write its numbers and dates in another way.
                said = replace(said, decimal=None, dates=None)
            if said != ColumnCorrection():
                columns[reading.heading] = said
        return self._narrowed(replace(told, columns=columns), readings, was)

    def _layout(self) -> tuple[Corrections, Sequence[ColumnReading]]:
        """The first way of reading the file that finds a heading that it had, or else any."""
        last, name = self._origin.source, self._read.name
        said = replace(last.corrections, name=name, columns={}, only=None, top_by=None, rows=())
        loose = replace(said, encoding=None, separator=None, decimal=None)
        tries = [said] if is_same_name(self._filename, last.filename) else []
        tries += [replace(loose, header_row=None, cards_in=None), loose, said]
        known = {fold(each) for each in self._origin.headings().values()}
        for told in (each for at, each in enumerate(tries) if each not in tries[:at]):
            readings = self._tried(told)[1]
            if known & {fold(each.heading) for each in readings} or self._old_headings(readings):
                return told, readings
        readings = self._tried(told := Corrections(name, sheet=said.sheet))[1]
        return (told, readings) if readings else (Corrections(name), self._tried(Corrections())[1])

    def _narrowed(
        self, told: Corrections, readings: Sequence[ColumnReading], was: dict[str, str]
    ) -> Corrections:
        """To the rows and columns that were chosen, if the file still has them."""
        said = self._origin.source.corrections
        now = {was.get(each.heading, each.heading): each.heading for each in readings}
        if now.keys().isdisjoint(self._origin.headings().values()):
            return told
        only = said.only and tuple(now[each] for each in said.only if each in now)
        told = replace(told, only=only, top_by=now.get(said.top_by or ""))
        narrow = replace(told, rows=said.rows)
        try:
            if said.rows:
                read_deck(self._data, self._filename, narrow)
        except DeckError as error:
            if isinstance(error, UnclearError) and (rows := error.rows):
                respelt = (self._respelt(each, rows.offered, told) for each in rows.missing)
                return replace(told, rows=(*rows.found, *filter(None, respelt)))
        return narrow

    def _respelt(self, name: str, offered: Sequence[str], told: Corrections) -> str:
        """A name like it, whose rows have cards of the deck."""
        for likeness, text in nlargest(3, ((name_likeness(name, each), each) for each in offered)):
            if likeness and (deck := self._tried(replace(told, rows=(text,)))[0]):
                file = Origin(Source(self._filename, self._data, told), draft_of(deck, {}))
                cards = Pairing(self._read.draft, self._origin, file, {}).draft.cards
                if cards.keys() & self._origin.draft.cards.keys():
                    return text
        return ""

    def _old_headings(self, readings: Sequence[ColumnReading]) -> dict[str, str]:
        """By each heading that seems to have been respelt, what it was."""
        origin, found = self._origin, {}
        ids = {heading: key for key, heading in origin.headings().items()}
        old = dict.fromkeys([*ids, *origin.source.corrections.columns])
        kept = {fold(each) for each in old} & {fold(each.heading) for each in readings}
        new = [each for each in readings if fold(each.heading) not in kept and each.use != "name"]
        for heading in (each for each in old if fold(each) not in kept):
            cells = {str(c.cells.get(ids.get(heading, ""))) for c in origin.draft.cards.values()}
            scores = {
                each.heading: name_likeness(each.heading, heading)
                + (len(each.samples) > 1 and cells.issuperset(each.samples))
                for each in new
                if each.heading not in found
            }
            if any(scores.values()):
                found[max(scores, key=scores.__getitem__)] = heading
        return found

    def _tried(self, told: Corrections) -> tuple[Deck | None, Sequence[ColumnReading]]:
        try:
            imported = read_deck(self._data, self._filename, told)
        except DeckError as error:
            return None, error.columns if isinstance(error, UnclearError) else ()
        return imported.deck, imported.columns

    def _recovered_origin(self) -> Origin:
        with suppress(DeckError):
            source = self._folder.source()
            deck = read_deck(source.data, source.filename, source.corrections).deck
            return recovered(Origin(source, self._folder.draft_of(deck)), self._read.draft)
        return NO_ORIGIN


def _said_of(heading: str, draft: Draft, origin: Origin, *, is_bare: bool) -> ColumnCorrection:
    """A saved file `is_bare` without its settings rows, and deleting those changes nothing."""
    before = {fold(each): told for each, told in origin.source.corrections.columns.items()}
    ids = {fold(each.name): key for key, each in draft.categories.items()}
    headings = origin.headings()
    for key, each in headings.items():
        if key in draft.categories or fold(each) not in ids:
            ids[fold(each)] = key
    if (found := ids.get(fold(heading))) is None:
        return before.get(fold(heading), ColumnCorrection())
    if (mine := draft.categories.get(found)) is None:
        return ColumnCorrection(use="ignored")
    base = origin.draft.categories.get(found, DraftCategory(0))
    if not mine.evened and was_converted(origin.draft, draft, found):
        mine = replace(mine, name=heading, unit=base.unit)
    if is_bare:
        cells = (card.cells.get(found, "") for card in origin.draft.cards.values())
        is_written = heading_unit(heading) or all(isinstance(cell, str) for cell in cells)
        base = replace(base, better="higher", unit=base.unit if is_written else None)
    by_hand: dict[str, Any] = {
        field: getattr(mine, field)
        for field in ("better", "unit", "decimal", "dates")
        if getattr(mine, field) != getattr(base, field)
        and not (mine.evened and field in ("unit", "decimal"))
    }
    told = before.get(fold(headings.get(found, "")), ColumnCorrection())
    missing = {word: None for word, number in told.words.items() if number is None}
    return replace(
        told,
        use="extra" if mine.extra else "category",
        name=mine.name if mine.name and fold(mine.name) != fold(heading) else None,
        words={**missing, **dict(mine.words)},
        **by_hand,
    )
