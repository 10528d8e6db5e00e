"""The players' names as one reader sees them, with "You" for the reader."""

from collections.abc import Iterable, Sequence

from trumps.core.messages import Argument, Message, all_of, msg


class Names:
    """The seats' names, and the seat of the reader, who is spoken to and never named."""

    def __init__(self, names: Sequence[str], you: int | None = None) -> None:
        self.names = names
        self.you = you

    def is_you(self, *seats: int) -> bool:
        """Whether the reader is one of them."""
        return self.you in seats

    def name(self, seat: int) -> Message | str:
        """Someone else who is named You must not read as the reader."""
        name = self.names[seat]
        if name.strip().casefold() != "you" or self.is_you(seat):
            return name
        if self.is_you(*range(len(self.names))):
            return msg("Rival “{name}”", name=name)
        return msg("Player “{name}”", name=name)

    def msg(self, seat: int, to_you: str, to_others: str, /, **arguments: Argument) -> Message:
        """`names.msg(seat, "You win!", "{name} wins!")`. The second is given the seat's `name`."""
        if self.is_you(seat):
            return Message(to_you, arguments)
        return Message(to_others, {"name": self.name(seat), **arguments})

    def plural(self, seat: int, *forms: str, count: float, **arguments: Argument) -> Message:
        """As `msg`, with a singular and a plural for the reader, and then for the others."""
        if self.is_you(seat):
            return Message(forms[0], {"count": count, **arguments}, forms[1])
        return Message(forms[2], {"count": count, "name": self.name(seat), **arguments}, forms[3])

    def together(self, seats: Iterable[int]) -> Message:
        """`Mia and Sam`, or `You, Mia and Sam`."""
        you_first = sorted(seats, key=lambda seat: not self.is_you(seat))
        return all_of(msg("You") if self.is_you(seat) else self.name(seat) for seat in you_first)

    def label(self, seat: int) -> str:
        """In English, for a list of the players in the terminal."""
        return "You" if self.is_you(seat) else str(self.name(seat))

    @property
    def labels(self) -> list[str]:
        return [str(self.name(seat)) for seat in range(len(self.names))]
