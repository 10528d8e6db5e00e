"""Secret bids on how many tricks each player will win."""

from msgspec.structs import replace

from trumps.games.trumps.rules.events import BidMade, BidsShown
from trumps.games.trumps.rules.moves import Bid
from trumps.games.trumps.rules.setup import Setup, Turn
from trumps.games.trumps.rules.state import Bidding, Calling, State


def prompts(setup: Setup, phase: Bidding) -> dict[int, list[Bid]]:
    bids = [Bid(tricks) for tricks in range((setup.options.rounds or 0) + 1)]
    return {seat: bids for seat in range(setup.seats) if seat not in phase.bids}


def bid(turn: Turn, state: State, phase: Bidding, seat: int, tricks: int) -> State:
    made = phase.bids | {seat: tricks}
    turn.announce(BidMade(seat))
    if len(made) < turn.setup.seats:
        return replace(state, phase=Bidding(made))
    bids = tuple(made[seat] for seat in range(turn.setup.seats))
    turn.announce(BidsShown(bids))
    return replace(state, phase=Calling(), bids=bids)
