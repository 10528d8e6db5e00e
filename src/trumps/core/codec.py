"""Moves, events and states, to and from plain data."""

import operator
from collections.abc import Mapping
from functools import cache, reduce
from typing import Any

import msgspec

from trumps.core.errors import MalformedMoveError
from trumps.core.messages import one_of
from trumps.core.rules import Event, Move, Rules


class Codec:
    def __init__(self, rules: type[Rules]) -> None:
        self._moves = {str(kind.__struct_config__.tag): kind for kind in rules.move_types}
        events = reduce(operator.or_, rules.event_types)
        self._events = msgspec.json.Decoder(tuple[events, ...])  # type: ignore[valid-type]
        self._state = msgspec.json.Decoder(rules.state_type)

    def state(self, encoded: bytes) -> Any:
        return self._state.decode(encoded)

    def events(self, encoded: bytes) -> tuple[Event, ...]:
        return self._events.decode(encoded)

    def move(self, data: Mapping[str, Any]) -> Move:
        """`type` may be left out of a move that has a key of the same name: `{"call": "Age"}`."""
        tag = data.get("type") or next((key for key in data if key in self._moves), None)
        if not isinstance(tag, str) or tag not in self._moves:
            raise MalformedMoveError.coded(
                "move.unknown-kind", "A move must be {kinds}.", kinds=one_of(map(repr, self._moves))
            )
        kind = self._moves[tag]
        for key in data:
            if key != "type" and key not in kind.__struct_encode_fields__:
                raise MalformedMoveError.coded(
                    "move.unknown-key", "A {kind} move has no {key}.", kind=repr(tag), key=repr(key)
                )
        try:
            return msgspec.convert(data, kind)
        except msgspec.ValidationError as error:
            raise MalformedMoveError.coded(
                "move.malformed", "Not a {kind} move: {cause}.", kind=repr(tag), cause=str(error)
            ) from None


@cache
def codec_for(rules: type[Rules]) -> Codec:
    return Codec(rules)


def written(move: Move) -> dict[str, Any]:
    """A move as a person would write it in a record."""
    data: dict[str, Any] = msgspec.to_builtins(move)
    if data["type"] in data:
        del data["type"]
    return data
