"""Pages of one card each, and the size that each print house or service wants."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from trumps.core.messages import Message, msg
from trumps.printing.card_faces import set_label
from trumps.printing.choices import Choices, PrintError, Service
from trumps.printing.pages import Page, Piece, Placed
from trumps.printing.pictures import DOTS_AN_INCH
from trumps.printing.sizes import INCH

_USUAL_SAFE_MARGIN = INCH / 8

_PIXEL = INCH / DOTS_AN_INCH


class CardPages(Struct, frozen=True):
    card: tuple[float, float]
    bleed: float
    safe: float
    """How far from the cut everything that matters must stay."""
    sides: int = 2

    @classmethod
    def chosen(cls, choices: Choices) -> "CardPages":
        """A bleed is for a machine's cut, which may stray inwards as far as outwards."""
        safe = _USUAL_SAFE_MARGIN if choices.bleed else 0
        return cls(choices.card, choices.bleed, safe, 1 if choices.backs == "none" else 2)

    @property
    def paper(self) -> tuple[float, float]:
        return self.card[0] + 2 * self.bleed, self.card[1] + 2 * self.bleed

    @property
    def instruction(self) -> Message:
        if self.sides == 1:
            return msg("Each page is the front of one card.")
        return msg("Each card’s front is followed by its back.")

    def page_count(self, pieces: int) -> int:
        return pieces * self.sides

    def pages(self, pieces: Sequence[Piece]) -> list[Page]:
        sides = ((self.page(each.front, each.set), self.page(each.back)) for each in pieces)
        return [page for both in sides for page in both[: self.sides]]

    def page(self, face: int, set_number: int | None = None) -> Page:
        return Page([Placed(face, self.bleed, self.bleed, set_label(set_number))])


class _Template(NamedTuple):
    """A print house's poker card, in pixels."""

    name: str
    size: tuple[int, int]
    bleed: float
    safe: float


_TEMPLATES: dict[Service, _Template] = {
    "game-crafter": _Template("The Game Crafter", (825, 1125), 37.5, 37.5),
    "makeplayingcards": _Template("MakePlayingCards", (816, 1110), 36, 36),
}

INSTRUCTIONS: dict[Service, Message] = {
    "plain": msg("There is a picture for each card, and one for the back."),
    "game-crafter": msg("Upload them to a Poker Deck at The Game Crafter."),
    "makeplayingcards": msg("Upload them to cards of 63 × 88 mm at MakePlayingCards."),
    "tabletop-simulator": msg("Put the JSON file in Tabletop Simulator’s Saved Objects folder."),
}


def card_pages(service: Service, choices: Choices) -> CardPages:
    if service == "plain":
        return CardPages.chosen(choices)
    if choices.bleed:
        raise PrintError.coded("print.fixed-bleed", "Only plain pictures take a bleed of your own.")
    if service not in _TEMPLATES:
        return CardPages.chosen(choices)
    name, (width, height), bleed, safe = _TEMPLATES[service]
    if choices.size not in (Choices().size, "poker"):
        raise PrintError.coded(
            "print.fixed-size",
            "The pictures for {service} are poker cards.",
            service=name,
            hint=msg("Plain pictures can be any size."),
        )
    card = (width - 2 * bleed) * _PIXEL, (height - 2 * bleed) * _PIXEL
    return CardPages(card, bleed * _PIXEL, safe * _PIXEL)


def pixels_of(pages: CardPages) -> tuple[int, int]:
    width, height = pages.paper
    return round(width / _PIXEL), round(height / _PIXEL)
