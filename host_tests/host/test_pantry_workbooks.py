"""A workbook is read as its owner sees it.

`samples/toys.xls` and `samples/toys.ods` are `toys_workbook()` as LibreOffice converts it. That
records no view in an .ods, so its active sheet was named in `settings.xml` afterwards.
"""

import datetime
import io
import zipfile
from pathlib import Path

import openpyxl
import pytest
import xlsxwriter
from listing import draw, names, rows
from openpyxl.drawing.image import Image as Drawing
from openpyxl.styles import Font, PatternFill
from openpyxl.worksheet.table import Table
from PIL import Image

from pocket_soup.errors import SoupError
from pocket_soup.pantry.lists.things import read_things
from pocket_soup.pantry.lists.workbook.formats import shown
from pocket_soup.pantry.reading import read_pantry
from pocket_soup.pantry.remarks import Remarks

SAMPLES = Path(__file__).parent / "samples"
FOUR = ["Duck", "Spoon", "Sock", "Key"]
COLOURS = {"red": (255, 0, 0), "lime": (0, 255, 0), "blue": (0, 0, 255), "black": (0, 0, 0)}


def workbook(table):
    book = openpyxl.Workbook()
    for row in table:
        book.active.append([row] if isinstance(row, str) else row)
    return book


def embolden(sheet, area):
    for row in sheet[area]:
        for cell in row:
            cell.font = Font(bold=True)


def whiten_on_blue(cell):
    cell.font, cell.fill = Font(color="FFFFFF"), PatternFill("solid", "0000FF")


def square(colour, secret=None):
    """Return a PNG of one colour, whose right half may be of another."""
    image = Image.new("RGB", (40, 40), colour)
    image.paste(secret or colour, (20, 0, 40, 40))
    image.save(file := io.BytesIO(), "PNG")
    return file


def colours_of(thing):
    found = Image.open(io.BytesIO(thing.picture.data)).convert("RGB").getcolors()
    return [colour for _, colour in found]


def toys_workbook():
    """One sheet with every trap, between others that must not be read."""
    book = workbook(["Secret cover", "Secret b", "Secret c", "Secret d"])
    sheet = book.create_sheet("Toys")
    for row in (
        ["Secret owner", "Spielzeug", "Wie viele"],
        [None, "Kitchen"],
        ["Secret one", "Duck", 1],
        ["Secret two", 0.1, 2],
        ["Secret three", "Secret battery", 50],
        [None, "Subtotal", "=SUM(C3:C4)"],
        ["Secret four", datetime.date(2026, 12, 24), 4],
        ["Secret five", '=UPPER("key")', "=SUM(E8:F8)"],
        ["Secret six", "Secret word", None],
        [None, "Total", "=SUM(C7:C8)"],
    ):
        sheet.append(row)
    embolden(sheet, "A1:C1")
    sheet.merge_cells("B2:C2")
    sheet.column_dimensions["A"].hidden = sheet.row_dimensions[5].hidden = True
    for place, code in {"B4": '"£"0.00', "B7": "d mmm", "B9": ";;;"}.items():
        sheet[place].number_format = code
    sheet["B3"].comment = openpyxl.comments.Comment("Secret comment", "")
    for line, colour in zip((3, 4, 5, 7), COLOURS, strict=True):
        sheet.row_dimensions[line].height = 32
        sheet.add_image(Drawing(square(colour)), f"D{line}")
    book.create_sheet("Secret sheet").sheet_state = "hidden"
    book.active = sheet
    book.worksheets[0].sheet_view.tabSelected = False
    return book


@pytest.fixture
def read(tmp_path):
    def read(book, language="en"):
        book.save(tmp_path / "Toys.xlsx")
        return read_pantry(tmp_path / "Toys.xlsx", language)

    return read


