"""What a seat knows, laid out in arrays for the rollouts to guess from."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from trumps.games.trumps.bots.knowledge import Knowledge
from trumps.games.trumps.bots.knowledge.chances import a_cards
from trumps.games.trumps.bots.knowledge.tracker import Place
from trumps.games.trumps.bots.search.rollouts import layout as r
from trumps.games.trumps.bots.search.rollouts.forward import play_forward
from trumps.games.trumps.rules.options import TRICK_LIMIT
from trumps.games.trumps.rules.setup import Setup
from trumps.games.trumps.rules.view import TrumpsView

_MISSING = {"lowest": r.LOWEST, "tie": r.TIE, "skip": r.SKIP, "pass": r.PASS}
_REPEAT = {"allowed": r.ALLOWED, "forbidden": r.FORBIDDEN, "penalty": r.PENALTY}


@lru_cache(maxsize=16)
def _pack(setup: Setup) -> r.Pack:
    ranks = np.array(list(setup.comparison.ranks.values()), np.int32)
    size, ordered = ranks.shape[1], np.sort(ranks)
    not_above, beaten = (
        np.array([np.searchsorted(*row, side) for row in zip(ordered, ranks, strict=True)]).T
        for side in ("right", "left")
    )
    odds = not_above * (size + 1.0) + beaten
    share = (not_above + beaten) / (2 * size)
    # A card must both hold off the others' calls and win its own.
    worth = share.mean(axis=1) * share.max(axis=1)
    return r.Pack(
        ranks=np.ascontiguousarray(ranks.T),
        order=np.ascontiguousarray(np.argsort(-odds, kind="stable"), np.int32),
        odds=np.ascontiguousarray(odds),
        worth=np.append(worth / worth.mean(), [1.0, 2.0]),
        is_a=np.isin(np.arange(size), list(a_cards(setup))),
    )


@lru_cache(maxsize=16)
def _rules(setup: Setup) -> Any:
    options, games = setup.options, np.zeros(3, r.GAME)
    game = games[0]
    game["seats"], game["size"] = setup.seats, len(setup.deck.cards)
    game["categories"], game["missing"] = len(setup.comparison.ranks), _MISSING[options.missing]
    game["playoff"], game["piles"] = options.tie == "playoff", options.won_cards == "score"
    game["shuffled"], game["pick_from"] = options.pickup == "shuffled", options.pick_from
    game["bonus"] = min(options.bid_bonus, 10**9)
    game["repeat"], game["bid"] = _REPEAT[options.repeat], r.NONE
    game["repeat"][list(options.may_repeat)] = r.ALLOWED
    game["second_call"][list(options.second_call)] = True
    return games


class Guesses:
    """`styles` gives each seat's chance of each `Style`."""

    def __init__(
        self, known: Knowledge, view: TrumpsView, styles: Sequence[Sequence[float]], horizon: int
    ) -> None:
        tracker = known.tracker
        self._pack = _pack(tracker.setup)
        self._games = _position(known, view, horizon)
        self._hidden = _hidden(known, view, styles)
        self._cards = np.zeros((3, 2, tracker.size + len(tracker.penalty_cards)), np.int16)
        placed = [c for hand in tracker.hands for p in hand if len(p.lot) == 1 for c in p.lot]
        self._cards[0, r.PLACED, placed] = True
        self._cards[0, r.BELOW, tracker.middle[:-1]] = tracker.middle[1:]

    def suppose_bid(self, tricks: int) -> None:
        known = self._games[0]
        known["bid"][known["me"]] = tricks

    def play(
        self, moves: Sequence[tuple[int, int, bool]], whims: Any, budget: int, seed: int
    ) -> tuple[Any, Any]:
        """The value of each move in each guess, and the tricks won after the last move in each.

        A move is a category, a card, and whether all that matters is who takes the trick.
        """
        self._games[0]["luck"] = seed
        values, won = np.empty((len(whims), len(moves))), np.empty(len(whims), np.int64)
        table = np.array([(category, card, 0, plain) for category, card, plain in moves], np.int64)
        pool = self._hidden.pool.copy()
        count = play_forward(
            self._games,
            self._cards,
            self._pack,
            self._hidden,
            pool,
            table,
            budget,
            whims,
            values,
            won,
        )
        return values[:count], won[:count]


