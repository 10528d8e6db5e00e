"""The errors that a user can cause. Each message names the cause."""


class TrumpsError(Exception):
    """The base of every error that is meant to be shown, not traced."""

    def __init__(self, *args: object, for_players: str = "") -> None:
        super().__init__(*args)
        self._for_players = for_players

    @property
    def for_players(self) -> str:
        """The message for a page, where an option has a title and nobody types its name."""
        return self._for_players or str(self)


class DeckError(TrumpsError):
    """A deck cannot be read, or is past a limit."""


class SetupError(TrumpsError):
    """The chosen game, rules, deck and players cannot be played together."""


class RecordError(TrumpsError):
    """A game record is malformed."""


class MalformedMoveError(TrumpsError):
    """The data is no move of this game at all."""


class IllegalMoveError(TrumpsError):
    """The move is well formed, but the rules do not allow it now."""