def things_and_notes(path):
    remarks = Remarks(Path(path.name))
    things = read_things(path, "en", remarks)
    remarks.refuse_if_faulty()
    return things, " ".join(remarks.notes())


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_only_what_shows_is_read_or_printed(tmp_path, suffix):
    book = toys_workbook()
    book.active["B8"] = "KEY"  # openpyxl works out no formula.
    book.save(tmp_path / "toys.xlsx")
    things, notes = things_and_notes((tmp_path if suffix == "xlsx" else SAMPLES) / f"toys.{suffix}")
    assert [(thing.line, thing.name) for thing in things] == [
        (3, "Duck"),
        (4, "£0.10"),
        (7, "24 Dec"),
        (8, "KEY"),
    ]
    pasted = [thing.picture and colours_of(thing) for thing in things]
    assert pasted == [[COLOURS["red"]], [COLOURS["lime"]], [COLOURS["black"]], None]
    assert "Secret" not in notes


@pytest.mark.parametrize(
    "mark",
    [
        lambda sheet: embolden(sheet, "A1:A1"),
        lambda sheet: setattr(sheet, "freeze_panes", "A2"),
        lambda sheet: setattr(sheet.auto_filter, "ref", "A1:A5"),
        lambda sheet: sheet.add_table(Table(displayName="Toys", ref="A1:A5")),
        lambda sheet: sheet.merge_cells("A1:C1"),
        lambda sheet: setattr(sheet.row_dimensions[1], "hidden", True),
        lambda sheet: setattr(sheet.row_dimensions[1], "height", 0.75),
        lambda sheet: setattr(sheet["A1"], "font", Font(color="FFFFFF")),
    ],
    ids=["bold", "frozen", "filter", "table", "merged", "hidden", "thin", "white"],
)
def test_formatting_shows_that_a_first_row_is_no_thing(read, mark):
    book = workbook(["Spielzeug", *FOUR])
    mark(book.active)
    assert names(read(book)) == FOUR


@pytest.mark.parametrize(
    "mark",
    [
        lambda sheet: embolden(sheet, "A1:A4"),
        lambda sheet: embolden(sheet, "A3:A3"),
        lambda sheet: setattr(sheet, "freeze_panes", "B1"),
        lambda sheet: [sheet.merge_cells(f"A{line}:B{line}") for line in range(1, 5)],
        lambda sheet: whiten_on_blue(sheet["A2"]),
    ],
    ids=["all bold", "one bold", "frozen column", "all merged", "white on blue"],
)
def test_formatting_that_shows_nothing_loses_no_thing(read, mark):
    book = workbook(FOUR)
    mark(book.active)
    assert names(read(book)) == FOUR


@pytest.mark.parametrize(
    ("table", "merged", "bold"),
    [
        (
            ["Toys", "Bath", "Duck", "Bar", "Spoon", "Bed", "Sock", "Hall", "Key"],
            "A1:C1 A2:C2 A4:C4 A6:C6 A8:C8",
            "",
        ),
        (["Kitchen", "Duck", "Spoon", "Bedroom", "Sock", "Key"], "", "A1:A1 A4:A4"),
        ([["Bath", "Duck"], [None, "Spoon"], ["Bed", "Sock"], ["Hall", "Key"]], "A1:A2", ""),
        ([["Zeug", "Wo"], [None, "Raum"], *([each, "da"] for each in FOUR)], "A1:A2", "A1:B2"),
        (["Unsere Kiste", ["Zeug", "Wo"], *([each, "Bad"] for each in FOUR)], "", "A2:B2"),
        ([["Zeug", "📷"], *FOUR], "", "A1:B1"),
        ([*([each, 1] for each in FOUR), ["Alles", "=B1+B2+B3+B4"]], "", ""),
        ([*([each, 1] for each in FOUR), ["Alles", "=ROUND(SUM(B$1:B$4),0)"]], "", ""),
        ([[each, 1, "=SUM(B1:B4)", "=SUM(Old!A8:A9)"] for each in FOUR], "", ""),
        ([*([each, 1] for each in FOUR), ["Wert", "=SUMPRODUCT(B1:B4,B1:B4)"]], "", ""),
        (["Name", *([each, f"=COUNTA(A$1:A{at})"] for at, each in enumerate(FOUR, 1))], "", ""),
        ([["Duck", 1, "Total", "=SUM(B1:B4)"], *([each, 1, None, 0] for each in FOUR[1:])], "", ""),
    ],
    ids=range(12),
)
def test_sections_groups_headers_and_totals_are_no_things(read, table, merged, bold):
    book = workbook(table)
    for area in bold.split():
        embolden(book.active, area)
    for area in merged.split():
        book.active.merge_cells(area)
    assert names(read(book)) == FOUR


