"""Who sits at a table, and what they have chosen to play."""

import unicodedata
from collections.abc import Sequence
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from trumps.catalog import Game, find_game
from trumps.core.errors import SetupError
from trumps.core.options import reseated
from trumps.core.seats import at_seat
from trumps.core.words import unknown

AVATARS = (
    *("fox", "panda", "frog", "lion", "unicorn", "penguin"),
    *("tiger", "koala", "owl", "octopus", "monkey", "dragon"),
)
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
NAME_LENGTH = 20


class Seat(Struct, frozen=True, omit_defaults=True):
    name: str
    avatar: str
    device: str | None = None
    """The hash of the token that holds this seat. One device may hold several."""
    bot: str | None = None
    stand_in: bool = False
    """A bot is playing for this person."""
    wins: int = 0
    coach: bool = False

    @property
    def is_free(self) -> bool:
        """Its player has left a game in progress, and anyone with the code may take over."""
        return self.device is None and self.bot is None

    @property
    def is_automatic(self) -> bool:
        return self.device is None or self.stand_in


class Room(Struct, frozen=True, kw_only=True):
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

    @property
    def entry(self) -> Game:
        return find_game(self.game)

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

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise SetupError(f"There is no seat {number}.")
        return self.seats[number]

    def with_seat(self, number: int, **changes: Any) -> Self:
        seat = replace(self.seat(number), **changes)
        return replace(self, seats=at_seat(self.seats, number, seat))

    def person(self, device: str, avatar: str = "", name: str = "") -> Seat:
        """A seat for someone who is joining. Both the avatar and the name may be left to us."""
        taken = {seat.avatar for seat in self.seats}
        avatar = avatar or next(each for each in AVATARS if each not in taken)
        if avatar not in AVATARS:
            raise SetupError(unknown("avatar", avatar, AVATARS))
        return Seat(self._unique(_plain(name) or avatar.capitalize()), avatar, device)

    def bot(self, name: str) -> Seat:
        opponent = self.entry.opponent(name)
        taken = {seat.avatar for seat in self.seats}
        if opponent.character and opponent.avatar not in taken:
            return Seat(self._unique(opponent.character), opponent.avatar, bot=opponent.name)
        avatar = next((each for each in BOT_AVATARS if each not in taken), "robot")
        return Seat(self._unique(BOT_AVATARS[avatar]), avatar, bot=opponent.name)

    def joined_by(self, seat: Seat) -> Self:
        if not self.has_space:
            raise SetupError(f"The table is full: {self.entry.title} seats {len(self.seats)}.")
        return replace(self, seats=(*self.seats, seat))

    def reordered(self, order: Sequence[int]) -> Self:
        """Seats that `order` leaves out are taken away."""
        seats = tuple(self.seat(number) for number in order)
        options = reseated(self.entry.rules.options_type, self.options, order)
        return replace(self, seats=seats, options=options)

    def _unique(self, name: str) -> str:
        numbered = (name, *(f"{name} {number}" for number in range(2, len(self.seats) + 2)))
        return next(each for each in numbered if each not in self.names)


def _plain(name: str) -> str:
    """One short line, without the control characters that could disguise the text around it."""
    joiners = "\u200c\u200d"  # Emoji and several scripts need these.
    kept = (
        letter
        for letter in " ".join(name.split())
        if unicodedata.category(letter) not in ("Cc", "Cf", "Cs") or letter in joiners
    )
    return "".join(kept)[:NAME_LENGTH].strip()
