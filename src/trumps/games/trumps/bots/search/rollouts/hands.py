"""Hands and turns in a rollout. A hand is a linked list, and the middle is one more hand."""

from typing import Any

from trumps.core.compiling import routine
from trumps.games.trumps.bots.search.rollouts.layout import (
    BELOW,
)


@routine
def put_under(game: Any, cards: Any, seat: int, card: int) -> None:
    if game.count[seat]:
        cards[BELOW, game.bottom[seat]] = card
    else:
        game.top[seat] = card
    game.bottom[seat] = card
    game.count[seat] += 1


@routine
def take(game: Any, cards: Any, seat: int) -> int:
    card: int = game.top[seat]
    game.top[seat] = cards[BELOW, card]
    game.count[seat] -= 1
    return card


@routine
def to_top(game: Any, cards: Any, seat: int, card: int) -> None:
    above = game.top[seat]
    if above != card:
        while cards[BELOW, above] != card:
            above = cards[BELOW, above]
        cards[BELOW, above], cards[BELOW, card] = cards[BELOW, card], game.top[seat]
        game.top[seat] = card
        if game.bottom[seat] == card:
            game.bottom[seat] = above


@routine
def left_of(game: Any, seat: int) -> int:
    return seat + 1 if seat + 1 < game.seats else 0


@routine
def holders_of(game: Any) -> int:
    """Sets of seats are bits."""
    seats = 0
    for seat in range(game.seats):
        seats |= (game.count[seat] > 0) << seat
    return seats


@routine
def give_call(game: Any, seat: int) -> None:
    """To that seat, or the next with cards."""
    while not game.count[seat]:
        seat = left_of(game, seat)
    game.caller, game.second = seat, game.second_call[seat]
