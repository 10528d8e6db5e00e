"""One game played forward, and what its end is worth. Challenges are left out."""

from typing import Any

from trumps.core.compiling import routine
from trumps.games.trumps.bots.search.rollouts.choosing import call, closed_to_caller, pick
from trumps.games.trumps.bots.search.rollouts.hands import (
    give_call,
    holders_of,
    left_of,
    put_under,
    take,
)
from trumps.games.trumps.bots.search.rollouts.layout import (
    BELOW,
    FORCED,
    MIDDLE,
    NOBODY,
    NONE,
    PASS,
    PENALTY,
    PLACED,
    SKIP,
    TIE,
    Pack,
)
from trumps.games.trumps.bots.search.rollouts.luck import below


@routine
def judge(game: Any, pack: Pack, category: int, playing: int, playoff: int) -> int:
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


@routine
def _pick_up(game: Any, cards: Any, seats: int) -> None:
    """`seats` is one seat, which takes the middle and perhaps the call."""
    winner = 0
    while seats >> winner != 1:
        winner += 1
    while game.count[MIDDLE]:
        if game.shuffled:
            for _ in range(below(game, game.count[MIDDLE])):
                put_under(game, cards, MIDDLE, take(game, cards, MIDDLE))
        card = take(game, cards, MIDDLE)
        cards[PLACED, card] = 1 - game.shuffled
        if game.piles:
            game.points[winner] += 1
        else:
            put_under(game, cards, winner, card)
    if winner != game.caller:
        if game.second and game.count[game.caller]:
            game.second = 0
        elif game.count[winner]:
            give_call(game, winner)


@routine
def _goes_on(game: Any, cards: Any) -> bool:
    """Put players out and fire penalty cards, until someone can call or the game is over."""
    while True:
        holders = holders_of(game)
        if not holders & (holders - 1) or not holders >> game.me & 1:
            return False
        if game.tricks >= game.horizon or (game.piles and holders + 1 != 1 << game.seats):
            return False
        if not game.count[game.caller]:
            give_call(game, game.caller)
        if cards.shape[1] == game.size:
            return True
        holder = game.caller
        while not game.count[holder] or game.top[holder] < game.size:
            holder = left_of(game, holder)
            if holder == game.caller:
                return True
        due, seat = take(game, cards, holder) - game.size + 1, left_of(game, holder)
        while seat != holder:
            for _ in range(min(due, game.count[seat])):
                put_under(game, cards, holder, take(game, cards, seat))
            seat = left_of(game, seat)


@routine
def play_out(game: Any, cards: Any, pack: Pack, category: int) -> float:
    """Play to the end or the horizon, from a call in `category` if one has been made."""
    chosen = 0 if category == NONE else 1 << game.me | 1 << game.caller
    playing = tied = NOBODY
    while chosen or _goes_on(game, cards):
        playing = holders_of(game)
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
                    pick(game, cards, pack, game.caller, NONE)
                category, chosen = call(game, cards, pack), 1 << game.caller
            if game.pick_from > 1:
                for seat in range(game.seats):
                    if 1 < game.count[seat] <= game.pick_from and not chosen >> seat & 1:
                        pick(game, cards, pack, seat, category)
        best, chosen = judge(game, pack, category, playing, tied), 0
        if not best:
            game.barred |= 1 << category
            if game.missing == PASS:
                give_call(game, left_of(game, game.caller))
            continue
        if not tied and game.repeat[game.caller] == PENALTY:
            game.points[game.caller] -= closed_to_caller(game) >> category & 1
        seat = game.caller
        for _ in range(game.seats):
            if playing >> seat & 1:
                put_under(game, cards, MIDDLE, take(game, cards, seat))
                game.won[seat] += best == 1 << seat
            seat = left_of(game, seat)
        game.tricks, game.previous, game.barred = game.tricks + 1, category, 0
        tied = best if game.playoff and best & (best - 1) and best < FORCED else 0
        if not best & (best - 1):
            _pick_up(game, cards, best)
    return _value(game, cards, pack)


@routine
def _value(game: Any, cards: Any, pack: Pack) -> float:
    """From 0 for a loss to 1 for a win, with a little more or less for the margin."""
    holders, me = holders_of(game), game.me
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
