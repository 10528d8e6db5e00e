"""Faults that show only in play: an unfair start, and games that drag or never end."""

from collections.abc import Iterator, Sequence

from trumps.core.deck import Deck
from trumps.core.deck_words import figure_of
from trumps.core.messages import Message, coded, coded_plural, msg, percent, plural, sentences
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
        yield Finding.of("endless-games", problem, remedy)
    elif played.minutes.median_interval[0] > LONGEST_MINUTES:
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
        yield Finding.of("long-games", problem, remedy)


def advantage(deck: Deck, standings: Standings, played: Simulation) -> Finding:
    safe, size = standings.safe_calls(), len(deck.cards)
    row, holders = int(safe.sum(axis=1).argmax()), int(safe.any(axis=0).sum())
    sharing, category = int(safe[row].sum()), None
    repeats = played.rules["repeat"] == "allowed"
    if sharing > max(2, size / 4):
        category = played.categories[row].name
        shared = plural(
            "{count} of the {size} cards shares the best {category} ({figure}).",
            "{count} of the {size} cards share the best {category} ({figure}).",
            sharing,
            size=size,
            category=category,
            figure=figure_of(deck, int(safe[row].argmax()), category),
        )
        cause, remedy = sentences(shared, _safe_calls(holders, size)), _spread(category, repeats)
    else:
        cause = _too_short(played) if 2 * holders <= size else _safe_calls(holders, size)
        remedy = _add_cards(repeats)
    others = [each.share for each in played.win_shares]
    first = others.pop(played.rules["first"])
    problem = coded(
        "finding.first-caller-advantage",
        "Whoever calls first wins {first} of games, against {next} for the next best seat. {cause}",
        first=careful_percent(first),
        next=careful_percent(max(others)),
        cause=cause,
    )
    return Finding.of("first-caller-advantage", problem, remedy, category=category)


def _safe_calls(holders: int, size: int) -> Message:
    if holders == size:
        return msg("Every card has a call that cannot lose, so the caller keeps the call.")
    return plural(
        "{count} of the {size} cards has a call that cannot lose, so the caller keeps the call.",
        "{count} of the {size} cards have a call that cannot lose, so the caller keeps the call.",
        holders,
        size=size,
    )


def _too_short(played: Simulation) -> Message:
    calls = sum(each.calls for each in played.categories)
    won = sum(each.calls * each.won.share for each in played.categories if each.won)
    return msg(
        "The caller wins {share} of tricks, and the game is too short for the others to catch up.",
        share=percent(won / max(calls, 1)),
    )


def _spread(category: str, repeats: bool) -> Message:
    if repeats:
        return coded(
            "advice.spread-or-forbid-repeats",
            "Spread out the figures for {category}, forbid calling a category twice running, "
            "or balance the deck.",
            category=category,
        )
    return coded(
        "advice.spread-or-head-start",
        "Spread out the figures for {category}, or give the others a head start.",
        category=category,
    )


def _add_cards(repeats: bool) -> Message:
    if repeats:
        return coded(
            "advice.add-cards-or-forbid-repeats",
            "Add more cards, forbid calling a category twice running, or balance the deck.",
        )
    return coded(
        "advice.add-cards-or-head-start", "Add more cards, or give the others a head start."
    )
