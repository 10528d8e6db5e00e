"""A table's room: who sits where, and what they have chosen to play."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Literal, Self

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from trumps.catalog import Game, find_game
from trumps.core.avatars import AVATARS, nickname
from trumps.core.errors import SetupError
from trumps.core.language import ENGLISH, Language
from trumps.core.messages import msg, suggestion
from trumps.core.options import reseated, resolve
from trumps.core.seats import at_seat
from trumps.tables.person_names import folded, plain_name, unique

BOT_AVATARS = {
    "robot": "Bolt",
    "alien": "Zib",
    "ghost": "Boo",
    "invader": "Pixel",
    "dinosaur": "Rex",
    "pumpkin": "Pip",
    "snowman": "Frost",
    "saucer": "Orbit",
}
MOST_GONE = 32

Why = Literal["left", "removed", "moved"]


class Handover(Struct, frozen=True):
    """An offer of a seat to another device."""

    digest: str
    """Of the token in the link."""
    until: float
    lends: bool = True
    """The device gets this seat alone, and does not learn its player."""


class Seat(Struct, frozen=True, omit_defaults=True):
    name: str
    avatar: str
    """With the name, a copy of its player's, which `progress/seating.py` keeps up to date."""
    device: str | None = None
    """Where it is being played: the hash of a token. One device may have several seats."""
    bot: str | None = None
    stand_in: bool = False
    """A bot is playing for this person."""
    wins: int = 0
    points: int = 0
    """A team's, from the earlier deals of the minutes that it is playing."""
    coach: bool = False
    missed: int = 0
    """Turns in a row that have run out."""
    handover: Handover | None = None
    player: str = ""
    """Whose it is. A pupil has none, nor has anyone at a table from before there were players."""
    nameless: bool = False
    """It is called after its face."""
    covered: bool = False
    """Someone has left its device, and may still be holding that."""

    @property
    def is_free(self) -> bool:
        """Its player has left a game in progress, and anyone with the code may take over."""
        return self.device is None and self.bot is None

    @property
    def is_automatic(self) -> bool:
        return self.device is None or self.stand_in

    def is_also(self, other: "Seat") -> bool:
        """Whether both are one person's."""
        if self.bot or other.bot:
            return False
        if self.player and other.player:
            return self.player == other.player
        return folded(self.name) == folded(other.name)


class Departure(Struct, frozen=True, omit_defaults=True):
    """A seat as it was, so that its player can be told why, and have it or its score back."""

    seat: Seat
    why: Why
    place: int = 0
    seats: int = 0
    """How many there were."""
    options: dict[str, Any] = field(default_factory=dict)
    """The earlier values of those that its going changed, such as a handicap."""


