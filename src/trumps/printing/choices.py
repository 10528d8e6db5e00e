"""Everything that can be chosen about a printout. Lengths are in millimetres."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, inspect

from trumps.core.errors import TrumpsError
from trumps.core.themes import THEMES
from trumps.core.words import listed, unknown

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


def choose(given: Mapping[str, Any]) -> Choices:
    """A number or a flag may also be text, as it is in a web address."""
    types = {field.name: field.type for field in msgspec.structs.fields(Choices)}
    if given.get("grids"):
        from trumps.catalog import printed_grids

        types["grids"] = tuple[Literal[tuple(printed_grids())], ...]  # type: ignore[misc]
    values = {}
    for name, value in given.items():
        if name not in types:
            raise PrintError(unknown("print choice", name, types))
        if name in ("cards", "grids") and isinstance(value, str | int | range):
            value = list(value) if isinstance(value, range) else [value]
        try:
            values[name] = msgspec.convert(value, types[name], strict=False)
        except msgspec.ValidationError:
            accepts = _accepts(inspect.type_info(types[name]))
            raise PrintError(f"{name} cannot be {value!r}: it takes {accepts}.") from None
    choices = Choices(**values)
    if choices.theme is not None and choices.theme not in THEMES:
        raise PrintError(unknown("theme", choices.theme, THEMES))
    return choices


def _accepts(kind: inspect.Type) -> str:
    match kind:
        case inspect.LiteralType():
            return listed(map(str, kind.values), "or")
        case inspect.FloatType():
            return f"millimetres from {kind.ge:g} to {kind.le:g}"
        case inspect.IntType(le=int()):
            return f"a whole number from {kind.ge} to {kind.le:,}"
        case inspect.BoolType():
            return "true or false"
        case inspect.VarTupleType():
            return f"any of {_accepts(kind.item_type)}"
        case inspect.UnionType():
            return _accepts(kind.types[0])
    return "the deck's positions or names" if isinstance(kind, inspect.IntType) else "a name"
