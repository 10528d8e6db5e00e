"""Telling a bot's author what it did wrong, and where."""

import inspect
import reprlib
import traceback
from collections.abc import Collection, Sequence
from pathlib import Path
from types import FrameType

from trumps.core.bots.bot import Bot
from trumps.core.errors import TrumpsError
from trumps.core.messages import Message, msg
from trumps.core.rules import Move

FAULTS = (Exception, SystemExit)
"""What to catch from other people's code. Ctrl+C is still the user's."""

_PACKAGE = Path(__file__).parents[2]

_brief = reprlib.Repr()
_brief.maxother = _brief.maxstring = 100


class BotError(TrumpsError):
    """A bot cannot be loaded, raised an exception, or chose something that it may not."""


def described(error: BaseException) -> str:
    """`KeyError: 'Speed'`."""
    why = error.msg if isinstance(error, SyntaxError) else str(error)
    said = f"{type(error).__name__}: {why}" if why else type(error).__name__
    return said if len(said) <= 300 else said[:300] + "..."


def last_line(error: BaseException, files: Collection[str]) -> tuple[str, int] | None:
    """The last of these files' lines to run before the error."""
    lines = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)]
    return next((each for each in reversed(lines) if each[0] in files), None)


def raised(kind: type[Bot], error: BaseException, method: str) -> BotError:
    place = last_line(error, {file for file, _ in _own_methods(kind).values()})
    bot = _located(kind, place or _own_methods(kind).get(method))
    return BotError.coded(
        "bot.raised", "The bot {bot} raised {error}", bot=bot, error=described(error)
    )


def hung(kind: type[Bot], frame: FrameType) -> BotError:
    """`frame` is where its thread has got to."""
    files = {file for file, _ in _own_methods(kind).values()}
    lines = ((each.f_code.co_filename, line) for each, line in traceback.walk_stack(frame))
    bot = _located(kind, next((each for each in lines if each[0] in files), None))
    return BotError.coded("bot.hung", "The bot {bot} has not answered for ten minutes.", bot=bot)


def returned(kind: type[Bot], method: str, value: object, problem: Message) -> BotError:
    return BotError.coded(
        "bot.returned",
        "The bot {bot} returned {value} from {method}().",
        bot=_located(kind, _own_methods(kind).get(method)),
        value=_brief.repr(value),
        method=method,
        hint=problem,
    )


def chooser(kind: type[Bot], moves: Sequence[Move]) -> str:
    """The author's method that answers this prompt. It may be named after the move, like `call`."""
    own, tag = _own_methods(kind), str(moves[0].__struct_config__.tag)
    return next((name for name in ("choose", "act", tag) if name in own), "choose")


def _located(kind: type[Bot], place: tuple[str, int] | None) -> Message | str:
    if place is None:
        return kind.__name__
    return msg(
        "{bot} ({file}, line {line})",
        bot=kind.__name__,
        file=Path(place[0]).name,
        line=str(place[1]),
    )


def _own_methods(kind: type[Bot]) -> dict[str, tuple[str, int]]:
    """The file and line of each method that the bot's author wrote."""
    places = {}
    for name, method in inspect.getmembers_static(kind, inspect.isfunction):
        code = getattr(inspect.unwrap(method), "__code__", method.__code__)
        if method.__module__ != "typing" and not Path(code.co_filename).is_relative_to(_PACKAGE):
            places[name] = code.co_filename, code.co_firstlineno
    return places
