"""From xlsx, xls or ods to rows."""

import io
import zipfile
from functools import partial
from typing import Any

from trumps.core.child_processes import Allowance, ChildError, Children, JobFault
from trumps.core.errors import DeckError
from trumps.core.messages import coded, msg
from trumps.decks.importing import limits
from trumps.decks.importing.corrections import Corrections
from trumps.decks.importing.formats.spans import Span, fill_spans
from trumps.decks.importing.formats.workbooks.number_formats import (
    show_as_formatted,
    show_as_general,
)
from trumps.decks.importing.places import card_place
from trumps.decks.importing.report import Layout, quoted, some
from trumps.decks.importing.table import OPENING, Cell, Row, cell_of

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_ALLOWANCE = Allowance(limits.MAX_WORKBOOK_SECONDS, limits.MAX_WORKBOOK_MEMORY / 1e6)
_READERS = Children()


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def read_workbook(data: bytes, corrections: Corrections, layout: Layout) -> list[Row]:
    if data.startswith(_ZIP):
        _check_archive(data)
    found = _in_a_process(data, corrections.sheet)
    layout.choose_sheet(found["sheets"], corrections.sheet, found["sheet"])
    limits.check_table(*found["size"])
    limits.check_bytes(found["bytes"], limits.MAX_TEXT_BYTES, "sheet")
    rows = {
        number: [cell if type(cell) is float else cell_of(cell) for cell in cells]
        for number, cells in found["rows"]
    }
    left, formatting = found["left"], found.get("formatting")
    if cause := found.get("formatting_error"):
        layout.note(
            coded(
                "import.no-formatting",
                "trumps failed to read the sheet's formatting ({cause}), so numbers are bare, and"
                " any hidden cells are included.",
                cause=cause,
            )
        )
    if formatting is None:
        return list(map(Row._make, rows.items()))
    _clear_formulas(rows, formatting["bare_formulas"], left, layout)
    for (code, at), numbers in formatting["formats"].items():
        if 0 <= at - left < found["size"][1]:
            show_as_formatted(filter(None, map(rows.get, numbers)), at - left, code)
    # An export's figures are all that its deck has.
    if all(OPENING not in cells for cells in rows.values()):
        show_as_general(rows.values())
    fill_spans(
        rows, (Span(top, a - left, end, z - left) for top, a, end, z in formatting["merged"])
    )
    columns = {at - left for at in formatting["hidden_columns"]}
    return _visible(rows, set(formatting["hidden_rows"]), columns, corrections, layout)


def _in_a_process(data: bytes, sheet: str | None) -> Any:
    from trumps.decks.importing.formats.workbooks.sheet_reader import read_sheet

    job = partial(read_sheet, data, sheet, limits.MAX_CELLS, limits.MAX_TEXT_BYTES)
    try:
        found = _READERS.run(job, _ALLOWANCE)
    except ChildError as error:
        hint = msg("If the sheet has cells far outside its table, delete them, or save it as CSV.")
        raise DeckError(error.cause, hint=hint) from None
    except JobFault as fault:
        raise DeckError(
            limits.reader_fault(str(fault)),
            hint=msg("Please report this. Until it is mended, save the table as CSV."),
        ) from None
    if found is None:
        raise _unreadable()
    return found


def _clear_formulas(
    rows: dict[int, list[Cell]], places: list[tuple[int, int]], left: int, layout: Layout
) -> None:
    for number, at in places:
        if 0 <= at - left < len(rows.get(number, [])):
            rows[number][at - left] = ""
    if places:
        headings = _headings(rows, {at - left for _, at in places})
        said = coded(
            "import.bare-formulas",
            "Formulas with no stored result count as missing: {places}. Open the file in a"
            " spreadsheet, recalculate it and save it again.",
            places=some(headings or [card_place("row", places[0][0])]),
        )
        layout.note(said)


def _headings(rows: dict[int, list[Cell]], places: set[int]) -> list[str]:
    columns = enumerate(zip(*rows.values(), strict=True)) if places else ()
    tops = (next((c for c in cells if c != ""), "") for at, cells in columns if at in places)
    return [quoted(top) for top in tops if top != ""]


def _visible(
    rows: dict[int, list[Cell]],
    hidden_rows: set[int],
    hidden_columns: set[int],
    corrections: Corrections,
    layout: Layout,
) -> list[Row]:
    numbers = sorted(hidden_rows & rows.keys())
    headings = _headings(rows, hidden_columns)
    if numbers or headings:
        layout.hidden = corrections.hidden or "skip"
    if layout.hidden != "skip":
        return list(map(Row._make, rows.items()))
    if not corrections.hidden:
        places = some([*headings, *(card_place("row", number) for number in numbers)])
        said = coded("import.hidden", "Left out for being hidden: {places}.", places=places)
        layout.note(said, "--hidden keep")
    return [
        Row(number, [cell for at, cell in enumerate(cells) if at not in hidden_columns])
        for number, cells in rows.items()
        if number not in hidden_rows
    ]


def _check_archive(data: bytes) -> None:
    if data.count(b"PK\x01\x02") > limits.MAX_ARCHIVE_FILES:
        raise DeckError.coded_plural(
            "import.too-many-files",
            "It holds more than {count} file, the limit.",
            "It holds more than {count} files, the limit.",
            limits.MAX_ARCHIVE_FILES,
        )
    try:
        files = zipfile.ZipFile(io.BytesIO(data)).infolist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise _unreadable() from None
    size = sum(file.file_size for file in files)
    limits.check_bytes(size, limits.MAX_UNPACKED_BYTES, "unpacked")
    if not any(file.filename.startswith(("xl/", "content.xml")) for file in files):
        raise DeckError.coded(
            "import.other-archive",
            "It is an archive, but not an xlsx or ods one.",
            hint=msg("Save it as xlsx or CSV."),
        )


def _unreadable() -> DeckError:
    return DeckError.coded(
        "import.bad-workbook",
        "It cannot be read as a spreadsheet.",
        hint=msg(
            "It may be damaged, locked with a password, or have cells far outside its table. Save"
            " the table again as xlsx or CSV."
        ),
    )
