"""From a deck and choices to a folder or a zip of pictures."""

import io
import os
import zipfile
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from trumps.core.deck import Deck
from trumps.core.files import check_ending, write_whole
from trumps.core.messages import msg, plural
from trumps.printing import tabletop
from trumps.printing.choices import Choices, PrintError, Service, choose_for_images, choose_service
from trumps.printing.jobs import run_safely
from trumps.printing.png_files import MAKER, Pictures, make_pictures
from trumps.printing.printout import dressed, writing
from trumps.printing.services import INSTRUCTIONS

_MARKS = {".png": "\0".join(MAKER).encode(), ".json": b'"ObjectStates"', ".zip": MAKER[1].encode()}
_MARKED_WITHIN = 1024
_UNPLACED = msg(
    "Tabletop Simulator will not find the pictures until they are saved, or given an address."
)


class DeckImages(Struct, frozen=True):
    files: dict[str, bytes]
    """By name."""
    cards: int
    instruction: str
    """What to do with them."""
    warnings: tuple[str, ...]

    def __repr__(self) -> str:
        cards = plural("{count} card", "{count} cards", self.cards)
        files = plural("{count} file", "{count} files", len(self.files))
        return f"<DeckImages: {cards} in {files}>"

    def zip(self) -> bytes:
        """Tabletop Simulator's pictures must have been given an `address`, or an `output`."""
        tabletop.check_placed(self.files)
        return _zipped(self.files)

    def save(self, path: str | os.PathLike[str]) -> None:
        """In a folder, which is made if need be, or in a file whose name ends in `.zip`.

        Nothing is replaced but what was saved this way.
        """
        check_output(path)
        target = Path(path)
        files = tabletop.placed(self.files, tabletop.folder_url(str(_folder_of(target))))
        if _is_zip(target):
            with writing(target):
                write_whole(target.resolve(), _zipped(files))
            return
        for name in files:
            _check_replaceable(target / name)
        with writing(target):
            target.mkdir(parents=True, exist_ok=True)
            for name, data in files.items():
                write_whole(target / name, data)


def zip_of_pictures(deck: Deck, choices: Choices, service: Service, address: str) -> bytes:
    return _zipped(_pictures(deck, choices, service, address).files)


def _pictures(deck: Deck, choices: Choices, service: Service, address: str | None) -> Pictures:
    if service != "tabletop-simulator":
        return make_pictures(deck, choices, service)
    url = None if address is None else tabletop.folder_url(address)
    made = make_pictures(deck, choices, service)
    if url is None:
        return replace(made, warnings=(*made.warnings, _UNPLACED))
    return replace(made, files=tabletop.placed(made.files, url))


def _folder_of(output: Path) -> Path:
    """For a zip, the folder beside it that Windows and macOS unpack it into."""
    return (output.with_suffix("") if _is_zip(output) else output).resolve()


def _zipped(files: dict[str, bytes]) -> bytes:
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        archive.comment = _MARKS[".zip"]
        for name, data in files.items():
            archive.writestr(name, data)
    return saved.getvalue()


def check_output(path: str | os.PathLike[str]) -> None:
    target = Path(path)
    if _is_zip(target):
        _check_replaceable(target)
        with writing(target):
            target.parent.stat()
    elif not os.path.isdir(target):  # noqa: PTH112
        if os.path.lexists(target):
            raise PrintError.coded(
                "print.not-a-folder",
                "{file} exists and is not a folder.",
                file=str(path),
                hint=msg("Choose another name."),
            )
        check_ending(target, ".zip", error=PrintError)


def deck_images(
    deck: Deck,
    output: str | os.PathLike[str] | None = None,
    made_for: str = "plain",
    address: str = "",
    **given: Any,
) -> DeckImages:
    deck, service = dressed(deck, given), choose_service(made_for)
    choices = choose_for_images(given)
    if output is not None:
        check_output(output)
    folder = None if output is None else _folder_of(Path(output))
    is_zip = output is not None and _is_zip(Path(output))
    job = partial(_pictures, deck, choices, service, address or (str(folder) if folder else None))
    made = run_safely(job, deck, choices, as_pictures=True)
    warnings = tuple(map(str, made.warnings))
    if is_zip and service == "tabletop-simulator" and not address:
        where = msg(
            "Unpack the zip into {folder}, where Tabletop Simulator will look for the pictures.",
            folder=str(folder),
        )
        warnings = (*warnings, str(where))
    images = DeckImages(made.files, made.cards, str(INSTRUCTIONS[service]), warnings)
    if output is not None:
        images.save(output)
    there = folder.glob("*.png") if folder and not is_zip else ()
    if others := sum(file.name not in made.files for file in there):
        left = plural(
            "The folder also holds {count} older picture, which is not part of this deck.",
            "The folder also holds {count} older pictures, which are not part of this deck.",
            others,
        )
        return replace(images, warnings=(*warnings, str(left)))
    return images


def _is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not os.path.isdir(path)  # noqa: PTH112


def _check_replaceable(path: Path) -> None:
    """A folder may hold the deck's own photos, and one of them may be `back.png`."""
    with writing(path):
        if not path.exists():
            return
        with path.open("rb") as file:
            if _is_zip(path):
                file.seek(max(0, path.stat().st_size - len(_MARKS[".zip"])))
            near = file.read(_MARKED_WITHIN)
    if near and _MARKS[path.suffix.lower()] not in near:
        raise PrintError.coded(
            "print.not-ours",
            "{file} exists and was not made by trumps.",
            file=str(path),
            hint=msg("Choose another name."),
        )
