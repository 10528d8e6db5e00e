"""Deciding what each column is for."""

import re
from collections.abc import Callable, Sequence

from trumps.decks.importing import vocabulary as words
from trumps.decks.importing.corrections import ColumnCorrection, Use
from trumps.decks.importing.figures import Sorted
from trumps.decks.importing.table import Column
from trumps.decks.importing.units import known_unit
from trumps.decks.importing.vocabulary import mentions, plain

_CODE = re.compile(r"\d{1,2} ?-?[A-Za-z]|[A-Za-z] ?-?\d{1,2}")
_PICTURE = re.compile(r"(?i)\.(jpe?g|png|gif|webp|svg|heic|avif|bmp|tiff?)([?#].*)?$|^data:image/")
_ADDRESS = re.compile(r"https?://|www\.")
_COUNTERS = words.TITLE | {"column 1", "line 1"}
_NOT_THE_PICTURE = words.terms("alt credit credits caption source licence license author")
_SENTENCE = 50

ONE_COLUMN_USES: tuple[Use, ...] = ("code", "family", "role", "picture", "description", "author")


class Profile:
    """What a column's heading and cells look like."""

    def __init__(self, column: Column, cells: Sorted) -> None:
        self.heading = plain(column.heading)
        self.cells = cells
        self.filled = [cell for cell in column.cells if cell != ""]
        self.fullness = len(self.filled) / len(column.cells)
        self.variety = len(set(self.filled)) / len(column.cells)
        self._sample = [str(cell)[:1000] for cell in self.filled[:200]]
        self.is_numeric = self._is_numeric()

    def share(self, test: Callable[[str], object]) -> float:
        return sum(bool(test(cell)) for cell in self._sample) / max(len(self._sample), 1)

    def _is_numeric(self) -> bool:
        cells = self.cells
        units = {cell: parts.terms[0].unit for cell, parts in cells.typed.items()}
        strange = {cell: unit for cell, unit in units.items() if unit and not known_unit(unit)}
        kinds = len({unit.rstrip("s") for unit in strange.values()})
        # Names and phrases may start with digits, but then what follows is no one unit.
        are_phrases = kinds > max(2, len(units) / 2) or (kinds > 1 and len(cells.unread) > 2)
        named = set(strange) if are_phrases else set()
        wordy = named.union(cells.unread)
        blank = {cell for cell, number in cells.words.items() if number is None} - wordy
        counted = [cell in wordy for cell in self.filled if cell not in blank]
        return bool(counted) and sum(counted) <= len(counted) / 2

    @property
    def counts_rows(self) -> bool:
        numbers = [self.cells.plain.get(cell) for cell in self.filled]
        return len(numbers) > 2 and any(
            numbers == list(range(first, first + len(numbers))) for first in (0, 1)
        )

    @property
    def is_long(self) -> bool:
        return self.share(lambda cell: len(cell) > _SENTENCE) > 0.5


def decide_uses(profiles: Sequence[Profile], told: Sequence[ColumnCorrection]) -> list[Use]:
    stated = [each.use or ("category" if each.words else None) for each in told]
    uses = [use or evident_use(each) for use, each in zip(stated, profiles, strict=True)]
    first = profiles[0]
    if not stated[0] and first.heading in _COUNTERS and first.counts_rows:
        uses[0] = "ignored"
    if "name" not in uses:
        for place in _name_columns(profiles, uses, stated):
            uses[place] = "name"
    for place, profile in enumerate(profiles):
        if uses[place] is None and profile.heading in words.AUTHOR:
            uses[place] = "author"
    for use in ONE_COLUMN_USES:
        rivals = [place for place, each in enumerate(uses) if each == use]
        best = max(rivals, key=lambda p: (bool(stated[p]), _merit(profiles[p], use)), default=None)
        for place in rivals:
            uses[place] = uses[place] if place == best else "ignored"
    return [use or "ignored" for use in uses]


def evident_use(profile: Profile) -> Use | None:
    """`None` for text, which may turn out to be the name."""
    heading, share = profile.heading, profile.share
    if not profile.filled:
        return "ignored"
    if share(_PICTURE.search) > 0.5:
        return "picture"
    if heading in words.NAME:
        return None
    if _is_role(profile):
        return "role"
    if heading in words.CODE or _is_code(profile):
        return "code"
    if heading in words.FAMILY:
        return "family"
    if heading in words.ID or heading.endswith(" id") or heading.startswith("id "):
        return "ignored" if profile.is_numeric or share(re.compile(r"\d").search) > 0.5 else None
    if heading in words.BOOKKEEPING and (profile.cells.days or heading not in ("created", "v")):
        return "ignored"
    if profile.is_numeric:
        return "ignored" if heading in words.PICTURE else "category"
    if mentions(heading, words.PICTURE) and not mentions(heading, _NOT_THE_PICTURE):
        return "picture"
    if share(_ADDRESS.match) > 0.5:
        return "ignored"
    return "description" if mentions(heading, words.DESCRIPTION) or profile.is_long else None


def _is_role(profile: Profile) -> bool:
    if profile.heading.removeprefix("is ") not in words.ROLE:
        return False
    marked = [plain(str(cell)) for cell in profile.filled if plain(str(cell)) not in words.NO]
    return all(not cell or cell in words.YES for cell in marked) or (
        (profile.fullness < 0.5 or not profile.is_numeric)
        and any(cell in words.ROLES for cell in marked if len(cell) > 2)
    )


def _is_code(profile: Profile) -> bool:
    if profile.share(_CODE.fullmatch) < 0.8 or profile.variety < 0.8:
        return False
    if mentions(profile.heading, words.MEASURES | words.ENGINE):
        return False
    letters = {cell.strip("0123456789 -") for cell in map(str, profile.filled)}
    in_units = all(known_unit(each) or each in "kKMB" for each in letters) and "A" not in letters
    return not (profile.is_numeric and in_units)


def _merit(profile: Profile, use: str) -> tuple[object, ...]:
    if use == "picture":
        return (profile.share(_PICTURE.search),)
    if use == "code":
        return (profile.share(_CODE.fullmatch),)
    return profile.share(lambda cell: len(cell) > 2) > 0.5, -len(profile.heading)


def _name_columns(
    profiles: Sequence[Profile], uses: Sequence[Use | None], stated: Sequence[Use | None]
) -> list[int]:
    free = [place for place, use in enumerate(uses) if use is None]

    def headed(headings: frozenset[str]) -> list[int]:
        return [place for place in free if profiles[place].heading in headings][:1]

    if named := headed(words.NAME):
        return named
    make, model = headed(words.MAKE), headed(words.MODEL)
    if make and model:
        pairs = zip(profiles[make[0]].filled, profiles[model[0]].filled, strict=False)
        return model if all(str(one) in str(other) for one, other in pairs) else make + model
    # A first column of short "descriptions", or of names like A4 and 911, names the cards.
    free = free or [
        place
        for place, profile in enumerate(profiles)
        if not stated[place]
        and (
            (uses[place] == "description" and not profile.is_long)
            or (uses[place] == "code" and place == 0 and profile.heading not in words.CODE)
            or profile.heading in words.TITLE | words.MODEL
        )
    ]

    def merit(place: int) -> float:
        profile = profiles[place]
        called = mentions(profile.heading, words.NAME) or profile.heading in words.TITLE
        wordy = profile.share(
            lambda cell: len(cell) > 2 and plain(cell) not in words.YES | words.NO
        )
        return profile.variety + profile.fullness + wordy + 0.5 * called + 0.15 * (place == free[0])

    return [max(free, key=merit)] if free else []
