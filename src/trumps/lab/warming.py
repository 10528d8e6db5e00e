"""Run as a module, it compiles the strongest bot, so that a table only has to load it."""

import os

if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(19)
    from trumps.games.trumps.bots.search.readiness import is_ready

    is_ready()
