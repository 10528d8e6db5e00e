"""From a deck and choices to a PDF."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import Struct

from trumps.core.deck import Deck
from trumps.core.files import check_ending, holds_other, write_whole
from trumps.core.messages import msg, plural
from trumps.decks.looks.saved_looks import is_look_file, with_look
from trumps.printing.choices import PrintError, choose
from trumps.printing.jobs import run_safely, typeset


class Printout(Struct, frozen=True):
    pdf: bytes
    cards: int
    sheets: int
    pages: int
    instruction: str
    """How to set the printer."""
    warnings: tuple[str, ...]

    def __repr__(self) -> str:
        cards = plural("{count} card", "{count} cards", self.cards)
        sheets = plural("{count} sheet", "{count} sheets", self.sheets)
        return f"<Printout: {cards} on {sheets}>"

    def save(self, path: str | os.PathLike[str]) -> None:
        """All or nothing. Only a PDF is ever replaced, so a slip cannot cost the deck's file."""
        save_pdf(self.pdf, path)


def save_pdf(pdf: bytes, path: str | os.PathLike[str]) -> None:
    check_output(path)
    with writing(path):
        write_whole(Path(os.path.realpath(path)), pdf)


def check_output(path: str | os.PathLike[str]) -> None:
    """Better to hear of it before a long print than after."""
    target = Path(os.path.realpath(path))
    with writing(path):
        if holds_other(target, lambda file: file.read(5) == b"%PDF-"):
            raise PrintError.coded(
                "print.other-file",
                "{file} exists and is not a PDF.",
                file=str(path),
                hint=msg("Choose another name."),
            )
        target.parent.stat()
    check_ending(Path(path), ".pdf", error=PrintError)


@contextmanager
def writing(path: str | os.PathLike[str]) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise PrintError.coded(
            "print.cannot-write",
            "Cannot write {file}: {cause}.",
            file=str(path),
            cause=str(error.strerror),
        ) from None


def print_deck(
    deck: Deck, output: str | os.PathLike[str] | None = None, **choices: Any
) -> Printout:
    if output is not None:
        check_output(output)
    deck = dressed(deck, choices)
    chosen = choose(choices)
    made = run_safely(partial(typeset, deck, chosen), deck, chosen)
    instruction, warnings = str(made.instruction), tuple(map(str, made.warnings))
    printout = Printout(made.pdf, made.cards, made.sheets, made.pages, instruction, warnings)
    if output is not None:
        printout.save(output)
    return printout


def dressed(deck: Deck, choices: dict[str, Any]) -> Deck:
    """A `theme` that is the file of a look is taken from the choices, and put on the deck."""
    return with_look(deck, choices.pop("theme")) if is_look_file(choices.get("theme")) else deck
