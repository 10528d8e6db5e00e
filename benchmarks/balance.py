"""How close `trumps deck balance` gets to a fair ten-minute game under `classic`, in 30 seconds.

Run from the project's root, on a quiet machine: python benchmarks/balance.py

Each result is judged by a simulation of its own, on deals that the search did not see.
"""

import argparse
import os
import time
from pathlib import Path

import trumps

SHARED = Path(os.environ.get("TRUMPS_SHARED", Path(__file__).resolve().parents[2] / "shared"))
CASES = (
    "tune:mini-trumps-racing-motor-cycles.csv",
    "tune:world-class-cars.csv",
    "choose:cars-large.csv",
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=CASES, metavar="MODE:DECK")
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    asked = parser.parse_args()
    for case in asked.cases:
        mode, name = case.split(":", 1)
        shared = SHARED / "decks" / name
        deck = trumps.load_deck(shared if shared.is_file() else name)
        for seed in asked.seeds:
            began = time.perf_counter()
            balance = trumps.balance_deck(
                deck,
                mode=mode,
                minutes=asked.minutes,
                rules="classic",
                seconds=asked.seconds,
                seed=seed,
            )
            seconds = time.perf_counter() - began
            played = trumps.simulate(balance.deck, rules="classic", games=200_000, seed=seed)
            print(
                f"{case} seed {seed}: {balance.before.minutes:.1f} to {played.minutes.median:.1f} "
                f"minutes, first caller {balance.before.first_caller_wins:.1%} to "
                f"{played.win_shares[0].share:.1%}, {played.unfinished:,} unfinished, "
                f"{len(balance.changes)} of {len(deck.cards) * len(deck.categories)} figures "
                f"changed, {balance.tried:,} decks in {seconds:.1f} s, findings "
                f"{[finding.kind for finding in balance.after.findings]}",
                flush=True,
            )


if __name__ == "__main__":
    main()