class Room(Struct, frozen=True, kw_only=True, omit_defaults=True):
    game: str
    decks: tuple[str, ...]
    """Digests."""
    options: dict[str, Any]
    """Every option, resolved, so that a preset may change without changing a saved game."""
    host: str
    """A device, seated or not. Empty once everyone has left."""
    away_host: str = ""
    """A host who was replaced for being away, and who hosts again on coming back."""
    seats: tuple[Seat, ...] = ()
    paused: bool = False
    turn_seconds: int | None = None
    removed: tuple[str, ...] = ()
    """Devices that the host has removed from the game in progress."""
    gone: tuple[Departure, ...] = ()
    queue: tuple[Seat, ...] = ()
    """People who wait for a seat in the next game."""
    ready: tuple[str, ...] = ()
    """Devices that have asked for a rematch."""
    rung: int | None = None
    """Of the game's ladder, while the table is as the ladder set it."""
    run_by: str = ""
    """The code of the class that seats, deals and pauses this table. Its players only play."""
    teams: bool = False
    """Its seats are teams that share a projector, so whoever is due plays in the open."""

    @property
    def entry(self) -> Game:
        return find_game(self.game)

    @property
    def timer(self) -> int | None:
        """A race has no turns, and the bot that took one over would know the way."""
        return None if self.entry.rules.against_the_clock else self.turn_seconds

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def has_space(self) -> bool:
        return len(self.seats) < self.entry.rules.players[-1]

    def seats_of(self, device: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.device == device]

    def devices(self) -> list[str]:
        """The host, then each seated device, once each."""
        everyone = (self.host, *(seat.device for seat in self.seats), self.away_host)
        return [device for device in dict.fromkeys(everyone) if device]

    def people(self) -> list[Seat]:
        """Those who are seated or waiting."""
        return [seat for seat in (*self.seats, *self.queue) if seat.device]

    def members(self) -> list[str]:
        """The devices and the players who can take this table up again."""
        devices = self.devices()
        players = dict.fromkeys(seat.player for seat in self.people() if seat.player)
        return devices and [*devices, *players]

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise SetupError.coded("seat.unknown", "There is no seat {seat}.", seat=str(number))
        return self.seats[number]

    def with_seat(self, number: int, **changes: Any) -> Self:
        seat = replace(self.seat(number), **changes)
        return replace(self, seats=at_seat(self.seats, number, seat))

    def person(
        self,
        device: str,
        avatar: str = "",
        name: str = "",
        player: str = "",
        *,
        instead_of: Seat | None = None,
        language: Language = ENGLISH,
    ) -> Seat:
        """A seat with a name and a face that nobody else here has. Either may be left to us."""
        others = [seat for seat in self.people() if seat is not instead_of]
        check_avatar(avatar or AVATARS[0])
        avatar = free_face(avatar, [seat.avatar for seat in others])
        given = plain_name(name)
        name = not_you(given, avatar, language) or nickname(avatar, language)
        name = unique(name, (seat.name for seat in others))
        return Seat(name, avatar, device, player=player, nameless=not given)

    def bot(self, name: str) -> Seat:
        opponent = self.entry.opponent(name)
        taken = {seat.avatar for seat in self.seats}
        if opponent.character and opponent.avatar not in taken:
            return Seat(self.unique(opponent.character), opponent.avatar, bot=opponent.name)
        avatar = next((each for each in BOT_AVATARS if each not in taken), "robot")
        return Seat(self.unique(BOT_AVATARS[avatar]), avatar, bot=opponent.name)

    def with_bot_in(self, number: int) -> Self:
        """In the place of someone who is to leave no trace."""
        bot = self.bot(self.entry.usual_opponent)
        return replace(self, seats=at_seat(self.seats, number, bot))

    def joined_by(self, seat: Seat) -> Self:
        if not self.has_space:
            raise SetupError.coded(
                "table.full",
                "The table is full: {game} seats {seats}.",
                game=self.entry.title,
                seats=len(self.seats),
            )
        return self._with_seats((*self.seats, seat))

    def with_person(self, number: int, person: Seat) -> Self:
        return self._with_seats(at_seat(self.seats, number, person))

    def _with_seats(self, seats: Sequence[Seat]) -> Self:
        """A bot, or the seat of someone who has left, gives up its name to a person."""
        people = {folded(seat.name) for seat in seats if seat.device}
        names = [seat.name for seat in seats]
        kept = (
            replace(s, name=unique(s.name, names))
            if not s.device and folded(s.name) in people
            else s
            for s in seats
        )
        return replace(self, seats=tuple(kept))

    def reordered(self, order: Sequence[int]) -> Self:
        """Seats that `order` leaves out are taken away."""
        seats = tuple(self.seat(number) for number in order)
        options = reseated(self.entry.rules.options_type, self.options, order)
        return replace(self, seats=seats, options=options)

    def without(self, seats: Collection[int]) -> Self:
        return self.reordered([number for number in range(len(self.seats)) if number not in seats])

    def remembering(self, departure: Departure) -> Self:
        others = (gone for gone in self.gone if not gone.seat.is_also(departure.seat))
        return replace(self, gone=(*others, departure)[-MOST_GONE:])

    def unique(self, name: str) -> str:
        return unique(name, (seat.name for seat in (*self.seats, *self.queue)))


def resolved(game: Game, chosen: Mapping[str, Any]) -> dict[str, Any]:
    """Every option, as it would come back from storage."""
    options = resolve(game.rules.options_type, game.rules.presets, chosen)
    return msgspec.json.decode(msgspec.json.encode(options), type=dict[str, Any])


def check_avatar(avatar: str) -> None:
    if avatar not in AVATARS:
        raise SetupError.coded(
            "seat.unknown-avatar",
            "There is no avatar {name}.",
            name=repr(avatar),
            hint=suggestion(avatar, AVATARS),
        )


def not_you(name: str, avatar: str, language: Language) -> str:
    """Each screen calls its own player "You"."""
    is_you = folded(name) in ("you", folded(msg("You").to(language)))
    return f"{name} ({nickname(avatar, language)})" if is_you else name


def free_face(wanted: str, taken: Collection[str]) -> str:
    """The one that is wanted, unless it is taken and another is not."""
    faces = (wanted, *AVATARS) if wanted else AVATARS
    return next((face for face in faces if face not in taken), faces[0])
