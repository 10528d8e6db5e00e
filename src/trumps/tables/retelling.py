"""An event's sentence for several readers, made again only for those whom it speaks to."""

from collections.abc import Callable, Sequence

from trumps.core.messages import Message, verbatim
from trumps.core.names import Names
from trumps.core.rules import Event

_SILENCE = verbatim("")


class _Spectator(Names):
    """Notes each seat whose player would be told it differently."""

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__(names)
        self.asked: list[int] = []

    def is_you(self, *seats: int) -> bool:
        self.asked += seats
        return False


class Retelling:
    def __init__(
        self, sentence: Callable[[Event, Names], Message | None], event: Event, names: Sequence[str]
    ) -> None:
        self.event = event
        self._sentence = sentence
        self._spectator = _Spectator(names)
        self._line = sentence(event, self._spectator) or _SILENCE

    def to(self, reader: int | None) -> Message:
        if reader in self._spectator.asked:
            return self._sentence(self.event, Names(self._spectator.names, reader)) or _SILENCE
        return self._line
