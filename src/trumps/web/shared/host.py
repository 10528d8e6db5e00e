"""What handlers need of their host, and of whoever is asking."""

import asyncio
from collections.abc import Callable
from typing import Protocol, TypeVar

from trumps.core.avatars import AVATARS
from trumps.progress.players import Roster
from trumps.progress.seating import Seating
from trumps.store.interface import Blobs, Player, Players, Results
from trumps.tables.coaches import Coaches
from trumps.tables.codes import tidy_code
from trumps.tables.deck_lookup import DeckLookup
from trumps.tables.errors import LimitError
from trumps.tables.limits import OWNER, Limits, guest
from trumps.tables.live import LiveTable
from trumps.tables.registry import TableRegistry
from trumps.tables.storage import Storage
from trumps.web.shared.languages import Languages

T = TypeVar("T")


class HostStorage(Storage, Protocol):
    @property
    def blobs(self) -> Blobs: ...

    @property
    def players(self) -> Players: ...

    @property
    def results(self) -> Results: ...


class Eraser(Protocol):
    caches: list[Callable[[], object]]
    """Each drops what it has kept of any deck."""

    async def erase_player(self, player: Player) -> None: ...

    async def merge_player(self, player: str, into: str) -> None: ...


class Host:
    eraser: Eraser
    space = ""
    """Its id. The owner's has none, and nor has the static site."""

    def __init__(
        self, storage: HostStorage, registry: TableRegistry, decks: DeckLookup, languages: Languages
    ) -> None:
        self.storage = storage
        self.registry = registry
        self.deck_lookup = decks
        self.limits: Limits = registry.limits
        self.players = storage.players
        self.languages = languages
        self.coaches = Coaches(registry.bots)

    def guests_may_start(self) -> bool:
        return True


class Caller:
    """Someone on a device of their own, where nothing is shared out. A server adds its limits."""

    is_owner = False
    """Of the space that the request is for: its keeper, with its library."""

    def __init__(self, site: Host, device: str) -> None:
        self.site = site
        self.device = device

    @property
    def payer(self) -> str:
        return OWNER

    @property
    def roster(self) -> Roster:
        site = self.site
        results = site.storage.results
        stores = site.players, results, site.deck_lookup
        return Roster(self.device, self.is_owner, *stores, guest(self.payer), self._admit_a_player)

    @property
    def seating(self) -> Seating:
        return Seating(self.roster, self.site.registry)

    def players_data(self) -> dict[str, object]:
        """For a page on which someone may say who they are. Waits for the database."""
        return {"players": self.players(), "avatars": AVATARS, "others_play_here": False}

    def player_to_manage(self, player: str) -> Player:
        """Waits for the database."""
        return self.roster.player(player)

    def _admit_a_player(self, is_new: bool) -> None:
        self.count_request()
        if len(self.players()) >= (most := self.site.limits.players_per_device):
            raise LimitError.coded(
                "limit.device-players", "A device remembers {most} players at most.", most=most
            )
        self.must_have_room_for_a_player(is_new=is_new)

    def players(self) -> list[Player]:
        """Those that this device remembers. Waits for the database."""
        return self.roster.players()

    async def table(self, code: str) -> LiveTable:
        return await self.site.registry.find(tidy_code(code))

    async def in_a_thread(self, work: Callable[[], T]) -> T:
        """For work that may start a job of its own, such as reading a workbook."""
        return await asyncio.to_thread(work)

    def may_start_tables(self) -> bool:
        return True

    def upload_limit(self, usual: int) -> int:
        return usual

    def must_be_owner(self) -> None: ...

    def must_be_able_to_start(self) -> None: ...

    def must_be_able_to_add_decks(self) -> None: ...

    def must_have_room_for_a_player(self, *, is_new: bool) -> None: ...

    def must_have_room_for_games(self, size: int) -> None: ...

    def count_request(self) -> None: ...

    def count_frames(self) -> None: ...
