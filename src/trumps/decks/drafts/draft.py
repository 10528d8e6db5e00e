"""A deck as the editor holds it. Encoded as JSON, these types are the stored format.

Cards and categories are kept by id, and an edit is a JSON merge patch (RFC 7396) of just the
fields that it changes. So edits from two tabs, or sent late, combine in any order.
"""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct, field

from trumps.core.deck import (
    MAX_CARDS,
    MAX_CATEGORIES,
    Attribution,
    Number,
    Role,
    too_many_categories,
)
from trumps.core.errors import DeckError
from trumps.core.language import Translations
from trumps.core.look import Crop, Styling
from trumps.decks.importing.corrections import Better, DateOrder, Mark
from trumps.decks.importing.limits import MAX_CELL_LENGTH, check_cards, check_names

DRAFT_FORMAT = 1
MAX_PICTURES = 2 * MAX_CARDS

Text = Annotated[str, Meta(max_length=MAX_CELL_LENGTH)]
Digest = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
PictureId = Digest
Patch = dict[str, Any]
Part = Literal["cards", "categories"]


class Evened(NamedTuple):
    bare: Text
    """The unit that the category had before, and that a file's bare numbers are in."""
    unit: Text
    decimals: Annotated[int, Meta(ge=0, le=9)]


class _Part(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class DraftCategory(_Part, frozen=True):
    order: float
    name: Text = ""
    unit: Text | None = None
    """`None` leaves it to the name and the cells, as do `decimal` and `dates`."""
    better: Better = "higher"
    extra: bool = False
    words: tuple[tuple[Text, Number], ...] = ()
    decimal: Mark | None = None
    usual_mark: Mark | None = None
    """Its maker's decimal mark, for when neither `decimal` nor the cells say."""
    dates: DateOrder | None = None
    icon: Text = ""
    evened: Evened | None = None
    """It was put in one unit, as a file's figures will be."""


class Sourced(_Part, frozen=True):
    cell: Text | Number
    """The sources count only while the card's cell is still this."""
    names: tuple[Text, ...]


class DraftCard(_Part, frozen=True):
    order: float
    name: Text = ""
    cells: dict[str, Text | Number] = field(default_factory=dict)
    """As typed, by the category's id."""
    code: Text = ""
    role: Role | None = None
    family: Text = ""
    description: Text = ""
    picture: PictureId | None = None
    wanted: Text = ""
    """The file name or web address that the card's picture should come from."""
    author: Text = ""
    crops: dict[PictureId, Crop] = field(default_factory=dict)
    """By picture, so that another picture starts afresh."""
    sources: dict[str, Sourced] = field(default_factory=dict)
    """By the category's id."""
    meant: tuple[Text, Text] | None = None
    """Its name, and the article that was chosen for that name in a look-up."""


class DraftPicture(_Part, frozen=True):
    name: Text
    whole: PictureId | None = None
    """The uncropped photo. It is another file only if this one was cut from it."""
    position: float = 0.5
    """Where it was cut, from 0 to 1."""
    first: PictureId | None = None
    """Its id before it was cut again, by which it is known if it is added again."""
    crop: Crop | None = None
    """For a card that has none of its own."""
    credit: Attribution | None = None


class DraftLook(Styling, frozen=True, kw_only=True):
    files: dict[Text, PictureId] = field(default_factory=dict)


class Draft(_Part, frozen=True):
    name: Text = ""
    description: Text = ""
    theme: Text = "classic"
    look: DraftLook | None = None
    credits: Text = ""
    prompts: tuple[Text, ...] = ()
    translations: Translations = field(default_factory=dict)
    categories: dict[str, DraftCategory] = field(default_factory=dict)
    cards: dict[str, DraftCard] = field(default_factory=dict)
    pictures: dict[PictureId, DraftPicture] = field(default_factory=dict)
    declined: dict[Text, bool] = field(default_factory=dict)
    """What was unticked in a look-up, by the page's keys, so that the next starts without it."""
    origin: Digest | None = None
    """Names the stored reading of the file that it last took cards from."""

    def __post_init__(self) -> None:
        check_cards(len(self.cards))
        if len(self.categories) > MAX_CATEGORIES:
            raise DeckError(too_many_categories(len(self.categories)))
        if len(self.pictures) > MAX_PICTURES:
            raise DeckError.coded_plural(
                "draft.too-many-pictures",
                "A deck can have at most {count} picture.",
                "A deck can have at most {count} pictures.",
                MAX_PICTURES,
            )

    def ordered(self, part: Part) -> dict[str, Any]:
        return dict(sorted(getattr(self, part).items(), key=lambda each: (each[1].order, each[0])))

    def ordered_cards(self) -> dict[str, DraftCard]:
        return self.ordered("cards")


def patched(draft: Draft, patches: Iterable[Patch]) -> Draft:
    data = msgspec.to_builtins(draft)
    try:
        for patch in patches:
            _merge(data, patch)
        # An edit to a card that another tab has deleted must not bring back a part of it.
        for part in ("cards", "categories"):
            data[part] = {key: each for key, each in data.get(part, {}).items() if "order" in each}
        new = msgspec.convert(data, Draft)
    except (msgspec.ValidationError, AttributeError, TypeError, RecursionError) as error:
        raise DeckError.coded(
            "draft.bad-change", "That change does not fit a deck: {detail}", detail=str(error)
        ) from None
    check_names(_names(new) - _names(draft))
    return new


def _names(draft: Draft) -> set[str]:
    return {draft.name, *(card.name for card in draft.cards.values())}


def difference(old: Draft, new: Draft) -> Patch:
    """The smallest edit that turns one into the other."""
    return _difference(msgspec.to_builtins(old), msgspec.to_builtins(new))


def _difference(old: dict[str, Any], new: dict[str, Any]) -> Patch:
    patch: Patch = dict.fromkeys(old.keys() - new.keys())
    for key, value in new.items():
        if value != (was := old.get(key)):
            patch[key] = _difference(was, value) if isinstance(was, dict) else value
    return patch


def _merge(target: dict[str, Any], patch: Patch) -> None:
    for key, value in patch.items():
        if value is None:
            target.pop(key, None)
        elif isinstance(value, dict):
            _merge(target.setdefault(key, {}), value)
        else:
            target[key] = value
