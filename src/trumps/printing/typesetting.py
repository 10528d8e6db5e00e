"""Laying a deck out on sheets, as a PDF."""

from typing import Any

from msgspec import Struct

from trumps.core.deck import Deck
from trumps.core.language import ENGLISH, Language
from trumps.core.messages import Message, coded, coded_plural, msg
from trumps.core.themes import in_theme, poor_contrast
from trumps.printing.artwork import Artwork
from trumps.printing.choices import MAX_FIGURES, MAX_PAGES, Choices, PrintError
from trumps.printing.flaws import about_pictures, about_text
from trumps.printing.pack import Pack
from trumps.printing.pictures import DOTS_AN_INCH
from trumps.printing.press import interruptibly, open_press
from trumps.printing.sheets import Sheet

_RULER = msg("{ruler} is 5 cm at actual size (100%).", ruler="{ruler}")
"""pages.typ draws the ruler in its place."""


class Document(Struct, frozen=True):
    """As a `Printout`, but its instruction and warnings are for a reader of any language."""

    pdf: bytes
    cards: int
    sheets: int
    pages: int
    instruction: Message
    warnings: tuple[Message, ...]


def typeset(deck: Deck, choices: Choices, language: Language = ENGLISH) -> Document:
    """`language` is that of the cards and sheets."""
    pack = Pack(in_theme(deck, choices.theme), choices)
    sheet = Sheet(choices)
    cards = len(pack)
    pages = sheet.page_count(cards)
    _check_size(pages, figures=len(pack.cards) * len(pack.rows))
    with open_press(language) as press:
        artwork = Artwork(press, pack.deck, pack.cards, sheet.card)
        pdf, flaws = interruptibly(press.pdf, _job(pack, sheet, artwork))
        no_glyph = interruptibly(press.without_glyphs, pack.lettering.characters)
    tiny, coarse = ([text for kind, text in flaws if kind == each] for each in ("tiny", "coarse"))
    warnings = (
        *about_pictures(pack, artwork.pictures, coarse),
        *about_text(pack, no_glyph, tiny),
        *artwork.warnings(),
        *poor_contrast(pack.theme),
    )
    sheets = pages // 2 if choices.is_duplex else pages
    return Document(pdf, cards, sheets, pages, sheet.instruction, warnings)


def _check_size(pages: int, figures: int) -> None:
    if not pages:
        raise PrintError(
            coded("print.nothing", "There is nothing to print."),
            hint=msg("Choose at least one card."),
        )
    if pages > MAX_PAGES:
        cause = coded_plural(
            "print.too-many-pages",
            "That makes {count} page, and the limit is {most}.",
            "That makes {count} pages, and the limit is {most}.",
            pages,
            most=MAX_PAGES,
        )
    elif figures > MAX_FIGURES:
        cause = coded_plural(
            "print.too-many-figures",
            "That makes {count} figure, and the limit is {most}.",
            "That makes {count} figures, and the limit is {most}.",
            figures,
            most=MAX_FIGURES,
        )
    else:
        return
    raise PrintError(cause, hint=msg("Print some of the cards at a time."))


def _job(pack: Pack, sheet: Sheet, artwork: Artwork) -> dict[str, Any]:
    faces, pieces = pack.pieces(artwork.pictures)
    return {
        "title": pack.name,
        "theme": pack.theme,
        "artwork": artwork.for_the_job(pack.categories),
        "dots_an_inch": DOTS_AN_INCH,
        "rows": pack.rows,
        "paper": sheet.paper,
        "card": sheet.card,
        "bleed": pack.choices.bleed,
        "low_ink": pack.choices.low_ink,
        "ruler": _RULER if pack.choices.ruler else None,
        "cut_marks": pack.choices.cut_marks,
        "note_at_side": sheet.note_at_side,
        "faces": faces,
        "pages": sheet.pages(pieces),
    }
