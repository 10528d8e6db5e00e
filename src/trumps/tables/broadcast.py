"""One change to a table, worked out once and then fitted to each screen."""

from collections.abc import Callable, Sequence

from msgspec import Raw
from msgspec.structs import replace

from trumps.core.messages import Message, msg, verbatim
from trumps.core.names import Names
from trumps.core.position import Position
from trumps.core.rules import Event
from trumps.tables.entries import packed
from trumps.tables.messages import Ending, MotionMessage, Prompt, Update, ending_for
from trumps.tables.table import Table

_SILENCE = verbatim("")


class GameUpdates:
    """The part of an update that comes from the game alone."""

    def __init__(
        self,
        position: Position,
        events: Sequence[Event],
        names: Sequence[str],
        earlier: Sequence[int] = (),
    ) -> None:
        self._earlier = earlier
        self._position = position
        self._events = events
        self._names = names
        self._lines = [_Line(position.rules.sentence, event, names) for event in events]
        is_public = all(event.seen_by is None for event in events)
        self._public: Raw | None = packed(events) if is_public else None
        self.common = Update(0, 0, None, Raw(), (), None, list(position.prompts))

    def update(self, seat: int | None, heard_as: int | None, you: int | None) -> Update:
        """`heard_as` differs from `seat` when a shared device is about to be passed on."""
        position, events, lines = self._position, self._public, self._lines
        if events is None:
            events = packed([event for event in self._events if event.reaches(heard_as)])
            lines = [line for line in lines if line.event.reaches(heard_as)]
        update = replace(
            self.common,
            seat=seat,
            events=events,
            lines=[line.to(you) for line in lines],
            view=position.rules.view(position.state, seat),
        )
        if outcome := position.outcome:
            update.ending = ending_for(outcome, Names(self._names, you), self._earlier)
        return update


class Broadcast:
    """The game's news, with the table's: numbers, clocks and what can be done besides moving."""

    def __init__(self, table: Table, events: Sequence[Event], clock: float, skipping: bool) -> None:
        saved, room, position = table.saved, table.room, table.position
        assert position
        self._saved, self._position = saved, position
        self._updates = GameUpdates(position, events, room.names, [s.points for s in room.seats])
        self._can_skip = table.only_bots_left()
        self._motions = [
            MotionMessage(
                motion.key,
                motion.title,
                [seat for who in saved.agreed.get(motion.key, ()) for seat in room.seats_of(who)],
            )
            for motion in (() if position.outcome else position.rules.motions(position.state))
        ]
        people = [seat for seat in saved.asked if not room.seats[seat].is_automatic]
        common = self._updates.common
        common.sequence, common.game_number = saved.sequence, saved.game_number
        common.clock, common.skipping = clock, skipping
        common.due, common.unseen = table.running_deadlines() or None, saved.unseen
        common.bots_waiting = len(people) < len(saved.asked)
        if room.timer:
            timed = (saved.asked[seat].clock for seat in people if seat not in saved.unseen)
            common.turn_due = min((clock + room.timer for clock in timed), default=None)

    def update(
        self, device: str | None, held: Sequence[int], seat: int | None, heard_as: int | None
    ) -> Update:
        """For a device that holds some seats, and sees through one of them."""
        saved = self._saved
        update = self._updates.update(seat, heard_as, seat if len(held) == 1 else None)
        if update.ending and saved.plays_on:
            why = msg("The cards are dealt again until the minutes are up.")
            update.ending = Ending(update.ending.outcome, msg("The points so far"), why, True)
        if seat is not None and seat in saved.asked:
            update.prompt = Prompt(saved.asked[seat].sequence, self._position.prompts[seat])
        if held or device == saved.room.host:
            update.can_skip, update.motions = self._can_skip, self._motions
            update.done = saved.commands.get(device or "", "")
        return update


class _Spectator(Names):
    """Notes each seat whose player would be told it differently."""

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__(names)
        self.asked: list[int] = []

    def is_you(self, *seats: int) -> bool:
        self.asked += seats
        return False


class _Line:
    """An event's sentence for several readers, made again only for those whom it speaks to."""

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
