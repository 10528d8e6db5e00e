"""How the groups of a class play: against the clock, for a point a card."""

from typing import Any

from trumps.core.entry import GroupPlay
from trumps.games.trumps.rules import Trumps, ending
from trumps.games.trumps.rules.state import State


def _options(minutes: int, knockout: bool) -> dict[str, Any]:
    return {"minutes": minutes, "won_cards": "hand" if knockout else "score", "first": "random"}


def _points(rules: Trumps, state: State) -> tuple[int, ...]:
    return ending.scores(rules.options, state)


GROUP_PLAY = GroupPlay(options=_options, points=_points, bot="favourite")
