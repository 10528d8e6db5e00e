"""Whose call it is."""

from msgspec.structs import replace

from trumps.games.trumps.rules.events import CallKept
from trumps.games.trumps.rules.setup import Turn
from trumps.games.trumps.rules.state import State


def give_call(turn: Turn, state: State, seat: int) -> State:
    return replace(state, caller=seat, second_call=seat in turn.options.second_call)


def pass_left(turn: Turn, state: State) -> State:
    return give_call(turn, state, next(s for s in state.holders() if s != state.caller))


def after_win(turn: Turn, state: State, winner: int) -> State:
    """The winner calls next, unless the caller has a second call to use."""
    if winner == state.caller:
        return state
    if state.second_call and state.hands[state.caller]:
        turn.announce(CallKept(state.caller))
        return replace(state, second_call=False)
    return give_call(turn, state, winner)
