"""Results as pandas DataFrames. Only whoever asks for one needs pandas."""

from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from trumps.core.deck import Deck
from trumps.core.errors import SetupError
from trumps.core.messages import suggestion

Table = list[dict[str, Any]] | dict[str, list[Any]]
"""Rows, or columns."""

_FOR_TRANSLATING = {"arguments", "advice_code", "advice_arguments"}


def frame(tables: Mapping[str, Callable[[], Table]], name: str) -> Any:
    if name not in tables:
        raise SetupError.coded(
            "frame.unknown-table",
            "There is no table {name}.",
            name=repr(name),
            hint=suggestion(name, tables),
        )
    try:
        pandas = import_module("pandas")
    except ImportError:
        raise SetupError.coded(
            "frame.no-pandas", "A DataFrame needs pandas: pip install pandas"
        ) from None
    return pandas.DataFrame(tables[name]())


def of(kind: type[Struct], items: Iterable[Struct]) -> Table:
    """With no rows, it still has columns."""
    names = (name for name in kind.__struct_fields__ if name not in _FOR_TRANSLATING)
    return [row(item) for item in items] or {name: [] for name in names}


def of_cards(deck: Deck) -> Table:
    return [
        {"name": card.name} | {each.name: card.values.get(each.name) for each in deck.categories}
        for card in deck.cards
    ]


def row(item: Struct, prefix: str = "") -> dict[str, Any]:
    """Flat: a share `won` is `won`, `won_low` and `won_high`; a spread has `minutes_median`."""
    flat: dict[str, Any] = {}
    for field, value in asdict(item).items():
        name = prefix if field == "share" else f"{prefix}_{field}".lstrip("_")
        if isinstance(value, Struct):
            flat |= row(value, name)
        elif field.endswith("interval"):
            stem = name.removesuffix("interval")
            flat[f"{stem}low"], flat[f"{stem}high"] = value or (None, None)
        elif field not in _FOR_TRANSLATING:
            flat[name] = value
    return flat
