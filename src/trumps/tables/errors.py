"""Why a table says no."""

from trumps.core.errors import TrumpsError


class NoSuchTableError(TrumpsError):
    def __init__(self) -> None:
        super().__init__("There is no table with that code. Check it with the host.")


class NotAllowedError(TrumpsError):
    """This visitor may not do that."""


class StaleError(TrumpsError):
    """The command answers a moment that has passed, so it is dropped."""

    def __init__(self) -> None:
        super().__init__("The game has moved on.")


class LimitError(TrumpsError):
    """A stated limit has been reached."""
