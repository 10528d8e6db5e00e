"""The checks and headers that apply to every request."""

import re
import secrets
from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from trumps.web.shared.hosts import host_name, is_address
from trumps.web.shared.replies import add_cookie

DEVICE_COOKIE = "trumps_device"

_TOKEN = re.compile(r"[\w-]{22,64}", re.ASCII)
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data: blob:; frame-src 'self' blob:; form-action 'self'; base-uri 'self'; "
    "frame-ancestors 'self'; connect-src 'self' ws://{host} wss://{host}"
)


class Guard:
    """Keeps other web sites out, and gives each browser the token that holds its seats."""

    def __init__(self, app: ASGIApp, names: Collection[str], public_url: str | None) -> None:
        self._app = app
        self._names = names
        self._public = urlsplit(public_url or "")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if root := self._public.path:
            # A proxy may pass the path on whole, or take the site's part off it.
            is_whole = f"{scope['path']}/".startswith(f"{root}/")
            rest = scope["path"].removeprefix(root) if is_whole else scope["path"]
            scope = {**scope, "root_path": root, "path": root + (rest or "/")}
        if (
            self._public.scheme == "https"
            and Headers(scope=scope).get("host") == self._public.netloc
        ):
            # So cookies are marked secure even behind a proxy whose headers are not believed.
            scope = {**scope, "scheme": "https" if scope["type"] == "http" else "wss"}
        connection = HTTPConnection(scope)
        if problem := self._problem(connection):
            is_page = scope["type"] == "http"
            refusal = PlainTextResponse(problem, 403) if is_page else WebSocketClose(1008)
            return await refusal(scope, receive, send)
        token = connection.cookies.get(DEVICE_COOKIE, "")
        is_new = not _TOKEN.fullmatch(token)
        connection.state.token = secrets.token_urlsafe(16) if is_new else token
        if scope["type"] == "websocket":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._add_headers(MutableHeaders(scope=message), connection, is_new)
            await send(message)

        return await self._app(scope, receive, send_with_headers)

    def _problem(self, connection: HTTPConnection) -> str | None:
        # A hostile site can point a name of its own at this computer, but not a bare address.
        name = host_name(connection)
        if name not in self._names and not is_address(name):
            return "This server does not go by that name. Start it with --public-url to add one."
        origin = connection.headers.get("origin")
        if origin is None or origin == f"{self._public.scheme}://{self._public.netloc}":
            return None
        if origin.partition("://")[2] != connection.headers["host"]:
            return "Requests from other web sites are refused."
        return None

    def _add_headers(self, headers: MutableHeaders, connection: HTTPConnection, new: bool) -> None:
        host = self._public.netloc or connection.headers["host"]
        headers.setdefault("content-security-policy", _POLICY.format(host=host))
        is_page = headers.get("content-type", "").startswith("text/html")
        # Back must not show a keeper's pages to the next person, once the keeper has signed out.
        is_private = is_page and getattr(connection.state, "is_keeper", False)
        headers.setdefault("cache-control", "no-store" if is_private else "no-cache")
        headers["x-content-type-options"] = "nosniff"
        headers["referrer-policy"] = "same-origin"
        # Each page renews the token, so that it never runs out on a regular player.
        if new or is_page:
            add_cookie(headers, connection, DEVICE_COOKIE, connection.state.token)
