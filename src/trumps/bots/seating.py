"""Bots seated at a match."""

from collections.abc import Iterable, Mapping
from random import Random

from trumps.bots.bot import Bot
from trumps.core.match import Match
from trumps.core.position import Step
from trumps.core.rules import Event, Outcome


def show(bot: Bot, events: Iterable[Event]) -> None:
    for event in events:
        if event.reaches(bot.seat):
            bot.see(event)


class SeatedBots:
    """Plays some or all of a match's seats, and keeps each bot told of what it may know."""

    def __init__(
        self, match: Match, bots: Mapping[int, type[Bot]], seed: int | str | None = None
    ) -> None:
        self.match = match
        self.bots = {
            seat: bot(match.rules, seat, Random(None if seed is None else f"{seed} seat {seat}"))
            for seat, bot in bots.items()
        }
        self._random = Random(None if seed is None else f"{seed} order")
        self._steps_shown = 0
        for bot in self.bots.values():
            show(bot, match.opening.events)

    def move(self, only: int | None = None) -> Step | None:
        """Let one bot move, or `only` the one in that seat. None if no such bot is to act."""
        match = self.match
        due = [seat for seat in match.to_act if seat in self.bots and only in (None, seat)]
        if not due:
            return None
        for step in match.steps[self._steps_shown :]:
            for bot in self.bots.values():
                show(bot, step.events)
        self._steps_shown = len(match.steps)
        # In a race, such as a quiz, the lowest seat must not always be the quickest.
        seat = due[0] if len(due) == 1 else self._random.choice(due)
        match.play(self.bots[seat].choose(match.view(seat), match.moves(seat)), seat)
        return match.steps[-1]

    def play_on(self) -> Outcome | None:
        """Play until the game ends, or waits only for seats that have no bot."""
        while self.move():
            pass
        return self.match.outcome
