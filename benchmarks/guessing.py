"""What a clone and a guess cost in each game, in moves of that game.

Run from the project's root: python benchmarks/guessing.py
"""

import time
from collections.abc import Callable
from functools import partial
from statistics import median
from timeit import timeit

import trumps
from trumps.catalog import GAMES

DEALS, REPEATS = 10, 20


def seconds(work: Callable[[], object]) -> float:
    work()
    return timeit(work, timer=time.process_time, number=REPEATS) / REPEATS


def costs(game: str, seed: int) -> tuple[float, float, float]:
    """The seconds for a move, and for a clone and a guess halfway through the game."""
    match = trumps.new_game(game=game, seed=seed)
    trumps.seat_bots(match, [GAMES[game].usual_opponent] * match.rules.seats, seed=seed).play_on()
    past = list(match.history())
    halfway, seat, _ = past[len(past) // 2]
    copies, began = [before.clone(1) for before, _, _ in past], time.process_time()
    for copy, (_, mover, move) in zip(copies, past, strict=True):
        copy.play(move, mover)
    moving = (time.process_time() - began) / len(past)
    cloning = seconds(partial(halfway.clone, 1))
    seeds = iter(range(REPEATS + 1))
    return moving, cloning, seconds(lambda: halfway.determinize(seat, next(seeds)))


def main() -> None:
    print(f"{'game':15}{'move, µs':>9}{'clone':>8}{'determinize':>13}")
    for game in GAMES:
        each = zip(*(costs(game, seed) for seed in range(DEALS)), strict=True)
        move, clone, guess = map(median, each)
        print(f"{game:15}{move * 1e6:9.0f}{clone / move:8.1f}{guess / move:13.1f}")


if __name__ == "__main__":
    main()
