"""From JSON, JSON Lines or YAML to plain data."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from trumps.core.errors import DeckError
from trumps.core.messages import coded
from trumps.decks.importing.limits import (
    MAX_LINES,
    MAX_NESTING,
    check_list,
    check_values,
    is_nested_past,
    too_deep,
)
from trumps.decks.importing.report import Layout, quoted, some

_YAML_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_YAML_NUMBER = re.compile(r"-?(0|[1-9]\d{0,17})(\.\d+(e[-+]\d\d?)?)?", re.ASCII)
_BLANK = re.compile(r"[\s,]*")


def parse_json(text: str, layout: Layout) -> Any:
    check_values(text.count(",") + text.count("{") + text.count("["))
    repeated: dict[str, None] = {}

    def mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        data = dict(pairs)
        if len(data) < len(pairs):
            counts = Counter(key for key, _ in pairs)
            repeated.update((key, None) for key in data if counts[key] > 1)
        return data

    decoder = json.JSONDecoder(object_pairs_hook=mapping, strict=False)
    documents, at = [], len(text) - len(text.lstrip())
    try:
        while at < len(text):
            document, at = decoder.raw_decode(text, at)
            documents.append(document)
            at = blank.end() if (blank := _BLANK.match(text, at)) else at
            check_list(len(documents))
    except json.JSONDecodeError as error:
        raise DeckError.coded(
            "import.bad-json",
            "It is not valid JSON at line {line}, column {column}: {detail}.",
            line=str(error.lineno),
            column=str(error.colno),
            detail=error.msg.lower().removesuffix(" at"),
        ) from None
    except RecursionError:
        raise too_deep() from None
    except ValueError:
        raise DeckError.coded(
            "import.long-number", "It has a number with thousands of digits."
        ) from None
    _note_repeats(repeated, layout)
    return _shallow(documents)


def parse_yaml(text: str, layout: Layout) -> Any:
    import yaml

    builder = _YamlBuilder(yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))
    try:
        documents = builder.documents()
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        detail = str(getattr(error, "problem", None) or getattr(error, "reason", ""))
        raise DeckError(
            coded(
                "import.bad-yaml",
                "It is not valid YAML at line {line}, column {column}: {detail}.",
                line=str(mark.line + 1),
                column=str(mark.column + 1),
                detail=detail,
            )
            if mark
            else coded("import.not-yaml", "It is not valid YAML: {detail}.", detail=detail)
        ) from None
    _note_repeats(builder.repeated, layout)
    return _shallow(documents)


class _YamlBuilder:
    """Not PyYAML's own, which has no limits, and reads Norway's NO as false and 010 as 8."""

    def __init__(self, events: Iterator[Any]) -> None:
        self.repeated: dict[str, None] = {}
        self._events = ((type(event).__name__, event) for event in events)
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._size = 0

    def documents(self) -> list[Any]:
        starts = (kind for kind, _ in self._events if kind == "DocumentStartEvent")
        return [self._value(*next(self._events), 0) for _ in starts]

    def _value(self, kind: str, event: Any, depth: int) -> Any:
        before = self._size
        self._size += 1
        check_values(self._size)
        if depth > MAX_NESTING:
            raise too_deep()
        if kind == "AliasEvent":
            if event.anchor not in self._anchors:
                line = event.start_mark.line + 1
                raise DeckError.coded(
                    "import.unknown-anchor",
                    "Line {line} refers to *{anchor}, which is not defined.",
                    line=str(line),
                    anchor=event.anchor,
                )
            value, size = self._anchors[event.anchor]
            self._size += size
            return value
        if kind == "ScalarEvent":
            value = event.value if event.style else _scalar(event.value)
        else:
            value = []
            while (following := next(self._events))[0][-8:] != "EndEvent":
                inner = following[1]
                if following[0] == "ScalarEvent" and not inner.anchor:
                    # Nearly everything is one of these, so they are spared a call each.
                    self._size += 1
                    value.append(inner.value if inner.style else _scalar(inner.value))
                else:
                    value.append(self._value(*following, depth + 1))
                if len(value) > MAX_LINES:
                    check_list(len(value))
            check_values(self._size)
            value = self._mapping(value) if kind == "MappingStartEvent" else value
        if event.anchor:
            self._anchors[event.anchor] = value, self._size - before
        return value

    def _mapping(self, items: list[Any]) -> dict[str, Any]:
        data: dict[str, Any] = {}
        for key, value in zip(map(str, items[::2]), items[1::2], strict=True):
            if key in data:
                self.repeated[key] = None
            data[key] = value
        return data.pop("<<") | data if isinstance(data.get("<<"), dict) else data


@lru_cache(maxsize=256)
def _scalar(text: str) -> Any:
    if _YAML_NUMBER.fullmatch(text):
        return float(text) if "." in text else int(text)
    return _YAML_WORDS.get(text.lower(), text)


def _note_repeats(keys: dict[str, None], layout: Layout) -> None:
    if keys:
        which = some([quoted(key) for key in keys])
        layout.note(
            coded(
                "import.repeated-keys",
                "Where a key is repeated only the last counts: {keys}. Rename the others.",
                keys=which,
            )
        )


def _shallow(documents: list[Any]) -> Any:
    if is_nested_past(documents, MAX_NESTING + 1):
        raise too_deep()
    return documents[0] if len(documents) == 1 else documents