def _position(known: Knowledge, view: TrumpsView, horizon: int) -> Any:
    tracker, names, seats = known.tracker, view.categories, len(view.counts)
    games = _rules(tracker.setup).copy()
    game = games[0]
    game["me"], game["caller"], game["second"] = known.seat, view.caller, view.second_call
    game["trump"] = view.roles.get("supertrump", view.roles.get("mini", r.NONE))
    game["super"] = view.roles.get("super", r.NONE)
    game["previous"] = r.NONE if tracker.previous is None else names.index(tracker.previous)
    game["barred"] = sum(1 << names.index(n) for n, mark in view.marks.items() if mark == "barred")
    limit = min(view.last_trick or TRICK_LIMIT, 2**62)
    game["tricks"], game["limit"] = view.tricks, limit
    # A limit that is nearly in sight is worth the extra tricks, since it changes what counts.
    game["horizon"] = limit if limit <= view.tricks + 2 * horizon else view.tricks + horizon
    game["won"][:seats] = view.won
    if view.piles or any(view.penalties):
        game["points"][:seats] = np.subtract(view.piles or 0, view.penalties)
    if view.bids:
        game["bid"][:seats] = view.bids
    game["favourite"][:seats] = [names.index(each.favourite or names[0]) for each in known.habits]
    if middle := tracker.middle:
        game["top"][r.MIDDLE], game["bottom"][r.MIDDLE] = middle[0], middle[-1]
        game["count"][r.MIDDLE] = len(middle)
    return games


def _hidden(known: Knowledge, view: TrumpsView, styles: Sequence[Sequence[float]]) -> r.Hidden:
    tracker = known.tracker
    hands = {seat: list(hand) for seat, hand in enumerate(tracker.hands) if hand}
    on_top = np.ones((len(styles), tracker.size + len(tracker.penalty_cards)), np.bool_)
    on_top[:, tracker.size :] = view.phase == "bidding"
    for seat, hand in hands.items():
        if hand[0].values or (tracker.call and tracker.call.seat == seat):
            cards = tracker.on_top(seat)
            on_top[seat] = False
            on_top[seat, cards] = True
            _bring_up(hand, cards)
    places: dict[int, list[Place]] = {}
    for place in (*(h[0] for h in hands.values()), *(p for h in hands.values() for p in h[1:])):
        places.setdefault(id(place.lot), []).append(place)
    never_aside = {*view.roles.values(), *tracker.penalty_cards.values()}
    pool: list[int] = []
    lots, at = [], {}
    for number, sharing in enumerate(places.values()):
        lot = sharing[0].lot
        for index, place in enumerate(sharing, len(pool)):
            at[place] = number, index
        sure = sorted(lot & never_aside) if len(lot) > len(sharing) else []
        lots.append((len(pool), min(len(sure), len(sharing)), len(sharing), len(lot)))
        pool += [*sure, *lot.difference(sure)] if sure else lot
    return r.Hidden(
        np.array(pool, np.int64),
        np.array(lots, np.int64),
        np.array([(seat, *at[place]) for seat, hand in hands.items() for place in hand], np.int64),
        on_top,
        np.array(styles, np.float64),
    )


def _bring_up(hand: list[Place], cards: Sequence[int]) -> None:
    """After a secret pick, the top card is in whichever place fits what was announced."""
    fitting = (depth for depth, place in enumerate(hand) if not place.lot.isdisjoint(cards))
    hand.insert(0, hand.pop(next(fitting, 0)))
