import io
from datetime import date
from zipfile import ZipFile

import pytest
import xlwt
from xlsxwriter import Workbook

from tests.decks.helpers import noted, read, table
from tests.decks.photos import zipped
from tests.support import run_trumps
from trumps.core.errors import DeckError
from trumps.decks.drafts.new_draft import draft_of
from trumps.decks.drafts.read_draft import ReadDraft
from trumps.decks.importing.report import UnclearError
from trumps.decks.sheet import Sheet

CATS = [["Name", "Speed"], ["Lion", 80], ["Lynx", 1.234]]
LOOKS = [
    ["Name", "Helper", "Legs", "Born", "Share"],
    *(
        [name, 1, legs, date(2004, 7, 2), 0.45]
        for name, legs in [("Lion", 4), ("Draft", 0), ("Lynx", 0)]
    ),
]
CODES = ["General", "General", "General", "mm/dd/yyyy", "0%"]


def xlsx(corner=(0, 0), far_cell=None, **sheets):
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True, "default_date_format": "dd/mm/yy"}) as workbook:
        for name, rows in sheets.items():
            sheet = workbook.add_worksheet(name)
            for number, row in enumerate(rows, corner[0]):
                sheet.write_row(number, corner[1], row)
            if far_cell:
                sheet.write(far_cell, 1)
    return file.getvalue()


def test_stored_numbers_dates_and_sums():
    rows = [["Name", "Born", "Size"], [1984, date(2004, 7, 2), 0.1 + 0.2], ["Lynx", 1999, 1.234]]
    imported = read(xlsx(corner=(2, 1), Cats=rows), "misnamed.csv")
    assert table(imported) == [("Born", "Size"), ("1984", 2004.5, 0.3), ("Lynx", 1999, 1.234)]
    assert imported.layout.header_row == 3


def test_the_first_sheet_with_figures_is_read_unless_another_is_chosen():
    data = xlsx(Help=[["Fill in the next sheet"]], Cats=CATS, Dogs=[CATS[0], ["Pug", 9]])
    imported = read(data)
    assert (imported.layout.sheet, imported.layout.sheets) == ("Cats", ("Help", "Cats", "Dogs"))
    assert noted(imported, "'Dogs'", "--sheet")
    assert table(read(data, sheet="Dogs"))[1] == ("Pug", 9)
    with pytest.raises(UnclearError, match="Did you mean 'Dogs'"):
        read(data, sheet="Dog")


def changed(archive, name, content):
    with ZipFile(io.BytesIO(archive)) as opened:
        files = {each: opened.read(each) for each in opened.namelist()} | {name: content}
    return zipped({each: data for each, data in files.items() if data is not None})


def ods(content):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    table = f'<table:table table:name="Cats">{content}</table:table>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content {spaces}>{table}</office:document-content>",
        }
    )


def looks_in_ods():
    def cell(text, kind="string", stored="", more=""):
        key = "date-value" if kind == "date" else "value"
        said = f'office:value-type="{kind}" {more}' + (stored and f' office:{key}="{stored}"')
        return f"<table:table-cell {said}><text:p>{text}</text:p></table:table-cell>"

    def row(name, legs, more=""):
        born, share = cell("07/02/2004", "date", "2004-07-02"), cell("45%", "percentage", "0.45")
        cells = cell(name) + cell("1", "float", "1") + legs + born + share
        return f"<table:table-row {more}>{cells}</table:table-row>"

    hidden = 'table:visibility="collapse"'
    return ods(
        f"<table:table-column/><table:table-column {hidden}/>"
        f"<table:table-row>{''.join(map(cell, LOOKS[0]))}</table:table-row>"
        + row("Lion", cell("4", "float", "4", 'table:number-rows-spanned="3"'))
        + row("Draft", "<table:covered-table-cell/>", hidden)
        + row("Lynx", "<table:covered-table-cell/>")
    )


def looks_in_xlsx():
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        sheet.merge_range(1, 2, 3, 2, 4)
        for row, cells in enumerate(LOOKS):
            for at, cell in enumerate(cells):
                if cell:
                    sheet.write(row, at, cell, workbook.add_format({"num_format": CODES[at]}))
        sheet.set_row(2, options={"hidden": True})
        sheet.set_column(1, 1, options={"hidden": True})
    return file.getvalue()


