"""A guess at what is hidden."""

from typing import Any

from trumps.core.compiling import routine
from trumps.games.trumps.bots.search.rollouts.hands import put_under
from trumps.games.trumps.bots.search.rollouts.layout import (
    BEST,
    COIN,
    NONE,
    REMEMBERS,
    Hidden,
)
from trumps.games.trumps.bots.search.rollouts.luck import below


@routine
def deal_guess(game: Any, cards: Any, hidden: Hidden, pool: Any, number: int) -> None:
    """Deal the hidden cards, and give each rival a style."""
    for index in range(len(pool)):
        pool[index] = hidden.pool[index]
    for lot in range(len(hidden.lots)):
        start, sure = hidden.lots[lot, 0], hidden.lots[lot, 1]
        dealt, size = hidden.lots[lot, 2], hidden.lots[lot, 3]
        for at in range(sure, dealt):
            # The first place is the one that matters most, so it takes each card in turn.
            other = start + (at + below(game, size - at) if at else number % size)
            pool[start + at], pool[other] = pool[other], pool[start + at]
        for at in range(dealt if sure else 0):
            other = start + at + below(game, dealt - at)
            pool[start + at], pool[other] = pool[other], pool[start + at]
    last = NONE
    for place in range(len(hidden.places)):
        seat, lot, at = hidden.places[place, 0], hidden.places[place, 1], hidden.places[place, 2]
        if seat != last and not hidden.on_top[seat, pool[at]]:
            # Tops come first in their lot, so no later position is an earlier seat's top.
            for other in range(at + 1, hidden.lots[lot, 0] + hidden.lots[lot, 3]):
                if hidden.on_top[seat, pool[other]] and (
                    not hidden.on_top[seat, pool[at]] or not below(game, COIN)
                ):
                    pool[at], pool[other] = pool[other], pool[at]
        last = seat
    for place in range(len(hidden.places)):
        put_under(game, cards, hidden.places[place, 0], pool[hidden.places[place, 2]])
    for seat in range(game.seats):
        style, roll = BEST, below(game, COIN << 20) / (COIN << 20)
        while style < REMEMBERS and roll >= hidden.styles[seat, style]:
            style, roll = style + 1, roll - hidden.styles[seat, style]
        game.style[seat] = style
