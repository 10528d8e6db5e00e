"""How often each Trumps bot beats `odds` on real packs, with 95% confidence intervals.

Run from the project's root: python benchmarks/ladder.py

It is `trumps ladder` under `first=random`, for both presets and for two and four players.
"""

import argparse
import json
import os
import time
from itertools import product
from pathlib import Path

import trumps
from trumps.decks.builtin import builtin_names
from trumps.games.trumps import LADDER

SHARED = Path(os.environ.get("TRUMPS_SHARED", Path(__file__).resolve().parents[2] / "shared"))
DECIDED_BY_THE_FIRST_CALL = "mini-trumps-racing-motor-cycles.csv"


def usual_decks() -> list[str]:
    statistics = SHARED / "decks" / "statistics.json"
    if not statistics.is_file():
        return builtin_names()
    names = json.loads(statistics.read_text())
    return [str(statistics.with_name(name)) for name in names if name != DECIDED_BY_THE_FIRST_CALL]


def slowest_answer(decks: list[str], players: int) -> float:
    """The seconds of the slowest move that `search` makes in a game on each deck."""
    times = []
    for seed, deck in enumerate(decks):
        match = trumps.new_game(deck, players=players, rules={"rounds": 100}, seed=seed)
        bots = trumps.seat_bots(match, ["search"] * players, seed=seed)
        while not match.over:
            began = time.perf_counter()
            bots.move()
            times.append(time.perf_counter() - began)
    # The first loads the rollouts, which a live table does not wait for.
    return max(times[1:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("decks", nargs="*", help="files or built-in names")
    add("--bots", nargs="+", default=[each.name for each in LADDER])
    add("--games", type=int, default=200, help="for each bot, deck and column")
    add("--presets", nargs="+", default=["classic", "standard"])
    add("--players", nargs="+", type=int, default=[2, 4])
    add("--seed", type=int, default=0)
    asked = parser.parse_args()
    decks, columns = asked.decks or usual_decks(), list(product(asked.players, asked.presets))
    print(f"{asked.games} games a cell on each of: {', '.join(Path(d).stem for d in decks)}\n")
    print("| bot |", *(f"`{preset}`, {players} players |" for players, preset in columns))
    print("|---" * (len(columns) + 1) + "|")
    for bot in asked.bots:
        cells = []
        for players, preset in columns:
            rules = {"preset": preset, "first": "random"}
            [rung] = trumps.rank_bots(
                decks, bots=[bot], players=players, rules=rules, games=asked.games, seed=asked.seed
            ).rungs
            low, high = rung.interval
            cells.append(f"{100 * rung.wins:.1f} ± {50 * (high - low):.1f} |")
        print(f"| `{bot}` |", *cells, flush=True)
    for players in asked.players:
        print(
            f"Slowest answer of search, {players} players: {slowest_answer(decks, players):.3f} s"
        )


if __name__ == "__main__":
    main()
