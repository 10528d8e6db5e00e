"""The handlers that both hosts serve: the server, and the app that runs in a browser.

A handler is written as for FastAPI, and returns an `Answer`. An argument named `request` is a
`Request`, and `visitor` a `Caller`. Any other comes from the path or the query.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from functools import partial
from typing import Any, NamedTuple, Protocol, TypeVar

import msgspec

from trumps.core.errors import TrumpsError

T = TypeVar("T")
Handler = TypeVar("Handler", bound=Callable[..., Any])

MAX_JSON_BYTES = 100_000
STALLED_SECONDS = 60


class TooLargeError(TrumpsError):
    """A request's body is past its limit."""


class Request(Protocol):
    @property
    def headers(self) -> Mapping[str, str]: ...

    def stream(self) -> AsyncIterator[bytes]: ...

    async def is_disconnected(self) -> bool: ...


class Route(NamedTuple):
    method: str
    path: str
    handler: Callable[..., Any]


class Router:
    def __init__(self, prefix: str = "") -> None:
        self.routes: list[Route] = []
        self._prefix = prefix
        self.get, self.post = partial(self._route, "GET"), partial(self._route, "POST")
        self.put, self.delete = partial(self._route, "PUT"), partial(self._route, "DELETE")

    def include_router(self, other: "Router") -> None:
        self.routes += other.routes

    def _route(self, method: str, path: str) -> Callable[[Handler], Handler]:
        def add(handler: Handler) -> Handler:
            self.routes.append(Route(method, self._prefix + path, handler))
            return handler

        return add


async def body(request: Request, limit: int) -> bytes:
    received = bytearray()
    async for chunk in chunks(request, limit):
        received += chunk
    return bytes(received)


async def chunks(request: Request, limit: int) -> AsyncIterator[bytes]:
    refusal = TooLargeError.coded(
        "request.too-large",
        "That is too large: the limit is {megabytes} MB.",
        megabytes=limit / 1_000_000,
    )
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        raise refusal
    received, stream = 0, request.stream()
    try:  # A sender who has vanished must not keep their space's turn to upload.
        while chunk := await asyncio.wait_for(anext(stream, b""), STALLED_SECONDS):
            received += len(chunk)
            if received > limit:
                raise refusal
            yield chunk
    except TimeoutError:
        raise TrumpsError.coded("request.stalled", "The upload stopped. Try again.") from None


async def json_body(request: Request, shape: type[T], limit: int = MAX_JSON_BYTES) -> T:
    try:
        return msgspec.json.decode(await body(request, limit), type=shape)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise TrumpsError.coded(
            "request.malformed", "The request cannot be read: {cause}", cause=str(error)
        ) from None
