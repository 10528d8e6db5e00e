"""How a game's result is announced."""

from rich.console import RenderableType

from trumps.core.names import Names
from trumps.core.rules import Outcome
from trumps.records.telling import scores_line
from trumps.ui.terminal.layout import banner


def ending(outcome: Outcome, names: Names) -> RenderableType:
    words = outcome.reason
    if outcome.scores:
        words += f"\n{scores_line(outcome.scores, names)}"
    if outcome.winners and names.you in (None, *outcome.winners):
        return banner(f"★ {outcome.headline(names)} ★", words)
    return banner(outcome.headline(names), words, "#4b53b8", "#ffffff")
