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


def split_settings(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    for at in range(len(rows) - 1, 0, -1):
        if rows[at].cells[0] == OPENING:
            return rows[:at], rows[at:]
    return rows, []


def apply_settings(settings: Sequence[Row], table: SourceTable) -> None:
    check_format(str(settings[0].filled[-1]))
    table.exact = table.lenient = True
    stated: list[dict[str, Any]] = [{"use": "name"}, *({} for _ in table.columns[1:])]
    for row in settings[1:]:
        label, *cells = [*map(str, row.cells), ""]
        key = label.removeprefix("#")
        if key in OF_THE_DECK:
            table.details[key] = cells[0]
        elif key == "prompt":
            table.details["prompts"] = (*table.details.get("prompts", ()), cells[0])
        elif key in OF_COLUMNS:
            for column, cell in zip(stated[1:], cells, strict=False):
                if cell:
                    column[key] = _checked(key, cell, row.number)
        else:
            raise DeckError.coded(
                "import.card-among-settings",
                "Row {row} ({label}) is among the settings.",
                row=str(row.number),
                label=quoted(label),
                hint=msg("Cards go above the {opening} row.", opening=OPENING),
            )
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