def test_a_column_that_was_dragged_shut_is_not_read(read):
    book = workbook([[f"Secret {name}", name] for name in FOUR])
    book.active.column_dimensions["A"].width = 0.2
    pantry = read(book)
    assert (names(pantry), pantry.notes) == (FOUR, [])


def test_the_comma_of_a_date_makes_no_column(read):
    book = workbook([[datetime.date(2026, 12, day)] for day in range(1, 5)])
    for cell in book.active["A"]:
        cell.number_format = "mmm d, yyyy"
    assert names(read(book)) == [f"Dec {day}, 2026" for day in range(1, 5)]


def test_a_filter_may_leave_four_rows_of_thousands(read):
    book = workbook([*FOUR, *[["Secret"] * 21] * 1000])
    book.active.row_dimensions.group(5, 1004, hidden=True)
    assert names(read(book)) == FOUR


def test_pasted_pictures_become_cards_but_not_a_logo_beside_the_header(read, tmp_path):
    book = workbook([["Name", "Picture"], *FOUR])
    for line in range(1, 6):
        draw(tmp_path / f"{line}.png", line + 2)
        book.active.add_image(Drawing(tmp_path / f"{line}.png"), f"B{line}")
    things = read(book).things
    assert [(each.name, each.source) for each in things] == [
        (name, f"pasted-B{line}.png") for line, name in enumerate(FOUR, 2)
    ]
    assert len({each.card.small for each in things}) == 4


def test_a_plain_sheet_is_read_by_its_shape_with_the_files_beside_it(read, tmp_path):
    draw(tmp_path / "IMG_0001.jpg")
    body = [[1, "Ente", "🦆"], [2, 'Salz, "grob"'], [3, "Ei", "IMG_0001"], [4, "Tannen\nzapfen"]]
    pantry = read(workbook(["Herbst", [], ["Nr", "Ding", "Foto"], *body]))
    assert rows(pantry) == [
        ("Ente", "🦆"),
        ('Salz, "grob"', ""),
        ("Ei", "IMG_0001.jpg"),
        ("Tannen zapfen", ""),
    ]
    assert 'line 3: skipped "Nr Ding Foto"' in pantry.notes[1]


@pytest.mark.parametrize(
    ("value", "code", "language", "text"),
    [
        (0.1 + 0.2, "General", "en", "0.3"),
        (1.5, "General", "de", "1,5"),
        (2.675, "0.00", "en", "2.68"),
        (1234.5, "#,##0.00\\ [$€-407]", "de", "1.234,50 €"),
        (-5, "[$£-809]#,##0;[Red]\\(#,##0\\)", "en", "(5)"),
        (-5, '0" °C"', "en", "-5 °C"),
        (0, '0;-0;"none"', "en", "none"),
        (5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "en", "$5.00"),
        (7, "000", "en", "007"),
        (2, '[<1]0.00"p";"£"0', "en", "£2"),
        (0.5, "#.##", "en", ".5"),
        (0.25, "0%", "en", "25%"),
        (0.75, "# ?/?", "en", "3/4"),
        (1.5, "# ?/4", "en", "1 2/4"),
        (12500, "0.00E+00", "en", "1.25E+04"),
        (12345, "00\\-000", "pl", "12-345"),
        (46380, "mm-dd-yy", "de", "24.12.2026"),
        (46380, "dddd, d mmmm yyyy", "en", "Thursday, 24 December 2026"),
        (0.3125, "hh:mm", "en", "07:30"),
        (0.75, "h:mm AM/PM", "en", "6:00 PM"),
        (1.5, "[h]:mm:ss", "en", "36:00:00"),
        ("Duck", '"Big "@', "en", "Big Duck"),
        ("Duck", ";;;", "en", ""),
        (7, ";;;", "en", ""),
        (True, "General", "en", "TRUE"),
    ],
)
def test_a_value_reads_as_its_format_shows_it(value, code, language, text):
    assert shown(value, code, language).strip() == text


