"""The games for one."""

from trumps.bots.bot import RandomBot
from trumps.bots.solo import BestCallBot
from trumps.catalog.entry import Game, Opponent
from trumps.games.solo.imaginary import Imaginary
from trumps.games.solo.sort import Sort

GAMES = (
    Game(
        name="sort",
        title="Sort",
        help="Put the cards in order with their figures hidden, then see how near you came.",
        rules=Sort,
        drawing="solo",
        opponents=(Opponent("random", "Easy", "Shuffles them about, and hopes.", RandomBot),),
        decks=("animals",),
    ),
    Game(
        name="imaginary",
        title="Imaginary opponent",
        help="Practise your calls against unseen cards, and learn the true odds of each.",
        rules=Imaginary,
        drawing="solo",
        opponents=(
            Opponent("random", "Easy", "Calls whatever it fancies.", RandomBot),
            Opponent("odds", "Sharp", "Always makes a call with the best odds.", BestCallBot),
        ),
        usual_opponent="odds",
        decks=("animals",),
    ),
)
