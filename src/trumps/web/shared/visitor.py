"""Who is asking, and what they may do."""

import hashlib
import ipaddress
from collections.abc import Callable
from functools import partial
from typing import Annotated, TypeVar, cast

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from trumps.core.messages import Message, coded, msg
from trumps.store.blobs import payment
from trumps.store.interface import Player, name_key
from trumps.tables.errors import LimitError, NoSuchTableError, NotAllowedError
from trumps.tables.limits import COMPUTER, KEEPER, OWNER, RateLimiter, guest
from trumps.tables.live import LiveTable
from trumps.web.shared.host import Caller
from trumps.web.shared.hosts import host_name, is_loopback
from trumps.web.shared.job_queue import in_a_thread
from trumps.web.shared.site import Site

T = TypeVar("T")

MAX_GUEST_BYTES = 5_000_000

_OWNER_ONLY = coded("guest.owner-only", "Only the owner can do that.")
_OPEN_THE_LINK = msg("Open the link that you were given, or that trumps printed at the start.")
_NOT_YOURS = coded("guest.not-in-your-space", "That is not in a space that you keep.")
_GONE_OR_REPLACED = msg("It may have been erased. If your link was replaced, open the new one.")
_TOO_MANY = coded("limit.requests", "That is too many requests. Wait a minute and try again.")
TOO_MANY_CODES = coded(
    "limit.wrong-codes", "That is too many wrong codes. Wait a minute and try again."
)
_ASK_FOR_LEAVE = msg(
    "The owner can allow it at the foot of the home page. If you are the owner, open the link "
    "that you were given, or that trumps printed at the start."
)


def key_cookie(space: str) -> str:
    return f"trumps_key_{space}"


