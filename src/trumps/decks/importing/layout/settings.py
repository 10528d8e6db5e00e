"""The rows below the cards of an exported table, which hold what a plain table cannot."""

from collections.abc import Sequence
from typing import Any

import msgspec

from trumps.core.deck import DECK_FORMAT
from trumps.core.errors import DeckError
from trumps.core.messages import msg
from trumps.decks.importing.corrections import ColumnCorrection
from trumps.decks.importing.report import quoted
from trumps.decks.importing.table import OPENING, Row, SourceTable

OF_THE_DECK = ("name", "description", "theme", "credits")
OF_COLUMNS = ("use", "unit", "better", "decimal", "dates", "words")
_LABELS = {OPENING, *(f"#{key}" for key in (*OF_THE_DECK, *OF_COLUMNS, "prompt"))}


def split_settings(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """Once the empty row above them is filled, a sort scatters the settings among the cards."""
    for at in range(len(rows) - 1, 0, -1):
        if OPENING in rows[at].cells and rows[at].filled[0] == OPENING:
            top = at if rows[at].number > rows[at - 1].number + 1 else 1
            found = {row.number: row for row in rows[top:] if row.filled[0] in _LABELS}
            return [row for row in rows if row.number not in found], list(found.values())
    return rows, []


def apply_settings(settings: Sequence[Row], table: SourceTable) -> None:
    """Columns may have been put in or deleted since the export. The labels are under the names."""
    table.exact = table.lenient = True
    stated: list[dict[str, Any]] = [{} for _ in table.columns]
    for row in settings:
        label, *values = map(str, row.filled)
        key = label.removeprefix("#")
        if key in OF_COLUMNS:
            for column, cell in zip(stated, map(str, row.cells), strict=False):
                if cell and cell != label:
                    column[key] = _checked(key, cell, row.number)
        elif label == OPENING:
            check_format(values[-1] if values else DECK_FORMAT)
            stated[row.cells.index(OPENING)]["use"] = "name"
        elif key == "prompt":
            table.details["prompts"] = (*table.details.get("prompts", ()), *values[:1])
        elif values:
            table.details[key] = values[0]
    for each, said in zip(table.columns, stated, strict=True):
        # A column that was added since the export has no use yet, and its unit is still to find.
        if "use" in said:
            said.setdefault("unit", "")
        each.stated = ColumnCorrection(**said)


def check_format(stated: object) -> None:
    text = str(stated)
    if text.isdecimal() and len(text) < 10 and int(text) > DECK_FORMAT:
        raise DeckError.coded(
            "import.newer-format",
            "It is a deck of format {format}, made by a newer version of trumps.",
            format=text,
            hint=msg(
                "This version reads format {format}, so upgrade trumps to open it.",
                format=str(DECK_FORMAT),
            ),
        )
    if text != str(DECK_FORMAT):
        raise DeckError.coded(
            "import.bad-format",
            "The deck's format is {format}, and should be {wanted}.",
            format=quoted(text),
            wanted=str(DECK_FORMAT),
        )


def _checked(key: str, cell: str, row: int) -> object:
    try:
        value = msgspec.json.decode(cell) if key == "words" else cell
        return getattr(msgspec.convert({key: value}, ColumnCorrection), key)
    except (msgspec.MsgspecError, RecursionError):
        raise DeckError.coded(
            "import.bad-setting",
            "In row {row}, {cell} is not a setting for #{key}.",
            row=str(row),
            cell=quoted(cell),
            key=key,
        ) from None
