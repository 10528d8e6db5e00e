"""What the suite that every game passes needs to know about one game.

A game supplies tests/games/<its folder>/kit.py, which sets `KIT` to an instance of a subclass
of `Kit`. Games that share a folder share a kit.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import NamedTuple

import pytest


class SetUp(NamedTuple):
    seats: int
    rules: Mapping = {}
    decks: Sequence | None = None
    """Left out, the game's usual ones."""


class Kit(ABC):
    has_secrets = True
    """False only where every seat sees everything. Otherwise `disguise` must change something."""

    most_moves = 20_000
    """Random play must end within this many."""

    @abstractmethod
    def set_ups(self, game):
        """Small, quick `SetUp`s that between them reach every phase of this catalog entry."""

    @abstractmethod
    def check_pieces(self, match):
        """Assert that each card, ship or line is in exactly one place. Called after every move."""

    @abstractmethod
    def press_on(self, window):
        """Press one thing that leads towards a move, in a `Window` of Firefox or WebKit.

        It is called again and again, also while there is nothing to press.
        """

    def disguise(self, before, step, after, seat, random):
        """A state like `before.state` and a move like `step.move`, as different from them as can
        be without `seat` (None for a spectator) being able to tell, even once the move is made.

        `before` and `after` are the positions on either side of the step.
        """
        return before.state, step.move

    def disguise_deal(self, match, seat, random):
        """A deal that `seat` cannot tell from that of this match, which has just begun."""
        return match.opening.deal

    def check_guess(self, guess):
        """As `check_pieces`, for a guess, which has no deal."""
        self.check_pieces(guess)

    def tiny_games(self, game, random):
        """Matches, each with every deal that it could have had, in which all worlds can be listed.

        Needed where the past says more about the hidden pieces than the view and `check_guess` do.
        """
        return ()

    def wrong_moves(self, match):
        """Well-formed moves that no seat may make now, besides those that the suite finds."""
        return ()


def kit_for(game):
    module = f"tests.games.{game.drawing}.kit"
    try:
        return import_module(module).KIT
    except ModuleNotFoundError as error:
        if not module.startswith(error.name):
            raise
    return pytest.fail(f"{game.name} needs tests/games/{game.drawing}/kit.py: see games/kit.py")
