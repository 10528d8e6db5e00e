"""The ladder, the album and the league, and what a table shows of them."""

import asyncio

from msgspec.structs import asdict

from trumps.progress.album import album_of, latest_deck, shelf
from trumps.progress.ladder import Challenge, chosen_deck, climb, rung_table, stars_of
from trumps.progress.league import league
from trumps.progress.players import current
from trumps.progress.rewards import table_progress
from trumps.server.threads import PLAY
from trumps.web.players import player_routes
from trumps.web.shared.answers import Answer, json
from trumps.web.shared.handlers import Request, Router, json_body
from trumps.web.shared.host import Caller
from trumps.web.shared.personal_pages import personal_page

router = Router()
router.include_router(player_routes.router)


@router.get("/players")
def players_page(visitor: Caller) -> Answer:
    return personal_page("players/players.html", visitor)


@router.get("/ladder")
def ladder_page(visitor: Caller, deck: str | None = None) -> Answer:
    player = current(visitor.players())
    stars = stars_of(visitor.roster, player.id if player else None)
    chosen = chosen_deck(visitor.roster, player, deck)
    decks = [(d, climb(d.key, d.deck, stars)) for d in shelf(visitor.roster, player, chosen)]
    return personal_page("players/ladder.html", visitor, climb=climb(*chosen, stars), shelf=decks)


@router.get("/album")
def album_page(visitor: Caller, deck: str | None = None) -> Answer:
    player = current(visitor.players())
    cards = visitor.roster.results.cards(player.id) if player else {}
    if deck is None and player and cards:
        deck = latest_deck(visitor.roster, player, cards)
    chosen = chosen_deck(visitor.roster, player, deck)
    album = album_of(*chosen, cards)
    decks = [(d, album_of(d.key, d.deck, cards)) for d in shelf(visitor.roster, player, chosen)]
    return personal_page("players/album.html", visitor, {"album": album}, album=album, shelf=decks)


@router.get("/league")
def league_page(visitor: Caller, bots: bool | None = None) -> Answer:
    standings = asdict(league(visitor.roster, bots))
    return personal_page("players/league.html", visitor, **standings)


@router.post("/api/ladder")
async def deal_a_rung(request: Request, visitor: Caller) -> Answer:
    wanted, tables = await json_body(request, Challenge), visitor.site.registry
    visitor.count_request()
    await PLAY.run(visitor.must_be_able_to_start)
    code, is_new = await rung_table(visitor.roster, tables, wanted, visitor.payer)
    return json({"code": code}, 201 if is_new else 200)


@router.get("/api/tables/{code}/progress")
async def at_a_table(visitor: Caller, code: str) -> Answer:
    table = (await visitor.table(code)).table
    return json(await asyncio.to_thread(table_progress, visitor.roster, table))
