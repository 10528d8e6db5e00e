"""Games played forward from guesses at the hidden cards, in compiled code.

It is all one file because Numba's cache does not notice edits to others. `guesses.py` fills in
the arrays. A hand is a linked list, and the middle is one more hand. Challenges are left out.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np

from trumps.core.seats import MAX_SEATS

F = TypeVar("F", bound=Callable[..., Any])

# As NumPy numbers, since Numba compiles a function anew for each plain constant passed to it.
MIDDLE, NONE, NOBODY, KNOWN, GUESS, COIN = cast(list[int], np.array([MAX_SEATS, -1, 0, 0, 1, 2]))
BELOW, PLACED = 0, 1
"""The rows of `cards`: the next card down, and whether a good memory knows where this one is."""
BEST, FAVOURITE, GAMBLER, REMEMBERS = range(4)
LOWEST, TIE, SKIP, PASS = range(4)
ALLOWED, FORBIDDEN, PENALTY = range(3)
FORCED = 1 << MAX_SEATS
"""Marks a set of seats as a tie that missing values forced."""
HASTE = 0.2
"""How much of a win is lost by putting it off for ever. Without it, a plan need never end."""

_RULES = "me seats size categories missing playoff piles shuffled pick_from trump super limit bonus"
_STATE = "caller second previous barred tricks horizon luck whim"
_BY_SEAT = "repeat second_call bid style favourite top bottom count points won"
GAME = np.dtype(
    [(name, np.int64) for name in f"{_RULES} {_STATE}".split()]
    + [(name, np.int64, (MAX_SEATS + 1,)) for name in _BY_SEAT.split()]
)


class Pack(NamedTuple):
    """Each by card; the first three then by category."""

    ranks: Any
    order: Any
    """The categories, best first."""
    odds: Any
    worth: Any
    is_a: Any


class Hidden(NamedTuple):
    pool: Any
    """The cards of every lot, one lot after another."""
    lots: Any
    """Each lot's start in the pool, how many are surely dealt, how many are dealt, its size."""
    places: Any
    """Hand by hand from the top: the seat, its lot, and its card's position in the pool."""
    on_top: Any
    """By seat and card: whether it can be on top."""
    styles: Any


# Nothing here allocates, and without reference counts it compiles and runs far faster.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def helper(function: F) -> F:
    options: dict[str, Any] = _OPTIONS | {"no_cpython_wrapper": True}
    return cast(F, numba.njit(**options)(function))


def entry(function: F) -> F:
    compiled = numba.njit(nogil=True, **_OPTIONS)(function)
    with suppress(RuntimeError):  # With nowhere to write a cache, it is compiled on each run.
        compiled.enable_caching()
    return cast(F, compiled)


@helper
def _mixed(seed: int) -> int:
    seed = (seed ^ (seed >> 30)) * 0x2545F4914F6CDD1D
    return ((seed ^ (seed >> 27)) * 0x5851F42D4C957F2D >> 33) & 0x3FFFFFFF


@helper
def _random(game: Any, count: int) -> int:
    game.luck += 0x1E3779B97F4A7C15
    return _mixed(game.luck) * count >> 30


@helper
def _put_under(game: Any, cards: Any, seat: int, card: int) -> None:
    if game.count[seat]:
        cards[BELOW, game.bottom[seat]] = card
    else:
        game.top[seat] = card
    game.bottom[seat] = card
    game.count[seat] += 1


@helper
def _take(game: Any, cards: Any, seat: int) -> int:
    card: int = game.top[seat]
    game.top[seat] = cards[BELOW, card]
    game.count[seat] -= 1
    return card


@helper
def _to_top(game: Any, cards: Any, seat: int, card: int) -> None:
    above = game.top[seat]
    if above != card:
        while cards[BELOW, above] != card:
            above = cards[BELOW, above]
        cards[BELOW, above], cards[BELOW, card] = cards[BELOW, card], game.top[seat]
        game.top[seat] = card
        if game.bottom[seat] == card:
            game.bottom[seat] = above


@helper
def _left(game: Any, seat: int) -> int:
    return seat + 1 if seat + 1 < game.seats else 0


