"""The general kernel: one game at a time, under any options, with every statistic."""

from typing import Any

from trumps.core.compiling import entry, step
from trumps.games.trumps.kernel import choosing, counting, draws, ending, hands, judging
from trumps.games.trumps.kernel.game import Game, set_up
from trumps.games.trumps.kernel.plan import NOBODY, Plan
from trumps.games.trumps.kernel.tally import Tally


def play(plan: Plan, seed: int, games: range) -> Tally:
    """Play the games with these numbers. Threads can do so side by side.

    Challenges and bidding are left out, and so is `minutes` unless `timed` has made it a limit.
    """
    tally = Tally.empty(plan)
    play_games(set_up(plan), tally, draws.run_key(seed), games.start, games.stop)
    return tally


@entry
def play_games(games: Any, tally: Tally, key: draws.Key, start: int, stop: int) -> None:
    game = games[0]
    for number in range(start, stop):
        draws.begin(game.luck, key, number)
        _start(game)
        counting.begin(game)
        _play(game)
        counting.finish(game, tally)


@step
def _start(game: Game) -> None:
    draws.deal(game.luck, game.pack, game.cards, game.pack_size, game.never_out, game.dealt)
    place = 0
    for seat in range(game.seats):
        game.heads[seat] = game.piles[seat] = game.penalties[seat] = 0
        game.counts[seat] = game.sizes[seat]
        for depth in range(game.sizes[seat]):
            game.hands[depth, seat] = game.pack[place]
            place += 1
    game.over = game.tricks = game.in_middle = game.barred = 0
    game.open, game.previous, game.holders = game.categories, NOBODY, (1 << game.seats) - 1
    first = draws.below(game.luck, draws.TABLE, game.seats) if game.first == NOBODY else game.first
    hands.give_call(game, first)
    game.roles[0], game.roles[1] = game.marked[0], game.marked[1]
    for role in range(game.role_count):
        if game.roles[role] == NOBODY:
            game.roles[role] = _draw_role(game)


@step
def _draw_role(game: Game) -> int:
    """One of the dealt cards that has no role yet, counting in deck order."""
    for place in range(game.pack_size):
        game.free[max(game.cards[place], 0)] = 0
    free = 0
    for place in range(game.dealt):
        card = game.pack[place]
        if card >= 0 and card != game.roles[0] and card != game.roles[1]:
            game.free[card] = 1
            free += 1
    card, ahead = -1, draws.below(game.luck, draws.TABLE, free)
    while ahead >= 0:
        card += 1
        ahead -= game.free[card]
    return int(card)


@step
def _play(game: Game) -> None:
    tied = category = 0
    while True:
        if game.penalty_cards:
            _fire_penalty_cards(game)
        tied = 0 if game.over else tied & game.holders
        playoff = judging.several(tied)
        if tied and not playoff:
            hands.take_middle(game, ending.only(tied))
            hands.after_win(game, ending.only(tied))
        if game.tricks and not playoff:
            counting.note_lead(game)
        if game.over:
            return
        seats, all_barred = tied, False
        if not playoff:
            seats = game.holders
            category, all_barred = _call(game)
        judging.line_up(game, seats)
        best = judging.FORCED_TIE if all_barred else judging.best_seats(game, category, seats)
        counting.note_trick(game, category, ending.only(best), not playoff)
        _settle(game, category, ending.only(best))
        tied = best if game.playoffs and judging.several(best) else 0


@step
def _call(game: Game) -> tuple[int, bool]:
    """The first call that is not void, or else the one that bars the last category."""
    while True:
        category = choosing.call(game)
        if not game.missing_voids:
            break
        judging.line_up(game, game.holders)
        if not judging.any_missing(game, category, game.holders):
            break
        if game.open == 1:
            return category, True
        game.barred |= 1 << category
        game.open -= 1
        if game.missing_passes:
            hands.pass_left(game)
    if game.repeat_costs:
        game.penalties[game.caller] += category == choosing.repeated(game)
    return category, False


@step
def _settle(game: Game, category: int, winner: int) -> None:
    for place in range(game.showing):
        game.middle[game.in_middle + place] = hands.take_top(game, game.shown_by[place])
    game.in_middle += game.showing
    game.tricks += 1
    game.previous, game.barred, game.open = category, 0, game.categories
    if winner != NOBODY:
        hands.take_middle(game, winner)
        hands.after_win(game, winner)
    ending.knock_out(game)
    ending.at_the_limit(game)


@step
def _fire_penalty_cards(game: Game) -> None:
    places = 0
    while places < game.seats and not game.over:
        holder = hands.left_of(game, game.caller, places)
        places += 1
        if game.counts[holder] and hands.card_at(game, holder, 0) < 0:
            owed = -hands.take_top(game, holder)
            for further in range(1, game.seats):
                seat = hands.left_of(game, holder, further)
                for _ in range(min(owed, game.counts[seat])):
                    hands.put_under(game, holder, hands.take_top(game, seat))
            ending.knock_out(game)
            places = 0
