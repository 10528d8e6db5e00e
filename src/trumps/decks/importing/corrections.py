"""What a user can tell the importer. Whatever is left out, the importer decides."""

from collections.abc import Sequence
from typing import Literal, get_args

from msgspec import Struct, field

from trumps.core.deck import Number
from trumps.core.errors import DeckError
from trumps.core.messages import (
    coded,
    suggestion,
)

Use = Literal[
    "name",
    "category",
    "extra",
    "code",
    "family",
    "role",
    "picture",
    "description",
    "author",
    "ignored",
]
Mark = Literal["point", "comma"]
Better = Literal["higher", "lower"]
DateOrder = Literal["day-first", "month-first"]
CardsIn = Literal["rows", "columns"]
CHOICES: dict[str, tuple[str, ...]] = {
    "use": get_args(Use),
    "decimal": get_args(Mark),
    "better": get_args(Better),
    "dates": get_args(DateOrder),
    "cards_in": get_args(CardsIn),
}
"""What each correction that is a choice can be."""


class ColumnCorrection(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    use: Use | None = None
    name: str | None = None
    """What the category is called, in place of its heading."""
    decimal: Mark | None = None
    dates: DateOrder | None = None
    better: Better | None = None
    unit: str | None = None
    words: dict[str, Number | None] = field(default_factory=dict)
    """The number for any text that a cell holds. `None` makes it a missing value."""


class Corrections(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str | None = None
    encoding: str | None = None
    separator: str | None = None
    sheet: str | None = None
    cards_in: CardsIn | None = None
    header_row: int | None = None
    """Counted from 1, or 0 for none. It is a column when the cards are in columns."""
    decimal: Mark | None = None
    """For every column that has no mark of its own in `columns`."""
    columns: dict[str, ColumnCorrection] = field(default_factory=dict)
    """By heading, or by position as in `column 3`."""

    def for_columns(self, headings: Sequence[str]) -> list[ColumnCorrection]:
        places = {f"column {place + 1}": place for place in range(len(headings))}
        places |= {heading.casefold(): place for place, heading in enumerate(headings)}
        places |= {heading: place for place, heading in enumerate(headings)}
        chosen = [ColumnCorrection()] * len(headings)
        for heading, correction in self.columns.items():
            place = places.get(heading, places.get(heading.casefold()))
            if place is None:
                cause = coded(
                    "import.unknown-column", "There is no column {name}.", name=repr(heading)
                )
                raise DeckError(cause, hint=suggestion(heading, headings))
            chosen[place] = overlaid(chosen[place], correction)
        return chosen


def overlaid(below: ColumnCorrection, above: ColumnCorrection) -> ColumnCorrection:
    replaced = {word.casefold() for word in above.words}
    kept = {word: n for word, n in below.words.items() if word.casefold() not in replaced}
    return ColumnCorrection(
        use=above.use or below.use,
        name=above.name or below.name,
        decimal=above.decimal or below.decimal,
        dates=above.dates or below.dates,
        better=above.better or below.better,
        unit=below.unit if above.unit is None else above.unit,
        words=kept | above.words,
    )
