"""Bots from a user's own file. Loading one runs it, so its name must come from that user."""

import inspect
import re
import sys
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from pathlib import Path
from types import ModuleType
from typing import Any, get_args, get_origin

from trumps.catalog.bot_parameters import built_in, with_parameters, without_parameters
from trumps.core.bots.bot import Bot
from trumps.core.bots.faults import FAULTS, BotError, described, last_line
from trumps.core.entry import Game, Opponent
from trumps.core.errors import SetupError
from trumps.core.messages import all_of, coded, msg, suggestion, verbatim
from trumps.core.rules import Rules

_FILE_AND_CLASS = re.compile(r"(.+\.py)(?::([^/\\]*))?", re.IGNORECASE)


def is_own(name: str) -> bool:
    return bool(_FILE_AND_CLASS.fullmatch(without_parameters(name)))


def bots_in(given: Any, *, allow_none: bool = False) -> list[Any]:
    """From one bot, several, or names with commas between them, as on the command line."""
    if isinstance(given, str):
        file = given.partition(".py")[0] + ".py"
        # A comma before `NAME=` parts one bot's parameters, and one in a file's name parts nothing.
        is_one = "," in file and Path(file).is_file()
        names = [given] if is_one else re.split(r",(?!\s*\w+=)", given)
        return [name.strip() for name in names if name.strip()]
    is_several = isinstance(given, Iterable)
    bots = list(given) if is_several else [given]
    for bot in bots:
        is_bot = isinstance(bot, str | type) or (is_several and callable(bot))
        if not is_bot and not (allow_none and bot is None):
            cause = coded("bot.not-a-bot", "{value} is not a bot.", value=repr(bot)[:80])
            raise SetupError(cause, hint=msg("Give a bot's name or its class."))
    return bots


def find_opponent(game: Game, name: str) -> Opponent:
    """One of the game's bots, or `FILE.py` or `FILE.py:Class`, with any parameters.

    Never give it a name from a request or a record: `Game.opponent` is for those.
    """
    parts = _FILE_AND_CLASS.fullmatch(without_parameters(name))
    if parts is None:
        return built_in(game, name)
    file, class_name = parts.groups()
    bot = _bot_in(_load(file), file, class_name)
    if inspect.isabstract(bot):
        lacking = all_of(f"{method}()" for method in sorted(bot.__abstractmethods__))
        raise BotError.coded(
            "bot.incomplete",
            "{bot} in {file} must define {methods}.",
            bot=bot.__name__,
            file=file,
            methods=lacking,
        )
    if not _plays(bot, game.rules):
        raise BotError.coded(
            "bot.other-game",
            "{bot} in {file} is a bot for another game, not {game}.",
            bot=bot.__name__,
            file=file,
            game=game.title,
        )
    summary = inspect.cleandoc(bot.__doc__ or "").partition("\n")[0]
    about = verbatim(summary) if summary else msg("Your own bot.")
    opponent = Opponent(name, verbatim(bot.__name__), about, bot)
    return with_parameters(opponent, name, name[parts.end() + 1 :])


def _load(file: str) -> ModuleType:
    try:
        path = Path(file).expanduser().resolve()
        source = path.read_bytes()
    except (OSError, ValueError, RuntimeError) as error:
        reason = getattr(error, "strerror", error)
        raise BotError.coded(
            "bot.unreadable", "Cannot read the bot {file}: {cause}.", file=file, cause=str(reason)
        ) from None
    try:
        return _run(path, source)
    except FAULTS as error:
        place = last_line(error, [str(path)])
        line = place[1] if place else getattr(error, "lineno", None)
        where = msg("{file}, line {line}", file=file, line=str(line)) if line else file
        raise BotError.coded(
            "bot.broken",
            "Cannot load the bot ({place}): {cause}",
            place=where,
            cause=described(error),
        ) from error


@cache
def _run(path: Path, source: bytes) -> ModuleType:
    """Once, however many seats it takes, and under a name that hides no other module."""
    module = ModuleType(f"own_bot_{sha256(bytes(path)).hexdigest()[:12]}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))  # It may import the files beside it.
    exec(compile(source, path, "exec"), vars(module))
    return module


def _bot_in(module: ModuleType, file: str, name: str | None) -> type[Bot]:
    bots = {
        key: value
        for key, value in vars(module).items()
        if inspect.isclass(value) and issubclass(value, Bot)
    }
    if name and name in bots:
        return bots[name]
    own = list(dict.fromkeys(bot for bot in bots.values() if bot.__module__ == module.__name__))
    if not own:
        raise BotError.coded(
            "bot.no-class",
            "{file} defines no subclass of trumps.TrumpsBot or trumps.Bot.",
            file=file,
        )
    complete = [bot for bot in own if not inspect.isabstract(bot)] or own[-1:]
    names = [bot.__name__ for bot in complete]
    if name:
        raise BotError.coded(
            "bot.unknown-class",
            "There is no bot class {name}.",
            name=repr(name),
            hint=suggestion(name, names),
        ).at(file)
    if len(complete) > 1:
        raise BotError.coded(
            "bot.several-classes",
            "{file} defines {names}. Name one, as in {file}:{first}",
            file=file,
            names=all_of(names),
            first=names[0],
        )
    return complete[0]


def _plays(bot: type[Bot], rules: type[Rules]) -> bool:
    """A bot names its game by descending from `Bot[ItsRules]`. A plain `Bot` plays any."""
    named = (
        argument
        for ancestor in bot.__mro__
        for base in vars(ancestor).get("__orig_bases__", ())
        if issubclass(get_origin(base) or object, Bot)
        for argument in get_args(base)
    )
    return all(
        issubclass(rules, each)
        for each in named
        if inspect.isclass(each) and issubclass(each, Rules)
    )
