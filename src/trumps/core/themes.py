"""The colours of a deck, shared by the card on screen and the card on paper."""

from typing import Literal

from msgspec import Struct

from trumps.core.deck import Deck
from trumps.core.messages import Message, coded


class Theme(Struct, frozen=True):
    title: Message
    paper: str
    ink: str
    back: str
    frames: tuple[str, ...]
    """One for each family in turn. White text must be readable on every one."""
    cloth: str = "#17694a"
    """The table that the deck is played on. White text must be readable on it."""
    weave: Literal["felt", "leaves", "stars", "squares"] = "felt"


def _colours(spaced: str) -> tuple[str, ...]:
    return tuple(spaced.split())


THEMES = {
    "classic": Theme(
        coded("theme.classic", "Classic"),
        paper="#fffdf7",
        ink="#211d36",
        back="#c62f3b",
        frames=_colours("#c62f3b #1f63c4 #17794a #7a3fc0 #b4500b #0b7285 #b82a76 #4b53b8"),
    ),
    "safari": Theme(
        coded("theme.safari", "Safari"),
        paper="#fff8e6",
        ink="#33260f",
        back="#b4500b",
        frames=_colours("#b4500b #2f7629 #0f7182 #a3302a #7b5a12 #6a4196 #27609e #9c3565"),
        cloth="#3f6420",
        weave="leaves",
    ),
    "midnight": Theme(
        coded("theme.midnight", "Midnight"),
        paper="#171a38",
        ink="#f3f1ff",
        back="#3b34a6",
        frames=_colours("#5a48d6 #0c6f96 #a62f8f #0d7561 #b03a48 #2e5fd0 #9a5a00 #7338b0"),
        cloth="#2f2a78",
        weave="stars",
    ),
    "notebook": Theme(
        coded("theme.notebook", "Notebook"),
        paper="#ffffff",
        ink="#1c2733",
        back="#34495e",
        frames=_colours("#34495e #2b6777 #7a4b63 #4c6b3c #8a5433 #4d5b9e #8c3f3f #5d6470"),
        cloth="#1d5c78",
        weave="squares",
    ),
}


def theme_of(deck: Deck) -> Theme:
    """A theme that this version does not know is shown as the classic one."""
    return THEMES.get(deck.theme, THEMES["classic"])


def frame_colours(deck: Deck) -> list[str]:
    """Each card's colour: that of its family, else of the number in its code."""
    frames = theme_of(deck).frames
    families: dict[str, int] = {}
    colours = []
    for index, card in enumerate(deck.cards):
        code = deck.code(index)
        family = card.family or code.rstrip("0123456789" if code[-1].isdigit() else code[-1])
        colours.append(frames[families.setdefault(family, len(families)) % len(frames)])
    return colours
