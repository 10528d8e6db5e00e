"""An event's sentence for several readers, put into words again only for those it names."""

from collections.abc import Callable, Sequence

from trumps.core.rules import Event
from trumps.core.words import Names


class _Listener(Names):
    """A spectator's names, which note who is spoken of."""

    def __init__(self, names: Sequence[str]) -> None:
        self._spectator = Names(names)
        self.names = names
        self.named: list[int] = []

    @property
    def you(self) -> None:  # type: ignore[override]
        """A sentence that asks who is reading may differ for anyone."""
        self.named += range(len(self.names))

    def of(self, seat: int) -> str:
        self.named.append(seat)
        return self.names[seat]

    def does(self, seats: int | Sequence[int], verb: str) -> str:
        self.named += [seats] if isinstance(seats, int) else seats
        return self._spectator.does(seats, verb)


class Retelling:
    def __init__(
        self, tell: Callable[[Event, Names], str], event: Event, names: Sequence[str]
    ) -> None:
        self.event = event
        self._tell = tell
        self._heard = _Listener(names)
        self._line = tell(event, self._heard)

    def to(self, reader: int | None) -> str:
        if reader in self._heard.named:
            return self._tell(self.event, Names(self._heard.names, reader))
        return self._line