def looks_in_xls():
    workbook, file = xlwt.Workbook(), io.BytesIO()
    sheet = workbook.add_sheet("Cats")
    for row, cells in enumerate(LOOKS):
        for at, cell in enumerate(cells):
            if cell:
                sheet.write(row, at, cell, xlwt.easyxf(num_format_str=CODES[at]))
    sheet.merge(1, 3, 2, 2)
    sheet.row(2).hidden = sheet.col(1).hidden = True
    workbook.save(file)
    return file.getvalue()


@pytest.mark.parametrize("make", [looks_in_xlsx, looks_in_xls, looks_in_ods])
def test_a_sheet_is_read_as_it_looks(make):
    imported = read(make())
    assert table(imported) == [
        ("Legs", "Born", "Share"),
        *((n, 4, 2004.5, 45) for n in ("Lion", "Lynx")),
    ]
    assert imported.deck.cards[0].text == {"Born": "07/02/2004", "Share": "45%"}
    assert noted(imported, "hidden", "'Helper'", "row 3", "--hidden keep")
    assert ReadDraft(draft_of(imported.deck, {})).deck(lambda _: None) == imported.deck
    assert table(read(make(), hidden="keep"))[2] == ("Draft", 1, 4, 2004.5, 45)


def test_a_sheet_is_found_by_its_link_and_may_have_prefixes_and_no_addresses():
    main = 'xmlns:x="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    rows = (
        f'<x:row{more}><x:c t="str"><x:v>{name}</x:v></x:c>{cell}</x:row>'
        for more, name, cell in (
            ("", "Name", '<x:c t="str"><x:v>Share</x:v></x:c>'),
            (' hidden="true"', "Draft", "<x:c><x:v>1</x:v></x:c>"),
            ("", "Lion", '<x:c s="1"><x:v>0.45</x:v></x:c>'),
        )
    )
    sheet = f"<x:worksheet {main}><x:sheetData>{''.join(rows)}</x:sheetData></x:worksheet>"
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        workbook.add_worksheet("Cover")
        workbook.add_worksheet("Cats").write(0, 0, 1, workbook.add_format({"num_format": 9}))
    imported = read(changed(file.getvalue(), "xl/worksheets/sheet2.xml", sheet), sheet="Cats")
    assert table(imported) == [("Share",), ("Lion", 45)]


def test_ranges_that_became_dates():
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True, "default_date_format": "d-mmm"}) as workbook:
        sheet = workbook.add_worksheet()
        for row, cells in enumerate([["Name", "Life"], ["A", date(2025, 12, 10)], ["B", "20-30"]]):
            sheet.write_row(row, 0, cells)
    card = read(file.getvalue()).deck.cards[0]
    assert (card.values, card.text) == ({"Life": 12}, {"Life": "10-12"})


@pytest.mark.parametrize(
    ("make", "problem"),
    [
        (lambda: xlsx(Cats=CATS)[:-30], "cannot be read"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "cannot be read"),
        (lambda: changed(xlsx(Cats=CATS), "xl/worksheets/sheet1.xml", None), "damaged"),
        (lambda: changed(xlsx(Cats=CATS), "xl/worksheets/sheet1.xml", '<a b="'), "damaged"),
        (lambda: xlsx(Cats=CATS, far_cell="XFD1048576"), "far outside"),
        (lambda: xlsx(Empty=[]), "no cards"),
        (lambda: zipped({"lion.jpg": ""}), "not an xlsx"),
        (lambda: zipped({"xl/a": bytes(101_000_000)}), "limit is 100 MB"),
    ],
)
def test_what_cannot_be_read_says_why(make, problem):
    with pytest.raises(DeckError, match=problem):
        read(make(), "a.xlsx")


CHANGED_LIBRARY = """
import python_calamine

class Workbook:
    def from_filelike(file):
        raise {error}("something new")

python_calamine.CalamineWorkbook = Workbook
"""


