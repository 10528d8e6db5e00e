"""Who has the best card."""

from collections.abc import Iterable

from trumps.core.comparison import MISSING
from trumps.games.trumps.rules import special_cards
from trumps.games.trumps.rules.setup import Setup
from trumps.games.trumps.rules.state import State, Trick


def judge(
    setup: Setup, state: State, category: str, seats: Iterable[int], *, playoff: bool = False
) -> Trick:
    shown = {seat: state.top(seat) for seat in seats}
    compared, why = special_cards.contenders(setup.deck, state.roles, shown)
    if setup.options.missing == "tie" and len(compared) > 1:
        ranks = setup.comparison.ranks[category]
        if any(ranks[card] == MISSING for card in compared.values()):
            return Trick(category, shown, tuple(compared), "missing", playoff)
    return Trick(category, shown, setup.comparison.best(category, compared), why, playoff)


def all_barred(state: State, category: str) -> Trick:
    """With nothing left to call, the top cards tie whatever they are."""
    shown = {seat: state.top(seat) for seat in state.holders()}
    return Trick(category, shown, tuple(shown), "barred")


def is_forced_tie(trick: Trick) -> bool:
    """Such a tie brings neither a playoff nor a challenge."""
    return trick.why in ("missing", "barred")
