"""Choosing a language, and its sentences for the browser's scripts."""

from fastapi import APIRouter, HTTPException, Request, Response
from msgspec import Struct
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from trumps.core.errors import TrumpsError
from trumps.core.platform import on_windows
from trumps.web.shared.answers import FOR_EVER
from trumps.web.shared.languages import Languages
from trumps.web.shared.replies import COOKIE_SECONDS, json, json_body
from trumps.web.shared.visitor import Anyone

LANGUAGE_COOKIE = "trumps_language"

router = APIRouter()


class LanguageMiddleware:
    def __init__(self, app: ASGIApp, languages: Languages) -> None:
        self._app = app
        self._languages = languages

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            connection = HTTPConnection(scope)
            chosen = connection.cookies.get(LANGUAGE_COOKIE, "")
            on_windows.set("Windows" in connection.headers.get("user-agent", ""))
            await self._languages.speak(connection.headers.get("accept-language", ""), chosen)
        await self._app(scope, receive, send)


class Chosen(Struct, forbid_unknown_fields=True):
    language: str
    """Empty, to follow the browser again."""


@router.get("/languages/{tag}.js")
async def sentences_for_scripts(request: Request, tag: str, version: str = "") -> Response:
    languages: Languages = request.app.state.spaces.commons.languages
    if tag not in languages.tags:
        raise HTTPException(404)
    loaded = await languages.load(tag)
    lasting = FOR_EVER if version and version == loaded.version else None
    return Response(loaded.script, headers=lasting, media_type="text/javascript")


@router.put("/api/language")
async def choose(request: Request, visitor: Anyone) -> Response:
    """Safari forgets within a week a cookie that a script has set."""
    chosen = await json_body(request, Chosen)
    if chosen.language not in ("", *visitor.site.languages.tags):
        name = repr(chosen.language)
        raise TrumpsError.coded("language.unknown", "There is no language {name}.", name=name)
    response, secure = json(chosen), request.url.scheme == "https"
    response.set_cookie(LANGUAGE_COOKIE, chosen.language, COOKIE_SECONDS, secure=secure)
    return response
