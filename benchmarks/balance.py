"""How close `trumps deck balance` gets to two designers' briefs, in 60 seconds each.

Run from the project's root, on a quiet machine: python benchmarks/balance.py

Each result is judged by simulations of its own, on deals that the search did not see. The exit
status is 1 if any misses its brief.
"""

import argparse
import os
import time
from pathlib import Path

import trumps

SHARED = Path(os.environ.get("TRUMPS_SHARED", Path(__file__).resolve().parents[2] / "shared"))
CASES = {
    "cars": (
        "cars-large.csv",
        {"mode": "choose", "cards": 32, "categories": 5, "players": (2, 4), "rules": "standard"},
    ),
    "motor-cycles": (
        "mini-trumps-racing-motor-cycles.csv",
        {"mode": "tune", "categories": 4, "players": (2,), "rules": "classic"},
    ),
}
MINUTES, LEAST, MOST, HEAD_START = 10, 9, 11, 0.05


def run(case: str, seed: int, seconds: float, tries: int | None) -> bool:
    name, brief = CASES[case]
    deck = trumps.load_deck(SHARED / "decks" / name)
    # So that neither compiling nor importing is timed.
    trumps.balance_deck(deck, minutes=MINUTES, tries=2, **brief)
    began, used = time.perf_counter(), time.process_time()
    balance = trumps.balance_deck(
        deck, minutes=MINUTES, seconds=seconds, tries=tries, seed=seed, **brief
    )
    took, used = time.perf_counter() - began, time.process_time() - used
    runs = [
        trumps.simulate(balance.deck, players=n, rules=brief["rules"], games=200_000, seed=seed)
        for n in brief["players"]
    ]
    starts = {each.players: each.wins[0] / sum(each.wins) for each in runs}
    minutes = runs[0].minutes.median
    met = LEAST <= minutes <= MOST and all(s <= 1 / n + HEAD_START for n, s in starts.items())
    print(
        f"{case}, seed {seed}: {'met' if met else 'MISSED'}. {minutes:.1f} minutes; first caller "
        f"{', '.join(f'{share:.1%} of {n}' for n, share in starts.items())}; skill "
        f"{balance.after.skill:.1%}; without {', '.join(balance.dropped)}; {len(balance.changes)} "
        f"figures changed; faults {[finding.kind for finding in balance.findings]}; "
        f"{balance.tried:,} decks in {took:.1f} s, {used:.1f} s of processor time",
        flush=True,
    )
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", nargs="+", default=list(CASES), choices=CASES)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--tries", type=int, help="Stop after so many decks, as on a busy machine.")
    parser.add_argument("--seeds", type=int, nargs="+", default=[1])
    asked = parser.parse_args()
    met = [run(case, n, asked.seconds, asked.tries) for case in asked.cases for n in asked.seeds]
    raise SystemExit(not all(met))


if __name__ == "__main__":
    main()
