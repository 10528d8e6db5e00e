"""What calamine does not tell of a sheet: its number formats, and its hidden and merged cells.

This runs in the workbook's process, and imports nothing of trumps. Rows count from 1, and
columns from 0.
"""

import sys
from collections import defaultdict
from io import BytesIO
from typing import Any
from zipfile import ZipFile

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_BARE = {"General", "@", "0", "0.00", "#,##0", "#,##0.00"}
# These two follow the reader's own settings, so the file does not say which part came first.
_LOCAL_DATES = {14: "d mmm yyyy", 22: "d mmm yyyy h:mm"}


class _Formatting:
    def __init__(self, merged: list[tuple[int, ...]], rows: int, columns: int) -> None:
        self.rows, self.columns = rows, columns
        self.merged = merged
        self.formats: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)
        self.hidden_rows: list[int] = []
        self.hidden_columns: list[int] = []


def read_formatting(
    data: bytes, sheet: str, merged: list[tuple[int, ...]], rows: int, columns: int
) -> Any:
    formatting = _Formatting(merged, rows, columns)
    if not data.startswith(b"PK"):
        _of_xls(data, sheet, formatting)
    elif "content.xml" in (archive := ZipFile(BytesIO(data))).namelist():
        _of_ods(archive.read("content.xml"), sheet, formatting)
    else:
        _of_xlsx(archive, data, sheet, formatting)
    return vars(formatting)


def _of_xlsx(archive: ZipFile, data: bytes, sheet: str, formatting: _Formatting) -> None:
    names = archive.namelist()
    styles = archive.read("xl/styles.xml") if "xl/styles.xml" in names else b""
    sheets = (archive.read(name) for name in names if name.startswith("xl/worksheets/"))
    may_hide = any(b'hidden="1"' in each or b'hidden="true"' in each for each in sheets)
    if not may_hide and styles.count(b"numFmtId=") == styles.count(b'numFmtId="0"'):
        return
    # openpyxl would load NumPy, whose threads alone can use up this process's memory.
    sys.modules["numpy"] = None  # type: ignore[assignment]
    from openpyxl.reader.excel import ExcelReader
    from openpyxl.styles.numbers import BUILTIN_FORMATS, BUILTIN_FORMATS_MAX_SIZE
    from openpyxl.styles.stylesheet import apply_stylesheet
    from openpyxl.worksheet._reader import WorkSheetParser

    # `load_workbook` would read every value again, which takes several times as long.
    reader = ExcelReader(BytesIO(data), read_only=True, keep_links=False)
    reader.read_manifest()
    reader.read_workbook()
    apply_stylesheet(archive, reader.wb)
    known = BUILTIN_FORMATS | _LOCAL_DATES
    known |= enumerate(reader.wb._number_formats, BUILTIN_FORMATS_MAX_SIZE)
    codes = {
        str(at): known.get(s.numFmtId, "General") for at, s in enumerate(reader.wb._cell_styles)
    }
    codes = {style: code for style, code in codes.items() if code not in _BARE}
    if not may_hide and not codes:
        return
    from openpyxl.utils import column_index_from_string

    path = next(link.target for each, link in reader.parser.find_sheets() if each.name == sheet)
    parser = WorkSheetParser(archive.open(path), [])
    parser.parse_cell = lambda cell: cell.attrib
    for number, cells in parser.parse():
        for place, cell in enumerate(cells):
            if code := codes.get(cell.get("s", "0")):
                letters = cell.get("r", "").rstrip("0123456789")
                at = column_index_from_string(letters) - 1 if letters else place
                formatting.formats[code].append((number, at))
    for number, row in parser.row_dimensions.items():
        if row.get("hidden") in ("1", "true"):
            formatting.hidden_rows.append(int(number))
    for column in parser.column_dimensions.values():
        if column.get("hidden") in ("1", "true"):
            formatting.hidden_columns += range(
                int(column["min"]) - 1, min(int(column["max"]), formatting.columns)
            )


def _of_xls(data: bytes, name: str, formatting: _Formatting) -> None:
    import xlrd

    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, on_demand=True, logfile=sys.stderr
    )
    sheet = book.sheet_by_name(name)
    known = {key: each.format_str for key, each in book.format_map.items()} | _LOCAL_DATES
    codes = [known.get(style.format_key) or "General" for style in book.xf_list]
    for row in range(sheet.nrows):
        for at in range(sheet.row_len(row)):
            if (code := codes[sheet.cell_xf_index(row, at)]) not in _BARE:
                formatting.formats[code].append((row + 1, at))
    formatting.hidden_rows = [row + 1 for row, said in sheet.rowinfo_map.items() if said.hidden]
    formatting.hidden_columns = [at for at, said in sheet.colinfo_map.items() if said.hidden]


def _of_ods(content: bytes, name: str, formatting: _Formatting) -> None:
    signs = (b"visibility=", b"-spanned=", b'="date"', b'="percentage"', b'="currency"')
    if not any(sign in content for sign in signs):
        return
    from defusedxml.ElementTree import iterparse

    is_wanted, number, column = False, 1, 0
    for event, node in iterparse(BytesIO(content), ("start", "end")):
        if node.tag == f"{_TABLE}table":
            is_wanted = event == "start" and node.get(f"{_TABLE}name") == name
        is_hidden = node.get(f"{_TABLE}visibility", "visible") != "visible"
        if event == "end" and is_wanted and node.tag == f"{_TABLE}table-column":
            columns = _repeated(node, "columns", column, formatting.columns)
            formatting.hidden_columns += columns if is_hidden else ()
            column = columns.stop
        elif event == "end" and node.tag == f"{_TABLE}table-row":
            if is_wanted:
                numbers = _repeated(node, "rows", number, formatting.rows + 1)
                formatting.hidden_rows += numbers if is_hidden else ()
                _of_ods_row(node, numbers, formatting)
                number = numbers.stop
            node.clear()


def _of_ods_row(row: Any, numbers: range, formatting: _Formatting) -> None:
    places = range(0)
    for cell in row:
        places = _repeated(cell, "columns", places.stop, formatting.columns)
        down, across = (
            int(cell.get(f"{_TABLE}number-{w}-spanned", 1)) for w in ("rows", "columns")
        )
        if down * across > 1:
            top, left = numbers.start, places.start
            formatting.merged.append((top, left, top + down - 1, left + across - 1))
        if code := _ods_format(cell):
            formatting.formats[code] += [(number, at) for number in numbers for at in places]


def _ods_format(cell: Any) -> str:
    """An ods cell holds its text as shown, and `=` marks that in place of a code."""
    kind = cell.get(f"{_OFFICE}value-type")
    if kind == "date":
        return "=" + "".join(text for part in cell[-1:] for text in part.itertext()).strip()
    if kind == "currency" and (currency := cell.get(f"{_OFFICE}currency")):
        sign = {"GBP": "£", "USD": "$", "EUR": "€"}.get(currency)
        return f"{sign}General" if sign else f'General" {currency}"'
    return "General%" if kind == "percentage" else ""


def _repeated(node: Any, way: str, start: int, limit: int) -> range:
    """The empty rest of a sheet is one row that is repeated a million times."""
    return range(start, min(start + int(node.get(f"{_TABLE}number-{way}-repeated", 1)), limit))
