"""The calls and picks of `random` and `odds`, listed in the readable engine's order."""

from trumps.core.compiling import step
from trumps.games.trumps.kernel import draws
from trumps.games.trumps.kernel.game import Game
from trumps.games.trumps.kernel.hands import card_at, has, plain_cards, to_top
from trumps.games.trumps.kernel.integers import unsigned
from trumps.games.trumps.kernel.plan import NOBODY


@step
def repeated(game: Game) -> int:
    """The category that this caller may not repeat, or must pay to."""
    return NOBODY if game.open == 1 or has(game.may_repeat, game.caller) else int(game.previous)


@step
def choose(game: Game, seat: int, categories: int) -> int:
    """Bring the seat's choice of card to the top, and give its choice of these categories."""
    choices = plain_cards(game, seat) if game.counts[seat] <= game.pick_from else 1
    if seat != game.caller and choices == 1:
        return NOBODY
    at_random = has(game.at_random, seat)
    if choices == 1 and not at_random:
        favourite: int = game.favourite[unsigned(card_at(game, seat, 0))]
        if has(categories, favourite):
            return favourite
    wanted = 0
    if at_random:
        for category in range(game.categories):
            wanted += has(categories, category)
        wanted = draws.below(game.luck, seat, wanted * choices)
    best = chosen_depth = chosen = listed = -1
    for depth in range(game.counts[seat] if choices > 1 else 1):
        card = card_at(game, seat, depth)
        if card < 0:
            continue
        for category in range(game.categories):
            listed += has(categories, category)
            worth = (listed == wanted) + 0 if at_random else game.odds[card, category]
            if has(categories, category) & (worth > best):
                best, chosen_depth, chosen = worth, depth, category
    to_top(game, seat, chosen_depth)
    return chosen


@step
def call(game: Game) -> int:
    """The called category, once everyone has chosen their card for it."""
    closed = game.barred
    if game.repeat_forbidden and repeated(game) != NOBODY:
        closed |= 1 << game.previous
    category = choose(game, game.caller, ~closed)
    if game.pick_from > 1:
        for seat in range(game.seats):
            if seat != game.caller and game.counts[seat]:
                choose(game, seat, 1 << category)
    return category
