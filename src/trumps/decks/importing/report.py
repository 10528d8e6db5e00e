"""How a file was read, in a form that a page can show and a user can correct."""

import shlex
from collections.abc import Sequence

from msgspec import Struct, field

from trumps.core.deck import Deck, Number
from trumps.core.errors import DeckError
from trumps.core.words import listed
from trumps.decks.importing.corrections import Better, CardsIn, DateOrder, Mark, Use


class Note(Struct, frozen=True):
    text: str
    flag: str = ""
    """The command line's way to change what was assumed."""

    def __str__(self) -> str:
        return f"{self.text} To change that: {self.flag}" if self.flag else self.text


class Question(Struct, frozen=True):
    """A cell that could be read in more than one way."""

    text: str
    cell: str
    correction: str
    """The field of `ColumnCorrection` that answers it. For `words`, give `cell` a number."""
    choices: tuple[str, ...] = ()


class ColumnReading(Struct, kw_only=True):
    heading: str
    """Unique in the file, and the column's key in `Corrections.columns`."""
    use: Use = "ignored"
    samples: tuple[str, ...] = ()
    numbers: tuple[Number | None, ...] = ()
    """What each sample counts as, in a category."""
    decimal: Mark | None = None
    dates: DateOrder | None = None
    unit: str = ""
    better: Better = "higher"
    suggested: Better | None = None
    words: dict[str, Number | None] = field(default_factory=dict)
    """The cells that hold no number of their own, each with the number that it was given."""
    notes: list[Note] = field(default_factory=list)
    question: Question | None = None


class Layout(Struct, kw_only=True):
    """Each field but `sheets` and `notes` has its namesake in `Corrections`."""

    encoding: str | None = None
    separator: str | None = None
    sheet: str | None = None
    sheets: tuple[str, ...] = ()
    cards_in: CardsIn | None = None
    header_row: int | None = None
    notes: list[Note] = field(default_factory=list)

    def note(self, text: str, flag: str = "") -> None:
        self.notes.append(Note(text, flag))


class Imported(Struct, frozen=True):
    deck: Deck
    notes: tuple[str, ...] = ()
    """What was assumed, and how to change it: the notes of `layout` and `columns` together."""
    columns: tuple[ColumnReading, ...] = ()
    layout: Layout = field(default_factory=Layout)

    def then(self, step: "Imported") -> "Imported":
        """With the deck that a later step made of this one, and the notes of both."""
        return Imported(step.deck, self.notes + step.notes, self.columns, self.layout)


class UnclearError(DeckError):
    """The file gives no deck as it stands, but corrections may get one from it."""

    def __init__(
        self, message: str, columns: Sequence[ColumnReading] = (), layout: Layout | None = None
    ) -> None:
        super().__init__(message)
        self.columns = tuple(columns)
        self.layout = layout or Layout()


def flag(name: str, *parts: object) -> str:
    """`--better 'Top speed=lower'`, ready to paste."""
    value = "=".join(map(str, parts))
    # Double quotes work in Windows' shells too.
    needs_quotes = shlex.quote(value) != value and set(value).isdisjoint('"$`!\\')
    return f'--{name} "{value}"' if needs_quotes else f"--{name} {shlex.quote(value)}"


def quoted(cell: object) -> str:
    text = str(cell)
    return repr(text if len(text) <= 60 else text[:59] + "…")


def some(things: Sequence[str], most: int = 4) -> str:
    more = [f"{len(things) - most:,} more"] if len(things) > most else []
    return listed([*things[:most], *more])
