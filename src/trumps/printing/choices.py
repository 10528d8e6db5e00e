"""Everything that can be chosen about a printout. Lengths are in millimetres."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Annotated, Any, Literal, TypedDict, cast, get_args

import msgspec
from msgspec import Meta, Struct, inspect

from trumps.core.errors import TrumpsError
from trumps.core.messages import Message, coded, one_of, suggestion
from trumps.core.themes import THEMES
from trumps.printing.sizes import LEAST_SIDE, MOST_SIDE, SIZES, size_of

MAX_PAGES = 500
MAX_FIGURES = 15_000

Paper = Literal["a4", "letter", "card"]
Service = Literal["plain", "game-crafter", "makeplayingcards", "tabletop-simulator"]
Orientation = Literal["portrait", "landscape"]
Backs = Literal["long-edge", "short-edge", "fold", "none"]
Special = Literal["deck", "none", "supertrump", "mini"]

_Offset = Annotated[float, Meta(ge=-10, le=10)]
_SetNumber = Annotated[int, Meta(ge=1, le=99)]


class PrintError(TrumpsError):
    """The deck cannot be printed with these choices."""


class Choices(Struct, frozen=True, kw_only=True):
    paper: Paper = "a4"
    """`card` is a page for each side of each card."""
    orientation: Orientation = "portrait"
    size: str = "62x100"
    cut_marks: bool = True
    bleed: Annotated[float, Meta(ge=0, le=5)] = 0
    ruler: bool = True
    backs: Backs = "long-edge"
    offset_x: _Offset = 0
    offset_y: _Offset = 0
    theme: str | None = None
    low_ink: bool = False
    cards: tuple[int | str, ...] | None = None
    """Positions from 0, names, codes, families or `FIRST..LAST`. `None` is the whole deck."""
    extras: bool = False
    special: Special = "deck"
    sets: _SetNumber = 1
    first_set: _SetNumber | None = None
    blanks: Annotated[int, Meta(ge=0, le=200)] = 0
    title_card: bool = False
    rules_card: bool = False
    credits_card: bool | None = None
    """Left to itself, there is one if a picture has a credit, since licences ask for it."""
    penalty_cards: bool = False
    grids: tuple[str, ...] = ()
    """Games, by name."""
    seed: Annotated[int, Meta(ge=0, le=999_999)] = 0
    tuck_box: bool = False
    thickness: Annotated[float, Meta(ge=0.1, le=2)] = 0.35
    """Of one card, for the box."""
    language: str = "en"

    @property
    def card(self) -> tuple[float, float]:
        if size := size_of(self.size):
            return size
        raise PrintError.coded(
            "print.not-a-size",
            "size cannot be {value}: it takes {names}, or a width and height from {least} to"
            " {most} mm, such as 65x95 or 2.5x4in.",
            value=repr(self.size),
            names=one_of(SIZES),
            least=LEAST_SIDE,
            most=MOST_SIDE,
        )

    @property
    def is_duplex(self) -> bool:
        return self.backs in ("long-edge", "short-edge")

    @property
    def set_numbers(self) -> list[int | None]:
        """A lone set needs no number, unless it replaces cards of a numbered one."""
        if self.sets == 1 and self.first_set is None:
            return [None]
        first = self.first_set or 1
        return list(range(first, first + self.sets))


class ImageChoices(TypedDict, total=False):
    """Those of `Choices` that are about the cards, as the keywords of `deck_images`."""

    size: str
    bleed: float
    theme: str | PathLike[str] | None
    low_ink: bool
    cards: int | str | Sequence[int | str] | None
    extras: bool
    special: Special
    blanks: int
    title_card: bool
    rules_card: bool
    credits_card: bool | None
    penalty_cards: bool
    grids: str | Sequence[str]
    seed: int
    language: str


class PrintChoices(ImageChoices, total=False):
    """`Choices` as the keywords of `print_deck`."""

    paper: Paper
    orientation: Orientation
    cut_marks: bool
    ruler: bool
    backs: Backs
    offset_x: float
    offset_y: float
    sets: int
    first_set: int | None
    tuck_box: bool
    thickness: float


PAPER_CHOICES = PrintChoices.__optional_keys__ - ImageChoices.__optional_keys__


def choose_service(name: str) -> Service:
    if name not in get_args(Service):
        raise PrintError(_refusal(inspect.type_info(Service), "made_for", name))
    return cast(Service, name)


def choose_for_images(given: Mapping[str, Any]) -> Choices:
    if name := min(given.keys() & PAPER_CHOICES, default=None):
        raise PrintError.coded(
            "print.only-on-paper", "{name} is a choice for a PDF, not pictures.", name=name
        )
    return choose(given)


def choose(given: Mapping[str, Any]) -> Choices:
    """A number or a flag may also be text, as it is in a web address."""
    types = {field.name: field.type for field in msgspec.structs.fields(Choices)}
    if given.get("grids"):
        from trumps.catalog import printed_grids

        types["grids"] = tuple[Literal[tuple(printed_grids())], ...]  # type: ignore[misc]
    values = {}
    for name, value in given.items():
        if name not in types:
            raise PrintError.coded(
                "print.unknown-choice",
                "There is no print choice {name}.",
                name=repr(name),
                hint=suggestion(name, types),
            )
        if name in ("cards", "grids") and isinstance(value, str | int | range):
            value = list(value) if isinstance(value, range) else [value]
        try:
            values[name] = msgspec.convert(value, types[name], strict=False)
        except msgspec.ValidationError:
            raise PrintError(_refusal(inspect.type_info(types[name]), name, value)) from None
    choices = Choices(**values)
    choices.card  # noqa: B018
    if choices.theme is not None and choices.theme not in THEMES:
        raise PrintError.coded(
            "print.unknown-theme",
            "There is no theme {name}.",
            name=repr(choices.theme),
            hint=suggestion(choices.theme, THEMES),
        )
    return choices


def _refusal(kind: inspect.Type, name: str, value: object) -> Message:
    given: dict[str, Any] = {"name": name, "value": repr(value)}
    match kind.types[0] if isinstance(kind, inspect.UnionType) else kind:
        case inspect.LiteralType(values):
            return coded(
                "print.not-a-choice",
                "{name} cannot be {value}: it takes {choices}.",
                choices=one_of(map(str, values)),
                **given,
            )
        case inspect.FloatType(ge=int() | float() as least, le=int() | float() as most):
            return coded(
                "print.not-a-length",
                "{name} cannot be {value}: it takes millimetres from {least} to {most}.",
                least=least,
                most=most,
                **given,
            )
        case inspect.IntType(ge=int(least), le=int(most)):
            return coded(
                "print.not-a-number",
                "{name} cannot be {value}: it takes a whole number from {least} to {most}.",
                least=least,
                most=most,
                **given,
            )
        case inspect.BoolType():
            return coded(
                "print.not-a-flag", "{name} cannot be {value}: it takes true or false.", **given
            )
        case inspect.VarTupleType(item_type=inspect.LiteralType(values)):
            return coded(
                "print.not-choices",
                "{name} cannot be {value}: it takes any of {choices}.",
                choices=one_of(map(str, values)),
                **given,
            )
        case inspect.VarTupleType(item_type=inspect.UnionType()):
            return coded(
                "print.not-cards",
                "{name} cannot be {value}: it takes any of the deck's positions or names.",
                **given,
            )
    return coded("print.not-a-name", "{name} cannot be {value}: it takes a name.", **given)
