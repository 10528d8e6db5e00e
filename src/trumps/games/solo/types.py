"""The public types of this game, for bots and other programs."""

from trumps.games.solo.rules import imaginary as _imaginary
from trumps.games.solo.rules import sort as _sort
from trumps.games.solo.rules.imaginary import Call as Call
from trumps.games.solo.rules.imaginary import Imaginary as Imaginary
from trumps.games.solo.rules.imaginary import ImaginaryOptions as ImaginaryOptions
from trumps.games.solo.rules.imaginary import ImaginaryView as ImaginaryView
from trumps.games.solo.rules.imaginary import Played as Played
from trumps.games.solo.rules.imaginary import Trick as Trick
from trumps.games.solo.rules.marks import Marks as Marks
from trumps.games.solo.rules.odds import Odds as Odds
from trumps.games.solo.rules.sort import Choose as Choose
from trumps.games.solo.rules.sort import Chosen as Chosen
from trumps.games.solo.rules.sort import Lift as Lift
from trumps.games.solo.rules.sort import Placed as Placed
from trumps.games.solo.rules.sort import Put as Put
from trumps.games.solo.rules.sort import Reveal as Reveal
from trumps.games.solo.rules.sort import Revealed as Revealed
from trumps.games.solo.rules.sort import Sort as Sort
from trumps.games.solo.rules.sort import SortOptions as SortOptions
from trumps.games.solo.rules.sort import SortView as SortView

ImaginaryDealt = _imaginary.Dealt
SortDealt = _sort.Dealt
