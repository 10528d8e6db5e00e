"""Laying a deck out on sheets, as a PDF."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from trumps.core.deck import Deck
from trumps.core.language import ENGLISH, Language
from trumps.core.messages import Message, coded, coded_plural, msg
from trumps.printing.choices import MAX_FIGURES, MAX_PAGES, Choices, PrintError
from trumps.printing.flaws import about_pictures, about_text
from trumps.printing.pack import Pack
from trumps.printing.pictures import PictureFile, picture_files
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
    pack = Pack(replace(deck, theme=choices.theme or deck.theme), choices)
    sheet = Sheet(choices)
    cards = len(pack)
    pages = sheet.page_count(cards)
    _check_size(pages, figures=len(pack.cards) * len(pack.rows))
    keys = dict.fromkeys(deck.cards[card].picture for card in pack.cards)
    pictures = picture_files({key: deck.pictures[key] for key in keys if key in deck.pictures})
    with open_press(language) as press:
        press.add(pictures.values())
        drawings = [file.name for file in pictures.values() if file.name.endswith(".svg")]
        unsound = interruptibly(press.unsound, drawings)
        pictures = {key: file for key, file in pictures.items() if file.name not in unsound}
        pdf, tiny = interruptibly(press.pdf, _job(pack, sheet, pictures))
        no_glyph = interruptibly(press.without_glyphs, pack.lettering.characters)
    warnings = (*about_pictures(pack, pictures), *about_text(pack, no_glyph, tiny))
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


def _job(pack: Pack, sheet: Sheet, pictures: Mapping[str, PictureFile]) -> dict[str, Any]:
    faces, pieces = pack.pieces(pictures)
    return {
        "title": pack.name,
        "theme": pack.theme,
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
