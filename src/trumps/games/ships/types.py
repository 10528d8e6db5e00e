"""The public types of this game, for bots and other programs."""

from trumps.games.ships.rules import SinkingShips as SinkingShips
from trumps.games.ships.rules.chart import Ship as Ship
from trumps.games.ships.rules.options import ShipsOptions as ShipsOptions
from trumps.games.ships.rules.pieces import Began as Began
from trumps.games.ships.rules.pieces import Defeated as Defeated
from trumps.games.ships.rules.pieces import Fire as Fire
from trumps.games.ships.rules.pieces import Fired as Fired
from trumps.games.ships.rules.pieces import Lift as Lift
from trumps.games.ships.rules.pieces import Place as Place
from trumps.games.ships.rules.pieces import Readied as Readied
from trumps.games.ships.rules.pieces import Ready as Ready
from trumps.games.ships.rules.pieces import Scatter as Scatter
from trumps.games.ships.rules.pieces import SeaView as SeaView
from trumps.games.ships.rules.pieces import ShipsView as ShipsView