@helper
def _holders(game: Any) -> int:
    """Sets of seats are bits."""
    seats = 0
    for seat in range(game.seats):
        seats |= (game.count[seat] > 0) << seat
    return seats


@helper
def _give_call(game: Any, seat: int) -> None:
    """To that seat, or the next with cards."""
    while not game.count[seat]:
        seat = _left(game, seat)
    game.caller, game.second = seat, game.second_call[seat]


@helper
def _closed(game: Any) -> int:
    """The categories that the caller may not call, or would pay to."""
    closed: int = game.barred
    if game.repeat[game.caller] != ALLOWED and game.previous != NONE:
        closed |= 1 << game.previous
    return closed if closed + 1 != 1 << game.categories else game.barred


@helper
def _pick(game: Any, cards: Any, pack: Pack, seat: int, category: int) -> None:
    """Bring up the best card in the category, or the best to call with if there is none yet."""
    card = chosen = game.top[seat]
    most = -1.0
    for _ in range(game.count[seat]):
        if card < game.size:
            odds = pack.odds[card, pack.order[card, 0] if category == NONE else category]
            if odds > most:
                most, chosen = odds, card
        card = cards[BELOW, card]
    _to_top(game, cards, seat, chosen)


@helper
def _call(game: Any, cards: Any, pack: Pack) -> int:
    caller, closed = game.caller, _closed(game)
    card, style = game.top[caller], game.style[caller]
    category: int
    if game.whim and caller == game.me:
        # A whim is a plan: it says, from the trick's number alone, when to call otherwise.
        roll = _mixed(game.whim + game.tricks * 0x1E3779B97F4A7C15)
        category = int((roll >> 8) % game.categories)
        if roll & 255 < game.whim & 127 and not closed >> category & 1:
            return category
    if FAVOURITE <= style <= GAMBLER:
        category = game.favourite[caller] if style == FAVOURITE else _random(game, game.categories)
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


@helper
def _judge(game: Any, pack: Pack, category: int, playing: int, playoff: int) -> int:
    """The seats with the best card, or none if the call is void."""
    compared = playing
    if game.trump != NONE:
        trump = beaters = 0
        for seat in range(game.seats):
            if playing >> seat & 1:
                card = game.top[seat]
                if card == game.trump:
                    trump = 1 << seat
                elif card == game.super or pack.is_a[card]:
                    beaters |= 1 << seat
        if trump:
            compared = trump if not beaters else beaters if game.super == NONE else playing ^ trump
    best, top, lacking = 0, -1, 0
    for seat in range(game.seats):
        if playing >> seat & 1:
            rank = pack.ranks[game.top[seat], category]
            lacking |= (rank == 0) << seat
            if compared >> seat & 1 and rank >= top:
                best, top = (best if rank == top else 0) | 1 << seat, rank
    if lacking and not playoff and game.missing >= SKIP:
        return 0 if (game.barred | 1 << category) + 1 != 1 << game.categories else playing | FORCED
    if game.missing == TIE and lacking & compared and compared & (compared - 1):
        return compared | FORCED
    return best


@helper
def _pick_up(game: Any, cards: Any, seats: int) -> None:
    """`seats` is one seat, which takes the middle and perhaps the call."""
    winner = 0
    while seats >> winner != 1:
        winner += 1
    while game.count[MIDDLE]:
        if game.shuffled:
            for _ in range(_random(game, game.count[MIDDLE])):
                _put_under(game, cards, MIDDLE, _take(game, cards, MIDDLE))
        card = _take(game, cards, MIDDLE)
        cards[PLACED, card] = 1 - game.shuffled
        if game.piles:
            game.points[winner] += 1
        else:
            _put_under(game, cards, winner, card)
    if winner != game.caller:
        if game.second and game.count[game.caller]:
            game.second = 0
        elif game.count[winner]:
            _give_call(game, winner)


