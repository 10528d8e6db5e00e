"""The pages."""

import time
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse

from trumps.catalog import GAMES, find_game
from trumps.classes import roll
from trumps.core.avatars import AVATARS
from trumps.core.codec import codec_for
from trumps.core.deck_words import deck_name
from trumps.core.messages import Message, msg, plural
from trumps.tables.errors import DamagedTableError, reading_table
from trumps.tables.registry import DAY, tidy_code
from trumps.tables.room import BOT_AVATARS
from trumps.tables.table import Saved, decode_saved
from trumps.tables.threads import PLAY
from trumps.web.class_access import class_for
from trumps.web.climbing import chosen_deck, climb, stars_of
from trumps.web.game_info import game_info
from trumps.web.guard import COOKIE_SECONDS
from trumps.web.replies import page
from trumps.web.routes.progress import MOST_RESUMABLE, current, personal_page
from trumps.web.visitor import Anyone, Visitor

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
    tables, damaged = _own_tables(visitor)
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


def _own_tables(visitor: Visitor) -> tuple[list[dict[str, Any]], list[str]]:
    """Those that can be resumed, and the codes of those that are damaged."""
    storage = visitor.site.registry.storage
    tables, damaged = [], []
    for code, (document, at) in storage.tables.by_code(visitor.device, MOST_RESUMABLE).items():
        age = 0.0
        try:
            with reading_table(code):
                age = time.time() - at
                saved = decode_saved(document)
                if not saved.room.run_by:
                    tables.append(_resumable(visitor, saved) | {"ago": _ago(max(0, age))})
        except DamagedTableError:
            # Its row is kept for whoever can mend it, but the page does not mention it for ever.
            if age < visitor.site.limits.keep_days * DAY:
                damaged.append(code)
    return tables, damaged


def _resumable(visitor: Visitor, saved: Saved) -> dict[str, Any]:
    room, frozen = saved.room, visitor.site.registry.storage.decks
    if not saved.in_lobby:
        codec_for(room.entry.rules).state(bytes(saved.state))  # Raises if it is damaged.
    if not saved.is_playing and not saved.in_lobby:
        status = msg("Finished")
    elif any(seat in saved.asked for seat in room.seats_of(visitor.device)):
        status = msg("Your turn")
    else:
        status = msg("In play") if saved.is_playing else msg("Waiting for players")
    return {
        "code": saved.code,
        "title": room.entry.title,
        "deck": deck_name(frozen.deck(room.decks[0])) if len(room.decks) == 1 else "",
        "seats": room.seats,
        "status": status,
        "finished": not saved.is_playing and not saved.in_lobby,
    }


def _ago(seconds: float) -> Message:
    if days := int(seconds // DAY):
        return plural("{count} day ago", "{count} days ago", days)
    if hours := int(seconds // 3600):
        return plural("{count} hour ago", "{count} hours ago", hours)
    if minutes := int(seconds // 60):
        return plural("{count} minute ago", "{count} minutes ago", minutes)
    return msg("just now")
