"""From JSON text to plain data."""

import json
from typing import Any

from trumps.core.errors import DeckError


def parse_json(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise DeckError(
            f"It is not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}."
        ) from None
