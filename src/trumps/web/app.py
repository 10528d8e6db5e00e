"""The FastAPI application."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from mimetypes import add_type
from pathlib import Path
from urllib.parse import urlsplit

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from trumps.core.errors import TrumpsError
from trumps.store.database import StoreError
from trumps.tables.errors import DamagedTableError, LimitError, NoSuchTableError, NotAllowedError
from trumps.tables.neighbours import keep_in_step
from trumps.web.guard import Guard
from trumps.web.replies import TooLargeError, json, page
from trumps.web.routes import (
    coaching,
    decks,
    editor,
    invitations,
    lab,
    pages,
    printing,
    replays,
    sockets,
    tables,
)
from trumps.web.site import Site

_STATUS: dict[type[Exception], HTTPStatus] = {
    NotAllowedError: HTTPStatus.FORBIDDEN,
    NoSuchTableError: HTTPStatus.NOT_FOUND,
    DamagedTableError: HTTPStatus.CONFLICT,
    TooLargeError: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    LimitError: HTTPStatus.TOO_MANY_REQUESTS,
    StoreError: HTTPStatus.SERVICE_UNAVAILABLE,
}


def create_app(site: Site) -> FastAPI:
    app = FastAPI(lifespan=_lifespan, openapi_url=None)
    app.state.site = site
    for routes in (sockets, pages, decks, tables, replays, coaching, editor, printing, lab):
        app.include_router(routes.router)
    app.include_router(invitations.router)
    # Some Windows computers say text/plain, and then no module would run.
    add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    for kind in (TrumpsError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _explain)
    public_name = urlsplit(site.public_url or "").hostname
    names = site.network.names() | ({public_name} if public_name else set())
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(Guard, names=names, public_url=site.public_url)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    hall = app.state.site.hall
    chores = [asyncio.create_task(hall.keep_house())]
    if hall.storage.database.is_postgres:
        chores.append(asyncio.create_task(keep_in_step(hall)))
    yield
    for chore in chores:
        chore.cancel()
    await asyncio.gather(*chores, return_exceptions=True)
    await hall.close()


async def _explain(request: Request, error: Exception) -> Response:
    status: int = _STATUS.get(type(error), HTTPStatus.BAD_REQUEST)
    message = str(error)
    if isinstance(error, HTTPException):
        status = error.status_code
        message = "There is no page here." if error.detail == "Not Found" else error.detail
    elif isinstance(error, RequestValidationError):
        message = " ".join(f"{each['loc'][-1]}: {each['msg']}." for each in error.errors())
    if request.url.path.startswith("/api/"):
        return json({"error": message}, status)
    return page("problem.html", status=status, message=message)
