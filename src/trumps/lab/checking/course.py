"""Faults that show only in play: an unfair start, and games that drag or never end."""

from collections.abc import Iterator, Sequence

from trumps.core.deck import Deck
from trumps.lab.checking.findings import Finding
from trumps.lab.checking.standings import Standings
from trumps.lab.estimates import proportion
from trumps.lab.results import Share, Simulation
from trumps.lab.wording import percent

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
        yield _advantage(deck, standings, played)
    limit = "Play with a limit of about 60 rounds"
    if played.unfinished_share.interval[0] > MOST_UNFINISHED:
        yield Finding(
            "endless-games",
            f"{percent(played.unfinished_share)} of games never end: "
            f"they are still going after {played.tricks.most:,.0f} tricks.",
            f"{limit}, shuffle won cards, or use fewer cards.",
        )
    elif played.minutes.median_interval[0] > LONGEST_MINUTES:
        yield Finding(
            "long-games",
            f"Games drag: half take {played.minutes.median:,.0f} minutes or more, "
            f"and one in ten takes {played.minutes.p90:,.0f}.",
            f"{limit} or with fewer cards, or balance the deck for the length that you want.",
        )


def _advantage(deck: Deck, standings: Standings, played: Simulation) -> Finding:
    others = list(played.win_shares)
    first = others.pop(played.rules["first"])
    fact = (
        f"Whoever calls first wins {percent(first)} of games, against "
        f"{percent(max(others, key=lambda each: each.share))} for the next best seat."
    )
    safe, size = standings.safe_calls(), len(deck.cards)
    row, holders = int(safe.sum(axis=1).argmax()), int(safe.any(axis=0).sum())
    sharing, name = int(safe[row].sum()), played.categories[row].name
    repeats = played.rules["repeat"] == "allowed"
    advice = "forbid calling a category twice running, " * repeats
    advice += "or balance the deck." if repeats else "or give the others a head start."
    who = "Every card has" if holders == size else f"{holders:,} of the {size:,} cards have"
    keeps = f"{who} a call that cannot lose, so the caller keeps the call."
    if sharing > max(2, size / 4):
        best = deck.cards[int(safe[row].argmax())].figure(deck.category(name))
        cause = f"{sharing:,} of the {size:,} cards share the best {name} ({best})."
        return Finding(
            "first-caller-advantage",
            f"{fact} {cause} {keeps}",
            f"Spread out the figures for {name}, {advice}",
            category=name,
        )
    if 2 * holders <= size:
        calls = sum(each.calls for each in played.categories)
        won = sum(each.calls * each.won.share for each in played.categories if each.won)
        keeps = (
            f"The caller wins {won / max(calls, 1):.0%} of tricks, "
            "and the game is too short for the others to catch up."
        )
    return Finding("first-caller-advantage", f"{fact} {keeps}", f"Add more cards, {advice}")
