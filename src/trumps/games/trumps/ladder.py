"""The eight characters as a ladder: how long a rung lasts, its stars, and a first game's hints."""

from collections.abc import Sequence

from msgspec.structs import replace

from trumps.core.deck import Deck
from trumps.core.entry import Hint, Ladder, Opponent
from trumps.core.messages import msg
from trumps.games.trumps.rules.state import Over, State

CARDS = 32
TRICKS = 36

_GOALS = (msg("Win the game"), msg("Win with twice as many cards"), msg("Win the whole pack"))
_HINTS = (
    Hint(msg("This is your card. Tap the number that you think will beat the other card.")),
    Hint(msg("You won both cards, so you call again. Pick a different row."), "won", own=True),
    Hint(msg("Whoever wins the cards calls next. Win a trick to get the call back."), "won", False),
    Hint(msg("A tie! The cards wait in the middle for the next winner."), "tied"),
    Hint(msg("The highest number wins. Where an arrow points down, the lowest wins.")),
    Hint(msg("Have the most cards after {tricks} tricks to win. Good luck!", tricks=TRICKS)),
)


def ladder_of(opponents: Sequence[Opponent]) -> Ladder:
    # Elsewhere the silly bot takes any free face, and the first of those is a higher rung's.
    silly = replace(opponents[0], character="Zib", avatar="alien")
    return Ladder(
        rungs=(silly, *opponents[1:]), options=_options, goals=_GOALS, stars=_stars, hints=_HINTS
    )


def _options(deck: Deck) -> dict[str, int | None]:
    return {"cards": CARDS if len(deck.cards) > CARDS else None, "rounds": TRICKS}


def _stars(state: State, seat: int) -> int:
    """A game that was stopped early earns none, or one lucky trick would be enough."""
    assert isinstance(state.phase, Over)
    if state.phase.outcome.winners != (seat,) or state.last_trick is not None:
        return 0
    own = len(state.hands[seat])
    theirs = sum(map(len, state.hands)) - own
    return 1 + (own >= 2 * theirs) + (theirs == 0)
