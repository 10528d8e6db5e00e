"""Finished games: their records, and the frames for stepping through one."""

import asyncio
from collections.abc import Sequence

from fastapi import APIRouter, Request, Response

from trumps.catalog import find_game
from trumps.core.errors import RecordError
from trumps.records.reading import MAX_RECORD_BYTES, read_record
from trumps.records.record import Record
from trumps.records.replay import positions
from trumps.tables.bulletin import News
from trumps.tables.messages import rules_in_words
from trumps.tables.obeying import resolved
from trumps.tables.past_games import past_game
from trumps.tables.room import AVATARS
from trumps.web.game_info import game_info
from trumps.web.replies import body, download, json
from trumps.web.routes.decks import upload_limit
from trumps.web.visitor import Anyone

router = APIRouter(prefix="/api")

MAX_FRAMES = 50_000


@router.get("/tables/{code}/games/{number}/record")
async def record(visitor: Anyone, code: str, number: int) -> Response:
    saved, storage = (await visitor.table(code)).table.saved, visitor.site.hall.storage
    visitor.count_request()

    def export() -> Response:
        played = past_game(storage, saved, number, pictures=True).record
        name = f"{played.game}-{saved.code}-{number}.json"
        return download(played.to_json(), name, "application/json")

    return await asyncio.to_thread(export)


@router.get("/tables/{code}/games/{number}/frames")
async def table_frames(visitor: Anyone, code: str, number: int, seat: int = 0) -> Response:
    table, storage = (await visitor.table(code)).table, visitor.site.hall.storage
    visitor.count_request()
    avatars = {seat.name: seat.avatar for seat in table.room.seats}

    def step_through() -> Response:
        played = past_game(storage, table.saved, number)
        return _frames(played.record, played.decks, seat, avatars)

    return await asyncio.to_thread(step_through)


@router.post("/replays")
async def file_frames(request: Request, visitor: Anyone, filename: str, seat: int = 0) -> Response:
    await asyncio.to_thread(visitor.must_be_able_to_start)
    visitor.count_request()
    data = await body(request, upload_limit(visitor, MAX_RECORD_BYTES))

    def step_through() -> Response:
        played = read_record(data, filename)
        decks = [visitor.site.shelf.frozen.freeze(deck) for deck in played.all_decks]
        return _frames(played, decks, seat, {})

    return await asyncio.to_thread(step_through)


def _frames(played: Record, decks: Sequence[str], seat: int, avatars: dict[str, str]) -> Response:
    if len(played.moves) > MAX_FRAMES:
        raise RecordError(f"The browser steps through games of up to {MAX_FRAMES:,} moves.")
    game, frames = find_game(played.game), []
    names: list[str] = []
    for position, events in positions(played):
        if not names:
            seats = position.rules.seats
            if not 0 <= seat < seats:
                raise RecordError(f"The game has no seat {seat}.")
            names = [*played.names, *(f"Player {n + 1}" for n in range(len(played.names), seats))]
            del names[seats:]
        frames.append(News(position, events, names).update(seat, seat, None))
    options = resolved(game, played.rules)
    return json(
        {
            "game": game_info(game),
            "decks": decks,
            "options": options,
            "rules": rules_in_words(game.rules.options_type, options, names),
            "seats": [
                {"name": name, "avatar": avatars.get(name, AVATARS[number])}
                for number, name in enumerate(names)
            ],
            "frames": frames,
        }
    )
