"""The Tournament and its mini-games."""

from msgspec.structs import replace

from trumps.core.bots.bot import RandomBot
from trumps.core.characters import BOLT, MERLIN, NELLY, SILLY
from trumps.core.entry import Game
from trumps.core.messages import msg
from trumps.games.tournament.bots.memory import MemoryBot
from trumps.games.tournament.bots.odds import OddsBot
from trumps.games.tournament.rules import HeadToHead, HiLo, MiniGame, MyPack, ShootOut, Tournament
from trumps.games.tournament.rules.programme import PROGRAMME

_NELLY = NELLY.playing(msg("Remembers every card since the shuffle."), MemoryBot)
_TOURNAMENT = Game(
    name="tournament",
    title=msg("Tournament"),
    help=msg("Spin for mini-games, fill your bar with pegs, and win the Final."),
    rules=Tournament,
    drawing="tournament",
    place=30,
    opponents=(
        SILLY.playing(msg("Calls and guesses whatever it fancies."), RandomBot),
        BOLT.playing(msg("Knows the decks and plays the odds."), OddsBot),
        _NELLY,
    ),
    unlisted=(MERLIN.playing(_NELLY.help, MemoryBot),),
    usual_opponent="odds",
    decks=("animals", "countries", "monsters", "space"),
)


def _alone(rules: type[MiniGame]) -> Game:
    billing = PROGRAMME[rules.game]
    return replace(
        _TOURNAMENT, name=rules.game, title=billing.title, help=billing.line, rules=rules
    )


GAMES = (_TOURNAMENT, *map(_alone, (MyPack, HeadToHead, ShootOut, HiLo)))
