"""The errors of classes."""

from trumps.core.errors import TrumpsError
from trumps.core.messages import coded


class NoSuchClassError(TrumpsError):
    def __init__(self) -> None:
        super().__init__(
            coded("class.unknown", "There is no class with that code. Check it with your teacher.")
        )


class DamagedClassError(TrumpsError):
    """Its document cannot be read."""


class WrongKeyError(TrumpsError):
    """It counts as a guess."""
