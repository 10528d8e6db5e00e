"""Each move tried in one guess after another."""

from typing import Any

import numpy as np

from trumps.core.compiling import entry, routine
from trumps.games.trumps.bots.search.rollouts.dealing import deal_guess
from trumps.games.trumps.bots.search.rollouts.hands import holders_of, to_top
from trumps.games.trumps.bots.search.rollouts.layout import (
    GAME,
    GUESS,
    KNOWN,
    NOBODY,
    NONE,
    Hidden,
    Pack,
)
from trumps.games.trumps.bots.search.rollouts.luck import below, mixed
from trumps.games.trumps.bots.search.rollouts.playing import judge, play_out

HASTE = 0.2
"""How much of a win is lost by putting it off for ever. Without it, a plan need never end."""


@routine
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
    offset = below(known, len(pool))
    for number in range(len(values)):
        if budget <= 0:
            return number
        known.luck, known.whim = mixed(known.luck + number), whims[number]
        _copy(games, cards, KNOWN)
        deal_guess(guess, guessed, hidden, pool, offset + number)
        budget -= 1 + len(pool) // 8
        for move in range(len(moves)):
            category, card = moves[move, 0], moves[move, 1]
            # Calls that give the trick to the same seats lead to the same game.
            moves[move, 2] = 0
            if moves[move, 3]:
                moves[move, 2] = judge(guess, pack, category, holders_of(guess), NOBODY)
            same = 0
            while same < move and not (moves[move, 2] and moves[same, 2] == moves[move, 2]):
                same += 1
            if same < move:
                values[number, move] = values[number, same]
                continue
            _copy(games, cards, GUESS)
            if card != NONE:
                to_top(game, in_play, game.me, card)
            value = play_out(game, in_play, pack, category)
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
