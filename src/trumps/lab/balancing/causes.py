"""The sentences that say why a goal was missed, and what to do about it."""

import math
from typing import NamedTuple

from trumps.core.messages import Message, coded, coded_plural, msg, percent, plural


class Cause(NamedTuple):
    reason: Message
    remedy: Message
    category: str | None = None


def limit(tricks: int) -> Cause:
    reason = plural(
        "The rules end every game within {count} trick.",
        "The rules end every game within {count} tricks.",
        tricks,
    )
    return Cause(reason, coded("advice.lift-limit", "Change the rules, or ask for a shorter game."))


def size(cards: int, factor: float) -> Cause:
    """`factor` times as many cards would do."""
    if factor > 1:
        reason = plural(
            "{count} card in play is too few for so long a game.",
            "{count} cards in play are too few for so long a game.",
            cards,
        )
    else:
        reason = plural(
            "{count} card in play is too many for so short a game.",
            "{count} cards in play are too many for so short a game.",
            cards,
        )
    better = math.ceil(cards * factor) if factor > 1 else max(int(cards * factor), 2)
    remedy = coded_plural(
        "advice.about-cards", "Try about {count} card.", "Try about {count} cards.", better
    )
    return Cause(reason, remedy)


def short_hands(cards: int) -> Cause:
    reason = plural(
        "With {count} card in a hand, an early run of wins decides too many games.",
        "With {count} cards in a hand, an early run of wins decides too many games.",
        cards,
    )
    return Cause(reason, coded("advice.longer-game", "Ask for a longer game, with more cards."))


def head_start() -> Cause:
    reason = msg("The rules deal the first caller more cards.")
    return Cause(reason, coded("advice.no-head-start", "Balance it without the head start."))


def repeats(share: float) -> Cause:
    reason = msg(
        "The rules let a category be called twice running. If they did not, it would be {share}.",
        share=percent(share),
    )
    return Cause(reason, coded("advice.forbid-repeats", "Forbid calling a category twice running."))


def locks(share: float) -> Cause:
    reason = msg("The locks hold {share} of the deck as it is.", share=percent(share))
    return Cause(reason, coded("advice.lock-less", "Lock less of it."))


def time() -> Cause:
    reason = msg("The search ended before it had settled.")
    return Cause(reason, coded("advice.search-longer", "Try a longer search."))


def ties(category: str, share: float) -> Message:
    return msg(
        "One category holds it back: calling {category} settles nothing "
        "for {share} of pairs of cards.",
        category=category,
        share=percent(share),
    )


def length_without(category: str, minutes: float) -> Message:
    return plural(
        "Without the category {category}, it would take {count} minute.",
        "Without the category {category}, it would take {count} minutes.",
        round(minutes, 1),
        category=category,
    )


def start_without(category: str, share: float) -> Message:
    return msg(
        "Without the category {category}, it would be {share}.",
        category=category,
        share=percent(share),
    )


def leave_out(left: int) -> Message:
    return coded_plural(
        "advice.keep-fewer-categories",
        "Keep {count} category, so that the search can leave it out.",
        "Keep {count} categories, so that the search can leave it out.",
        left,
    )


def unlock(category: str) -> Message:
    return coded(
        "advice.unlock-category",
        "Unlock the category {category}, so that the search can change it or leave it out.",
        category=category,
    )
