"""The cards that come in the box beside the deck's own."""

from collections.abc import Collection

from trumps.catalog import GAMES, printed_grids
from trumps.core.deck import Role
from trumps.printing.choices import Choices
from trumps.printing.faces import Face, Grid, Penalty, Rules

PENALTY_CARDS = (
    Penalty("Yellow card", "#ffd21f", "Take a card from everyone", ink="#2b2100"),
    Penalty("Red card", "#d21f2c", "Take two cards from everyone", ink="#ffffff"),
)

HOW_TO_PLAY = "How to play"

_STEPS = [
    "Shuffle and deal equal piles. Look only at your top card.",
    "The player on the dealer’s left calls a category and its figure.",
    "Everyone shows their top card. The highest wins, or the lowest where there is a down arrow. "
    "A missing figure loses.",
    "The winner puts the cards under their pile, and calls a different category.",
    "After a tie the cards wait in the middle for the next winner, and the same player calls.",
    "Run out of cards and you are out. The last player with cards wins.",
]
_POWERS: dict[str, str] = {
    "supertrump": "The Supertrump wins its trick, unless a card with an A in its corner is shown "
    "too. Then only those A cards are compared.",
    "mini": "The Mini wins its trick, unless the Super is shown too. Then the Mini is knocked out, "
    "and the other cards are compared as usual.",
}
_PENALTY = (
    "When the yellow or red card reaches the top of your pile, put it out of the game. Take the "
    "top card (yellow) or top two cards (red) of every other player, and put them under your pile."
)


def rules_cards(choices: Choices, roles: Collection[Role], colour: str) -> list[Face]:
    if not choices.rules_card:
        return []
    cards: list[Face] = [Rules(HOW_TO_PLAY, colour, _STEPS, numbered=True)]
    powers = [power for role, power in _POWERS.items() if role in roles]
    if len(powers) > 1:
        powers.insert(0, "Play with the Supertrump, or the Super and the Mini, or neither.")
    if choices.penalty_cards:
        powers.append(_PENALTY)
    if powers:
        cards.append(Rules("Special cards", colour, powers, numbered=False))
    return cards


def grid_cards(choices: Choices, set_number: int | None, colour: str) -> list[Face]:
    return [
        Grid(str(GAMES[name].title), colour, f"grid-{name}.typ", facts)
        for name, grid in printed_grids().items()
        if name in choices.grids
        for facts in grid.cards(f"{choices.seed} {set_number or 1}")
    ]