def test_a_picture_may_be_in_its_cell_or_dropped_a_little_high(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.set_default_row(32)
        sheet.write_column(0, 0, FOUR)
        for row, colour in enumerate(COLOURS):
            if row < 2:
                sheet.embed_image(row, 1, "a.png", {"image_data": square(colour)})
            else:
                sheet.insert_image(
                    row - 1, 1, "a.png", {"image_data": square(colour), "y_offset": 36}
                )
    things, _ = things_and_notes(tmp_path / "a.xlsx")
    assert [colours_of(thing) for thing in things] == [[each] for each in COLOURS.values()]


def rewritten(path, part, old, new):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert old in parts[part]
    parts[part] = parts[part].replace(old, new, 1)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return path


def test_what_was_cropped_from_a_picture_is_not_read(tmp_path):
    book = workbook(FOUR)
    book.active.add_image(Drawing(square("red", secret="blue")), "B1")
    book.save(path := tmp_path / "a.xlsx")
    rewritten(path, "xl/drawings/drawing1.xml", b"<a:stretch", b'<srcRect r="50000"/><a:stretch')
    assert colours_of(things_and_notes(path)[0][0]) == [COLOURS["red"]]


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ([*FOUR, '=UPPER("a")'], "line 5: the name is a formula with no result"),
        (["Cover"], 'too few rows in the sheet "Sheet".* that shows when it is saved'),
    ],
)
def test_a_sheet_that_is_no_list_is_refused_with_the_cure(read, table, cause):
    with pytest.raises(SoupError, match=cause):
        read(workbook(table))


@pytest.mark.parametrize(
    ("more", "cause"),
    [(b" " * (8 << 20), "far larger than a pantry"), (b"<row", "no spreadsheet that can be read")],
    ids=["huge", "broken"],
)
def test_a_huge_or_broken_sheet_is_refused(tmp_path, more, cause):
    workbook(FOUR).save(path := tmp_path / "a.xlsx")
    with pytest.raises(SoupError, match=cause):
        read_pantry(rewritten(path, "xl/worksheets/sheet1.xml", b"</row>", b"</row>" + more))


def test_an_ods_may_freeze_its_first_rows(tmp_path):
    path = tmp_path / "a.ods"
    path.write_bytes((SAMPLES / "toys.ods").read_bytes())
    rewritten(path, "settings.xml", b'"int">1<', b'"int">3<')
    with pytest.raises(SoupError, match='line 3: skipped "Duck 1", which is formatted as a header'):
        things_and_notes(path)


def test_a_row_repeated_without_end_is_refused(tmp_path):
    path = tmp_path / "a.ods"
    path.write_bytes((SAMPLES / "toys.ods").read_bytes())
    cell = b'<table:table-cell table:number-columns-repeated="9999"><text:p>x</text:p>'
    row = b'<table:table-row table:number-rows-repeated="999">%s' % cell
    row += b"</table:table-cell></table:table-row>"
    end = b'</table:table><table:table table:name="Secret sheet"'
    with pytest.raises(SoupError, match="far larger than a pantry"):
        read_pantry(rewritten(path, "content.xml", end, row + end))
