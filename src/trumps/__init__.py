"""Play, make, print and study Top Trumps decks and the games sold with them.

The names in `__all__`, in `trumps.rl` and in each game's `types` are public. All else is private.
"""

import lazy_loader

__version__ = "0.3.0"

# The names are listed in __init__.pyi. Each is imported on first use, so that commands start fast.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
