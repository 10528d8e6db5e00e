"""From a deck and choices to a PDF."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from trumps.core.deck import Deck
from trumps.core.endings import check_ending
from trumps.core.files import write_whole
from trumps.core.words import counted, listed
from trumps.printing.choices import MAX_FIGURES, MAX_PAGES, Choices, PrintError, choose
from trumps.printing.pack import Pack
from trumps.printing.pictures import PictureFile, picture_files
from trumps.printing.press import interruptibly, open_press
from trumps.printing.sheets import Sheet

_NAMED = 5


class Printout(Struct, frozen=True):
    pdf: bytes
    cards: int
    sheets: int
    pages: int
    instruction: str
    """How to set the printer."""
    warnings: tuple[str, ...]

    def __repr__(self) -> str:
        return f"<Printout: {counted(self.cards, 'card')} on {counted(self.sheets, 'sheet')}>"

    def save(self, path: str | os.PathLike[str]) -> None:
        """All or nothing. Only a PDF is ever replaced, so a slip cannot cost the deck's file."""
        check_output(path)
        with _writing(path):
            write_whole(Path(os.path.realpath(path)), self.pdf)


def check_output(path: str | os.PathLike[str]) -> None:
    """Better to hear of it before a long print than after."""
    target = Path(os.path.realpath(path))
    with _writing(path):
        if target.exists() and not _is_replaceable(target):
            raise PrintError(f"{path} exists and is not a PDF. Choose another name.")
        target.parent.stat()
    check_ending(Path(path), ".pdf", error=PrintError)


@contextmanager
def _writing(path: str | os.PathLike[str]) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise PrintError(f"Cannot write {path}: {error.strerror}.") from None


def print_deck(
    deck: Deck, output: str | os.PathLike[str] | None = None, **choices: Any
) -> Printout:
    if output is not None:
        check_output(output)
    printout = make_printout(deck, choose(choices))
    if output is not None:
        printout.save(output)
    return printout


def make_printout(deck: Deck, choices: Choices) -> Printout:
    pack = Pack(replace(deck, theme=choices.theme or deck.theme), choices)
    sheet = Sheet(choices)
    cards = len(pack)
    pages = sheet.page_count(cards)
    _check_size(pages, figures=len(pack.cards) * len(pack.rows))
    keys = dict.fromkeys(deck.cards[card].picture for card in pack.cards)
    pictures = picture_files({key: deck.pictures[key] for key in keys if key in deck.pictures})
    with open_press() as press:
        press.add(pictures.values())
        drawings = [file.name for file in pictures.values() if file.name.endswith(".svg")]
        unsound = interruptibly(press.unsound, drawings)
        pictures = {key: file for key, file in pictures.items() if file.name not in unsound}
        pdf, tiny = interruptibly(press.pdf, _job(pack, sheet, pictures))
        no_glyph = interruptibly(press.without_glyphs, pack.lettering.characters)
    warnings = (*_about_pictures(pack, pictures), *_about_text(pack, no_glyph, tiny))
    sheets = pages // 2 if choices.is_duplex else pages
    return Printout(pdf, cards, sheets, pages, sheet.instruction, warnings)


def _check_size(pages: int, figures: int) -> None:
    if not pages:
        raise PrintError("There is nothing to print. Choose at least one card.")
    for count, things, limit in ((pages, "pages", MAX_PAGES), (figures, "figures", MAX_FIGURES)):
        if count > limit:
            raise PrintError(
                f"That makes {count:,} {things}, and the limit is {limit:,}. "
                "Print some of the cards at a time."
            )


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
        "ruler": pack.choices.ruler,
        "cut_marks": pack.choices.cut_marks,
        "note_at_side": sheet.note_at_side,
        "faces": faces,
        "pages": sheet.pages(pieces),
    }


def _about_pictures(pack: Pack, pictures: Mapping[str, PictureFile]) -> Iterator[str]:
    cards = (pack.deck.cards[index] for index in pack.cards)
    lacking = [card for card in cards if card.picture and card.picture not in pictures]
    for is_here, problem in ((True, "cannot be read"), (False, "is not in the deck")):
        if names := [
            card.name for card in lacking if (card.picture in pack.deck.pictures) == is_here
        ]:
            yield f"Initials stand in where the picture {problem}: {_some(names)}."


def _about_text(pack: Pack, no_glyph: list[str], tiny: list[str]) -> Iterator[str]:
    if no_glyph:
        characters = _some(f"{each} (U+{ord(each):04X})" for each in no_glyph)
        cards = _some(pack.lettering.characters[each] for each in no_glyph)
        yield (
            f"No font on this computer has {characters}, so a box is printed instead, as on "
            f"{cards}. Install a font that covers the script, such as Noto, and restart trumps."
        )
    if pack.lettering.cut_short:
        yield f"Text that is too long for a card ends in … on {_some(pack.lettering.cut_short)}."
    if tiny:
        texts = _some(f"“{_brief(text, 30)}”" for text in tiny)
        yield f"To fit, some text is smaller than 4 points and will be hard to read: {texts}."


def _some(things: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(things))
    named = [_brief(thing, 40) for thing in distinct[:_NAMED]]
    return listed(named + [f"{len(distinct) - _NAMED:,} more"] * (len(distinct) > _NAMED))


def _brief(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def _is_replaceable(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(5) in (b"%PDF-", b"")
