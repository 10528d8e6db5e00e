"""The typesetter, which lays a deck out on sheets as a PDF."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from trumps.core.deck import Deck
from trumps.core.language import Language
from trumps.core.messages import Message, msg
from trumps.core.themes import in_theme, poor_contrast
from trumps.decks.figures.one_unit import mixed_units
from trumps.printing.artwork import Artwork
from trumps.printing.choices import MAX_FIGURES, MAX_PAGES, Choices, PrintError
from trumps.printing.document import Document
from trumps.printing.flaws import about_pictures, about_text
from trumps.printing.pack import Contents, Pack
from trumps.printing.pages import Page
from trumps.printing.pictures import DOTS_AN_INCH
from trumps.printing.press import interruptibly, open_press
from trumps.printing.services import CardPages
from trumps.printing.sheets import Sheet
from trumps.printing.tuck_box import TuckBox

_RULER = msg("{ruler} is 5 cm at actual size (100%).", ruler="{ruler}")
"""pages.typ draws the ruler in its place."""


class Run(Struct, frozen=True):
    pdf: bytes
    contents: Contents
    warnings: tuple[Message, ...]


def typeset(deck: Deck, choices: Choices, language: Language | None = None) -> Document:
    pack = Pack(in_theme(deck, choices.theme), choices, language)
    layout = CardPages.chosen(choices) if choices.paper == "card" else Sheet(choices)
    box = TuckBox(choices, pack.in_a_box) if choices.tuck_box else None
    of_cards = layout.page_count(len(pack))
    pages = of_cards + (choices.sets * layout.sides if box else 0)
    check_size(pages, pack)

    def lay_out(contents: Contents) -> list[Page]:
        boxes = [box.pages(each, layout.sides) for each in contents.boxes] if box else []
        return [*layout.pages(contents.pieces), *(page for each in boxes for page in each)]

    run = run_off(pack, layout, lay_out)
    pdf = run.pdf
    if isinstance(layout, CardPages):
        from trumps.printing.pdfium import with_trim_boxes

        pdf = with_trim_boxes(pdf, of_cards, layout.bleed)
    return Document(pdf, len(pack), pages // layout.sides, pages, layout.instruction, run.warnings)


def run_off(
    pack: Pack,
    layout: Sheet | CardPages,
    lay_out: Callable[[Contents], list[Page]],
) -> Run:
    with open_press(pack.language) as press:
        artwork = Artwork(press, pack.deck, [*pack.cards, *pack.fan], layout.card)
        contents = pack.contents(artwork.pictures)
        job = _job(pack, layout, artwork)
        job |= {"faces": contents.faces, "pages": lay_out(contents)}
        pdf, flaws = interruptibly(press.pdf, job)
        no_glyph = interruptibly(press.without_glyphs, pack.lettering.characters)
    tiny, coarse = ([text for kind, text in flaws if kind == each] for each in ("tiny", "coarse"))
    warnings = (
        *about_pictures(pack, artwork.pictures, coarse),
        *about_text(pack, no_glyph, tiny),
        *artwork.warnings(),
        *poor_contrast(pack.theme, {getattr(face, "colour", "") for face in contents.faces}),
        *filter(None, (mixed_units(pack.deck, each) for each in pack.categories if pack.cards)),
    )
    return Run(pdf, contents, warnings)


def check_size(pages: int, pack: Pack) -> None:
    figures = len(pack.cards) * len(pack.rows)
    if not pages:
        raise PrintError.coded(
            "print.nothing", "There is nothing to print.", hint=msg("Choose at least one card.")
        )
    if pages > MAX_PAGES:
        raise PrintError.coded_plural(
            "print.too-many-pages",
            "That makes {count} page, and the limit is {most}.",
            "That makes {count} pages, and the limit is {most}.",
            pages,
            most=MAX_PAGES,
            hint=msg("Print some of the cards at a time."),
        )
    if figures > MAX_FIGURES:
        raise PrintError.coded_plural(
            "print.too-many-figures",
            "That makes {count} figure, and the limit is {most}.",
            "That makes {count} figures, and the limit is {most}.",
            figures,
            most=MAX_FIGURES,
            hint=msg("Print some of the cards at a time."),
        )


def _job(pack: Pack, layout: Sheet | CardPages, artwork: Artwork) -> dict[str, Any]:
    return {
        "title": pack.name,
        "language": pack.language.tag.split("-")[0],
        "theme": pack.theme,
        "artwork": artwork.for_the_job(pack.categories),
        "dots_an_inch": DOTS_AN_INCH,
        "rows": pack.rows,
        "paper": layout.paper,
        "card": layout.card,
        "bleed": layout.bleed,
        "safe": layout.safe,
        "cards_touch": isinstance(layout, Sheet) and not layout.bleed,
        "low_ink": pack.choices.low_ink,
        "ruler": _RULER if pack.choices.ruler else None,
        "cut_marks": pack.choices.cut_marks,
    }
