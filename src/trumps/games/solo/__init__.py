"""The games for one."""

from trumps.core.bots.bot import RandomBot
from trumps.core.entry import Game, Opponent
from trumps.core.messages import msg
from trumps.games.solo.bots import BestCallBot
from trumps.games.solo.rules.imaginary import Imaginary
from trumps.games.solo.rules.sort import Sort

GAMES = (
    Game(
        name="sort",
        title=msg("Sort"),
        help=msg("Put the cards in order with their figures hidden, then see how near you came."),
        rules=Sort,
        drawing="solo",
        place=70,
        opponents=(
            Opponent("random", msg("Easy"), msg("Shuffles them about, and hopes."), RandomBot),
        ),
        decks=("animals",),
    ),
    Game(
        name="imaginary",
        title=msg("Imaginary opponent"),
        help=msg("Practise your calls against unseen cards, and learn the true odds of each."),
        rules=Imaginary,
        drawing="solo",
        place=70,
        opponents=(
            Opponent("random", msg("Easy"), msg("Calls whatever it fancies."), RandomBot),
            Opponent(
                "odds", msg("Sharp"), msg("Always makes a call with the best odds."), BestCallBot
            ),
        ),
        usual_opponent="odds",
        decks=("animals",),
    ),
)
