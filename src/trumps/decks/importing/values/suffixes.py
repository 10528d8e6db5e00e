"""What follows a number and is no known unit, or could be more than one."""

import re
from collections import Counter
from collections.abc import Collection, Mapping

from trumps.decks.importing.values.cells import Typed
from trumps.decks.importing.values.units import MONEY, known_unit, split_scale
from trumps.decks.importing.vocabulary import COUNTED, TEMPERATURE, mentions, plain

_LETTERS = {"k": 10**3, "K": 10**3, "m": 10**6, "M": 10**6, "b": 10**9, "B": 10**9}
_ENDING = re.compile(r"(?<=\w{3})(ies|es|en|[aeinosy])$")


def shared_words(used: Mapping[str, int], cells: int) -> list[str]:
    """Those that half of the cells have, in the singular or the plural."""
    counts: Counter[tuple[str, ...]] = Counter()
    for name, count in used.items():
        counts[_stems(name)] += count
    return [name for name in used if 2 * counts[_stems(name)] >= cells]


def column_words(names: set[str], heading: str, unit: str, shared: Collection[str]) -> set[str]:
    """Those that only say what the column counts, as `legs` does in `4 legs`."""
    said, own = {*_stems(heading), *_stems(unit)}, known_unit(unit)

    def is_the_columns(name: str) -> bool:
        first = known_unit(name.partition(" ")[0])
        is_commonest = name in shared and _stems(name) == _stems(next(iter(shared)))
        if own and first and first != own:
            return False
        return is_commonest or said.issuperset(_stems(name.removeprefix(f"{unit} ")))

    return set(filter(is_the_columns, names))


def _stems(text: str) -> tuple[str, ...]:
    return tuple(_ENDING.sub("", word) for word in plain(text).split()) or (text,)


def scale_letters(
    used: set[str], heading: str, unit: str, typed: Mapping[str, Typed]
) -> dict[str, int]:
    """Whether `5k` and `2m` are thousands and millions, or kelvins and metres."""
    found = used & set(_LETTERS)
    if not found:
        return {}
    scale, unscaled = split_scale(unit or heading)
    meanings = [known_unit(name) for name in (used - found) | {unscaled}]
    if any(each and each.measures not in MONEY for each in meanings):
        return {}
    if mentions(heading, TEMPERATURE):
        return {}
    if found == {"m"} and not any(meanings) and scale == 1:
        scaled = any(t.scale > 1 for parts in typed.values() for t in parts.terms if not t.unit)
        if not scaled and not mentions(heading, COUNTED):
            return {}
    return {letter: _LETTERS[letter] for letter in found}
