"""A game's options are one annotated struct. Forms, help and parsing are all read from it."""

import csv
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Struct, field

from trumps.core.deck import Deck, Number
from trumps.core.deck_words import label_of, said
from trumps.core.errors import SetupError
from trumps.core.messages import Message, all_of, coded, msg, number, one_of, suggestion, verbatim

Kind = Literal["choice", "flag", "number", "seat", "seats", "per_seat", "categories", "words"]

NO_GROUP = verbatim("")


class Options(Struct, frozen=True, kw_only=True):
    """A field's default must be what the game did before that field existed: old saves omit it."""


class About(Struct, frozen=True):
    """The annotation that explains one field of a game's options."""

    title: Message
    help: Message
    """One line, for a player."""
    choices: dict[str | int, Message] = field(default_factory=dict)
    """For a choice, a label for each value."""
    group: Message = NO_GROUP
    kind: Kind = "choice"
    """`describe` fills it in where the field's type tells."""
    least: int = 0
    most: int = 100_000
    unset: Literal["", "all", "none"] = ""
    """For a number that may be left out, what is typed for that."""
    picture: str = ""
    """One of `ui/browser/pictures/rules`."""

    def __hash__(self) -> int:
        return hash(self.title)


class Option(Struct, frozen=True):
    name: str
    about: About
    default: Any

    @property
    def accepts(self) -> str:
        """What may be typed as the value."""
        about = self.about
        whole = f"a number from {about.least:,} to {about.most:,}"
        return {
            "choice": str(one_of(map(str, about.choices))),
            "flag": "true or false",
            "number": f"{whole}, or {about.unset}" if about.unset else whole,
            "seat": "a seat, counting from 0, or random",
            "seats": "seats, counting from 0, such as 0,2",
            "per_seat": "a count for each seat, such as 3,0",
            "categories": "category names, such as Age,Weight",
            "words": "words and their numbers, such as Low:1,High:3",
        }[about.kind]


class Remark(Struct, frozen=True):
    """Why a choice that is allowed will not do what it seems to."""

    option: str
    text: Message


class Preset(Struct, frozen=True):
    """A ready-made way to play. A game's first preset is its default."""

    name: str
    title: Message
    help: Message
    values: dict[str, Any] = field(default_factory=dict)
    picture: str = ""


OptionsT = TypeVar("OptionsT", bound=Options)

_FLAGS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


_KINDS: dict[Any, Kind] = {
    bool: "flag",
    int: "number",
    int | None: "number",
    int | Literal["random"]: "seat",
    tuple[str, ...]: "categories",
    dict[str, Number]: "words",
}
_types_of = cache(get_type_hints)


@cache
def describe(options_type: type[Options]) -> dict[str, Option]:
    hints = get_type_hints(options_type, include_extras=True)
    defaults = options_type()
    return {
        name: Option(name, _about(*get_args(hint)), getattr(defaults, name))
        for name, hint in hints.items()
        if get_origin(hint) is Annotated
    }


def _about(value_type: Any, about: About) -> About:
    return msgspec.structs.replace(about, kind=_KINDS.get(value_type, about.kind))


def resolve(
    options_type: type[OptionsT], presets: Sequence[Preset], chosen: Mapping[str, Any]
) -> OptionsT:
    """Lay the chosen values over the preset that `chosen["preset"]` names.

    A value may also be text, as typed on the command line.
    """
    chosen = dict(chosen)
    by_name = {preset.name: preset for preset in presets}
    name = chosen.pop("preset", None) or presets[0].name
    if not isinstance(name, str) or name not in by_name:
        raise SetupError.coded(
            "option.unknown-preset",
            "There is no preset {name}.",
            name=repr(str(name)),
            hint=suggestion(str(name), by_name),
        )
    known = describe(options_type)
    values = {}
    for key, value in (by_name[name].values | chosen).items():
        if key not in known:
            raise SetupError.coded(
                "option.unknown",
                "There is no rule {name}.",
                name=repr(key),
                hint=suggestion(key, known),
            )
        values[key] = _checked(known[key], _types_of(options_type)[key], value)
    return options_type(**values)


def _checked(option: Option, value_type: Any, given: Any) -> Any:
    about = option.about
    try:
        typed = _parsed(about, given.strip()) if isinstance(given, str) else given
        value = msgspec.convert(typed, value_type)
        if about.kind == "number" and value is not None and not about.least <= value <= about.most:
            raise ValueError
    except (ValueError, KeyError, csv.Error, msgspec.ValidationError):
        raise SetupError(
            _wanted(about),
            for_programs=f"{option.name} cannot be {given!r}: it takes {option.accepts}.",
        ) from None
    return value


