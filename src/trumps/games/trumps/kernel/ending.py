"""Who is out, when the game stops, and who has won."""

from trumps.core.compiling import step
from trumps.games.trumps.kernel.game import Game
from trumps.games.trumps.kernel.hands import pass_left, plain_cards, take_middle
from trumps.games.trumps.kernel.integers import lowest_bit
from trumps.games.trumps.kernel.judging import several
from trumps.games.trumps.kernel.plan import NOBODY
from trumps.games.trumps.kernel.tally import DRAWN, UNFINISHED


@step
def only(seats: int) -> int:
    """The seat, if there is exactly one."""
    return NOBODY if seats == 0 or several(seats) else lowest_bit(seats)


@step
def _on_points(game: Game) -> None:
    top = -game.limit - 1
    for seat in range(game.seats):
        if game.score_piles or game.counts[seat]:
            held = game.piles[seat] if game.score_piles else plain_cards(game, seat)
            score = held - game.penalties[seat]
            if score >= top:
                game.ending = seat if score > top else DRAWN
                top = score
    game.over = True


@step
def knock_out(game: Game) -> None:
    holders = 0
    for seat in range(game.seats):
        holders |= (game.counts[seat] > 0) << seat
    if holders == game.holders:
        return
    game.holders = holders
    if game.score_piles:
        _on_points(game)
        return
    if not holders:
        game.over, game.ending = True, DRAWN
        return
    if game.first_out == NOBODY:
        game.first_out = game.tricks
    if not several(holders):
        game.over, game.ending = True, only(holders)
        take_middle(game, game.ending)
    elif not game.counts[game.caller]:
        pass_left(game)


@step
def at_the_limit(game: Game) -> None:
    if game.tricks < game.limit or game.over:
        return
    if game.limited:
        _on_points(game)
    else:
        game.over, game.ending = True, UNFINISHED
