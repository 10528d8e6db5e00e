"""What a table sends to a browser. Nothing here is the state, or any device's token."""

from collections.abc import Collection, Sequence
from typing import Any

import msgspec
from cachetools import LRUCache, cached
from msgspec import Raw, Struct

from trumps.core.deck import Deck
from trumps.core.messages import Message, coded
from trumps.core.names import Names
from trumps.core.options import describe, spell
from trumps.core.rules import Move, Outcome
from trumps.tables.commands import Feeling
from trumps.tables.room import Room, Why
from trumps.tables.seats import vacancies
from trumps.tables.table import Table


class SeatMessage(Struct):
    name: str
    avatar: str
    bot: str | None
    mine: bool
    you: bool
    """The screen speaks to this player, and names the others."""
    host: bool
    away: bool
    stand_in: bool
    free: bool
    coach: bool
    wins: int
    points: int
    ready: bool
    missed: int
    player: str
    """Only for a device that remembers them."""
    lent: bool
    """It is played here, for a player whom this device does not remember."""
    nameless: bool
    offered: bool
    """A link that moves it has been made, and not used."""


class QueueMessage(Struct):
    name: str
    avatar: str
    mine: bool
    away: bool
    player: str


class RuleMessage(Struct):
    title: Message
    value: Message
    help: Message
    changed: bool


class RoomMessage(Struct, tag="room"):
    code: str
    game: str
    game_number: int
    decks: Sequence[str]
    options: dict[str, Any]
    rules: list[RuleMessage]
    seats: list[SeatMessage]
    hosting: bool
    lobby: bool
    can_join: bool
    paused: bool
    turn_seconds: int | None
    queue: list[QueueMessage]
    can_queue: bool
    ready: bool
    """This device has asked for a rematch."""
    lost_seat: Why | None
    """How this device came to have no seat, if it had one."""
    speaker: bool
    """A TV is playing the table's sounds."""


class Prompt(Struct):
    number: int
    moves: Sequence[Move]


class Ending(Struct):
    outcome: Outcome
    headline: Message
    reason: Message
    goes_on: bool = False


class MotionMessage(Struct):
    key: str
    title: Message
    in_favour: list[int]


class Update(Struct, tag="update", omit_defaults=True):
    """What happened, and then the whole picture, so that a lost message loses nothing."""

    sequence: int
    game_number: int
    seat: int | None
    """Whose eyes the view is through. None is a spectator's."""
    events: Raw
    lines: Sequence[Message]
    """A sentence, or "", for each event."""
    view: Any
    to_act: Sequence[int]
    prompt: Prompt | None = None
    ending: Ending | None = None
    history: Sequence[Message] = ()
    """Recent sentences, for a browser that has just connected."""
    done: str = ""
    """The id of this device's latest saved command."""
    clock: float = 0.0
    due: dict[str, float] | None = None
    turn_due: float | None = None
    motions: Sequence[MotionMessage] = ()
    bots_waiting: bool = False
    """Answer with `seen` once this has been shown."""
    unseen: Sequence[int] = ()
    """Likewise, and then the time starts for these seats."""
    can_skip: bool = False
    skipping: bool = False


class Done(Struct, tag="done"):
    id: str


class Refused(Struct, tag="refused", omit_defaults=True):
    id: str
    error: Message
    again: bool = False
    """Nothing was saved, and the same command should be sent again shortly."""
    stale: bool = False


class Notice(Struct, tag="notice"):
    text: Message


class Reaction(Struct, tag="reaction"):
    feeling: Feeling
    seat: int | None
    """None is someone who is watching."""


class Invited(Struct, tag="invited"):
    """The server has opened to phones, so the table has a link for them."""


AnyMessage = RoomMessage | Update | Done | Refused | Notice | Reaction | Invited

SPEAKER = "speaker"
"""Among the devices that are present, it stands for a TV whose sound is on."""


def ending_for(outcome: Outcome, names: Names, earlier: Sequence[int] = ()) -> Ending:
    """`earlier` has the points that teams bring from their other deals."""
    if any(earlier) and outcome.scores:
        scores = tuple(map(sum, zip(earlier, outcome.scores, strict=True)))
        winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
        reason = coded("teams.all-deals", "The points of every deal are added up.")
        outcome = Outcome.because(reason, winners, scores=scores)
    return Ending(outcome, outcome.verdict(names), outcome.message)


def room_message(
    table: Table,
    device: str | None,
    present: Collection[str],
    known: Collection[str],
    you: int | None,
) -> RoomMessage:
    """`device` is None for a screen that only watches, and `known` has its players."""
    room, saved = table.room, table.saved
    seats = [
        SeatMessage(
            name=seat.name,
            avatar=seat.avatar,
            bot=seat.bot,
            mine=seat.device is not None and seat.device == device,
            you=number == you,
            host=seat.device == room.host,
            away=seat.device is not None and seat.device not in present,
            stand_in=seat.stand_in,
            free=seat.is_free,
            coach=seat.coach,
            wins=seat.wins,
            points=seat.points,
            ready=seat.device in room.ready,
            missed=seat.missed,
            player=seat.player if seat.player in known else "",
            lent=bool(seat.player and device == seat.device and seat.player not in known),
            nameless=seat.nameless,
            offered=seat.handover is not None,
        )
        for number, seat in enumerate(room.seats)
    ]
    is_barred = room.run_by or (table.position and device in room.removed)
    is_welcome = device is not None and not is_barred
    ahead = next((n for n, s in enumerate(room.queue) if s.device == device), len(room.queue))
    has_left_one = any(seat.is_free and seat.player in known for seat in room.seats)
    has_a_seat = has_left_one or vacancies(table) > ahead
    is_seated = any(seat.mine for seat in seats)
    departures = (gone.why for gone in reversed(room.gone) if gone.seat.device == device)
    return RoomMessage(
        code=saved.code,
        game=room.game,
        game_number=saved.game_number,
        decks=room.decks,
        options=room.options,
        rules=_shared_rules(room, table.decks),
        seats=seats,
        hosting=device == room.host,
        lobby=table.position is None,
        can_join=is_welcome and has_a_seat,
        paused=room.paused,
        turn_seconds=room.turn_seconds,
        queue=[
            QueueMessage(
                each.name,
                each.avatar,
                each.device == device,
                each.device not in present,
                each.player if each.player in known else "",
            )
            for each in room.queue
        ],
        can_queue=is_welcome and not has_a_seat,
        ready=device in room.ready,
        lost_seat=next(departures, None) if device and not is_seated else None,
        speaker=SPEAKER in present,
    )


@cached(LRUCache(256), lambda r, _: msgspec.json.encode((r.game, r.options, r.names, r.decks)))
def _shared_rules(room: Room, decks: Sequence[Deck]) -> list[RuleMessage]:
    """Every screen is sent them again whenever anyone comes, goes or wins."""
    return rules_in_words(room.entry.rules.options_type, room.options, room.names, decks)


def rules_in_words(
    options_type: Any, values: dict[str, Any], names: list[str], decks: Sequence[Deck]
) -> list[RuleMessage]:
    # In the lobby a rule may name a seat that nobody has taken yet.
    rules = []
    for name, option in describe(options_type).items():
        try:
            value = spell(option, values.get(name, option.default), names, decks)
            usual = spell(option, option.default, names, decks)
        except IndexError:
            continue
        rules.append(RuleMessage(option.about.title, value, option.about.help, value != usual))
    return rules
