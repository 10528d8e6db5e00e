"""The cards that a player can see in their own hand."""

from string import ascii_uppercase

from rich.console import RenderableType

from trumps.games.trumps.rules.special_cards import is_a_card
from trumps.games.trumps.rules.view import TrumpsView
from trumps.ui.terminal.cards import Faces
from trumps.ui.terminal.layout import GOLD, banner

PENALTY_COLOURS = {"yellow": (GOLD, "#211d36"), "red": ("#d0202e", "#ffffff")}

_NOTES = {"barred": "barred", "repeat": "just called", "penalty": "costs a point"}
_ROLES = {"supertrump": "SUPERTRUMP", "super": "SUPER", "mini": "MINI"}


def lettered(view: TrumpsView) -> dict[str, int]:
    """The cards that could be played: A to Z, then AA, BB and so on."""
    playable = (card for card in view.cards if isinstance(card, int))
    return {
        ascii_uppercase[place % 26] * (place // 26 + 1): card for place, card in enumerate(playable)
    }


def cards(faces: Faces, view: TrumpsView) -> list[RenderableType]:
    letters = {card: letter for letter, card in lettered(view).items()}
    marks = view.marks if view.caller == view.seat else {}
    return [
        banner(f"{card.upper()} CARD", "It acts from the top of your hand.", *PENALTY_COLOURS[card])
        if isinstance(card, str)
        else faces.large(
            card,
            title=f"Card {letters[card]}" if len(letters) > 1 else "Your card",
            badge=_badge(faces, view, card),
            barred=[name for name, mark in marks.items() if mark != "penalty"],
            notes={name: _NOTES[mark] for name, mark in marks.items()},
            called=view.called,
        )
        for card in view.cards
    ]


def _badge(faces: Faces, view: TrumpsView, card: int) -> str:
    for role, holder in view.roles.items():
        if holder == card:
            return _ROLES[role]
    fells_it = "supertrump" in view.roles and is_a_card(faces.deck, card)
    return "Beats Supertrump" if fells_it else ""
