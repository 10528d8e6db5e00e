"""A simulation in English, for the command line and the report that it writes."""

from collections.abc import Iterator
from typing import NamedTuple

from trumps.core.messages import all_of
from trumps.core.options import Options, describe, spell
from trumps.games.trumps.rules.options import TRICK_LIMIT, TrumpsOptions
from trumps.lab.figures import careful_percent, tenths
from trumps.lab.results import CardResult, GameSimulation, Share, Simulation, Spread


class Fact(NamedTuple):
    title: str
    figure: str
    interval: str = ""
    remark: str = ""


def percent(share: Share | float | None) -> str:
    if share is None:
        return "–"
    return str(careful_percent(share.share if isinstance(share, Share) else share))


def between(share: Share | None) -> str:
    if share is None:
        return ""
    low, high = map(percent, share.interval)
    return f"{low.removesuffix('%')}–{high}"


def number(value: float) -> str:
    return str(tenths(value))


def _mean(title: str, spread: Spread, unit: str, remark: str = "") -> Fact:
    low, high = spread.mean_interval
    return Fact(title, f"{number(spread.mean)} {unit}", f"{low:,.2f}–{high:,.2f}", remark)


def heading(result: Simulation | GameSimulation) -> str:
    bots = f"all {result.bots[0]}" if len(set(result.bots)) == 1 else all_of(result.bots)
    games = "1 game" if result.games == 1 else f"{result.games:,} games"
    if result.players == 1:
        return f"{games} of {result.bots[0]}, playing alone"
    return f"{games} of {result.players} players, {bots}"


def house_rules(
    result: Simulation | GameSimulation, options: type[Options] = TrumpsOptions
) -> list[str]:
    seats = [f"seat {seat}" for seat in range(result.players)]
    return [
        f"{option.about.title}: {spell(option, result.rules[name], seats)}"
        for name, option in describe(options).items()
        if result.rules[name] != option.default
    ]


def verdict(result: Simulation) -> str:
    if 2 * result.unfinished >= result.games:
        return f"{percent(result.unfinished_share)} of games never end."
    minutes = result.minutes
    typical = round(minutes.median)
    about = "about 1 minute" if typical == 1 else f"about {typical:,} minutes"
    takes = about if minutes.median >= 1 else "under a minute"
    if minutes.p10 == minutes.p90:
        return f"A game takes {takes}."
    if 10 * result.unfinished >= result.games:
        return f"A game takes {takes}, but {percent(result.unfinished_share)} never end."
    return (
        f"A game takes {takes}. "
        f"Eight in ten take {number(minutes.p10)} to {number(minutes.p90)} minutes."
    )


def lengths(result: Simulation) -> Iterator[tuple[str, list[str]]]:
    """Rows under the headings in `LENGTHS`."""
    for title, spread in (("Tricks", result.tricks), ("Minutes", result.minutes)):
        yield title, length(spread)


def length(spread: Spread) -> list[str]:
    figures = spread.least, spread.p10, spread.median, spread.p90, spread.p99, spread.most
    return [*map(number, figures), *_mean("", spread, "")[1:3]]


LENGTHS = ("Shortest", "10%", "Median", "90%", "99%", "Longest", "Mean", "Interval")


def endings(result: Simulation) -> Iterator[tuple[str, int, Share]]:
    for seat, bot in enumerate(result.bots):
        first = ", calls first" if result.rules["first"] == seat else ""
        yield f"Seat {seat} ({bot}{first})", result.wins[seat], result.win_shares[seat]
    yield "Draws", result.draws, result.draw_share
    yield "Unfinished", result.unfinished, result.unfinished_share


def course(result: Simulation) -> Iterator[Fact]:
    yield _mean("Lead changes", result.lead_changes, "a game")
    yield Fact("Ties", f"{percent(result.ties)} of tricks", between(result.ties))
    if out := result.first_out:
        minutes = number(out.mean * result.seconds_per_trick / 60)
        yield _mean("First player out", out, "tricks", f"{minutes} minutes in")


def ranked_cards(result: Simulation) -> list[CardResult]:
    """The strongest first."""
    return sorted(result.cards, key=lambda card: -card.won.share if card.won else 1)


def notes(result: Simulation) -> Iterator[str]:
    if result.interrupted:
        yield "The run was stopped early, so these are the results so far."
    yield f"Ranges are 95% confidence intervals. A trick takes {result.seconds_per_trick:g} s."
    if result.unfinished:
        yield f"An unfinished game counts as the {TRICK_LIMIT:,} tricks at which it was stopped."
    if result.sample < result.games:
        yield (
            "Lead changes, ties, knock-outs, categories and cards come from a sample: "
            f"the first {result.sample:,} games."
        )
    engine = "compiled kernel" if result.engine == "kernel" else "readable engine"
    yield f"Played in {result.seconds:,.2f} s on the {engine}, with seed {result.seed}."