class Visitor(Caller):
    """Their space is the one that `web/server/space_finder.py` found."""

    site: Site

    def __init__(self, connection: HTTPConnection) -> None:
        # Only this hash is stored, so a copy of the database gives nobody a seat.
        device = hashlib.sha256(connection.state.token.encode()).hexdigest()[:32]
        super().__init__(connection.state.site, device)
        self.commons = self.site.commons
        self._connection = connection
        host = connection.client.host if connection.client else ""
        self.address = _network_of(host)
        self.is_owner = connection.state.is_keeper
        self.runs_the_server: bool = connection.state.runs_the_server
        proxied = any(name in connection.headers for name in ("x-forwarded-for", "forwarded"))
        self.is_at_the_computer = (
            is_loopback(host)
            and is_loopback(host_name(connection))
            and not (proxied or self.commons.public_url)
        )

    @property
    def payer(self) -> str:
        if self.is_owner:
            return KEEPER if self.site.space else OWNER
        return COMPUTER if self.is_at_the_computer else self.commons.tag_of(self.address)

    def may_start_tables(self) -> bool:
        """May wait for the database."""
        is_at_home = self.is_at_the_computer and not self.site.space
        return self.is_owner or is_at_home or self.site.guests_may_start()

    async def in_a_thread(self, work: Callable[[], T]) -> T:
        return await in_a_thread(cast(Request, self._connection), work)

    def upload_limit(self, usual: int) -> int:
        """Whatever a guest's request stores from here on must fit their address's share too."""
        if not (payer := guest(self.payer)):
            return usual
        payment.set(partial(self.site.storage.shares.pay_for_files, payer))
        return MAX_GUEST_BYTES

    def must_have_room_for_a_player(self, *, is_new: bool) -> None:
        site = self.site
        site.storage.shares.must_have_room(self.payer, "players")
        if is_new and not self.is_owner and site.players.count() >= (most := site.limits.players):
            raise LimitError.coded(
                "limit.players", "This server holds its limit of {most} players.", most=most
            )

    def must_have_room_for_games(self, size: int) -> None:
        self.site.storage.shares.must_have_room(self.payer, "games", size)

    def players_data(self) -> dict[str, object]:
        data = super().players_data()
        others = not data["players"] and self.site.players.count() > 0
        return data | {"has_links": True, "others_play_here": others, "is_owner": self.is_owner}

    def player_to_manage(self, player: str) -> Player:
        """The owner looks after every player."""
        found = self.site.players.find([name_key(player)]).get(player) if self.is_owner else None
        return found or super().player_to_manage(player)

    def must_be_owner(self) -> None:
        """One refusal for every space, so that it tells nothing of where a code leads."""
        if self.is_owner:
            return
        if any(name.startswith(key_cookie("")) for name in self._connection.cookies):
            raise NotAllowedError(_NOT_YOURS, hint=_GONE_OR_REPLACED)
        raise NotAllowedError(_OWNER_ONLY, hint=_OPEN_THE_LINK)

    def must_be_able_to_start(self) -> None:
        self._must_have_leave(coded("guest.no-tables", "The owner has not let guests start games."))

    def must_be_able_to_print(self) -> None:
        self._must_have_leave(
            coded("guest.no-printing", "The owner has not let guests print cards.")
        )

    def must_be_able_to_add_decks(self) -> None:
        self._must_have_leave(
            coded("guest.no-decks", "The owner has not let guests bring their own decks.")
        )

    def must_be_able_to_open_records(self) -> None:
        self._must_have_leave(
            coded("guest.no-records", "The owner has not let guests open game records.")
        )

    def _must_have_leave(self, refusal: Message) -> None:
        if not self.may_start_tables():
            raise NotAllowedError(refusal, hint=_ASK_FOR_LEAVE)

    def count_request(self) -> None:
        """For anything that costs the server disk space or real work."""
        self._count(self.commons.guest_requests)

    def count_estimate(self) -> None:
        """These have their own allowance, so that trying out rules never costs a guest a table."""
        self._count(self.commons.guest_estimates)

    def count_preview(self) -> None:
        refusal = coded(
            "limit.previews", "That is too many preview pages. Wait a minute and try again."
        )
        self._count(self.commons.guest_previews, refusal)

    def count_frames(self) -> None:
        refusal = coded(
            "limit.jumps", "That is too many jumps in a replay. Wait a minute and try again."
        )
        self._count(self.commons.guest_frames, refusal)

    def count_for_device(self, limiter: RateLimiter) -> None:
        """For pupils, who may all have one address."""
        if not self.is_owner and not limiter(self.device).take():
            raise LimitError(_TOO_MANY)

    def _count(self, limiter: RateLimiter, refusal: Message = _TOO_MANY) -> None:
        trusted = self.is_owner or self.is_at_the_computer
        if not trusted and not limiter(self.address).take():
            raise LimitError(refusal)

    async def table(self, code: str) -> LiveTable:
        """After too many wrong codes, a right one fails too unless the visitor has a seat there."""
        guesses = self.commons.wrong_codes(self.address)
        try:
            live = await super().table(code)
        except NoSuchTableError:
            if guesses.take():
                raise
        else:
            if guesses.left() or self.device in live.table.room.devices():
                return live
        raise LimitError(TOO_MANY_CODES)


def _network_of(host: str) -> str:
    """One home has a whole /64 of IPv6 addresses to choose from."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


async def _visitor(connection: HTTPConnection) -> Visitor:
    visitor = Visitor(connection)
    # Set afresh, since a request can inherit the context of the last one on its connection.
    payment.set(None)
    return visitor


async def _owner(connection: HTTPConnection) -> Visitor:
    visitor = await _visitor(connection)
    visitor.must_be_owner()
    return visitor


async def _server_owner(connection: HTTPConnection) -> Visitor:
    visitor = await _visitor(connection)
    if not visitor.runs_the_server:
        raise NotAllowedError(_OWNER_ONLY, hint=_OPEN_THE_LINK)
    return visitor


Anyone = Annotated[Visitor, Depends(_visitor)]
Owner = Annotated[Visitor, Depends(_owner)]
"""The keeper of the request's space."""
ServerOwner = Annotated[Visitor, Depends(_server_owner)]