@helper
def _goes_on(game: Any, cards: Any) -> bool:
    """Put players out and fire penalty cards, until someone can call or the game is over."""
    while True:
        holders = _holders(game)
        if not holders & (holders - 1) or not holders >> game.me & 1:
            return False
        if game.tricks >= game.horizon or (game.piles and holders + 1 != 1 << game.seats):
            return False
        if not game.count[game.caller]:
            _give_call(game, game.caller)
        if cards.shape[1] == game.size:
            return True
        holder = game.caller
        while not game.count[holder] or game.top[holder] < game.size:
            holder = _left(game, holder)
            if holder == game.caller:
                return True
        due, seat = _take(game, cards, holder) - game.size + 1, _left(game, holder)
        while seat != holder:
            for _ in range(min(due, game.count[seat])):
                _put_under(game, cards, holder, _take(game, cards, seat))
            seat = _left(game, seat)


@helper
def _play_out(game: Any, cards: Any, pack: Pack, category: int) -> float:
    """Play to the end or the horizon, from a call in `category` if one has been made."""
    chosen = 0 if category == NONE else 1 << game.me | 1 << game.caller
    playing = tied = NOBODY
    while chosen or _goes_on(game, cards):
        playing = _holders(game)
        if tied:
            tied &= playing
            if not tied & (tied - 1):
                if tied:
                    _pick_up(game, cards, tied)
                tied = 0
                continue
            playing = tied
        else:
            if not chosen:
                if game.count[game.caller] <= game.pick_from:
                    _pick(game, cards, pack, game.caller, NONE)
                category, chosen = _call(game, cards, pack), 1 << game.caller
            if game.pick_from > 1:
                for seat in range(game.seats):
                    if 1 < game.count[seat] <= game.pick_from and not chosen >> seat & 1:
                        _pick(game, cards, pack, seat, category)
        best, chosen = _judge(game, pack, category, playing, tied), 0
        if not best:
            game.barred |= 1 << category
            if game.missing == PASS:
                _give_call(game, _left(game, game.caller))
            continue
        if not tied and game.repeat[game.caller] == PENALTY:
            game.points[game.caller] -= _closed(game) >> category & 1
        seat = game.caller
        for _ in range(game.seats):
            if playing >> seat & 1:
                _put_under(game, cards, MIDDLE, _take(game, cards, seat))
                game.won[seat] += best == 1 << seat
            seat = _left(game, seat)
        game.tricks, game.previous, game.barred = game.tricks + 1, category, 0
        tied = best if game.playoff and best & (best - 1) and best < FORCED else 0
        if not best & (best - 1):
            _pick_up(game, cards, best)
    return _value(game, cards, pack)


@helper
def _value(game: Any, cards: Any, pack: Pack) -> float:
    """From 0 for a loss to 1 for a win, with a little more or less for the margin."""
    holders, me = _holders(game), game.me
    if not game.piles and (holders == 1 << me or not holders >> me & 1):
        return 0.5 if not holders else 1.0 * (holders == 1 << me)
    ended = game.tricks >= game.limit or (game.piles > 0 and holders + 1 != 1 << game.seats)
    own, rival, total = 0.0, -1e9, 0.0
    for seat in range(game.seats):
        score, card = 1.0 * game.points[seat], game.top[seat]
        for _ in range(game.count[seat] * (1 - game.piles)):
            score += (card < game.size) if ended else pack.worth[card]
            card = cards[BELOW, card]
        score += game.bonus * (ended and game.won[seat] == game.bid[seat])
        total += abs(score)
        if seat == me:
            own = score
        elif game.piles or game.count[seat]:
            rival = max(rival, score)
    if not ended:
        return own / max(total, 1.0)
    lead = own - rival
    return 0.5 + 0.4 * ((lead > 0) - 1.0 * (lead < 0)) + 0.1 * lead / (abs(lead) + 4)


