"""Everything that can be chosen about a printout. Lengths are in millimetres."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, TypedDict

import msgspec
from msgspec import Meta, Struct, inspect

from trumps.core.errors import TrumpsError
from trumps.core.messages import Message, coded, one_of, suggestion
from trumps.core.themes import THEMES

MAX_PAGES = 500
MAX_FIGURES = 15_000

Paper = Literal["a4", "letter"]
Size = Literal["62x100", "59x91", "poker"]
Orientation = Literal["portrait", "landscape"]
Backs = Literal["long-edge", "short-edge", "fold", "none"]
Special = Literal["deck", "none", "supertrump", "mini"]

_Offset = Annotated[float, Meta(ge=-10, le=10)]
_SetNumber = Annotated[int, Meta(ge=1, le=99)]


class PrintError(TrumpsError):
    """The deck cannot be printed with these choices."""


class Choices(Struct, frozen=True, kw_only=True):
    paper: Paper = "a4"
    orientation: Orientation = "portrait"
    size: Size = "62x100"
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
    rules_card: bool = False
    penalty_cards: bool = False
    grids: tuple[str, ...] = ()
    """Games, by name."""
    seed: Annotated[int, Meta(ge=0, le=999_999)] = 0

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


class PrintChoices(TypedDict, total=False):
    """`Choices` as the keywords of `print_deck`."""

    paper: Paper
    orientation: Orientation
    size: Size
    cut_marks: bool
    bleed: float
    ruler: bool
    backs: Backs
    offset_x: float
    offset_y: float
    theme: str | None
    low_ink: bool
    cards: int | str | Sequence[int | str] | None
    extras: bool
    special: Special
    sets: int
    first_set: int | None
    blanks: int
    rules_card: bool
    penalty_cards: bool
    grids: str | Sequence[str]
    seed: int


def choose(given: Mapping[str, Any]) -> Choices:
    """A number or a flag may also be text, as it is in a web address."""
    types = {field.name: field.type for field in msgspec.structs.fields(Choices)}
    if given.get("grids"):
        from trumps.catalog import printed_grids

        types["grids"] = tuple[Literal[tuple(printed_grids())], ...]  # type: ignore[misc]
    values = {}
    for name, value in given.items():
        if name not in types:
            raise PrintError(
                coded("print.unknown-choice", "There is no print choice {name}.", name=repr(name)),
                hint=suggestion(name, types),
            )
        if name in ("cards", "grids") and isinstance(value, str | int | range):
            value = list(value) if isinstance(value, range) else [value]
        try:
            values[name] = msgspec.convert(value, types[name], strict=False)
        except msgspec.ValidationError:
            raise PrintError(_refusal(inspect.type_info(types[name]), name, value)) from None
    choices = Choices(**values)
    if choices.theme is not None and choices.theme not in THEMES:
        raise PrintError(
            coded("print.unknown-theme", "There is no theme {name}.", name=repr(choices.theme)),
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
