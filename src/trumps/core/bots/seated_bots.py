"""Bots seated at a match."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from numbers import Real
from random import Random
from time import perf_counter
from typing import Any

import msgspec

from trumps.core.bots.bot import Bot, RandomBot
from trumps.core.bots.faults import FAULTS, BotError, chooser, raised, returned
from trumps.core.codec import codec_for
from trumps.core.errors import IllegalMoveError, MalformedMoveError
from trumps.core.guesser import Sight
from trumps.core.match import Match
from trumps.core.messages import msg
from trumps.core.position import Step
from trumps.core.rules import Event, Move, Outcome, Rules
from trumps.core.witness import sight_of


def show(bot: Bot, events: Iterable[Event]) -> None:
    for event in events:
        if event.reaches(bot.seat):
            bot._witness.notes.append(event)
            bot.see(event)


def ask(bot: Bot, sight: Sight, moves: Sequence[Move]) -> Move:
    """The bot's choice, which is yet to be checked."""
    bot._witness.notes.append(sight)
    return bot.choose(sight.view, list(moves))  # Its own list, to sort or pop as it likes.


def well_formed(rules: Rules, choice: object, moves: Sequence[Move]) -> Move:
    """A bot's choice as a record would hold it, since `Bid(2.0)` is equal to a legal move."""
    for move in moves:
        if move is choice:
            return move
    if not isinstance(choice, (dict, *rules.move_types)):
        raise MalformedMoveError.coded(
            "bot.not-a-move",
            "It must return one of the moves given, such as {move}.",
            move=repr(moves[0]),
        )
    try:
        data = msgspec.to_builtins(choice, enc_hook=lambda numpy_scalar: numpy_scalar.item())
    except (AttributeError, TypeError, ValueError):
        raise MalformedMoveError.coded(
            "move.not-plain", "A move holds only plain text and numbers."
        ) from None
    return codec_for(type(rules)).move(data)


class SeatedBots:
    """Plays some or all of a match's seats, and keeps each bot told of what it may know.

    A bot that goes wrong raises `BotError`. Given `on_fault`, that is called with the seat and
    the error instead, and the game goes on, with a random move if one was due.
    """

    def __init__(
        self,
        match: Match,
        bots: Mapping[int, type[Bot]],
        seed: int | str | None = None,
        on_fault: Callable[[int, BotError], None] | None = None,
    ) -> None:
        self.match = match
        self._on_fault = on_fault
        self.bots = {
            seat: self._made(bot, seat, Random(None if seed is None else f"{seed} seat {seat}"))
            for seat, bot in bots.items()
        }
        self._random = Random(None if seed is None else f"{seed} order")
        self.seconds = dict.fromkeys(bots, 0.0)
        """That each bot has spent on events and on choosing."""
        self._steps_shown = 0
        self._show(match.opening.events)

    def move(self, only: int | None = None) -> Step | None:
        """Let one bot move, or `only` the one in that seat. None if no such bot is to act."""
        match = self.match
        due = [seat for seat in match.to_act if seat in self.bots and only in (None, seat)]
        if not due:
            return None
        for step in match.steps[self._steps_shown :]:
            self._steps_shown += 1
            self._show(step.events)
        # In a race, such as a quiz, the lowest seat must not always be the quickest.
        seat = due[0] if len(due) == 1 else self._random.choice(due)
        try:
            self._play(seat)
        except BotError as fault:
            self._blame(seat, fault)
            match.play(self._random.choice(match.moves(seat)), seat)
        return match.steps[-1]

    def play_on(self) -> Outcome | None:
        """Play until the game ends, or waits only for seats that have no bot."""
        while self.move():
            pass
        return self.match.outcome

    def pause(self, seat: int) -> float:
        """The seconds that this seat's bot waits before it moves."""
        bot = self.bots[seat]
        try:
            seconds: Any = bot.pause(self.match.view(seat))
        except FAULTS as error:
            self._blame(seat, raised(type(bot), error, "pause"))
            return 0.0
        if isinstance(seconds, Real) and 0 <= float(seconds) < math.inf:
            return float(seconds)
        self._blame(seat, returned(type(bot), "pause", seconds, msg("It must return seconds.")))
        return 0.0

    def _made(self, kind: type[Bot], seat: int, random: Random) -> Bot:
        try:
            return kind(self.match.rules, seat, random)
        except FAULTS as error:
            self._blame(seat, raised(kind, error, "__init__"))
            return RandomBot(self.match.rules, seat, random)

    def _show(self, events: Sequence[Event]) -> None:
        for seat, bot in self.bots.items():
            try:
                started = perf_counter()
                show(bot, events)
                self.seconds[seat] += perf_counter() - started
            except FAULTS as error:
                self._blame(seat, raised(type(bot), error, "see"))

    def _play(self, seat: int) -> None:
        match, bot = self.match, self.bots[seat]
        kind, sight, moves = type(bot), sight_of(match.position, seat), match.moves(seat)
        try:
            started = perf_counter()
            choice = ask(bot, sight, moves)
            self.seconds[seat] += perf_counter() - started
        except FAULTS as error:
            raise raised(kind, error, chooser(kind, moves)) from error
        try:
            match.play(well_formed(match.rules, choice, moves), seat)
        except (MalformedMoveError, IllegalMoveError) as error:
            raise returned(kind, chooser(kind, moves), choice, error.message) from None

    def _blame(self, seat: int, fault: BotError) -> None:
        if self._on_fault is None:
            raise fault
        self._on_fault(seat, fault)
