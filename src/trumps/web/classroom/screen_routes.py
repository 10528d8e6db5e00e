"""What a class's screens show: once, or on a socket whenever it changes."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from fastapi import APIRouter, Response, WebSocket, WebSocketDisconnect
from msgspec import Raw

from trumps.classes.classroom import MOST_PUPILS
from trumps.classes.errors import NoSuchClassError
from trumps.classes.live import TEACHER, LiveClass
from trumps.core.errors import TrumpsError
from trumps.tables.errors import LimitError
from trumps.web.classroom.views.board import board_view
from trumps.web.classroom.views.pupil import pupil_view
from trumps.web.classroom.views.teacher import teacher_view
from trumps.web.shared.class_access import class_for
from trumps.web.shared.replies import encoded, json
from trumps.web.shared.socket_close import close_with
from trumps.web.shared.visitor import Anyone, Visitor

router = APIRouter(prefix="/api/classes/{code}")

BETWEEN_VIEWS = 0.15
"""A busy class changes far more often than anyone can read."""
SCREENS_PER_DEVICE = 8
STRANGERS = 2 * MOST_PUPILS

View = Callable[[LiveClass, str, float], object]

_TEACHERS: dict[str, View] = {"teacher": teacher_view, "board": board_view}


@router.get("")
async def view(visitor: Anyone, code: str, screen: str = "pupil") -> Response:
    draw, live = _view_for(visitor, screen), await class_for(visitor, code)
    return json(draw(live, visitor.device, live.now()))


@router.websocket("/socket")
async def follow(socket: WebSocket, code: str, screen: str = "pupil") -> None:
    """It only sends. Whatever it is sent is a ping."""
    visitor, news = Visitor(socket), asyncio.Event()
    with suppress(WebSocketDisconnect, RuntimeError):  # Both mean that the socket has closed.
        await socket.accept()
        try:
            draw, live = _view_for(visitor, screen), await class_for(visitor, code)
            _must_have_room(live, visitor)
        except TrumpsError as error:
            return await close_with(socket, error)
        live.screens[news] = TEACHER if screen in _TEACHERS else visitor.device
        live.stirred.set()
        sender = asyncio.create_task(_send_views(socket, live, news, draw, visitor.device))
        try:
            while (await socket.receive())["type"] == "websocket.receive":
                # A page's own clock may stand still while its tablet sleeps.
                done = {"type": "done", "id": "", "now": live.now()}
                await socket.send_text(encoded(done).decode())
                news.set()  # Who is here changes with the time alone.
                await asyncio.sleep(BETWEEN_VIEWS)
        finally:
            sender.cancel()
            del live.screens[news]
            live.used_at = time.monotonic()
    return None


async def _send_views(
    socket: WebSocket, live: LiveClass, news: asyncio.Event, draw: View, device: str
) -> None:
    shown = b""
    with suppress(WebSocketDisconnect, RuntimeError):
        while not live.is_erased:
            news.clear()
            now = live.now()
            if (latest := encoded(draw(live, device, now))) != shown:
                shown = latest
                message = {"type": "class", "now": now, "view": Raw(latest)}
                await socket.send_text(encoded(message).decode())
            await asyncio.sleep(BETWEEN_VIEWS)
            await news.wait()
        await close_with(socket, NoSuchClassError())


def _view_for(visitor: Visitor, screen: str) -> View:
    if screen in _TEACHERS:
        visitor.must_be_owner()
    return _TEACHERS.get(screen, pupil_view)


def _must_have_room(live: LiveClass, visitor: Visitor) -> None:
    """Strangers are counted apart, so that they cannot crowd out a pupil."""
    members = {pupil.device for pupil in live.classroom.pupils}
    if visitor.device in members:
        most, alike = SCREENS_PER_DEVICE, sum(d == visitor.device for d in live.screens.values())
    else:
        most, alike = STRANGERS, sum(d not in members for d in live.screens.values())
    if alike >= most and not visitor.is_owner:
        raise LimitError.coded(
            "limit.class-screens", "This class has its limit of {most} screens.", most=most
        )
