"""The general kernel: one game at a time, under any options, with every statistic."""

from typing import Any

from trumps.core.compiling import entry
from trumps.games.trumps.kernel import choosing, counting, draws, flow, remembering
from trumps.games.trumps.kernel.game import set_up
from trumps.games.trumps.kernel.plan import Plan
from trumps.games.trumps.kernel.tally import Tally


def play(plan: Plan, seed: int, games: range) -> Tally:
    """Play the games with these numbers. Threads can do so side by side.

    Challenges are left out, and so is `minutes` unless `timed` has made it a limit.
    """
    tally = Tally.empty(plan)
    play_games(set_up(plan), tally, draws.run_key(seed), games.start, games.stop, memory(plan))
    return tally


def memory(plan: Plan) -> bool | None:
    """Numba leaves out what `None` rules out, so the simple bots never wait for `memory`."""
    return any(plan.remembers) or None


@entry
def play_games(
    games: Any, tally: Tally, key: draws.Key, start: int, stop: int, memory: bool | None
) -> None:
    game = games[0]
    for number in range(start, stop):
        flow.start(game, key, number)
        choosing.bid(game)
        counting.begin(game)
        while flow.next_trick(game):
            called, category = not game.tied, game.previous
            if called:
                counting.note_lead(game)
                category = choosing.call(game) if memory is None else remembering.call(game)
            if flow.play(game, category):
                counting.note_trick(game, called)
        counting.note_lead(game)
        counting.finish(game, tally)
