"""Users' own bots, added to the games that they can play for as long as the program runs."""

from hashlib import sha256

from msgspec.structs import replace

from trumps.catalog import GAMES
from trumps.catalog.bot_parameters import without_parameters
from trumps.catalog.own_bots import find_opponent, is_own
from trumps.core.bots.faults import BotError
from trumps.core.errors import SetupError
from trumps.core.messages import sentences, verbatim


def offer_own_bot(file: str) -> None:
    """It is named after its class, so that no page or saved table ever holds the file's path."""
    bare = without_parameters(file)
    games = [g for g in GAMES.values() if is_own(file) or bare in (o.name for o in g.opponents)]
    if not games or not (is_own(file) or bare != file):
        raise BotError.coded(
            "bot.not-a-file",
            "A bot of your own is FILE.py or FILE.py:Class, not {file}.",
            file=repr(file),
        )
    problems = []
    for game in games:
        try:
            opponent = find_opponent(game, file)
        except (BotError, SetupError) as problem:
            problems.append(problem)
        else:
            name = f"own-{opponent.bot.__name__.lower()}"
            if settings := file[len(bare) + 1 :]:
                name += "-" + sha256(settings.encode()).hexdigest()[:8]
                title = sentences(opponent.title, verbatim(f"({settings})"))
                opponent = replace(opponent, title=title)
            opponent = replace(opponent, name=name, is_owners=True)
            GAMES[game.name] = replace(game, opponents=(*game.opponents, opponent))
    if len(problems) == len(games):
        raise min(problems, key=lambda problem: isinstance(problem, BotError))
