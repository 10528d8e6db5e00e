"""Small helpers for the sentences that players read."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches

_THIRD_PERSON = {"have": "has", "are": "is", "go": "goes", "do": "does"}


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


class Names:
    """What one reader calls each seat: their own is "you"."""

    def __init__(self, names: Sequence[str], you: int | None = None) -> None:
        self.names = names
        self.you = you

    @property
    def labels(self) -> list[str]:
        """Every seat's name, as a list of the players shows it."""
        return [self._label(seat) for seat in range(len(self.names))]

    def _label(self, seat: int) -> str:
        """Someone else who is named You must not read as the reader."""
        name = self.names[seat]
        if seat == self.you or name.strip().casefold() != "you":
            return name
        return f"Player “{name}”" if self.you is None else f"Rival “{name}”"

    def label(self, seat: int) -> str:
        """The name on its own, as in a list of the players."""
        return "You" if seat == self.you else self._label(seat)

    def of(self, seat: int) -> str:
        """The name for the middle of a sentence."""
        return "you" if seat == self.you else self._label(seat)

    def does(self, seats: int | Sequence[int], verb: str) -> str:
        """The start of a sentence: `You call`, `Mia calls`, `You and Mia tie`."""
        if not isinstance(seats, int):
            if len(seats) == 1:
                return self.does(seats[0], verb)
            you_first = sorted(seats, key=lambda seat: seat != self.you)
            names = ("You" if seat == self.you else self._label(seat) for seat in you_first)
            return f"{listed(names)} {verb}"
        if seats == self.you:
            return f"You {verb}"
        ending = "es" if verb.endswith(("s", "sh", "ch", "x")) else "s"
        return f"{self._label(seats)} {_THIRD_PERSON.get(verb, verb + ending)}"
