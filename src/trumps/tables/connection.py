"""One connected screen, and what it is sent."""

from collections.abc import Collection, Sequence
from typing import Protocol

from trumps.core.language import ENGLISH, Language
from trumps.core.messages import encoder_for
from trumps.core.names import Names
from trumps.core.rules import Event
from trumps.tables.broadcast import Broadcast
from trumps.tables.commands import Feeling
from trumps.tables.errors import NOT_YOUR_SEAT, NotAllowedError
from trumps.tables.limits import OWNER, TokenBucket
from trumps.tables.messages import SPEAKER, Reaction, room_message
from trumps.tables.table import Table


class Screen(Protocol):
    def write(self, message: bytes) -> None:
        """It is JSON. Writing must never wait, so that a slow screen cannot hold up its table."""


class Connection:
    def __init__(
        self, device: str | None, screen: Screen, language: Language = ENGLISH, payer: str = OWNER
    ) -> None:
        self.device = device
        """None for a screen that only watches, such as a TV."""
        self.language = language
        self.payer = payer
        self.seen = 0
        self.unanswered = 0
        """How many `seen` messages the table has asked this screen for."""
        self.seats: list[int] = []
        self.is_speaker = False
        self.known: Collection[str] = ()
        """The players whom the device remembers."""
        self.holder: str | None = None
        """The one of those who is holding it. None is whoever gets a seat on it next."""
        self.shown: int | None = None
        """The seat whose secrets are on the screen."""
        self._screen = screen
        self._reactions = TokenBucket(3, seconds=6)
        self._encode = encoder_for(language).encode
        self._room: object = None

    @property
    def presence(self) -> str | None:
        return self.device or (SPEAKER if self.is_speaker else None)

    def reaction(self, feeling: Feeling) -> Reaction | None:
        """None while this screen has had its share."""
        if not self._reactions.take():
            return None
        seat = self.shown if self.shown in self.seats else next(iter(self.seats), None)
        return Reaction(feeling, seat)

    def send(self, message: object) -> None:
        self._screen.write(self._encode(message))

    def look(self, seat: int | None) -> None:
        if seat is not None and seat not in self.seats:
            raise NotAllowedError(NOT_YOUR_SEAT)
        self.shown = seat

    def shows(self, seat: int, prompt: int) -> bool:
        return self.shown == seat and self.seen >= prompt

    def show_room(self, table: Table, present: Collection[str]) -> None:
        """Sends nothing if nothing has changed."""
        room = (table.room, table.saved.game_number, table.position is None, present, self.known)
        if (room, self.holder) != self._room:
            own = table.room.seats_of(self.device) if self.device else []
            if own != self.seats or table.position is None:
                self.shown = None
            self.seats = own
            if own and self.holder is None:
                self.holder = table.room.seats[own[0]].player
            self._room = room, self.holder
            self.send(room_message(table, self.device, present, self.known, self._you(table)))

    def show_game(self, table: Table, broadcast: Broadcast, earlier: Sequence[Event] = ()) -> None:
        heard_as, seat = self._eyes(table)
        update = broadcast.update(self.device, self.seats, seat, heard_as)
        if earlier and table.position:
            names = Names(table.room.names, self._you(table))
            told = (table.position.rules.sentence(e, names) for e in earlier if e.reaches(seat))
            update.history = [line for line in told if line]
        elif (update.bots_waiting and update.lines) or update.unseen:
            self.unanswered += 1
        self.send(update)

    def _you(self, table: Table) -> int | None:
        """The device's only seat, unless someone else is holding the device."""
        if len(self.seats) != 1:
            return None
        seat = table.room.seats[self.seats[0]]
        is_anothers = self.known and seat.player not in ("", self.holder)
        return None if seat.covered or is_anothers else self.seats[0]

    def _eyes(self, table: Table) -> tuple[int | None, int | None]:
        """The seat whose view this screen last had, and the one that it has now."""
        if len(self.seats) <= 1:
            self.shown = self._you(table)
            return self.shown, self.shown
        before = self.shown
        due = [s for s in self.seats if s in table.saved.asked and not table.room.seats[s].stand_in]
        if before not in due:
            open_handed = due and (table.room.teams or not table.room.entry.rules.has_secrets)
            self.shown = due[0] if open_handed else None
        return before, self.shown
