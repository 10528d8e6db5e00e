"""The sea, the fleet and the house rules of Sinking Ships."""

from functools import partial
from typing import Annotated

from trumps.core.messages import msg
from trumps.core.options import About, Options, Preset
from trumps.core.pencil_games import First

MOST_SHIPS = 10
MOST_SQUARES = 30
"""Beyond these, finding the places that leave room for the rest could keep a player waiting."""
_about_sea = partial(About, group=msg("The sea"))


def _ships_of(length: int) -> About:
    explained = msg("How many ships of length {length} each player has.", length=length)
    return About(
        msg("Ships of {length}", length=length), explained, group=msg("The fleet"), most=MOST_SHIPS
    )


class ShipsOptions(Options, frozen=True, kw_only=True):
    size: Annotated[
        int,
        _about_sea(msg("Size of the sea"), msg("Squares along each side."), least=3, most=12),
    ] = 10
    touching: Annotated[
        bool,
        _about_sea(
            msg("Ships may touch"),
            msg("If not, there must be water all round each ship, even at its corners."),
        ),
    ] = True
    fives: Annotated[int, _ships_of(5)] = 1
    fours: Annotated[int, _ships_of(4)] = 1
    threes: Annotated[int, _ships_of(3)] = 2
    twos: Annotated[int, _ships_of(2)] = 1
    ones: Annotated[int, _ships_of(1)] = 0
    fire_again: Annotated[
        bool,
        About(msg("A hit fires again"), msg("Your turn lasts until you miss."), group=msg("Turns")),
    ] = False
    first: First = 0

    @property
    def lengths(self) -> tuple[int, ...]:
        """One for each ship, longest first."""
        counts = {5: self.fives, 4: self.fours, 3: self.threes, 2: self.twos, 1: self.ones}
        return tuple(length for length, count in counts.items() for _ in range(count))


PRESETS = (
    Preset("standard", msg("Standard"), msg("A 10×10 sea, with ships of 5, 4, 3, 3 and 2.")),
    Preset(
        "pocket",
        msg("Pocket"),
        msg("A quick game on a 6×6 sea, with ships of 3, 2 and 2."),
        {"size": 6, "fives": 0, "fours": 0, "threes": 1, "twos": 2},
    ),
)
