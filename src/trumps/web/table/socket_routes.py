"""A table's WebSocket."""

import asyncio
from collections import deque
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from trumps.core.errors import TrumpsError
from trumps.core.language import reader
from trumps.core.messages import msg
from trumps.tables.connection import Connection
from trumps.tables.dispatch import dispatch
from trumps.tables.errors import LimitError
from trumps.tables.limits import TokenBucket
from trumps.tables.live import LiveTable
from trumps.web.shared.socket_close import TRY_LATER, close_with
from trumps.web.shared.visitor import Visitor

router = APIRouter()

BURST_SECONDS = 3


class Outbox:
    """What a socket has yet to be sent."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._loop = asyncio.get_running_loop()
        self._unsent: deque[bytes] = deque()
        self._waiting: asyncio.Future[None] | None = None
        self._overrun = False

    def write(self, message: bytes) -> None:
        if len(self._unsent) >= self._most:
            self._overrun = True
            self._unsent.clear()
        elif not self._overrun:
            self._unsent.append(message)
        if self._waiting and not self._waiting.done():
            self._waiting.set_result(None)

    async def next_message(self) -> bytes | None:
        """None once the screen has fallen too far behind, and should reconnect."""
        while not self._unsent and not self._overrun:
            self._waiting = self._loop.create_future()
            await self._waiting
        return None if self._overrun else self._unsent.popleft()


@router.websocket("/api/tables/{code}/socket")
async def table_socket(socket: WebSocket, code: str) -> None:
    """With `?watch`, the screen gets the spectator's view even on a device that holds a seat."""
    visitor = Visitor(socket)
    device = None if "watch" in socket.query_params else visitor.device
    with suppress(WebSocketDisconnect, RuntimeError):  # Both mean that the socket has closed.
        await socket.accept()
        try:
            live = await visitor.table(code)
            connect, limits = visitor.site.registry.connected, visitor.site.limits
            outbox = Outbox(limits.unsent_messages)
            connection = Connection(device, outbox, reader.get(), visitor.payer)
            await visitor.seating.arrive(live, connection)
            async with connect(live, connection):
                sender = asyncio.create_task(_send_all(socket, outbox))
                try:
                    # As a task of its own, it wakes without passing through every middleware.
                    await asyncio.create_task(_receive_all(socket, live, connection, visitor))
                finally:
                    sender.cancel()
        except TrumpsError as error:
            await close_with(socket, error)


async def _receive_all(
    socket: WebSocket, live: LiveTable, connection: Connection, visitor: Visitor
) -> None:
    limits, seating = visitor.site.limits, visitor.seating
    rate = limits.messages_per_second
    bucket = TokenBucket(rate * BURST_SECONDS, BURST_SECONDS)
    while (message := await socket.receive())["type"] == "websocket.receive":
        # A screen may acknowledge each thing that it was sent, however fast the bots are playing.
        if connection.unanswered:
            connection.unanswered = min(connection.unanswered, limits.unsent_messages) - 1
        elif not bucket.take():
            raise LimitError.coded(
                "limit.messages", "Too many messages: the limit is {most} a second.", most=rate
            )
        await dispatch(live, connection, seating, message.get("text") or message.get("bytes") or "")


async def _send_all(socket: WebSocket, outbox: Outbox) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while message := await outbox.next_message():
            await socket.send({"type": "websocket.send", "text": message.decode()})
        await socket.close(TRY_LATER, msg("This screen fell behind.").to(reader.get()))
