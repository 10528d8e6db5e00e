"""A look in a file of its own, and putting it on a deck."""

import codecs
import os
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from trumps.core.deck import DECK_FORMAT, Deck
from trumps.core.errors import DeckError
from trumps.core.files import write_whole
from trumps.core.look import Look
from trumps.core.messages import msg
from trumps.core.themes import THEMES
from trumps.decks.disk_errors import on_disk
from trumps.decks.importing.limits import MAX_DECK_BYTES, check_bytes
from trumps.decks.looks.checks import check_look
from trumps.decks.pictures.metadata import clean_look


class LookFile(Struct, frozen=True):
    """These are a deck file's keys too, so a deck's file serves as the file of its look."""

    format: int = DECK_FORMAT
    theme: str | None = None
    look: Look | None = None


def export_look(theme: str, look: Look | None) -> bytes:
    saved = msgspec.json.encode(LookFile(theme=theme, look=look or Look()))
    return msgspec.json.format(saved) + b"\n"


def save_look(deck: Deck, path: str | os.PathLike[str]) -> None:
    """The deck's theme and look, as a JSON file for `with_look` and `--theme`."""
    with on_disk("write", path):
        write_whole(Path(path), export_look(deck.theme, deck.look))


def read_look(data: bytes, filename: str) -> tuple[str, Look]:
    """The theme's name, and the changes to it."""
    check_bytes(len(data), MAX_DECK_BYTES, "named", filename)
    try:
        saved = msgspec.json.decode(data.removeprefix(codecs.BOM_UTF8), type=LookFile)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise DeckError.coded(
            "look.unreadable", "{file} is not a look: {detail}", file=filename, detail=str(error)
        ) from None
    if saved.format != DECK_FORMAT or (saved.theme is None and saved.look is None):
        raise DeckError.coded(
            "look.absent",
            "{file} holds no look that this version reads.",
            file=filename,
            hint=msg("Save one from the Look tab of the deck editor."),
        )
    check_look(look := saved.look or Look())
    return saved.theme or "classic", clean_look(look)


def with_look(deck: Deck, path: str | os.PathLike[str]) -> Deck:
    """In the look that a file holds. An icon goes to the category of the same name."""
    with on_disk("open", path), Path(path).open("rb") as file:
        theme, look = read_look(file.read(MAX_DECK_BYTES + 1), os.fspath(path))
    return replace(deck, theme=theme, look=look)


def is_look_file(theme: object) -> bool:
    """Whether a `theme` that came from the command line or from Python is a path."""
    if not isinstance(theme, str):
        return isinstance(theme, os.PathLike)
    return theme not in THEMES and (theme.endswith(".json") or os.path.isfile(theme))  # noqa: PTH113
