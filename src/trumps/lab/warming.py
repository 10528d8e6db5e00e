"""Run as a module, it compiles the strongest bot, so that a table only has to load it."""

from trumps.core.children import give_way

if __name__ == "__main__":
    give_way(19)
    from trumps.games.trumps.bots.search.readiness import is_ready

    is_ready()
