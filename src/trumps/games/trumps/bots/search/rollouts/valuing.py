"""What the end of a rollout is worth."""

from trumps.core.compiling import step
from trumps.games.trumps.bots.search.rollouts.layout import Players
from trumps.games.trumps.kernel import ending
from trumps.games.trumps.kernel.game import Game
from trumps.games.trumps.kernel.hands import card_at, has


@step
def value(game: Game, players: Players) -> float:
    """From 0 for a loss to 1 for a win, with a little more or less for the margin."""
    holders, me = game.holders, players.me
    if not game.score_piles and (holders == 1 << me or not has(holders, me)):
        return 0.5 if not holders else 1.0 * (holders == 1 << me)
    own, rival, total = 0.0, -1e9, 0.0
    for seat in range(game.seats):
        score = 1.0 * ending.score(game, seat) if game.over else _promise(game, players, seat)
        total += abs(score)
        if seat == me:
            own = score
        elif game.score_piles or game.counts[seat]:
            rival = max(rival, score)
    if not game.over:
        return own / max(total, 1.0)
    lead = own - rival
    return 0.5 + 0.4 * ((lead > 0) - 1.0 * (lead < 0)) + 0.1 * lead / (abs(lead) + 4)


@step
def _promise(game: Game, players: Players, seat: int) -> float:
    """A penalty card is worth the cards that it takes."""
    score: float = 1.0 * (game.piles[seat] - game.penalties[seat])
    for depth in range(0 if game.score_piles else game.counts[seat]):
        card = card_at(game, seat, depth)
        score += players.worth[card] if card >= 0 else -card
    return score
