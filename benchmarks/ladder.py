"""How often each Trumps bot beats `odds`, with 95% confidence intervals.

Run from the project's root: python benchmarks/ladder.py

Every bot gets the same deals, and plays each deal once from every seat, with `odds` in the other
seats. A shared win counts as a share. The interval is over deals, since their games are related.
"""

import argparse
import json
import os
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import product
from pathlib import Path
from statistics import fmean, variance
from typing import NamedTuple

import trumps
from trumps.bots.seating import SeatedBots
from trumps.catalog import find_game
from trumps.catalog.own_bots import find_opponent
from trumps.core.chance import RandomChance
from trumps.core.rules import Rules

GAME = find_game("trumps")
SHARED = Path(os.environ.get("TRUMPS_SHARED", Path(__file__).parent.parent.parent / "shared"))
BUILT_IN = ("animals", "countries", "elements", "footballers", "monsters", "space")
DECIDED_BY_THE_FIRST_CALL = "mini-trumps-racing-motor-cycles.csv"


class Trial(NamedTuple):
    bot: str
    preset: str
    players: int
    deck: str
    against: str
    deals: int
    seed: int


def usual_decks() -> list[str]:
    statistics = SHARED / "decks" / "statistics.json"
    if not statistics.is_file():
        return list(BUILT_IN)
    names = json.loads(statistics.read_text())
    return [str(statistics.with_name(name)) for name in names if name != DECIDED_BY_THE_FIRST_CALL]


@cache
def rules_for(deck: str, preset: str, players: int) -> Rules:
    return GAME.set_up({"preset": preset, "first": "random"}, [trumps.load_deck(deck)], players)


def share(trial: Trial, deal: int, seat: int) -> float:
    seed = f"{trial.seed} {Path(trial.deck).name} {deal}"
    match = trumps.Match(rules_for(trial.deck, trial.preset, trial.players), RandomChance(seed))
    names = [trial.bot if each == seat else trial.against for each in range(trial.players)]
    bots = {each: bot_class(name) for each, name in enumerate(names)}
    seated = SeatedBots(match, bots, seed)
    # Once it is out, how the others finish makes no difference to it, unless all go out at once.
    while match.state.hands[seat] and seated.move():
        pass
    winners = match.outcome.winners if match.outcome else ()
    return 1 / len(winners) if seat in winners else 0.0


@cache
def bot_class(name: str) -> type[trumps.Bot]:
    return find_opponent(GAME, name).bot


def run(trial: Trial) -> tuple[float, float, float]:
    """The mean share of wins, the variance of that mean, and the CPU seconds for a game."""
    share(trial, -1, 0)  # Loading is no part of a game's time.
    start, seats = time.process_time(), range(trial.players)
    shares = [fmean(share(trial, deal, seat) for seat in seats) for deal in range(trial.deals)]
    seconds = (time.process_time() - start) / (trial.deals * trial.players)
    return fmean(shares), variance(shares) / trial.deals, seconds


def summary(results: Sequence[tuple[float, float, float]]) -> str:
    """Every deck counts equally."""
    means, variances, seconds = zip(*results, strict=True)
    margin = 1.96 * sum(variances) ** 0.5 / len(results)
    return f"{100 * fmean(means):.1f} ± {100 * margin:.1f} ({1000 * fmean(seconds):.0f} ms)"


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="Example: python benchmarks/ladder.py animals --bots odds --add my_bot.py",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("decks", nargs="*", help="files or built-in names")
    add("--bots", default=",".join(each.name for each in GAME.opponents), metavar="BOT,BOT")
    add("--add", action="append", default=[], metavar="FILE.py[:Class]", help="your own bot")
    add("--against", default="odds", metavar="BOT")
    add("--games", type=int, default=200, help="for each bot, deck and column")
    add("--presets", nargs="+", default=["classic", "standard"])
    add("--players", nargs="+", type=int, default=[2, 4])
    add("--seed", type=int, default=0)
    add("--workers", type=int, help="processes; one for each core unless given")
    return parser


def main(args: argparse.Namespace) -> None:
    decks, bots = args.decks or usual_decks(), [*args.bots.split(","), *args.add]
    columns = list(product(args.players, args.presets))
    for name in (*bots, args.against):
        bot_class(name)
    for deck, (players, preset) in product(decks, columns):
        rules_for(deck, preset, players)
    if args.games < 2 * max(args.players):
        raise trumps.SetupError(f"An interval needs at least {2 * max(args.players)} games.")
    print(f"Wins in percent against {args.against}, and CPU time for a game.")
    print(f"{args.games} games a cell on each of: {', '.join(Path(d).stem for d in decks)}\n")
    print("| bot |", *(f"`{preset}`, {players} players |" for players, preset in columns))
    print("|---" * (len(columns) + 1) + "|")
    with ProcessPoolExecutor(args.workers) as pool:
        for bot in bots:
            trials = [
                Trial(bot, preset, players, deck, args.against, args.games // players, args.seed)
                for (players, preset), deck in product(columns, decks)
            ]
            results = list(pool.map(run, trials))
            cells = (results[at : at + len(decks)] for at in range(0, len(results), len(decks)))
            print(f"| `{bot}` |", *(f"{summary(cell)} |" for cell in cells), flush=True)


if __name__ == "__main__":
    try:
        main(parser().parse_args())
    except trumps.TrumpsError as error:
        parser().error(str(error))
