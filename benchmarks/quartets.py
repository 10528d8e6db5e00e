"""How often each Quartets bot wins outright, and how long it thinks.

Run from the project's root: python benchmarks/quartets.py
"""

import argparse
import time

import trumps
from trumps.lab.estimates import proportion

CONTESTS = (
    ("random", "random"),
    ("forgetful", "random"),
    ("memory", "random"),
    ("memory", "forgetful"),
)


def contest(game: str, bot: str, rival: str, players: int, games: int) -> tuple[int, float]:
    """The bot's wins, sitting in each seat in turn, and the slowest move of the table's."""
    wins, slowest = 0, 0.0
    for seed in range(games):
        own = seed % players
        match = trumps.new_game(game=game, players=players, seed=seed)
        seated = [bot if seat == own else rival for seat in range(players)]
        bots = trumps.seat_bots(match, seated, seed=seed)
        while not match.outcome:
            began = time.process_time()
            bots.move()
            slowest = max(slowest, time.process_time() - began)
        wins += match.outcome.winners == (own,)
    return wins, slowest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--players", type=int, default=3)
    given = parser.parse_args()
    print("| game | bot | against | wins | 95% interval | slowest move |\n" + "|---" * 6 + "|")
    for game in ("quartets", "quintets"):
        for bot, rival in CONTESTS:
            wins, slowest = contest(game, bot, rival, given.players, given.games)
            low, high = proportion(wins, given.games).interval
            print(
                f"| {game} | `{bot}` | `{rival}` | {wins / given.games:.1%} "
                f"| {low:.1%} to {high:.1%} | {slowest * 1000:.0f} ms |",
                flush=True,
            )


if __name__ == "__main__":
    main()
