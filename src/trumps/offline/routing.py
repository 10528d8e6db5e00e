"""Finding an address's handler and its arguments, as FastAPI does on a server."""

from collections.abc import AsyncIterator, Callable
from functools import partial
from importlib import import_module
from inspect import signature
from typing import Any
from urllib.parse import parse_qsl, unquote

import msgspec

from trumps.core.errors import TrumpsError
from trumps.web import PAGES
from trumps.web.shared.answers import NO_PAGE, NotFoundError
from trumps.web.shared.host import Caller


class WholeRequest:
    def __init__(self, method: str, address: str, body: bytes = b"") -> None:
        self.method = method
        self.path, _, query = address.partition("#")[0].partition("?")
        self.query = dict(parse_qsl(query, keep_blank_values=True))
        self.headers: dict[str, str] = {}
        self._body = body

    async def stream(self) -> AsyncIterator[bytes]:
        yield self._body

    async def is_disconnected(self) -> bool:
        return False


def handler_for(request: WholeRequest, visitor: Caller) -> partial[Any]:
    """With its arguments. It gives an `Answer`, which may have to be awaited."""
    parts = [unquote(part) for part in f"/{request.path}".split("/")]
    for module in ("trumps.offline.routes", *PAGES):
        for method, path, handler in import_module(module).router.routes:
            pattern = path.split("/")
            if method != request.method or len(pattern) != len(parts):
                continue
            pairs = [(a, b) for a, b in zip(pattern, parts, strict=True) if a != b]
            if all(a.startswith("{") and b for a, b in pairs):
                given = request.query | {a.strip("{}"): b for a, b in pairs}
                return _called_with(handler, given, {"request": request, "visitor": visitor})
    raise NotFoundError(NO_PAGE)


def _called_with(
    handler: Callable[..., Any], texts: dict[str, str], objects: dict[str, object]
) -> partial[Any]:
    arguments = {}
    try:
        for name, parameter in signature(handler).parameters.items():
            if name in objects:
                arguments[name] = objects[name]
            elif name in texts or parameter.default is parameter.empty:
                shape = parameter.annotation
                arguments[name] = msgspec.convert(texts.get(name), shape, strict=False)
    except msgspec.ValidationError as error:
        raise TrumpsError.coded(
            "request.malformed", "The request cannot be read: {cause}", cause=str(error)
        ) from None
    return partial(handler, **arguments)
