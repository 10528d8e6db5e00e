"""One record holds the rules and the game in progress, so every step takes a single pointer."""

from typing import Any

import numpy as np

from trumps.core.deck import MAX_CARDS, MAX_CATEGORIES
from trumps.core.seats import MAX_SEATS
from trumps.games.trumps.kernel.draws import LUCK
from trumps.games.trumps.kernel.plan import NOBODY, Plan
from trumps.games.trumps.rules.penalty_cards import PENALTY_CARDS

Game = Any
"""A record of `_GAME`. Sets of seats and of categories are bit masks."""

LOGGED = 256
"""How many of a game's latest tricks its log holds."""

_PACK = MAX_CARDS + len(PENALTY_CARDS)
_RING = 1 << _PACK.bit_length()


def numbers(names: str, *shape: int, kind: type = np.int64) -> list[tuple[Any, ...]]:
    return [(name, kind, shape) for name in names.split()]


_GAME = np.dtype(
    [
        # The rules.
        *numbers("seats categories pack_size never_out dealt first limit pick_from"),
        *numbers("limited repeat_forbidden repeat_costs playoffs score_piles shuffled_pickup"),
        *numbers("missing_ties missing_voids missing_passes penalty_cards role_count"),
        *numbers("at_random may_repeat second_callers"),
        *numbers("sizes", MAX_SEATS),
        *numbers("marked", 2),
        # The game.
        *numbers("over ending tricks second_call previous barred open holders"),
        # Unsigned, which spares every index the test of whether it counts from the end.
        *numbers("caller in_middle ring_mask", kind=np.uint32),
        *numbers("luck", LUCK),
        *numbers("roles", 2),
        *numbers("heads counts piles penalties", MAX_SEATS),
        # The trick: who shows which card, from the caller leftwards.
        *numbers("showing"),
        *numbers("shown_by shown", MAX_SEATS, kind=np.uint16),
        # What is counted in one game.
        *numbers("leader lead_changes first_out ties"),
        *numbers("calls calls_won calls_tied", MAX_CATEGORIES),
        *numbers("times_shown times_won", MAX_CARDS, kind=np.int32),
        *numbers("log_category log_winner", LOGGED, kind=np.int16),
        *numbers("log_cards", LOGGED, MAX_SEATS, kind=np.int16),
        # The cards.
        *numbers("cards pack middle", _PACK, kind=np.int16),
        *numbers("hands", _RING, MAX_SEATS, kind=np.int16),
        *numbers("a_card favourite free", MAX_CARDS, kind=np.uint8),
        *numbers("ranks odds", MAX_CARDS, MAX_CATEGORIES, kind=np.int32),
    ],
    align=True,
)


def set_up(plan: Plan) -> Any:
    """An array of one game. Only the corners that this deck needs are ever touched."""
    options, (categories, cards) = plan.options, plan.ranks.shape
    pack, dealt, odds = plan.pack(), sum(plan.sizes), plan.odds()
    games = np.empty(1, _GAME)
    game = games[0]
    for name, value in {
        "seats": len(plan.sizes),
        "categories": categories,
        "pack_size": len(pack),
        "never_out": len(plan.never_out()),
        "dealt": dealt,
        "ring_mask": (1 << dealt.bit_length()) - 1,
        "first": NOBODY if options.first == "random" else options.first,
        "limit": plan.limit,
        "limited": options.rounds is not None,
        "pick_from": options.pick_from,
        "repeat_forbidden": options.repeat == "forbidden",
        "repeat_costs": options.repeat == "penalty",
        "playoffs": options.tie == "playoff",
        "score_piles": options.won_cards == "score",
        "shuffled_pickup": options.pickup == "shuffled",
        "missing_ties": options.missing == "tie",
        "missing_voids": options.missing in ("skip", "pass"),
        "missing_passes": options.missing == "pass",
        "penalty_cards": options.penalty_cards,
        "role_count": len(plan.roles),
        "marked": (*plan.roles, NOBODY, NOBODY)[:2],
        "at_random": sum(flag << seat for seat, flag in enumerate(plan.at_random)),
        "may_repeat": sum(1 << seat for seat in set(options.may_repeat)),
        "second_callers": sum(1 << seat for seat in set(options.second_call)),
    }.items():
        game[name] = value
    game["sizes"][: len(plan.sizes)] = plan.sizes
    game["cards"][: len(pack)] = pack
    game["a_card"][:cards] = plan.a_cards
    game["favourite"][:cards] = odds.argmax(axis=0)
    game["ranks"][:cards, :categories] = plan.ranks.T
    game["odds"][:cards, :categories] = odds.T
    game["times_shown"][:cards] = game["times_won"][:cards] = 0
    return games
