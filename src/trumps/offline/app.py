"""The host in a browser: it answers the pages' requests, and seats their screens at tables."""

from collections.abc import AsyncIterator, Callable
from functools import cache
from inspect import isawaitable
from typing import Protocol, TypeVar

from trumps.core.errors import TrumpsError
from trumps.core.language import reader
from trumps.core.messages import coded
from trumps.decks.builtin import builtin_drawings, builtin_meant, builtin_outline
from trumps.offline.decks import MissingPackError, SiteDecks, cover_files
from trumps.offline.routing import WholeRequest, handler_for
from trumps.offline.rows import Disk, Rows
from trumps.offline.storage import KeptStorage
from trumps.progress.credits import credits_for
from trumps.store.interface import Player, StoreError
from trumps.tables.connection import Connection, Screen
from trumps.tables.dispatch import dispatch
from trumps.tables.erasure import PlayerEraser
from trumps.tables.errors import NoSuchTableError
from trumps.tables.limits import Limits
from trumps.tables.live import LiveTable
from trumps.tables.registry import TableRegistry
from trumps.tables.storage import Saves
from trumps.web.shared.answers import Answer, NotFoundError, refusal
from trumps.web.shared.deck_view import file_address
from trumps.web.shared.host import Caller, Host
from trumps.web.shared.languages import Languages
from trumps.web.shared.templates import base, has_server

T = TypeVar("T")

DEVICE = "this-device"
MOST_FILE_BYTES = 50_000_000
"""Reading a file takes several times its size, and a phone has little memory."""

_NOT_FETCHED = coded("app.not-fetched", "This part of trumps is not on the device yet. Go online.")
_NO_TABLE = coded("app.no-table", "That game is no longer kept, or was played on another device.")


class Browser(Disk, Protocol):
    async def fetch_pack(self, name: str) -> bool: ...

    def address_of(self, data: bytes, media_type: str) -> str:
        """One that the pages can load, for as long as Python runs."""


class _Visitor(Caller):
    def upload_limit(self, usual: int) -> int:
        return min(usual, MOST_FILE_BYTES)


class App(Host):
    storage: KeptStorage

    def __init__(self, browser: Browser) -> None:
        storage = KeptStorage(Rows(browser))
        self._browser = browser
        self._packs: set[str] = set()
        registry = TableRegistry(Saves(storage, credits_for), self, Limits())
        super().__init__(storage, registry, SiteDecks(storage, self._packs), Languages())
        self.eraser = self
        self.caches: list[Callable[[], object]] = []
        self._visitor = _Visitor(self, DEVICE)
        self._address_of = cache(self._work_out_address)

    async def greet(self, accepted: str, chosen: str) -> None:
        """Each task begins with this."""
        base.set("./")
        has_server.set(False)
        file_address.set(self._address_of)
        await self.languages.speak(accepted, chosen)

    async def answer(self, request: WholeRequest) -> Answer:
        """Whatever it changes is stored first."""
        try:
            try:
                return await self._handle(request)
            finally:
                await self.storage.rows.keep()
        except TrumpsError as error:
            return refusal(error, request.path)

    async def attend(self, code: str, screen: Screen, messages: AsyncIterator[str]) -> None:
        """A table's socket, until its messages end."""
        live, seating = await self._visitor.table(code), self._visitor.seating
        await self._equip(live)
        connection = Connection(DEVICE, screen, reader.get())
        await seating.arrive(live, connection)
        live.add(connection)
        try:
            async for message in messages:
                await self._equip(live)
                await dispatch(live, connection, seating, message)
                await self.storage.rows.keep()
        finally:
            live.remove(connection)

    async def run(self, work: Callable[[], T], /) -> T:
        """A bot's or a coach's thinking, which holds up all else until it is done."""
        for live in list(self.registry.live.values()):
            if live.connections:
                await self._equip(live)
        return work()

    async def erase_player(self, player: Player) -> None:
        await PlayerEraser(self.registry, self.storage.tables).erase_player(player)
        self.players.forget(DEVICE, player.id)

    async def merge_player(self, player: str, into: str) -> None:
        await PlayerEraser(self.registry, self.storage.tables).merge_player(player, into)
        self.storage.results.add(into, self.storage.results.history(player))
        self.storage.players.merge(player, into)

    async def _handle(self, request: WholeRequest) -> Answer:
        if "filename" in request.query:
            await self._fetch("importing")
        while True:
            try:
                answer = handler_for(request, self._visitor)()
                return await answer if isawaitable(answer) else answer  # type: ignore[no-any-return]
            except MissingPackError as missing:
                await self._fetch(*missing.args)
            except NoSuchTableError:
                raise NotFoundError(_NO_TABLE) from None

    async def _equip(self, live: LiveTable) -> None:
        room = live.table.room
        for opponent in room.entry.opponents:
            if opponent.bot.needs_numpy and any(seat.bot == opponent.name for seat in room.seats):
                await self._fetch("numpy")

    async def _fetch(self, pack: str) -> None:
        if pack not in self._packs:
            if not await self._browser.fetch_pack(pack):
                raise StoreError(_NOT_FETCHED)
            self._packs.add(pack)
            builtin_drawings.cache_clear()

    def _work_out_address(self, path: str) -> str:
        """No server answers a page that loads a picture or a font, so each is made ready."""
        handler = handler_for(WholeRequest("GET", path), self._visitor)
        name, card = handler.keywords.get("name", ""), handler.keywords.get("card", -1)
        own = builtin_meant(name, ())
        if own and (cover := cover_files(own, builtin_outline(own)).get(card)):
            return cover
        try:
            answer: Answer = handler()
        except TrumpsError:
            return "data:,"
        return self._browser.address_of(answer.body, answer.media_type or "")
