"""A deck translated into one reader's language."""

from msgspec.structs import replace

from trumps.core.deck import Card, Category, Deck, Figure
from trumps.core.language import Language
from trumps.core.messages import msg, stand_in
from trumps.core.themes import icon_of


def in_language(deck: Deck, language: Language) -> Deck:
    """To show, or to copy. A category's name changes too, so moves need the deck itself."""
    own = (deck.name, *(c.label for c in deck.categories), *(card.name for card in deck.cards))
    unnamed = {text: name.to(language) for text in own if (name := stand_in(text))}
    book = {text: name for text, name in unnamed.items() if name != text}
    if (free := msg("public domain").to(language)) != "public domain":
        licences = (card.credit.licence for card in deck.cards if card.credit)
        book |= {each: free for each in licences if each.casefold() == "public domain"}
    book |= language.book_in(deck.translations)
    if not book:
        return deck

    def said(text: str) -> str:
        return (text and book.get(text)) or text

    names = {c.name: book.get(c.label) or said(c.name) for c in deck.categories}
    if len(set(names.values())) < len(names):
        names = {name: name for name in names}
    icons = {names[c.name]: icon for c in deck.categories if (icon := icon_of(deck.look, c))}
    categories = (
        replace(
            c, name=names[c.name], unit=said(c.unit), words={said(w): c.words[w] for w in c.words}
        )
        for c in deck.categories
    )
    cards = (
        replace(
            card,
            name=said(card.name),
            family=said(card.family),
            description=said(card.description),
            credit=card.credit and replace(card.credit, licence=said(card.credit.licence)),
            values={names[name]: value for name, value in card.values.items()},
            text={names.get(name, name): said(text) for name, text in card.text.items()},
            sources={names.get(name, name): each for name, each in card.sources.items()},
        )
        for card in deck.cards
    )
    return replace(
        deck,
        name=said(deck.name),
        description=said(deck.description),
        credits=said(deck.credits),
        prompts=tuple(map(said, deck.prompts)),
        look=deck.look and replace(deck.look, icons=icons),
        categories=tuple(categories),
        cards=tuple(cards),
        translations={},
    )


def figure_in(card: Card, category: Category, language: Language) -> Figure:
    text, unit = card.figure(category)
    return Figure(language.numeral(text, card.values.get(category.name), category.unit), unit)