@helper
def _guess(game: Any, cards: Any, hidden: Hidden, pool: Any, number: int) -> None:
    """Deal the hidden cards, and give each rival a style."""
    for index in range(len(pool)):
        pool[index] = hidden.pool[index]
    for lot in range(len(hidden.lots)):
        start, sure = hidden.lots[lot, 0], hidden.lots[lot, 1]
        dealt, size = hidden.lots[lot, 2], hidden.lots[lot, 3]
        for at in range(sure, dealt):
            # The first place is the one that matters most, so it takes each card in turn.
            other = start + (at + _random(game, size - at) if at else number % size)
            pool[start + at], pool[other] = pool[other], pool[start + at]
        for at in range(dealt if sure else 0):
            other = start + at + _random(game, dealt - at)
            pool[start + at], pool[other] = pool[other], pool[start + at]
    last = NONE
    for place in range(len(hidden.places)):
        seat, lot, at = hidden.places[place, 0], hidden.places[place, 1], hidden.places[place, 2]
        if seat != last and not hidden.on_top[seat, pool[at]]:
            # Tops come first in their lot, so no later position is an earlier seat's top.
            for other in range(at + 1, hidden.lots[lot, 0] + hidden.lots[lot, 3]):
                if hidden.on_top[seat, pool[other]] and (
                    not hidden.on_top[seat, pool[at]] or not _random(game, COIN)
                ):
                    pool[at], pool[other] = pool[other], pool[at]
        last = seat
    for place in range(len(hidden.places)):
        _put_under(game, cards, hidden.places[place, 0], pool[hidden.places[place, 2]])
    for seat in range(game.seats):
        style, roll = BEST, _random(game, COIN << 20) / (COIN << 20)
        while style < REMEMBERS and roll >= hidden.styles[seat, style]:
            style, roll = style + 1, roll - hidden.styles[seat, style]
        game.style[seat] = style


@helper
def _copy(games: Any, cards: Any, source: int) -> None:
    games[source + 1] = games[source]
    for row in range(2):
        for card in range(cards.shape[2]):
            cards[source + 1, row, card] = cards[source, row, card]


@entry
def play_forward(
    games: Any,
    cards: Any,
    pack: Pack,
    hidden: Hidden,
    pool: Any,
    moves: Any,
    budget: int,
    whims: Any,
    values: Any,
    tricks_won: Any,
) -> int:
    """Try each move, a category and a card, in one guess after another until `budget` is spent.

    `games` and `cards` have three rows: what is known, a guess, and the game being played. Each
    guess takes a whim, and fills a row of `values` and of `tricks_won`. Returns how many did.
    """
    known, guess, game = games[0], games[1], games[2]
    guessed, in_play = cards[1], cards[2]
    offset = _random(known, len(pool))
    for number in range(len(values)):
        if budget <= 0:
            return number
        known.luck, known.whim = _mixed(known.luck + number), whims[number]
        _copy(games, cards, KNOWN)
        _guess(guess, guessed, hidden, pool, offset + number)
        budget -= 1 + len(pool) // 8
        for move in range(len(moves)):
            category, card = moves[move, 0], moves[move, 1]
            # Calls that give the trick to the same seats lead to the same game.
            moves[move, 2] = 0
            if moves[move, 3]:
                moves[move, 2] = _judge(guess, pack, category, _holders(guess), NOBODY)
            same = 0
            while same < move and not (moves[move, 2] and moves[same, 2] == moves[move, 2]):
                same += 1
            if same < move:
                values[number, move] = values[number, same]
                continue
            _copy(games, cards, GUESS)
            if card != NONE:
                _to_top(game, in_play, game.me, card)
            value = _play_out(game, in_play, pack, category)
            played = game.tricks - known.tricks
            values[number, move] = 0.5 + (value - 0.5) * (1 - HASTE * played / (played + 50))
            tricks_won[number] = game.won[game.me]
            budget -= 2 + played + len(pool) // 32
    return len(values)


def compile_now() -> None:
    """Play no games, with arrays of the types that real ones have."""
    rows, tables = np.zeros(1, np.int64), np.zeros((1, 1), np.int64)
    ranks, odds = np.zeros((1, 1), np.int32), np.zeros((1, 1))
    pack = Pack(ranks, ranks, odds, np.zeros(1), np.zeros(1, np.bool_))
    hidden = Hidden(rows, tables, tables, np.zeros((1, 1), np.bool_), odds)
    cards = np.zeros((3, 2, 1), np.int16)
    play_forward(np.zeros(3, GAME), cards, pack, hidden, rows, tables, 0, rows, odds, rows)
