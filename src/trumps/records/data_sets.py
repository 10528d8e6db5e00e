"""Many games in one file: a first line with all that they share, then a short line for each."""

import codecs
import gzip
import zlib
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from io import BufferedReader
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO, cast

import msgspec
from msgspec.structs import replace

from trumps.core.errors import RecordError
from trumps.core.files import check_ending, check_writable, holds_other, replacing, writing
from trumps.core.match import Match
from trumps.core.messages import msg
from trumps.core.position import Opening
from trumps.core.rules import Rules
from trumps.records import reader
from trumps.records.reader import Entry
from trumps.records.record import RECORD_FORMAT, Record, record_of

_GZIP = b"\x1f\x8b"
_DAMAGE = (gzip.BadGzipFile, EOFError, zlib.error)
_LIMIT = reader.MAX_RECORD_BYTES + 1


def line(match: Match) -> bytes:
    record = record_of(match.rules, match.opening, match.steps)
    own: dict[str, Any] = {
        key: getattr(record, key) for key in reader.OWN_KEYS if getattr(record, key)
    }
    if outcome := match.outcome:
        own |= {"winners": outcome.winners} | ({"scores": outcome.scores} if outcome.scores else {})
    return msgspec.json.encode(own) + b"\n"


def check_output(path: Path) -> None:
    check_writable(path)
    check_ending(path, ".jsonl", ".gz", ".json", ".txt", error=RecordError)
    with writing(path):
        if holds_other(path, _is_data_set):
            raise RecordError.coded(
                "data-set.other-file",
                "{file} is not a data set of games, so it will not be replaced.",
                file=str(path),
                hint=msg("Choose another name."),
            )


def _is_data_set(file: BufferedReader) -> bool:
    try:
        return _is_heading(_unpacked(file).readline(_LIMIT))
    except _DAMAGE:
        return False


@contextmanager
def created(path: Path, rules: Rules, bots: Sequence[str], seed: int) -> Iterator[BinaryIO]:
    """To write `line`s to. It takes the name only once all has gone well."""
    shared = replace(record_of(rules, Opening((), (), ()), ()), bots=tuple(bots))
    heading = {"format": RECORD_FORMAT, "seed": seed, "shared": shared}
    with writing(path), replacing(path) as new, new.open("xb") as raw, _packed(raw, path) as file:
        file.write(msgspec.json.encode(heading) + b"\n")
        yield file


def _packed(file: BinaryIO, path: Path) -> AbstractContextManager[BinaryIO]:
    if path.suffix.lower() != ".gz":
        return nullcontext(file)
    # With no name or time in it, the same seed gives the same bytes.
    return cast(BinaryIO, gzip.GzipFile("", "wb", 6, file, mtime=0))


def _unpacked(file: BufferedReader) -> BinaryIO:
    return cast(BinaryIO, gzip.GzipFile(fileobj=file)) if file.peek(2)[:2] == _GZIP else file


def entries_at(path: Path) -> Iterator[Entry]:
    with reader.opened(path) as file:
        yield from entries(file, str(path))


def entries(source: BufferedReader, filename: str) -> Iterator[Entry]:
    """Those of a data set, which is read a line at a time, or else of any other file of records."""
    file = _unpacked(source)
    try:
        first = file.readline(_LIMIT)
        if _is_heading(first):
            yield from _games(first, file, filename)
        else:
            yield from reader.entries(first + file.read(_LIMIT - len(first)), filename)
    except _DAMAGE as error:
        raise RecordError.coded(
            "data-set.damaged",
            "{file} is cut short or damaged: {cause}.",
            file=filename,
            cause=str(error),
        ) from None


def _games(first: bytes, file: BinaryIO, filename: str) -> Iterator[Entry]:
    """Data sets that were joined together keep a heading each."""
    lines = chain([first], iter(lambda: file.readline(_LIMIT), b""))
    for number, data in enumerate(lines, 1):
        reader.check_size(data, filename)
        text = data.decode("utf-8-sig", "replace")
        if _is_heading(data):
            shared: Record = Entry(filename, number, text).heading()
        elif text.strip():
            yield Entry(filename, number, text, shared)


class _Heading(msgspec.Struct):
    shared: msgspec.Raw


def _is_heading(data: bytes) -> bool:
    if b'"shared"' not in data:
        return False
    try:
        msgspec.json.decode(data.removeprefix(codecs.BOM_UTF8), type=_Heading)
    except (ValueError, RecursionError):
        return False
    return True