def _wanted(about: About) -> Message:
    title, limits = about.title, {"least": about.least, "most": about.most}
    match about.kind:
        case "number" if about.unset:
            return coded(
                "option.not-a-number-or-empty",
                "“{title}” must be a whole number from {least} to {most}, or be left empty.",
                title=title,
                **limits,
            )
        case "number":
            return coded(
                "option.not-a-number",
                "“{title}” must be a whole number from {least} to {most}.",
                title=title,
                **limits,
            )
        case "per_seat":
            return coded(
                "option.not-counts",
                "“{title}” must be a whole number for each player.",
                title=title,
            )
        case "words":
            return coded(
                "option.not-words", "“{title}” must give a number for each word.", title=title
            )
    return coded(
        "option.not-a-choice", "“{title}” must be one of the choices that are offered.", title=title
    )


def check_seats(options: Options, seats: int) -> None:
    """Every seat that an option names must be at the table."""
    for name, option in describe(type(options)).items():
        value = getattr(options, name)
        named: Sequence[int]
        match option.about.kind:
            case "seat" if value != "random":
                named = (value,)
            case "seats":
                named = value
            case "per_seat":
                named = range(len(value))
            case _:
                continue
        for seat in named:
            if not 0 <= seat < seats:
                raise SetupError(
                    coded(
                        "option.no-such-seat",
                        "“{title}” names a player who is not at the table.",
                        title=option.about.title,
                    ),
                    for_programs=f"{name} names seat {seat}; the seats are 0 to {seats - 1}.",
                )


def _parsed(about: About, text: str) -> Any:
    match about.kind:
        case "choice":
            return {str(choice): choice for choice in about.choices}[text.lower()]
        case "flag":
            return _FLAGS[text.lower()]
        case "number":
            return None if about.unset and text.lower() in (about.unset, "none") else int(text)
        case "seat":
            return "random" if text.lower() == "random" else int(text)
        case "seats" | "per_seat":
            return [int(item) for item in _items(text)]
        case "categories":
            return _items(text)
        case "words":
            pairs = (item.rpartition(":") for item in _items(text))
            return {word.strip(): msgspec.json.decode(value) for word, _, value in pairs}


def _items(text: str) -> list[str]:
    """Split at commas. An item that holds a comma goes in double quotes."""
    if text.startswith("[") and text.endswith("]"):
        text = text[1:-1]
    row = next(csv.reader([text], skipinitialspace=True), [])
    return [item.strip() for item in row if item.strip()]


def spell(option: Option, value: Any, names: Sequence[str], decks: Sequence[Deck] = ()) -> Message:
    """An option's value in a player's words, given the seats' names."""
    about = option.about
    match about.kind:
        case "choice":
            return about.choices[value]
        case "flag":
            return msg("Yes") if value else msg("No")
        case "number" if value is not None:
            return number(value)
        case "seat":
            return msg("Drawn at random") if value == "random" else verbatim(names[value])
        case "seats":
            return all_of(names[seat] for seat in value) if value else msg("Nobody")
        case "per_seat" if any(value):
            return all_of(
                msg("{cards} for {name}", cards=count, name=names[seat])
                for seat, count in enumerate(value)
                if count
            )
        case "categories" if value:
            labels = {c.name: label_of(d, c.name) for d in decks for c in d.categories}
            return all_of(labels.get(name, name) for name in value)
        case "words" if value:
            return all_of(
                msg("{word} = {number}", word=said(decks[0], word) if decks else word, number=each)
                for word, each in value.items()
            )
    return msg("All") if about.unset == "all" else msg("None")


def reseated(
    options_type: type[Options], values: Mapping[str, Any], order: Sequence[int]
) -> dict[str, Any]:
    """Options that name seats follow their players. `order` lists old seats in their new order."""
    moved = dict(values)
    for name, value in values.items():
        option = describe(options_type)[name]
        match option.about.kind:
            case "seat" if value != "random":
                stays = value == option.default or value not in order
                moved[name] = option.default if stays else order.index(value)
            case "seats":
                moved[name] = [new for new, old in enumerate(order) if old in value]
            case "per_seat" if value:
                moved[name] = [value[old] if old < len(value) else 0 for old in order]
    return moved
