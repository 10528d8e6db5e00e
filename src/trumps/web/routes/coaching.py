"""The coach's advice, and its review of a finished game."""

import asyncio

from fastapi import APIRouter, Response

from trumps.tables.coaching import review
from trumps.tables.past_games import past_game
from trumps.web.replies import json
from trumps.web.visitor import Anyone

router = APIRouter(prefix="/api/tables/{code}")


@router.get("/seats/{seat}/advice")
async def advice(visitor: Anyone, code: str, seat: int) -> Response:
    return json(await visitor.site.coaches.advise(await visitor.table(code), visitor.device, seat))


@router.get("/games/{number}/review")
async def game_review(visitor: Anyone, code: str, number: int, seat: int = 0) -> Response:
    table, storage = (await visitor.table(code)).table, visitor.site.hall.storage
    visitor.count_request()
    you = seat if table.room.seats_of(visitor.device) == [seat] else None

    def go_over() -> Response:
        return json(review(past_game(storage, table.saved, number).record, seat, you))

    return await asyncio.to_thread(go_over)
