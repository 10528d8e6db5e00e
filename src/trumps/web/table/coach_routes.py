"""The coach's advice, and its review of a finished game."""

from trumps.server.threads import REPLAYING
from trumps.tables.coaches import review
from trumps.tables.errors import reading_table
from trumps.tables.past_games import past_game, past_seats, you_among
from trumps.web.shared.answers import Answer, json
from trumps.web.shared.handlers import Router
from trumps.web.shared.host import Caller

router = Router(prefix="/api/tables/{code}")


@router.get("/seats/{seat}/advice")
async def advice(visitor: Caller, code: str, seat: int) -> Answer:
    return json(await visitor.site.coaches.advise(await visitor.table(code), visitor.device, seat))


@router.get("/games/{number}/review")
async def game_review(visitor: Caller, code: str, number: int, seat: int = 0) -> Answer:
    table, storage = (await visitor.table(code)).table, visitor.site.storage
    visitor.count_request()

    def go_over() -> Answer:
        with reading_table(table.saved.code):
            played = past_game(storage, table.saved, number)
        seats = past_seats(played.deal, table.room, visitor.device, visitor.players())
        return json(review(played.record, seat, you_among(seats)))

    return await REPLAYING.run(go_over)
