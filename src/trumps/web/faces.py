"""A deck as the browser draws it, with every figure already in words."""

from collections.abc import Collection, Sequence
from urllib.parse import quote

from msgspec import Struct

from trumps.core.deck import Deck, Figure, Number
from trumps.core.themes import Theme, frame_colours, theme_of

MOST_WORDS = 40


class CategoryFace(Struct):
    name: str
    label: str
    lower: bool
    extra: bool


class CardFace(Struct):
    name: str
    code: str
    family: str
    description: str
    colour: str
    picture: str | None
    photo: bool
    """A photograph fills its frame, and a drawing is shown whole."""
    figures: list[Figure]
    values: list[Number | None]


class DeckFace(Struct):
    key: str
    """What the server knows the deck as."""
    name: str
    description: str
    credits: str
    theme: Theme
    size: int
    categories: list[CategoryFace]
    cards: list[CardFace]
    words: dict[str, Number | None]
    """Words that stand in place of figures, and what they count as so far."""


def deck_face(
    key: str, deck: Deck, pictures: Collection[str], only: Sequence[int] | None = None
) -> DeckFace:
    """`only` limits it to a few cards, for a deck's cover."""
    colours = frame_colours(deck)
    words: dict[str, Number | None] = {}
    cards = []
    for index in range(len(deck.cards)) if only is None else only:
        card = deck.cards[index]
        address = f"/api/decks/{quote(key, safe='')}/pictures/{index}"
        cards.append(
            CardFace(
                name=card.name,
                code=deck.code(index),
                family=card.family,
                description=card.description,
                colour=colours[index],
                picture=address if card.picture in pictures else None,
                photo=not card.picture.lower().endswith(".svg"),
                figures=[card.figure(category) for category in deck.categories],
                values=[card.values.get(category.name) for category in deck.categories],
            )
        )
        for name, text in card.text.items():
            is_word = card.values.get(name) is None or not any(map(str.isdigit, text))
            if text and is_word and len(words) < MOST_WORDS:
                words[text] = card.values.get(name)
    return DeckFace(
        key=key,
        name=deck.name,
        description=deck.description,
        credits=deck.credits,
        theme=theme_of(deck),
        size=len(deck.cards),
        categories=[
            CategoryFace(each.name, each.label, each.better == "lower", each.extra)
            for each in deck.categories
        ],
        cards=cards,
        words=words,
    )


def cover_cards(deck: Deck) -> list[int]:
    size = len(deck.cards)
    return [size // 3, size * 2 // 3, 0]
