"""From xlsx, xls or ods to rows."""

import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path

from trumps.core.errors import DeckError
from trumps.core.messages import (
    coded,
    coded_plural,
    msg,
)
from trumps.decks.importing import limits
from trumps.decks.importing.number_formats import number_formats, shown
from trumps.decks.importing.report import Layout
from trumps.decks.importing.sheets import choose_sheet
from trumps.decks.importing.table import Row, cell_of

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def read_workbook(data: bytes, sheet: str | None, layout: Layout) -> list[Row]:
    if data.startswith(_ZIP):
        _check_archive(data)
    request = [sheet, limits.MAX_CELLS, limits.MAX_TEXT_BYTES, limits.MAX_WORKBOOK_MEMORY]
    script = str(Path(__file__).with_name("workbook_process.py"))
    try:
        finished = subprocess.run(
            [sys.executable, "-P", script, json.dumps(request)],
            input=data,
            capture_output=True,
            timeout=limits.MAX_WORKBOOK_SECONDS,
            check=True,
        )
    except subprocess.SubprocessError:
        raise _unreadable() from None
    found = json.loads(finished.stdout)
    choose_sheet(found["sheets"], sheet, found["sheet"], layout)
    limits.check_table(*found["size"])
    limits.check_bytes(found["bytes"], limits.MAX_TEXT_BYTES, "sheet")
    formats = number_formats(data, found["sheet"]) if data.startswith(_ZIP) else {}
    return [
        Row(
            number,
            [
                shown(cell_of(cell), formats.get((number, at)))
                for at, cell in enumerate(cells, found["left"])
            ],
        )
        for number, cells in found["rows"]
    ]


def _check_archive(data: bytes) -> None:
    if data.count(b"PK\x01\x02") > limits.MAX_ARCHIVE_FILES:
        raise DeckError(
            coded_plural(
                "import.too-many-files",
                "It holds more than {count} file, the limit.",
                "It holds more than {count} files, the limit.",
                limits.MAX_ARCHIVE_FILES,
            )
        )
    try:
        files = zipfile.ZipFile(io.BytesIO(data)).infolist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise _unreadable() from None
    size = sum(file.file_size for file in files)
    limits.check_bytes(size, limits.MAX_UNPACKED_BYTES, "unpacked")
    if not any(file.filename.startswith(("xl/", "content.xml")) for file in files):
        raise DeckError(
            coded("import.other-archive", "It is an archive, but not an xlsx or ods one."),
            hint=msg("Save it as xlsx or CSV."),
        )


def _unreadable() -> DeckError:
    return DeckError(
        coded("import.bad-workbook", "It cannot be read as a spreadsheet."),
        hint=msg(
            "It may be damaged, locked with a password, or have cells far outside its table. Save"
            " the table again as xlsx or CSV."
        ),
    )
