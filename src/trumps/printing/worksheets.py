"""A lesson on paper: each pupil's research sheet and blank card, a fact sheet and an answer key."""

from itertools import cycle, islice
from typing import Any
from unicodedata import normalize

from trumps.core.catalogues import find_language
from trumps.core.deck import Card, Category, Deck
from trumps.core.messages import msg
from trumps.core.questions import numbered_quiz, worded
from trumps.decks.translation import figure_in, in_language
from trumps.printing.choices import PrintError
from trumps.printing.lettering import LONGEST_DESCRIPTION, Lettering
from trumps.printing.sizes import PAPERS, SIZES

MOST_PUPILS = 60
USUAL_PUPILS = 32
_MOST_ROWS = 8

_WORDS = {
    "research": msg("Research sheet"),
    "pupil": msg("Your name"),
    "subject": msg("Subject"),
    "columns": (msg("Category"), msg("Figure"), msg("Where I found it")),
    "learned": msg("One thing that surprised me"),
    "make": msg("Copy your figures onto the card, draw a picture, and cut it out."),
    "facts": msg("Fact sheet"),
    "key": msg("Answer key"),
    "quiz": msg("Quiz by show of hands"),
}


def worksheets(own: Deck, tag: str, pupils: int | None = None, paper: str = "a4") -> bytes:
    """Left to itself, there is a pupil for each card. A card may lack a name, or every figure."""
    from trumps.printing.flaws import about_glyphs
    from trumps.printing.press import interruptibly, open_press

    pupils = min(len(own.cards), MOST_PUPILS) if pupils is None else pupils
    if not 1 <= pupils <= MOST_PUPILS or paper not in PAPERS:
        raise PrintError.coded(
            "print.worksheets",
            "Worksheets are for 1 to {most} pupils, on a4 or letter paper.",
            most=MOST_PUPILS,
        )
    language = find_language(tag)
    deck, lettering = in_language(own, language), Lettering()
    categories = [each for each in deck.categories if not each.extra] or deck.categories
    questions = numbered_quiz(own, 1)
    asked = {choice.card for question in questions for choice in question.choices}
    listed = [card for at, card in enumerate(deck.cards) if at < MOST_PUPILS or at in asked]
    listed.sort(key=lambda card: normalize("NFKD", card.name.casefold()))

    def line(text: str, place: str = "") -> str:
        return lettering.line(text, place or text[:40], LONGEST_DESCRIPTION)

    def figure(card: Card, category: Category) -> str:
        is_known = card.values.get(category.name) is not None or category.name in card.text
        return line(str(figure_in(card, category, language))) if is_known else ""

    def entry(card: Card) -> dict[str, Any]:
        figures = [figure(card, category) for category in categories]
        return {
            "name": line(card.name),
            "about": line(card.description, card.name),
            "figures": figures,
        }

    job = {
        "title": line(deck.name),
        "credits": line(deck.credits),
        "language": language.tag.split("-")[0],
        "paper": PAPERS[paper],
        "card": SIZES["62x100"],
        "words": _WORDS,
        "categories": [(line(c.label), line(c.unit), c.better == "lower") for c in categories],
        "rows": min(len(categories), _MOST_ROWS),
        "sheets": [entry(card) for card in islice(cycle(deck.cards), pupils)],
        "facts": [entry(card) for card in listed],
        "quiz": [
            ([line(each.to(language)) for each in (said.text, *said.choices)], question.right)
            for question in questions
            for said in [worded(own.translations, question)]
        ],
    }
    with open_press(language) as press:
        no_glyph = interruptibly(press.without_glyphs, lettering.characters)
        job["warnings"] = list(about_glyphs(lettering, no_glyph))
        return interruptibly(lambda job: press.pdf(job, "worksheets.typ"), job)[0]
