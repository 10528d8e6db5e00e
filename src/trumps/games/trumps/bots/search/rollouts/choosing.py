"""How each style of player picks and calls in a rollout."""

from typing import Any

from trumps.core.compiling import routine
from trumps.games.trumps.bots.search.rollouts.hands import to_top
from trumps.games.trumps.bots.search.rollouts.layout import (
    ALLOWED,
    BELOW,
    FAVOURITE,
    GAMBLER,
    NONE,
    PLACED,
    REMEMBERS,
    Pack,
)
from trumps.games.trumps.bots.search.rollouts.luck import below, mixed


@routine
def closed_to_caller(game: Any) -> int:
    """The categories that the caller may not call, or would pay to."""
    closed: int = game.barred
    if game.repeat[game.caller] != ALLOWED and game.previous != NONE:
        closed |= 1 << game.previous
    return closed if closed + 1 != 1 << game.categories else game.barred


@routine
def pick(game: Any, cards: Any, pack: Pack, seat: int, category: int) -> None:
    """Bring up the best card in the category, or the best to call with if there is none yet."""
    card = chosen = game.top[seat]
    most = -1.0
    for _ in range(game.count[seat]):
        if card < game.size:
            odds = pack.odds[card, pack.order[card, 0] if category == NONE else category]
            if odds > most:
                most, chosen = odds, card
        card = cards[BELOW, card]
    to_top(game, cards, seat, chosen)


@routine
def call(game: Any, cards: Any, pack: Pack) -> int:
    caller, closed = game.caller, closed_to_caller(game)
    card, style = game.top[caller], game.style[caller]
    category: int
    if game.whim and caller == game.me:
        # A whim is a plan: it says, from the trick's number alone, when to call otherwise.
        roll = mixed(game.whim + game.tricks * 0x1E3779B97F4A7C15)
        category = int((roll >> 8) % game.categories)
        if roll & 255 < game.whim & 127 and not closed >> category & 1:
            return category
    if FAVOURITE <= style <= GAMBLER:
        category = game.favourite[caller] if style == FAVOURITE else below(game, game.categories)
        if not closed >> category & 1:
            return category
    first = tying = NONE
    for place in range(game.categories):
        category = int(pack.order[card, place])
        if closed >> category & 1:
            continue
        if style != REMEMBERS:
            return category
        to_beat = -1
        for seat in range(game.seats):
            if seat != caller and game.count[seat] and cards[PLACED, game.top[seat]]:
                to_beat = max(to_beat, pack.ranks[game.top[seat], category])
        if pack.ranks[card, category] > to_beat:
            return category
        if first == NONE:
            first = category
        if tying == NONE and pack.ranks[card, category] == to_beat:
            tying = category
    return first if tying == NONE else tying
