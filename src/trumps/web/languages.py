"""Each visitor's language, and its sentences for the browser's scripts."""

from contextvars import ContextVar
from functools import lru_cache
from typing import TYPE_CHECKING

import msgspec
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from trumps.core.catalogues import (
    FOR_THE_BROWSER,
    best_tag,
    catalogue_files,
    language_of,
    read_catalogue,
)
from trumps.core.language import ENGLISH, Language

if TYPE_CHECKING:
    from babel.messages import Catalog

reader = ContextVar("reader", default=ENGLISH)
"""The language of whoever made this request."""

_MOST_WANTED = 20


class Languages:
    def __init__(self) -> None:
        """Reads every PO file, so that a faulty one is reported at the start."""
        catalogues = {tag: read_catalogue(tag, file) for tag, file in catalogue_files().items()}
        self._by_tag = {ENGLISH.tag: ENGLISH} | {
            tag: language_of(tag, each) for tag, each in catalogues.items()
        }
        self.scripts = {tag: _script(each) for tag, each in catalogues.items()}
        self.best = lru_cache(maxsize=256)(self._best)

    def _best(self, accept_language: str) -> Language:
        return self._by_tag[best_tag(_wanted(accept_language), self._by_tag)]


class LanguageMiddleware:
    def __init__(self, app: ASGIApp, languages: Languages) -> None:
        self._app = app
        self._languages = languages

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            reader.set(self._languages.best(Headers(scope=scope).get("accept-language", "")))
        await self._app(scope, receive, send)


def _wanted(header: str) -> list[str]:
    weights = {}
    for item in header.split(",")[:_MOST_WANTED]:
        tag, _, weight = item.replace(" ", "").partition(";q=")
        try:
            weights[tag] = float(weight or 1)
        except ValueError:
            continue
    return sorted((tag for tag in weights if weights[tag] > 0), key=lambda tag: -weights[tag])


def _script(catalogue: "Catalog") -> bytes:
    """What ui/browser/messages.js reads. A PO file's plural rule is JavaScript as it stands."""
    texts = {}
    for entry in catalogue:
        forms = [entry.string] if isinstance(entry.string, str) else list(entry.string or [""])
        if FOR_THE_BROWSER in entry.auto_comments and all(forms) and not entry.fuzzy:
            text = entry.id if isinstance(entry.id, str) else entry.id[0]
            texts[f"{entry.context}\x04{text}" if entry.context else text] = forms
    form = catalogue.plural_expr.encode()
    return b"globalThis.trumpsCatalogue = {form: (n) => %s, texts: %s};" % (
        form,
        msgspec.json.encode(texts),
    )
