"""Play, make, print and study Top Trumps decks and the games sold with them.

The names in `__all__` are the public API. Every submodule is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

if TYPE_CHECKING:
    from trumps.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> Any:
        # Loaded on first use, so that the command line starts without the games and importers.
        if name.startswith("__") and name != "__all__":
            raise AttributeError(name)
        api = import_module("trumps.api")
        if name != "__all__" and name not in api.__all__:
            raise AttributeError(f"module 'trumps' has no attribute {name!r}")
        return getattr(api, name)

    def __dir__() -> list[str]:
        return sorted(__getattr__("__all__"))
