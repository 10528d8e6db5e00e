"""Faults that show only in play: an unfair start, and games that drag or never end."""

from collections.abc import Iterator, Sequence

from trumps.core.deck import Deck
from trumps.core.messages import coded, coded_plural
from trumps.lab.checking.advantage import advantage
from trumps.lab.checking.findings import Finding
from trumps.lab.checking.standings import Standings
from trumps.lab.estimates import proportion
from trumps.lab.figures import careful_percent
from trumps.lab.results import Share, Simulation

HEAD_START = 0.1
"""How much more than an even share of the games the first caller may win."""
MOST_UNFINISHED = 0.01
LONGEST_MINUTES = 20


def first_caller_share(wins: Sequence[int], first: int) -> Share:
    """Of the games that have one winner. With none, nobody is favoured."""
    return proportion(wins[first], sum(wins)) if any(wins) else Share(1 / len(wins), (0, 1))


def findings(deck: Deck, standings: Standings, played: Simulation) -> Iterator[Finding]:
    share = first_caller_share(played.wins, played.rules["first"])
    if share.interval[0] > 1 / played.players + HEAD_START:
        yield advantage(deck, standings, played)
    if played.unfinished_share.interval[0] > MOST_UNFINISHED:
        yield _endless(played)
    elif played.minutes.median_interval[0] > LONGEST_MINUTES:
        yield _long(played)


def _endless(played: Simulation) -> Finding:
    problem = coded_plural(
        "finding.endless-games",
        "{share} of games never end: they are still going after {count} trick.",
        "{share} of games never end: they are still going after {count} tricks.",
        round(played.tricks.most),
        share=careful_percent(played.unfinished_share.share),
    )
    remedy = coded(
        "advice.end-games",
        "Play with a limit of about 60 rounds, shuffle won cards, or use fewer cards.",
    )
    return Finding.of("endless-games", problem, remedy)


def _long(played: Simulation) -> Finding:
    problem = coded_plural(
        "finding.long-games",
        "Games drag: half take {count} minute or more, and one in ten takes {long}.",
        "Games drag: half take {count} minutes or more, and one in ten takes {long}.",
        round(played.minutes.median),
        long=round(played.minutes.p90),
    )
    remedy = coded(
        "advice.shorten-games",
        "Play with a limit of about 60 rounds or with fewer cards, "
        "or balance the deck for the length that you want.",
    )
    return Finding.of("long-games", problem, remedy)
