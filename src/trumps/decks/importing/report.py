"""How a file was read, in a form that a page can show and a user can correct."""

import math
import re
import shlex
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, Self

from msgspec import Struct, field

from trumps.core.deck import Deck, Number
from trumps.core.errors import DeckError
from trumps.core.messages import (
    Argument,
    Message,
    all_of,
    coded,
    coded_plural,
    plural,
    recalled,
    sentences,
    stand_in,
    suggestion,
    ungrouped,
)
from trumps.decks.importing.corrections import (
    Better,
    CardsIn,
    DateOrder,
    Hidden,
    Mark,
    Repeats,
    Use,
)

NO_CARDS = coded("import.no-cards", "There are no cards in it.")


class Note(Struct, frozen=True):
    text: str
    """In English."""
    flag: str = ""
    """The command line's way to change what was assumed."""
    code: str = ""
    """With `arguments`, the note as data."""
    arguments: dict[str, Any] = field(default_factory=dict)
    more: int = 0
    """How many other cells it is true of."""

    @classmethod
    def of(cls, said: Message, flag: str = "", more: int = 0) -> Self:
        return cls(str(sentences(said, _same_for(more))), flag, said.code, said.arguments, more)

    @property
    def message(self) -> Message:
        others = _same_for(self.more)
        english = self.text.removesuffix(f" {others}") if others else self.text
        return sentences(recalled(english, self.code, self.arguments), others)

    def __hash__(self) -> int:
        return hash((self.text, self.flag))

    def __str__(self) -> str:
        return f"{self.text} To change that: {self.flag}" if self.flag else self.text


class Question(Struct, frozen=True):
    """A cell that could be read in more than one way."""

    text: str
    """In English."""
    cell: str
    correction: str
    """The field of `ColumnCorrection` that answers it. For `words`, give `cell` a number."""
    choices: tuple[str, ...] = ()
    code: str = ""
    """With `arguments`, the question as data."""
    arguments: dict[str, Any] = field(default_factory=dict)

    @property
    def message(self) -> Message:
        return recalled(self.text, self.code, self.arguments)

    def __hash__(self) -> int:
        return hash(self.text)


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
    has_figures: bool = False
    """It could be a category, whatever its use is."""
    has_direction: bool = False
    """A row of the file says who wins, as an export's settings do."""


class Layout(Struct, kw_only=True):
    """How the file was read. A namesake in `Corrections` changes what a field says."""

    encoding: str | None = None
    separator: str | None = None
    sheet: str | None = None
    sheets: tuple[str, ...] = ()
    cards_in: CardsIn | None = None
    header_row: int | None = None
    notes: list[Note] = field(default_factory=list)
    hidden: Hidden | None = None
    repeats: Repeats | None = None
    year: str | None = None
    years: tuple[str, ...] = ()
    """Those that `year` can be, latest first."""
    cards: int = 0
    """How many rows there were to choose from."""
    too_many: Literal["rows", "columns"] | None = None
    """What there must be fewer of, to make a deck."""
    summaries: Hidden | None = None

    def note(self, said: Message, flag: str = "") -> None:
        self.notes.append(Note.of(said, flag))

    def choose_sheet(self, names: Sequence[str], chosen: str | None, likeliest: str) -> str:
        """Among a workbook's sheets, a page's tables or a data file's decks."""
        self.sheets = tuple(names)
        if chosen is not None and chosen not in names:
            cause = coded("import.unknown-sheet", "There is no sheet {name}.", name=repr(chosen))
            raise UnclearError(cause, layout=self, hint=suggestion(chosen, names))
        self.sheet = likeliest if chosen is None else chosen
        others = [name for name in names if name != self.sheet]
        if others and chosen is None:
            said = coded(
                "import.other-sheets",
                "Only {sheet} was read, not {others}.",
                sheet=named(likeliest),
                others=some([named(each) for each in others]),
            )
            self.note(said, flag("sheet", others[0]))
        return self.sheet


class Imported(Struct, frozen=True):
    deck: Deck
    notes: tuple[str, ...] = ()
    """What was assumed, and how to change it: the notes of `layout` and `columns` together."""
    columns: tuple[ColumnReading, ...] = ()
    layout: Layout = field(default_factory=Layout)

    def then(self, step: "Imported") -> "Imported":
        """With the deck that a later step made of this one, and the notes of both."""
        return Imported(step.deck, self.notes + step.notes, self.columns, self.layout)


class RowChoice(NamedTuple):
    found: tuple[str, ...]
    missing: tuple[str, ...]
    offered: tuple[str, ...]
    """The texts by which the file's rows can be chosen."""


class UnclearError(DeckError):
    """The file gives no deck as it stands, but corrections may get one from it."""

    rows: RowChoice | None = None
    """If the fault is that some of the chosen rows are not there."""

    def __init__(
        self,
        message: Message | str,
        columns: Sequence[ColumnReading] = (),
        layout: Layout | None = None,
        *,
        hint: Message | None = None,
        flag: str = "",
    ) -> None:
        super().__init__(message, hint=hint, flag=flag)
        self.columns = tuple(columns)
        self.layout = layout or Layout()

    @classmethod
    def of_one_sheet(cls, error: DeckError) -> Self:
        """The same fault, in a file whose other sheets may be sound."""
        unclear = cls(error.cause)
        vars(unclear).update(vars(error))
        unclear._flag = f"{unclear._flag} Choose another sheet with --sheet.".lstrip()
        unclear._put_into_english()
        return unclear


def flag(name: str, *parts: object) -> str:
    """`--better 'Top speed=lower'`, ready to paste."""
    value = "=".join(map(str, parts))
    # Double quotes work in Windows' shells too.
    needs_quotes = shlex.quote(value) != value and set(value).isdisjoint('"$`!\\')
    return f'--{name} "{value}"' if needs_quotes else f"--{name} {shlex.quote(value)}"


def quoted(cell: object) -> str:
    text = str(cell)
    return repr(text if len(text) <= 60 else text[:59] + "…")


def titled(name: str) -> Message | None:
    """`Table 1 + Table 2` or `line 1`, where the file gave no name, for any reader."""
    if not re.fullmatch(r"Table \d+( \+ Table \d+)*", name):
        return stand_in(name)
    numbers = re.findall(r"\d+", name)
    tables = {f"_{n}": coded("import.table", "Table {number}", number=n) for n in numbers}
    return Message(" + ".join(f"{{{key}}}" for key in tables), tables)


def named(name: str) -> Argument:
    """A heading or a sheet's name, to quote in a sentence."""
    title = titled(name)
    return Message("'{_}'", {"_": title}) if title else quoted(name)


def exactly(value: float) -> Argument:
    """What a cell counts as, with the reader's decimal mark."""
    text = f"{value:.12g}"
    return ungrouped(float(text)) if math.isfinite(value) and "e" not in text else text


def some(things: Sequence[Argument], most: int = 4) -> Message:
    if len(things) <= most:
        return all_of(things)
    more = coded_plural("import.more", "{count} more", "{count} more", len(things) - most)
    return all_of([*things[:most], more])


def _same_for(more: int) -> Message | None:
    if not more:
        return None
    return plural("The same goes for {count} more.", "The same goes for {count} more.", more)
