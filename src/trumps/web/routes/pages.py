"""The pages."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse

from trumps.catalog import GAMES, find_game
from trumps.classes import roll
from trumps.core.avatars import AVATARS
from trumps.tables.registry import tidy_code
from trumps.tables.room import BOT_AVATARS
from trumps.tables.threads import PLAY
from trumps.web.class_access import class_for
from trumps.web.climbing import chosen_deck, climb, stars_of
from trumps.web.game_info import game_info
from trumps.web.guard import COOKIE_SECONDS
from trumps.web.own_tables import own_tables
from trumps.web.personal_pages import current, personal_page
from trumps.web.replies import page
from trumps.web.visitor import Anyone

router = APIRouter()


@router.get("/healthz")
async def health() -> Response:
    return PlainTextResponse("ok")


@router.get("/")
def home(request: Request, visitor: Anyone, key: str | None = None) -> Response:
    site = visitor.site
    if key is not None:
        # The key moves into a cookie, so that it stays out of the address bar and shared screens.
        response = RedirectResponse("/", 303)
        if visitor.knows(key):
            secure = request.url.scheme == "https"
            response.set_cookie(
                site.owner_cookie, key, COOKIE_SECONDS, secure=secure, httponly=True
            )
        return response
    tables, damaged = own_tables(site.registry.storage, visitor.device, site.limits.keep_days)
    usual = next(iter(GAMES.values()))
    players = visitor.players()
    player = current(players)
    chosen = chosen_deck(visitor, player)
    cards = site.progress.cards(player.id) if player else {}
    return personal_page(
        "home.html",
        players,
        {"game": usual.name, "deck": chosen[0]},
        climb=climb(*chosen, stars_of(visitor, player.id if player else None)),
        cards=sum(map(len, cards.values())),
        wins=sum(t.wins for t in site.progress.tallies([player.id], together=False))
        if player
        else 0,
        has_decks=visitor.is_owner and bool(site.deck_lookup.library.names()),
        games=GAMES.values(),
        tables=tables,
        damaged=damaged,
        owner=visitor.is_owner,
        may_start=visitor.may_start_tables(),
        guests_may_start=site.guests_may_start(),
    )


@router.get("/new/{name}")
def set_up(visitor: Anyone, name: str) -> Response:
    game = find_game(name)
    visitor.must_be_able_to_start()
    data = {"game": game_info(game), "avatars": AVATARS, "bots": list(BOT_AVATARS.items())}
    return page("setup.html", game=game, data=data | {"players": visitor.players()})


@router.get("/join")
async def join(visitor: Anyone, code: str = "") -> Response:
    if len(tidy_code(code)) >= roll.CODE_LENGTH:
        return RedirectResponse(f"/c/{(await class_for(visitor, code)).classroom.code}", 303)
    live = await visitor.table(code)
    return RedirectResponse(f"/t/{live.table.saved.code}", 303)


@router.get("/t/{code}")
async def table(visitor: Anyone, code: str) -> Response:
    saved = (await visitor.table(code)).table.saved
    game = saved.room.entry
    players = await PLAY.run(visitor.players)
    data = {"code": saved.code, "game": game_info(game), "avatars": AVATARS, "players": players}
    # Only its own pupils learn a class's code from a table, and are led by the class.
    in_class = saved.room.run_by if visitor.device in saved.room.devices() else ""
    return page("table.html", game=game, in_class=in_class, data=data | {"in_class": in_class})


@router.get("/tv/{code}")
async def tv(visitor: Anyone, code: str) -> Response:
    """Short enough to type with a remote control."""
    live = await visitor.table(code)
    return RedirectResponse(f"/t/{live.table.saved.code}?watch", 303)


@router.get("/replay")
async def replay(table: str = "") -> Response:
    return page("replay.html", table=table)
