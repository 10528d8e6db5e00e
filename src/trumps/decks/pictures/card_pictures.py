"""Pictures for a deck's cards, from a folder, an archive or the web."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from msgspec.structs import replace

from trumps.core.deck import Deck
from trumps.decks.importing.limits import MAX_ARTWORK_BYTES, check_bytes
from trumps.decks.importing.report import Imported, quoted, some
from trumps.decks.pictures.file_names import Wish, is_address, match
from trumps.decks.pictures.picture_files import PictureFile, file_within, files_at, prepare_all

if TYPE_CHECKING:
    from trumps.decks.pictures.downloader import Downloader


def add_pictures(deck: Deck, folder_or_zip: str | PathLike[str]) -> Imported:
    """Match pictures to cards by name. The notes say what was left over on either side."""
    files = files_at(Path(folder_or_zip))
    wishes = [Wish(c.name, c.picture, c.code, deck.code(at)) for at, c in enumerate(deck.cards)]
    found = match(wishes, [file.name for file in files])
    deck, notes = with_files(deck, {card: files[file] for card, file in found.items()})
    used = set(found.values())
    if spare := [quoted(file.name) for at, file in enumerate(files) if at not in used]:
        notes.append(f"No card was found for {some(spare, most=20)}.")
    if bare := [quoted(card.name) for card in deck.cards if card.picture not in deck.pictures]:
        notes.append(f"No picture was found for {some(bare, most=20)}.")
    return Imported(deck, tuple(notes))


def add_pictures_beside(deck: Deck, folder: Path) -> Imported:
    """Those that the cards name, from the folder of the deck's own file."""
    named = {at: name for at, name in _wanted(deck).items() if not is_address(name)}
    files = {name: _named(folder, name) for name in set(named.values())}
    deck, notes = with_files(
        deck, {at: file for at, name in named.items() if (file := files[name])}
    )
    if absent := sorted(quoted(name) for name, file in files.items() if not file):
        notes.append(
            f"Not found in the file's folder: {some(absent)}. To add pictures from elsewhere:"
            " --pictures FOLDER_OR_ZIP"
        )
    return Imported(deck, tuple(notes))


def download_pictures(deck: Deck, downloader: "Downloader | None" = None) -> Imported:
    """Those that the cards give as web addresses."""
    from trumps.decks.pictures.downloader import usual_downloader

    addresses = {at: name for at, name in _wanted(deck).items() if is_address(name)}
    files = {each: (downloader or usual_downloader()).file(each) for each in addresses.values()}
    deck, notes = with_files(deck, {at: files[address] for at, address in addresses.items()})
    return Imported(deck, tuple(notes))


def _wanted(deck: Deck) -> dict[int, str]:
    named = {at: card.picture for at, card in enumerate(deck.cards) if card.picture}
    return {at: name for at, name in named.items() if name not in deck.pictures}


def _named(folder: Path, name: str) -> PictureFile | None:
    """A path from someone else's computer still finds its file if that came along."""
    last = PurePosixPath(name.replace("\\", "/")).name
    return file_within(folder, name) or file_within(folder, last)


def with_files(deck: Deck, chosen: Mapping[int, PictureFile]) -> tuple[Deck, list[str]]:
    files: Sequence[PictureFile] = list(dict.fromkeys(chosen.values()))
    prepared, problems = prepare_all(files, lambda picture: picture)
    pictures, names, crops = dict(deck.pictures), {}, {}
    for at, picture in prepared.items():
        name = PurePosixPath(picture.name.replace("\\", "/")).name.encode(errors="replace").decode()
        while pictures.setdefault(name, picture.data) != picture.data:
            name = f"{at + 1}-{name}"
        names[files[at]] = name
        crops[name] = picture.crop
    cards = list(deck.cards)
    for at, file in chosen.items():
        if name := names.get(file, ""):
            # A crop and a credit stay if they are this picture's, or were waiting for one.
            if (card := cards[at]).picture in deck.pictures and card.picture != name:
                card = replace(card, crop=None, credit=None)
            cards[at] = replace(card, picture=name, crop=card.crop or crops[name])
    shown = {card.picture for card in cards}
    kept = {name: data for name, data in pictures.items() if name in shown}
    if kept.keys() - deck.pictures.keys():
        check_bytes(sum(map(len, kept.values())), MAX_ARTWORK_BYTES, "artwork")
    return replace(deck, cards=tuple(cards), pictures=kept), [str(each) for each in problems]
