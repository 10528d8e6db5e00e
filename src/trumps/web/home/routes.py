"""The home page."""

from trumps.catalog import GAMES
from trumps.progress.ladder import chosen_deck, climb, stars_of
from trumps.progress.players import current
from trumps.tables.own_tables import own_tables
from trumps.web.shared.answers import Answer
from trumps.web.shared.handlers import Router
from trumps.web.shared.host import Caller
from trumps.web.shared.personal_pages import personal_page

router = Router()


@router.get("/")
def home(visitor: Caller) -> Answer:
    return home_page(visitor)


def home_page(
    visitor: Caller, space: str = "", *, has_spaces: bool = False, is_hosted: bool = False
) -> Answer:
    """`space` is its name, for its keeper. Nobody who visits a hosted one has seen it start."""
    site = visitor.site
    usual = next(iter(GAMES.values()))
    players = visitor.players()
    player = current(players)
    playing, known = player.id if player else "", [each.id for each in players]
    tables, damaged = own_tables(
        site.storage, visitor.device, playing, known, site.limits.keep_days
    )
    stars = stars_of(visitor.roster, playing)
    chosen = chosen_deck(visitor.roster, player)
    cards = visitor.roster.results.cards(playing)
    return personal_page(
        "home/home.html",
        visitor,
        {"game": usual.name, "deck": chosen[0]},
        climb=climb(*chosen, stars),
        all_stars=sum(sum(rungs.values()) for rungs in stars.values()),
        cards=sum(map(len, cards.values())),
        wins=sum(t.wins for t in visitor.roster.results.tallies([playing], together=False)),
        has_decks=visitor.is_owner and bool(site.deck_lookup.library.names()),
        games=GAMES.values(),
        tables=tables,
        damaged=damaged,
        owner=visitor.is_owner,
        space=space,
        is_hosted=is_hosted,
        has_spaces=has_spaces,
        guests_may_start=site.guests_may_start(),
    )
