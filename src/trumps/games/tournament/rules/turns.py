"""The Tournament around its mini-games: turns, pegs, and when the Final begins."""

from msgspec.structs import replace

from trumps.core.rules import Move
from trumps.core.seats import at_seat
from trumps.games.tournament.rules import final, minis
from trumps.games.tournament.rules.events import PegsWon, TurnGiven
from trumps.games.tournament.rules.options import TournamentOptions
from trumps.games.tournament.rules.programme import MINI_GAMES, PROGRAMME
from trumps.games.tournament.rules.setup import Host
from trumps.games.tournament.rules.state import Mini, State


def play(host: Host, options: TournamentOptions, state: State, move: Move) -> State:
    if state.opening:
        return replace(state, opening=False, turn=host.spin_for_seat("turn"))
    if state.mini is None:
        return _spin(host, options, state)
    mini = minis.play(host, state.mini, move)
    if mini.game == "final":
        return replace(state, mini=mini)
    pegs = _scored(host, options.pegs, state.pegs, state.mini, mini)
    if max(pegs) == options.pegs:
        return replace(state, pegs=pegs, mini=final.begin(host, pegs))
    if mini.phase != "over":
        return replace(state, pegs=pegs, mini=mini)
    kept = mini.winner == state.turn
    turn = state.turn if kept else (state.turn + 1) % len(pegs)
    host.announce(TurnGiven(turn, kept))
    return replace(state, pegs=pegs, turn=turn, mini=None)


def _spin(host: Host, options: TournamentOptions, state: State) -> State:
    game = host.spin("game", MINI_GAMES)
    starter = host.spin_for_seat("starter") if options.starter == "spin" else state.turn
    mini = minis.begin(host, game, starter, PROGRAMME[game].pegs)
    return replace(state, spins=state.spins + 1, mini=mini)


def _scored(
    host: Host, bar: int, pegs: tuple[int, ...], before: Mini, after: Mini
) -> tuple[int, ...]:
    """Hi-Lo pays for each right guess as it is made, and the others pay their winner."""
    seat = after.starter if after.right > before.right else after.winner
    if seat is None:
        return pegs
    total = min(bar, pegs[seat] + PROGRAMME[after.game].pegs)
    host.announce(PegsWon(seat, total - pegs[seat], total, total == bar))
    return at_seat(pegs, seat, total)
