"""Which engine plays which games."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from trumps.games.trumps.rules import Trumps, dealing
from trumps.games.trumps.rules.options import TRICK_LIMIT, TrumpsOptions

SECONDS_PER_TRICK = 8.0

KERNEL_BOTS = ("random", "odds", "memory")

IN_THE_PLAN = {"flip", "smallest", "extras", "words", "leftovers", "cards", "extra_cards"}
"""Options that are settled once the ranks and the sizes of the hands are known."""
IN_THE_KERNEL = IN_THE_PLAN | {
    "first",
    "repeat",
    "missing",
    "pick_from",
    "tie",
    "won_cards",
    "pickup",
    "special",
    "penalty_cards",
    "rounds",
    "minutes",
    "bidding",
    "bid_bonus",
    "may_repeat",
    "second_call",
}
READABLE_ONLY = {"crowd", "crowd_on"}
UNTRACKED = {"pick_from"}
"""The kernel plays these, but cannot say what a watcher knows under them."""

_MEANINGLESS_WITHOUT = {"crowd_on": "crowd", "bid_bonus": "bidding"}


def changed(options: TrumpsOptions) -> set[str]:
    """The options that are not at their default, and that make a difference."""
    usual = TrumpsOptions()
    names = {n for n in options.__struct_fields__ if getattr(options, n) != getattr(usual, n)}
    return {name for name in names if _MEANINGLESS_WITHOUT.get(name, name) in names}


def kernel_plays(options: TrumpsOptions, bots: Sequence[object], *, watched: bool = False) -> bool:
    """`watched` asks for the cards to be tracked, as they are for `memory`."""
    compiled = IN_THE_KERNEL - UNTRACKED if watched or "memory" in bots else IN_THE_KERNEL
    return changed(options) <= compiled and all(bot in KERNEL_BOTS for bot in bots)


def timed(rules: Trumps, seconds_per_trick: float = SECONDS_PER_TRICK) -> Trumps:
    """With a time limit turned into a stop after the trick in which the time would run out."""
    options = rules.options
    if options.minutes is None:
        return rules
    last = math.ceil(options.minutes * 60 / seconds_per_trick)
    longest = options.rounds or TRICK_LIMIT
    if options.won_cards == "score" and not options.penalty_cards:
        longest = min(longest, *dealing.hand_sizes(rules.setup))
    if last <= longest:
        options = replace(options, rounds=last, bidding=False)
    return Trumps(replace(options, minutes=None), rules.decks, rules.seats)


def nearest_for_the_kernel(table: Trumps) -> Trumps:
    """Without challenges or bids, and with a known seat calling first."""
    first = 0 if table.options.first == "random" else table.options.first
    options = replace(table.options, crowd="off", bidding=False, first=first)
    return timed(Trumps(options, table.decks, table.seats))
