"""What a deck says, as messages: each reader gets its translation, and their own numerals."""

from trumps.core.deck import Deck, Figure, Number
from trumps.core.language import Translations
from trumps.core.messages import Message, numeral, phrase, sentences


def said(deck: Deck, text: str) -> Message:
    return phrase(deck.translations, text)


def deck_name(deck: Deck) -> Message:
    return said(deck, deck.name)


def card_name(deck: Deck, card: int) -> Message:
    return said(deck, deck.cards[card].name)


def label_of(deck: Deck, category: str) -> Message:
    return phrase(deck.translations, deck.category(category).label, category)


def figure_of(deck: Deck, card: int, category: str) -> Message:
    its, row = deck.cards[card], deck.category(category)
    return read_out(deck.translations, its.figure(row), its.values.get(category), row.unit)


def read_out(
    translations: Translations, figure: Figure, value: Number | None, unit: str
) -> Message:
    """`unit` is the category's, which a figure that was typed with another does not show."""
    is_phrase = any(figure.text in book for book in translations.values())
    text = phrase(translations, figure.text) if is_phrase else numeral(figure.text, value, unit)
    return sentences(text, phrase(translations, figure.unit)) if figure.unit else text
