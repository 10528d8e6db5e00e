"""How often each bot wins the Tournament and its mini-games, and how long it thinks.

Run from the project's root: python benchmarks/tournament.py
"""

import argparse
import time

import trumps
from trumps.catalog import Game
from trumps.games.tournament import GAMES
from trumps.lab.estimates import proportion


def contest(game: Game, bot: str, rival: str, players: int, games: int) -> tuple[int, float]:
    """The bot's wins from each seat in turn, and the seconds that the slowest move took."""
    decks = [trumps.load_deck(name) for name in game.decks]
    wins, slowest = 0, 0.0
    for seed in range(games):
        match = trumps.new_game(decks, game=game.name, players=players, seed=seed)
        seat = seed % players
        names = [bot if each == seat else rival for each in range(players)]
        bots = trumps.seat_bots(match, names, seed=seed)
        while not match.over:
            began = time.perf_counter()
            bots.move()
            slowest = max(slowest, time.perf_counter() - began)
        wins += match.outcome.winners == (seat,)
    return wins, slowest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each row")
    parser.add_argument("--against", default="random", help="the bot in every other seat")
    parser.add_argument("--bots", nargs="+", help="the bots to measure; all unless told")
    asked = parser.parse_args()
    print(f"{'game':14}{'players':>7}  {'bot':8}{'wins':>6}  {'95% interval':14}slowest move")
    for game in GAMES:
        # Only the starter plays Hi-Lo, so others at the table would just dilute the figure.
        for players in (1,) if game.name == "hi-lo" else (2, 4):
            for bot in asked.bots or [opponent.name for opponent in game.opponents]:
                wins, slowest = contest(game, bot, asked.against, players, asked.games)
                low, high = proportion(wins, asked.games).interval
                print(
                    f"{game.name:14}{players:7}  {bot:8}{wins / asked.games:6.1%}  "
                    f"{low:5.1%}–{high:<8.1%}{slowest * 1000:9.1f} ms"
                )


if __name__ == "__main__":
    main()
