"""Finished games: their records, and the frames for stepping through one."""

import asyncio
from functools import partial

from msgspec import Struct

from trumps.server.threads import REPLAYING
from trumps.tables.errors import reading_table
from trumps.tables.past_games import past_game, past_seats, you_among
from trumps.tables.table import Saved
from trumps.web.replay import record_files
from trumps.web.replay.frames import Replay, Replays
from trumps.web.shared.answers import (
    Answer,
    download,
    json,
    page,
)
from trumps.web.shared.handlers import Request, Router
from trumps.web.shared.host import Caller, Host

router = Router()


class Viewing(Struct):
    replay: Replay
    avatars: dict[str, str]
    you: int | None = None


_REPLAYS = Replays()
"""For all spaces together."""


def _replays(site: Host) -> Replays:
    if _REPLAYS.forget not in site.eraser.caches:
        site.eraser.caches.append(_REPLAYS.forget)
    return _REPLAYS


async def _of_table(visitor: Caller, code: str, number: int) -> Viewing:
    saved = (await visitor.table(code)).table.saved
    # Erasing a player changes the deal, and erasing a deck removes it.
    key: tuple[object, ...] = visitor.site.space, saved.code, number
    if 0 < number <= saved.game_number:
        deals = visitor.site.storage.tables.deals
        key += tuple((await REPLAYING.run(deals, saved.code, number)).values())
    replay = await _replays(visitor.site).find(
        key, lambda: _past_replay(visitor, saved, number), visitor.count_request
    )
    known = await REPLAYING.run(visitor.players)
    assert replay.deal
    seats = past_seats(replay.deal, saved.room, visitor.device, known)
    return Viewing(replay, {seat.name: seat.avatar for seat in seats}, you_among(seats))


async def _of_file(visitor: Caller, key: str) -> Viewing:
    read = partial(record_files.replay_of, visitor.site.storage, key)
    site = visitor.site
    return Viewing(await _replays(site).find((site.space, key), read, visitor.count_request), {})


@router.get("/replay")
async def replay(table: str = "") -> Answer:
    return page("replay/replay.html", table=table)


@router.get("/api/tables/{code}/games/{number}/record")
async def record(visitor: Caller, code: str, number: int) -> Answer:
    saved, storage = (await visitor.table(code)).table.saved, visitor.site.storage
    visitor.count_request()

    def export() -> Answer:
        with reading_table(saved.code):
            played = past_game(storage, saved, number, pictures=True).record
        name = f"{played.game}-{saved.code}-{number}.json"
        return download(played.to_json(), name, "application/json")

    return await asyncio.to_thread(export)


@router.get("/api/tables/{code}/games/{number}/replay")
async def table_outline(visitor: Caller, code: str, number: int) -> Answer:
    return _outline(await _of_table(visitor, code, number))


@router.get("/api/tables/{code}/games/{number}/replay/frames")
async def table_page(
    request: Request, visitor: Caller, code: str, number: int, start: int = 0, seat: int = 0
) -> Answer:
    return await _page(request, visitor, await _of_table(visitor, code, number), start, seat)


@router.get("/api/records/{key}")
async def file_outline(visitor: Caller, key: str) -> Answer:
    return _outline(await _of_file(visitor, key))


@router.get("/api/records/{key}/frames")
async def file_page(
    request: Request, visitor: Caller, key: str, start: int = 0, seat: int = 0
) -> Answer:
    return await _page(request, visitor, await _of_file(visitor, key), start, seat)


def _outline(viewing: Viewing) -> Answer:
    replay = viewing.replay
    return json(replay.outline(viewing.avatars) | {"moves": replay.moves, "you": viewing.you})


async def _page(
    request: Request, visitor: Caller, viewing: Viewing, start: int, seat: int
) -> Answer:
    visitor.count_frames()
    frames = await viewing.replay.page(start, seat, viewing.you, request.is_disconnected)
    return json({"frames": frames})


def _past_replay(visitor: Caller, saved: Saved, number: int) -> Replay:
    with reading_table(saved.code):
        played = past_game(visitor.site.storage, saved, number)
    return Replay(played.record, played.deal.decks, played.deal)
