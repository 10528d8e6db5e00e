"""Calls that come to nothing because a card lacks the value."""

from msgspec.structs import replace

from trumps.core.comparison import MISSING
from trumps.games.trumps.rules import caller
from trumps.games.trumps.rules.events import CallVoid
from trumps.games.trumps.rules.setup import Setup, Turn
from trumps.games.trumps.rules.state import Calling, State


def is_void(setup: Setup, state: State, category: str) -> bool:
    if setup.options.missing not in ("skip", "pass"):
        return False
    ranks = setup.comparison.ranks[category]
    return any(ranks[state.top(seat)] == MISSING for seat in state.holders())


def bars_the_last(setup: Setup, state: State) -> bool:
    return len(state.barred) + 1 == len(setup.comparison.categories)


def bar(turn: Turn, state: State, category: str) -> State:
    passed = turn.options.missing == "pass"
    if passed:
        state = caller.pass_left(turn, state)
    turn.announce(CallVoid(category, state.caller, passed))
    return replace(state, phase=Calling(), barred=(*state.barred, category))
