"""The public types of this game, for bots and other programs."""

from trumps.core.families import Family as Family
from trumps.games.quartets.rules import Quartets as Quartets
from trumps.games.quartets.rules import Quintets as Quintets
from trumps.games.quartets.rules.options import QuartetsOptions as QuartetsOptions
from trumps.games.quartets.rules.options import QuintetsOptions as QuintetsOptions
from trumps.games.quartets.rules.pieces import Answered as Answered
from trumps.games.quartets.rules.pieces import Ask as Ask
from trumps.games.quartets.rules.pieces import Asked as Asked
from trumps.games.quartets.rules.pieces import Dealt as Dealt
from trumps.games.quartets.rules.pieces import Laid as Laid
from trumps.games.quartets.rules.pieces import QuartetsView as QuartetsView
from trumps.games.quartets.rules.pieces import TurnMoved as TurnMoved