@pytest.mark.parametrize("error", ["python_calamine.TablesNotSupported", "TypeError"])
def test_a_librarys_own_failure_is_not_blamed_on_the_file(error, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(CHANGED_LIBRARY.format(error=error))
    (tmp_path / "cats.xlsx").write_bytes(xlsx(Cats=CATS))
    said = run_trumps("deck", "show", tmp_path / "cats.xlsx", PYTHONPATH=tmp_path).stderr
    assert f"of a library ({error.rpartition('.')[2]}: something new)" in said
    assert "damaged" not in said


def test_values_are_kept_when_the_formatting_fails_and_the_note_names_the_failure():
    imported = read(
        changed(
            looks_in_xlsx(),
            "xl/styles.xml",
            '<!DOCTYPE a [<!ENTITY b "c">]><styleSheet></styleSheet>',
        )
    )
    assert [card.name for card in imported.deck.cards] == ["Lion", "Draft", "Lynx"]
    assert noted(imported, "formatting (EntitiesForbidden)", "hidden cells are included")


@pytest.mark.parametrize(
    ("code", "stored", "text", "number"),
    [
        (9, 0.45, "45%", 45),
        ("0%", 1 / 3, "33%", 33.3333333333333),
        ("0.0%", -0.125, "-12.5%", -12.5),
        ('0"%"', 45, "45%", 45),
        ("[$£-809]#,##0.00;[Red]-[$£-809]#,##0.00", 1250.5, "£1,250.50", 1250.5),
        ('_-"£"* #,##0_-', 12, "£12", 12),
        ('0.000" kg"', 1.234, "1.234 kg", 1.234),
        ("General\\ \\c\\m", 140, "140 cm", 140),
        ("0.00", 1.5, "1.50", 1.5),
        ("0.0", 3.0, "3.0", 3),
        ('0,," m"', 2_000_000, "2,000,000", 2_000_000),
    ],
)
def test_a_number_is_shown_as_its_format_shows_it(code, stored, text, number):
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        workbook.add_worksheet("Cover")
        sheet, look = workbook.add_worksheet("Cats"), workbook.add_format({"num_format": code})
        for row, cells in enumerate([["Name", "Legs", "Share"], ["Lion", 4], ["Lynx", 4]], 2):
            sheet.write_row(row, 1, cells)
        sheet.write_column(3, 3, [stored, 0], look)
    deck = read(file.getvalue(), "cats.xlsx").deck
    assert deck.cards[0].figure(deck.category("Share")).text == text
    assert deck.cards[0].values == {"Legs": 4, "Share": number}


@pytest.mark.parametrize(
    ("code", "stored", "counted"),
    [
        ("0.0", [7.87, 7.91, 7.9, 6.54], [7.9, 7.9, 7.9, 6.54]),
        ("0", [8, 7.6, -0.6, -1.2], [8, 8, -1, -1]),
        ('0.0" m"', [7.87, 7.91, 7.9, 6.54], [7.9, 7.9, 7.9, 6.54]),
        ('"£"#,##0', [1200.4, 1199.8, 5.5, 9], [1200, 1200, 5.5, 9]),
        ("0%", [0.331, 0.334, 0.125, 0.5], [33, 33, 12.5, 50]),
        ("General", [0.3 + 1e-13, 0.3, 1.5, 4], [0.3, 0.3, 1.5, 4]),
    ],
)
def test_figures_that_a_sheet_shows_alike_tie(code, stored, counted):
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet("Cats")
        sheet.write_column(0, 0, ["Name", "Lion", "Lynx", "Puma", "Ocelot"])
        sheet.write(0, 1, "Leap")
        sheet.write_column(1, 1, stored, workbook.add_format({"num_format": code}))
    deck = read(file.getvalue(), "cats.xlsx").deck
    assert [card.values["Leap"] for card in deck.cards] == counted


@pytest.mark.parametrize("code", ["0.0", "#,##0.0", "0.0#"])
def test_a_format_that_shows_a_number_as_it_is_leaves_a_plain_number(code):
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet("Cats")
        sheet.write_column(0, 0, ["Name", "Lion", "Lynx", "Puma"])
        sheet.write_column(0, 1, ["Leap", 4.3, -5.6, 3], workbook.add_format({"num_format": code}))
    rows = Sheet(read(file.getvalue(), "cats.xlsx").deck).rows
    assert rows[1:] == [["Lion", 4.3], ["Lynx", -5.6], ["Puma", "3.0"]]


def test_an_old_excel_file():
    workbook, file = xlwt.Workbook(), io.BytesIO()
    sheet = workbook.add_sheet("Cats")
    for row, cells in enumerate([*CATS, ["Löwe", "60 km/h"]]):
        for column, cell in enumerate(cells):
            sheet.write(row, column, cell)
    workbook.save(file)
    cards = table(read(file.getvalue(), "cats.xls"))
    assert cards == [("Speed",), ("Lion", 80), ("Lynx", 1.234), ("Löwe", 60)]
