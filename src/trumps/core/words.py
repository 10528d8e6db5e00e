"""Small helpers for the sentences that players read."""

from collections.abc import Iterable
from difflib import get_close_matches


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """`a, b and c`."""
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(count: int, noun: str, plural: str = "") -> str:
    """`1 card`, `2 cards`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """Say that there is no such thing, and what there is."""
    choices = list(known)
    close = get_close_matches(name, choices, n=1)
    if close:
        return f"There is no {kind} {name!r}. Did you mean {close[0]!r}?"
    hint = f" Choose from {listed(choices, 'or')}." if choices else ""
    return f"There is no {kind} {name!r}.{hint}"
