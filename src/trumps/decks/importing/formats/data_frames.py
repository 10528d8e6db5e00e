"""From a program's own table, a DataFrame or a list of dicts, to plain data."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from decimal import Decimal
from numbers import Integral, Real
from typing import Any, Protocol

from trumps.core.errors import DeckError
from trumps.decks.importing.limits import MAX_NESTING, check_table, check_values, too_deep
from trumps.decks.importing.table import clock, distinct


class DataFrame(Protocol):
    """What is used of pandas, which is never imported."""

    @property
    def shape(self) -> tuple[int, int]: ...
    def to_dict(self, orient: Any) -> Any: ...


Records = DataFrame | Iterable[Mapping[str, object]]


def plain_records(source: Records) -> list[Any]:
    if hasattr(source, "to_dict") and len(getattr(source, "shape", ())) == 2:
        source = _of_frame(source)
    if not isinstance(source, Iterable) or isinstance(source, Mapping | bytes):
        raise _not_records(source)
    records, copier = [], _Copier()
    for record in source:
        if not isinstance(record, Mapping):
            raise _not_records(record)
        records.append(copier.plain(record, 0))
        check_table(len(records), len(record))
    return records


def _of_frame(frame: Any) -> list[dict[str, object]]:
    check_table(*frame.shape)
    if any(frame.index.names) or frame.index.dtype.kind not in "iu":
        frame = frame.reset_index(
            names=[name or "name" for name in frame.index.names], allow_duplicates=True
        )
    keys = distinct(
        " ".join(map(str, key)).strip() if isinstance(key, tuple) else str(key)
        for key in frame.columns
    )
    columns = (
        [None if is_missing else each for each, is_missing in zip(c.array, c.isna(), strict=True)]
        for _, c in frame.items()
    )
    rows = zip(*columns, strict=True)
    return [dict(zip(keys, row, strict=True)) for row in rows]


class _Copier:
    """Counts as it goes, since a program's data can hold itself."""

    def __init__(self) -> None:
        self._size = 0

    def plain(self, value: object, depth: int) -> object:
        self._size += 1
        if depth > MAX_NESTING:
            raise too_deep()
        match value:
            case None | str() | bool() | int():
                return value
            case Integral():
                return int(value)
            case Real() | Decimal():
                # Through its text, so that a 32-bit 0.1 is 0.1.
                number = float(str(value)) if hasattr(value, "dtype") else float(value)
                return number if number == number else None
            case timedelta():
                return clock(value.total_seconds())
            case date():
                return str(value).removesuffix(" 00:00:00") if value == value else None
            case Mapping():
                check_values(self._size + len(value))
                return {str(key): self.plain(each, depth + 1) for key, each in value.items()}
            case list() | tuple():
                check_values(self._size + len(value))
                return [self.plain(each, depth + 1) for each in value]
        return None if str(value) in ("<NA>", "NaT") else str(value)


def _not_records(found: object) -> DeckError:
    return DeckError.coded(
        "import.not-records",
        "Expected a deck's name, a path, a DataFrame or a list of dicts, and found {kind}.",
        kind=type(found).__name__,
    )
