"""A deck as PNG files. They are drawn from a PDF with one face on each page."""

import io
import re
import unicodedata
import zlib
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice

from msgspec import Struct
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from trumps.core.deck import Deck
from trumps.core.messages import Message, msg
from trumps.core.themes import in_theme
from trumps.printing import tabletop
from trumps.printing.choices import MAX_PAGES, Choices, PrintError, Service
from trumps.printing.pack import Contents, Pack
from trumps.printing.pdfium import drawn_pages
from trumps.printing.pictures import DOTS_AN_INCH
from trumps.printing.services import card_pages, pixels_of
from trumps.printing.typesetter import check_size, run_off

MAKER = ("Software", "trumps")
"""In every picture's metadata, so that saving again replaces no picture but these."""

_BACK = "back.png"
_MOST_PIXELS = 500_000_000
_LONGEST_STEM = 40
_AT_ONCE = 4


class Pictures(Struct, frozen=True):
    files: dict[str, bytes]
    cards: int
    warnings: tuple[Message, ...]


def make_pictures(deck: Deck, choices: Choices, service: Service) -> Pictures:
    pack, layout = Pack(in_theme(deck, choices.theme), choices), card_pages(service, choices)
    size = pixels_of(layout)
    if len(pack) > (most := min(MAX_PAGES, _MOST_PIXELS // (size[0] * size[1]))):
        raise PrintError.coded_plural(
            "print.too-many-pictures",
            "That makes {count} picture, and the limit at this size is {most}.",
            "That makes {count} pictures, and the limit at this size is {most}.",
            len(pack),
            most=most,
            hint=msg("Print some of the cards at a time."),
        )
    check_size(1 if len(pack) else 0, pack)
    order = _tabletop_order if service == "tabletop-simulator" else _each_once
    run = run_off(pack, layout, lambda contents: list(map(layout.page, order(contents))))
    if service == "tabletop-simulator":
        files = _for_tabletop(pack.name, run.contents, run.pdf, size)
    else:
        drawn = dict(zip(order(run.contents), _encoded(drawn_pages(run.pdf, size)), strict=True))
        files = {name: drawn[face] for name, face in _names(run.contents)}
    return Pictures(files, len(pack), run.warnings)


def _each_once(contents: Contents) -> list[int]:
    return list(dict.fromkeys(face for _, face in _names(contents)))


def _names(contents: Contents) -> Iterator[tuple[str, int]]:
    """They sort in the deck's order. Only a card with a back of its own has a second picture."""
    digits = max(2, len(str(len(contents.pieces))))
    for number, piece in enumerate(contents.pieces, start=1):
        stem = _stem(f"{number:0{digits}} {contents.faces[piece.front].name}")
        yield f"{stem}.png", piece.front
        if piece.back != contents.back:
            yield f"back-of-{stem}.png", piece.back
    yield _BACK, contents.back


def _tabletop_order(contents: Contents) -> list[int]:
    return [contents.back, *(piece.front for piece in contents.pieces)]


def _for_tabletop(
    name: str, contents: Contents, pdf: bytes, size: tuple[int, int]
) -> dict[str, bytes]:
    cards = [str(contents.faces[piece.front].name) for piece in contents.pieces]
    grid, stem = tabletop.grid_for(len(cards), size), _stem(name) or "deck"
    pages = drawn_pages(pdf, grid.cell)
    back, files = next(pages), {}
    for number, _ in enumerate(range(0, len(cards), grid.holds), start=1):
        sheet = Image.new("RGB", grid.size)
        for place, card in enumerate(islice(pages, grid.holds)):
            sheet.paste(card, grid.corner(place))
        sheet.paste(back, grid.corner(grid.holds))
        files[f"{stem}-sheet-{number}.png"] = _png(sheet)
    saved = tabletop.saved_object(name, cards, grid, list(files), _BACK)
    return files | {_BACK: _png(back), f"{stem}-tabletop.json": saved}


def _stem(name: str) -> str:
    """Letters and digits that every disk, zip and web address takes."""
    plain = unicodedata.normalize("NFKD", name.casefold().replace("ß", "ss"))
    unmarked = "".join(each for each in plain if not unicodedata.combining(each))
    return "-".join(re.findall("[a-z0-9]+", unmarked))[:_LONGEST_STEM].rstrip("-")


def _encoded(pictures: Iterator[Image.Image]) -> Iterator[bytes]:
    """Each is compressed while the next is drawn, and only a few are held as pixels."""
    waiting: deque[Future[bytes]] = deque()
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        for picture in pictures:
            waiting.append(pool.submit(_png, picture))
            if len(waiting) > _AT_ONCE:
                yield waiting.popleft().result()
        yield from (each.result() for each in waiting)


def _png(picture: Image.Image) -> bytes:
    saved, about = io.BytesIO(), PngInfo()
    about.add_text(*MAKER)
    # For photos, runs alone are both quicker and smaller than zlib's fastest level.
    dpi = (DOTS_AN_INCH, DOTS_AN_INCH)
    picture.save(saved, "png", compress_type=zlib.Z_RLE, dpi=dpi, pnginfo=about)
    return saved.getvalue()
