"""From a file's bytes to records: one as JSON, or one a line as JSON Lines."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from io import BufferedReader
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from trumps.core.deck import Deck
from trumps.core.errors import DeckError, RecordError
from trumps.core.messages import Message, coded, msg, suggestion
from trumps.decks.importing.formats.charsets import UNICODE, encoding_of
from trumps.decks.importing.limits import MAX_DECK_BYTES, is_nested_past
from trumps.decks.importing.reader import read_deck
from trumps.records.record import RECORD_FORMAT, Record, malformed

MAX_RECORD_BYTES = MAX_DECK_BYTES
MAX_NESTING = 20
OWN_KEYS = ("deal", "chance", "moves")
"""Those that each game of a data set has to itself."""
_RESULTS = ("winners", "scores")
"""A data set gives these for its readers. A replay works them out."""

_ENCODINGS = (*UNICODE, "cp1252")  # Notepad's "ANSI".
_UNREADABLE = (ValueError, RecursionError)
_TOO_DEEP = coded(
    "record.too-deep", "Lists and objects are nested more than {most} deep.", most=MAX_NESTING
)


class Entry(Struct, frozen=True):
    """The text of one record. Each is read alone, so that a bad one does not stop the rest."""

    filename: str
    line: int
    text: str
    shared: Record | None = None
    """In a data set, all that its games have in common."""

    @property
    def where(self) -> Message:
        return msg("{file}, line {line}", file=self.filename, line=str(self.line))

    def record(self) -> Record:
        return self._read(partial(_game, self.shared) if self.shared else _record)

    def heading(self) -> Record:
        return self._read(_heading)

    def _read(self, convert: Callable[[Any], Record]) -> Record:
        try:
            return convert(msgspec.json.decode(self.text))
        except RecordError as error:
            raise error.at(self.where) from None
        except DeckError as error:
            cause = coded(
                "record.bad-deck",
                "The record’s deck cannot be read. {problem}",
                problem=error.message,
            )
            raise RecordError(cause, for_programs=str(error)).at(self.where) from None
        except msgspec.ValidationError as error:
            raise malformed(error).at(self.where) from None
        except RecursionError:
            raise RecordError(_TOO_DEEP).at(self.where) from None
        except ValueError as error:
            raise self._not_json(error) from None

    def _not_json(self, fault: ValueError) -> RecordError:
        try:
            json.loads(self.text)  # Slower, but it knows the line and the column.
        except json.JSONDecodeError as error:
            place = msg(
                "{file}, line {line}, column {column}",
                file=self.filename,
                line=str(self.line + error.lineno - 1),
                column=str(error.colno),
            )
            why = error.msg.removesuffix(" at")
            broken = RecordError.coded("record.not-json", "This is not JSON: {cause}.", cause=why)
            return broken.at(place)
        except _UNREADABLE:
            pass
        return malformed(fault).at(self.where)


def read_record(data: bytes, filename: str) -> Record:
    """The only record in a file."""
    found = entries(data, filename)
    record = next(found).record()
    if second := next(found, None):
        raise RecordError.coded(
            "record.second", "There is a second record, and only one is wanted."
        ).at(second.where)
    return record


def read_file(path: Path) -> bytes:
    """Enough of it to read it, or else to know that it is too big."""
    with opened(path) as file:
        return file.read(MAX_RECORD_BYTES + 1)


@contextmanager
def opened(path: Path) -> Iterator[BufferedReader]:
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise RecordError.coded(
            "record.cannot-read",
            "Cannot read {file}: {cause}.",
            file=str(path),
            cause=str(error.strerror),
        ) from None


def check_size(data: bytes, filename: str) -> None:
    if len(data) > MAX_RECORD_BYTES:
        raise RecordError.coded(
            "record.too-large",
            "{file} is over the limit of {megabytes} MB.",
            file=filename,
            megabytes=MAX_RECORD_BYTES // 10**6,
        )


def entries(data: bytes, filename: str) -> Iterator[Entry]:
    """At least one, or else an error."""
    check_size(data, filename)
    text = data.decode(encoding_of(data, _ENCODINGS), "replace").removeprefix("\ufeff")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise RecordError.coded("record.empty", "{file} is empty.", file=filename)
    if not _is_json_lines(text):
        yield Entry(filename, 1, text)
        return
    for number, line in _lines(text):
        yield Entry(filename, number, line)


def _lines(text: str) -> Iterator[tuple[int, str]]:
    number, counted_to = 1, 0
    for found in re.finditer(r"[^\n]+", text):
        number += text.count("\n", counted_to, found.start())
        counted_to = found.end()
        # Files that were joined together keep a byte order mark each.
        if (line := found[0].lstrip("\ufeff")).strip():
            yield number, line


def _is_json_lines(text: str) -> bool:
    """A broken record that spans lines must be reported once, not once for each line."""
    if _is_json(text):
        return False
    return all(line.startswith("{") for _, line in _lines(text)) or any(
        '"game"' in line and _is_json(line) for _, line in _lines(text)
    )


def _is_json(text: str) -> bool:
    try:
        msgspec.json.decode(text, type=msgspec.Raw)
    except _UNREADABLE:
        return False
    return True


def _record(data: Any) -> Record:
    if not isinstance(data, dict):
        raise RecordError.coded(
            "record.not-an-object",
            "A record is an object, such as {example}.",
            example='{"format": 1, "game": "trumps", ...}',
        )
    if is_nested_past([data], MAX_NESTING):
        raise RecordError(_TOO_DEEP)
    if data.get("format", RECORD_FORMAT) != RECORD_FORMAT:
        raise RecordError.coded(
            "record.format",
            "The record has format {given}, and this version reads format {known}.",
            given=repr(data["format"]),
            known=str(RECORD_FORMAT),
        )
    if "shared" in data:
        raise RecordError.coded(
            "record.is-a-data-set", "This is a data set of many games, not the record of one."
        )
    if "game" not in data and "cards" in data:
        raise RecordError.coded("record.is-a-deck", "This is a deck, not the record of a game.")
    for key in data:
        if key not in Record.__struct_fields__:
            raise RecordError.coded(
                "record.unknown-key",
                "There is no key {name}.",
                name=repr(key),
                hint=suggestion(key, Record.__struct_fields__),
            )
    deck, decks = data.pop("deck", None), data.pop("decks", [])
    if not isinstance(decks, list) or (decks and deck is not None):
        raise RecordError.coded(
            "record.deck-or-decks", 'A record has either one "deck" or a list of "decks".'
        )
    return msgspec.structs.replace(
        msgspec.convert(data, Record),
        deck=None if deck is None else _deck(deck),
        decks=tuple(map(_deck, decks)),
    )


def _heading(data: dict[str, Any]) -> Record:
    shared = data["shared"]
    given = {"format": data.get("format", RECORD_FORMAT)}
    return _record(shared | given if isinstance(shared, dict) else shared)


def _game(shared: Record, data: Any) -> Record:
    """A line of a data set, or a whole record among its lines."""
    if not isinstance(data, dict) or not data.keys() <= {*OWN_KEYS, *_RESULTS}:
        return _record(data)
    own = {key: data[key] for key in OWN_KEYS if key in data}
    record = _record(own | {"format": shared.format, "game": shared.game})
    return msgspec.structs.replace(shared, **{key: getattr(record, key) for key in OWN_KEYS})


def _deck(data: Any) -> Deck:
    if not isinstance(data, dict):
        raise RecordError.coded(
            "record.deck-not-whole",
            "A record holds its whole deck, as `trumps deck show --json` prints it.",
        )
    try:
        return msgspec.convert(data, Deck)
    except msgspec.ValidationError:
        return read_deck(msgspec.json.encode(data), "deck").deck
