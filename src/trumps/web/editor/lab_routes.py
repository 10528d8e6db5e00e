"""How long a deck takes, what is wrong with it, and mending it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from typing import Annotated, Any

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.responses import StreamingResponse
from msgspec import Meta, Struct, field
from msgspec.structs import asdict, replace

from trumps.core.deck import Deck
from trumps.core.errors import TrumpsError
from trumps.core.language import reader
from trumps.core.messages import msg
from trumps.core.quota import quota
from trumps.decks.importing.limits import MAX_FILE_BYTES
from trumps.lab.balancing.results import Balance, Mode
from trumps.lab.jobs import Balancing, Checking, LabJob, Report, Timing
from trumps.lab.report.page import balance_page
from trumps.web.editor.lab_queue import LabQueue
from trumps.web.editor.warm_up import warming_up
from trumps.web.shared.job_queue import while_connected
from trumps.web.shared.replies import download, encoded, json, json_body
from trumps.web.shared.visitor import Anyone, Owner, Visitor

LONGEST_SEARCH = 600
LONGEST_IN_A_SPACE = 120
"""Searches take turns, so other spaces wait for it."""


class PlaySetup(Struct, forbid_unknown_fields=True, kw_only=True):
    players: int | tuple[int, ...] = 2
    rules: dict[str, Any] = field(default_factory=dict)


class TimedTable(PlaySetup, kw_only=True):
    players: int = 2
    within: Annotated[int, Meta(ge=1, le=720)] | None = None


class Goals(PlaySetup):
    mode: Mode
    minutes: float
    cards: int | None = None
    categories: int | None = None
    families: bool = False
    alternatives: int = 0
    tries: int | None = None
    seed: int | None = None
    lock: tuple[str | tuple[int, str], ...] = ()
    seconds: Annotated[float, Meta(le=LONGEST_SEARCH)] = 30


@asynccontextmanager
async def _open_lab(app: FastAPI) -> AsyncIterator[None]:
    # One each, so that nobody who is setting up a table waits for the owner's search.
    app.state.timing, app.state.mending = LabQueue("timing"), LabQueue("mending")
    async with warming_up(app.state.timing):
        yield
    await asyncio.gather(app.state.timing.close(), app.state.mending.close())


router = APIRouter(prefix="/api/decks/{name}", lifespan=_open_lab)


@router.post("/length")
async def length(request: Request, visitor: Anyone, name: str) -> Response:
    """A table that cannot be played has a `problem` instead. That is no fault of the page's."""
    asked = await json_body(request, TimedTable)
    visitor.count_estimate()
    job = Timing(deck=await _deck(visitor, name), **asdict(asked))
    try:
        # The next estimate needs the process and the compiled code that this one is waiting for.
        async with while_connected(request, grace=30):
            return json(await request.app.state.timing.result(job))
    except TrumpsError as error:
        return json({"problem": error.message})


@router.post("/check")
async def check(request: Request, owner: Owner, name: str) -> Response:
    asked = await json_body(request, PlaySetup)
    return _reported(request, Checking(deck=await _deck(owner, name), **asdict(asked)))


@router.post("/balance")
async def balance(request: Request, owner: Owner, name: str) -> Response:
    asked = await json_body(request, Goals)
    if owner.site.space:
        asked = replace(asked, seconds=min(asked.seconds, LONGEST_IN_A_SPACE))
    return _reported(request, Balancing(deck=await _deck(owner, name), **asdict(asked)))


@router.post("/balanced")
async def keep(request: Request, owner: Owner, name: str) -> Response:
    """Add what a search found to the library, with the pictures of the deck that it came from."""
    found, source = await json_body(request, Deck, MAX_FILE_BYTES), await _deck(owner, name)
    used = {card.picture for card in found.cards}
    pictures = {key: data for key, data in source.pictures.items() if key in used}
    title = msg("{deck} (balanced)", deck=found.name).to(reader.get())
    deck = replace(found, name=title, pictures=pictures, look=source.look)
    add = owner.site.deck_lookup.library.add_made_from
    return json({"key": await asyncio.to_thread(add, name, deck)}, 201)


@router.post("/report")
async def report(request: Request, owner: Owner, name: str) -> Response:
    """What a search found, as one page to keep."""
    found = await json_body(request, Balance, MAX_FILE_BYTES)
    page = await asyncio.to_thread(balance_page, found, reader.get())
    return download(page.encode(errors="replace"), f"{name}.html", "text/html")


async def _deck(visitor: Visitor, name: str) -> Deck:
    return await asyncio.to_thread(visitor.site.deck_lookup.deck, name, visitor.is_owner)


def _reported(request: Request, job: LabJob) -> Response:
    async def events() -> AsyncIterator[bytes]:
        try:
            async with (
                quota.get().job(),
                aclosing(request.app.state.mending.reports(job)) as reports,
            ):
                async for report in reports:
                    yield _event(report)
        except TrumpsError as error:
            yield _event(Report(error=error.message))

    # The header stops nginx from holding the reports back.
    headers = {"x-accel-buffering": "no"}
    return StreamingResponse(events(), media_type="text/event-stream", headers=headers)


def _event(report: Report) -> bytes:
    return b"data: " + encoded(report) + b"\n\n"
