"""What msgspec finds wrong with a deck file, as an error for the file's author."""

import re
from functools import reduce

import msgspec

from trumps.core.errors import DeckError
from trumps.core.messages import Argument, Message, coded, msg, one_of
from trumps.decks.importing.places import card_place

_CHOICES = {"better": ("higher", "lower"), "role": ("supertrump", "super", "mini")}
_KINDS = {
    "str": coded("kind.text", "text"),
    "int": coded("kind.whole-number", "a whole number"),
    "float": coded("kind.number", "a number"),
    "bool": coded("kind.truth", "true or false"),
    "array": coded("kind.list", "a list"),
    "object": coded("kind.keys", "keys with values"),
}


def in_plain_words(error: msgspec.ValidationError) -> DeckError:
    """`$.cards[2].role` is `card 3, 'role'`."""
    what, _, path = str(error).partition(" - at `$")
    steps = re.findall(r"\.(\w+)(?:\[(\d+)\])?", path)
    places = [_step(key, int(index) + 1) if index else repr(key) for key, index in steps]
    place = reduce(_within, places) if places else coded("place.deck", "the deck")
    choices = _CHOICES.get(steps[-1][0]) if steps else None
    hint = msg("Choose {choices}.", choices=one_of(choices)) if choices else None
    return DeckError(_cause(what.replace("`", "'"), place), hint=hint)


def _cause(what: str, place: Argument) -> Message:
    if found := re.fullmatch("Object missing required field (.+)", what):
        return coded(
            "import.missing-key", "In {place}, there is no {key}.", place=place, key=found[1]
        )
    if found := re.fullmatch("Invalid enum value (.+)", what):
        return coded(
            "import.unknown-choice",
            "In {place}, there is no such choice as {value}.",
            place=place,
            value=found[1],
        )
    if found := re.fullmatch("Expected (.+), got (.+)", what):
        return coded(
            "import.wrong-type",
            "In {place}, expected {wanted}, got {found}.",
            place=place,
            wanted=_kinds(found[1]),
            found=_kinds(found[2]),
        )
    detail = what[0].lower() + what[1:]
    return coded("import.bad-value", "In {place}, {detail}.", place=place, detail=detail)


def _kinds(named: str) -> Message:
    return one_of(_KINDS.get(each, each) for each in named.strip("'").split(" | "))


def _step(key: str, number: int) -> Argument:
    match key:
        case "cards":
            return card_place("card", number)
        case "categories":
            return coded("place.category", "category {number}", number=str(number))
        case "prompts":
            return coded("place.prompt", "prompt {number}", number=str(number))
    return f"{key} {number}"


def _within(outer: Argument, inner: Argument) -> Argument:
    return coded("place.within", "{outer}, {inner}", outer=outer, inner=inner)
