"""A screen and a keyboard, and how long the player gets to look at things."""

import time
from typing import NamedTuple

from trumps.terminal.keyboard import Keyboard
from trumps.terminal.screen import Screen

_USUAL_PACE = 2.0


class Wait(NamedTuple):
    typed: str | None
    """None if the time ran out."""
    seconds: float


class Terminal(NamedTuple):
    screen: Screen
    keyboard: Keyboard
    pace: float | None = None
    """The seconds that a rest lasts. None waits for Enter."""

    def ask(self, prompt: str) -> str:
        self.screen.prompt(prompt)
        return self.answer(None).typed or ""

    def answer(self, limit: float | None) -> Wait:
        """Wait at a prompt that is already shown."""
        start = time.monotonic()
        typed = self.keyboard.line(limit)
        if typed is not None:
            self.screen.at_a_prompt = False
            if not (self.keyboard.live and self.screen.live):
                self.screen.show(typed)  # Nothing has echoed it.
            self.screen.unread = 0
        return Wait(typed, time.monotonic() - start)

    def rest(self, *, watching: bool, may_skip: bool) -> tuple[str, float]:
        """Any command typed, and how long it took. Piped lines are moves, so none is used up."""
        if not self.screen.live or self.pace == 0:
            return "", 0
        if watching or not self.keyboard.live:
            typed, seconds = None, self.pace or _USUAL_PACE
            time.sleep(seconds)
        else:
            if may_skip:
                self.screen.prompt("Enter to go on, or type skip to jump to the end ", "dim")
            elif self.pace is None:
                self.screen.prompt("Press Enter to go on ", "dim")
            typed, seconds = self.answer(self.pace)
        self.screen.unread = 0
        return typed or "", seconds
