"""What tables and progress need of a store, and the values that pass. It imports no database.

Any method may wait for the disk, or raise `StoreError`.
"""

import hashlib
from collections.abc import Collection, Iterable, Sequence
from typing import Annotated, Protocol

from msgspec import Meta, Struct

from trumps.core.errors import TrumpsError
from trumps.core.messages import Message

DAY = 86_400
ROW_BYTES = 200
"""About what a row and its indexes take, apart from its data."""
_LONGEST_NAME = 1000
"""In bytes. A row of a PostgreSQL index has room for two such."""

Time = Annotated[float, Meta(ge=0, le=1e11)]
Small = Annotated[int, Meta(ge=0, le=1000)]


class StoreError(TrumpsError):
    """The store cannot be used just now. The message is fit for players; `detail` is not."""

    def __init__(self, message: Message, detail: str = "", *, hint: Message | None = None) -> None:
        super().__init__(message, hint=hint)
        self.detail = detail


class Haul(Struct, frozen=True):
    """The cards that someone has won from one deck. Both go by `name_key`."""

    deck: str
    digest: str
    cards: Sequence[str]


class Credit(Struct, frozen=True, kw_only=True):
    player: str
    game: str
    won: bool
    people: int
    """How many played who were not bots."""
    hauls: Sequence[Haul] = ()
    deck: str | None = None
    """With `rung` and `stars`, for a game on the ladder."""
    rung: int | None = None
    stars: int = 0

    def history(self, played: str, now: float) -> "History":
        game = Finished(
            played, now, self.game, self.won, self.people, self.deck, self.rung, self.stars
        )
        cards: dict[str, dict[str, float]] = {}
        for haul in self.hauls:
            cards.setdefault(haul.deck, {}).update(dict.fromkeys(haul.cards, now))
        return History([game], {haul.deck: haul.digest for haul in self.hauls}, cards)


class Write(Struct, frozen=True):
    """One change to a table. The first has sequence 1, and each later one the next number."""

    code: str
    sequence: int
    game_number: int
    entry: bytes
    """Empty for a change that is no part of a game's history."""
    document: bytes
    playing: bool
    members: Sequence[str] | None = None
    """The devices and players who can resume the table, when that has changed."""
    decks: Sequence[str] = ()
    credits: Sequence[Credit] = ()
    """With a game's last move."""
    guest: str = ""
    """The address that is charged for it, if any."""
    size: int = 0
    """About how many bytes it adds, apart from its credits."""


class Player(Struct, frozen=True):
    id: str
    """A player file that has it brings the player, so only a device that knows them is told."""
    name: str
    """Empty for someone who is called after their face."""
    avatar: str
    deck: str
    """The one that they last took to the ladder."""
    current: bool = False
    """They were the last to be picked on this device."""
    elsewhere: bool = False
    """Another device remembers them too."""


class Finished(Struct, frozen=True):
    """One player's part in one game. Player files hold these, so the limits matter."""

    played: Annotated[str, Meta(pattern=r"^[ -~]{1,40}$")]
    """A `game_key`."""
    ended_at: Time
    game: Annotated[str, Meta(pattern=r"^[ -~]{1,40}$")]
    won: bool
    people: Small
    deck: str | None
    rung: Small | None
    stars: Annotated[int, Meta(ge=0, le=3)]


class History(Struct, frozen=True):
    """All that a player has earned."""

    games: list[Finished]
    albums: dict[str, Annotated[str, Meta(pattern=r"^[0-9a-f]{64}$")]]
    cards: dict[str, dict[str, Time]]


class Tally(Struct, frozen=True):
    """One player's results at one game."""

    player: str
    name: str
    avatar: str
    game: str
    games: int
    wins: int


class Earned(Struct, frozen=True):
    """What one game gave one player."""

    stars: int
    rung: int | None
    cards: set[tuple[str, str]]
    """Those that were new to the album, each as its deck's name and its own."""


class Tables(Protocol):
    def load(self, code: str) -> bytes | None:
        """The latest document."""

    def entries(
        self, code: str, game_number: int, *, after: int = 0, up_to: int | None = None
    ) -> list[bytes]:
        """One game's, in order, between two sequences."""

    def deals(self, code: str, game_number: int | None = None) -> dict[int, bytes]:
        """Each game's first entry, by the game's number. A game that was erased has none."""

    def game_numbers(self, code: str, up_to: int, most: int) -> list[int]:
        """The latest that have not been erased."""

    def of_member(self, member: str, most: int) -> dict[str, tuple[bytes, float]]:
        """Documents and when they last changed, by code: games in progress, then the latest."""


class Blobs(Protocol):
    def put(self, data: bytes, parts: Iterable[bytes] = ()) -> str:
        """Store a blob under its digest, with other blobs that it needs for as long as it stays."""

    def get(self, digests: Collection[str]) -> dict[str, bytes]:
        """Those that are here."""

    def has(self, digest: str) -> bool: ...


class Players(Protocol):
    def of_device(self, device: str) -> list[Player]:
        """In the order that they came."""

    def find(self, wanted: Collection[str]) -> dict[str, Player]:
        """Those that exist. One who has been merged is found as the player whom they became."""

    def former_ids(self, player: str) -> list[str]:
        """Of those who have been merged into them."""

    def add(
        self, device: str, name: str, avatar: str, *, pick: bool, guest: str = "", player: str = ""
    ) -> str:
        """The new player's id, which is `player` if that is given."""

    def change(self, player: str, **values: str | float) -> None: ...

    def pick(self, device: str, player: str, guest: str = "") -> None:
        """The device learns the player if it did not know them, and `guest` is charged for it."""

    def forget(self, device: str, player: str) -> None:
        """On that device alone."""


class Results(Protocol):
    """What the credits of finished games add up to."""

    def stars(self, player: str, game: str) -> dict[str, dict[int, int]]:
        """The most won, by deck and then by rung."""

    def albums(self, player: str) -> dict[str, str]:
        """Each deck's name, and the digest that it was last played under."""

    def cards(self, player: str) -> dict[str, dict[str, float]]:
        """When each was first won, by deck and then by card."""

    def history(self, player: str) -> History: ...

    def add(self, player: str, history: History, guest: str = "") -> None:
        """Whatever the player lacks of it. A game is known by its key and when it ended."""

    def earned(self, player: str, played: str) -> Earned | None:
        """`played` is a `game_key`."""

    def circle(self, own: Collection[str]) -> set[str]:
        """These players, and everyone who has finished a game with one of them."""

    def tallies(self, among: Collection[str], *, together: bool) -> list[Tally]:
        """With `together`, only games between people count."""


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def game_key(code: str, game_number: int) -> str:
    return f"{code} {game_number}"


def name_key(name: str) -> str:
    """What progress is kept under: the name itself, if every database can hold it."""
    data = name.encode()
    return name if len(data) <= _LONGEST_NAME and 0 not in data else digest_of(data)
