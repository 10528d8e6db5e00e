"""A draft's pictures. These routes keep files and suggest matches; the page makes the edits."""

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING

from fastapi import APIRouter, HTTPException, Request, Response
from msgspec import Struct

from trumps.core.deck import automatic_code
from trumps.core.messages import Message, coded
from trumps.decks.drafts.draft import MAX_PICTURES, DraftPicture
from trumps.decks.drafts.folder import DraftFolder
from trumps.decks.pictures.file_names import Wish, match, without_ending
from trumps.web.shared.replies import body, json, json_body, picture_response
from trumps.web.shared.visitor import Owner

if TYPE_CHECKING:
    from trumps.decks.pictures.picture_files import PictureFile
    from trumps.decks.pictures.preparation import Picture

router = APIRouter(prefix="/api/drafts/{name}")

_MOST_LISTED_BYTES = 600 * MAX_PICTURES


class Download(Struct):
    address: str


class AddedPictures(Struct):
    pictures: dict[str, DraftPicture]
    files: list[tuple[str, str]]
    """The key and name of each file."""
    problems: list[Message]


@router.get("/pictures/{key}")
def picture(owner: Owner, name: str, key: str) -> Response:
    data = owner.site.deck_lookup.library.folder_of(name).picture(key)
    if data is None:
        raise HTTPException(404, coded("picture.missing", "There is no such picture."))
    return picture_response(data, lasting=True)


@router.post("/pictures")
async def upload(request: Request, owner: Owner, name: str, filename: str) -> Response:
    """One picture, or a zip archive of them."""
    from trumps.decks.pictures.picture_files import MAX_ARCHIVE_BYTES, files_in

    data, library = await body(request, MAX_ARCHIVE_BYTES), owner.site.deck_lookup.library
    return await asyncio.to_thread(lambda: added(library.open(name), files_in(filename, data)))


@router.post("/downloads")
async def download(request: Request, owner: Owner, name: str) -> Response:
    from trumps.decks.pictures.downloader import usual_downloader

    file = usual_downloader().file((await json_body(request, Download)).address)
    return await asyncio.to_thread(lambda: added(owner.site.deck_lookup.library.open(name), [file]))


@router.post("/matches")
async def matches(request: Request, owner: Owner, name: str) -> Response:
    """By card, the picture that seems to be its own, from a list of keys with file names."""
    listed = await json_body(request, list[tuple[str, str]], _MOST_LISTED_BYTES)

    def answer() -> Response:
        read = owner.site.deck_lookup.library.open(name).read()[1]
        cards, files = list(read.cards), {(k, n) for k, n in listed if k in read.draft.pictures}
        named = sorted(files, key=lambda file: (without_ending(file[1]), file))
        codes = {key: automatic_code(at) for at, key in enumerate(read.places())}
        wishes = [
            Wish(c.name, c.wanted, c.code, codes.get(key, "")) for key, c in read.cards.items()
        ]
        found = match(wishes, [filename for _, filename in named])
        return json({cards[card]: named[file][0] for card, file in found.items()})

    return await asyncio.to_thread(answer)


def added(folder: DraftFolder, files: Sequence["PictureFile"]) -> Response:
    from trumps.decks.pictures.picture_files import prepare_all

    kept, problems = prepare_all(files, lambda picture: _kept(folder, picture))
    # Copies of one photo share a key, and each copy's name may match a card.
    named = [(key, picture.name) for key, picture in kept.values()]
    return json(AddedPictures(dict(kept.values()), named, problems))


def _kept(folder: DraftFolder, picture: "Picture") -> tuple[str, DraftPicture]:
    key = folder.keep_picture(picture.data)
    position = picture.crop.y if picture.crop else 0.5
    return key, DraftPicture(picture.name[-500:], key, position, crop=picture.crop)
