"""An .xlsx workbook's active sheet.

openpyxl streams the values and styles, so that other sheets cost nothing. Read so, it tells
nothing of the layout, which comes from the sheet's own XML.
"""

import datetime
import posixpath
import zipfile
from collections.abc import Iterator
from typing import Any, BinaryIO
from xml.etree.ElementTree import Element

import openpyxl
from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries
from openpyxl.utils.datetime import to_excel

from pocket_soup.pantry.lists.workbook.formats import shown
from pocket_soup.pantry.lists.workbook.sheet import (
    LETTER_PT,
    Cell,
    Pasted,
    Place,
    Sheet,
    is_total,
    read_xml,
)

_EMU_PER_PT = 12700
_LAST_COLUMN = 16384
_YES = ("1", "true")
_WHITES = ("theme 0", "indexed 1", "indexed 9")


def read_xlsx(file: BinaryIO, archive: zipfile.ZipFile, language: str) -> Sheet:
    book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
    source: Any = next(
        each for each in (book.active, *book.worksheets) if each and each.sheet_state == "visible"
    )
    sheet = Sheet(source.title)
    if source not in book.worksheets:  # It is a chart.
        return sheet
    part = source._worksheet_path
    root = read_xml(archive, part)
    links = _links(archive, part)
    _read_layout(root, sheet)
    tables = [read_xml(archive, links[each.attrib["id"]]) for each in root.iter("tablePart")]
    for table in (*tables, *root.iterfind("autoFilter[@ref]")):
        if table.get("headerRowCount") != "0" and not sheet.head_rows:
            sheet.head_rows = _area(table.attrib["ref"])[0].start
    source.reset_dimensions()  # Some programs write wrong ones.
    for cell in (cell for row in source.iter_rows() for cell in row if cell.value is not None):
        if cell.row <= sheet.head_rows or not _blends_in(cell):  # A table fills its own header.
            sheet.put((cell.row, cell.column), _cell(cell, language))
    for element in root.iterfind(".//c[@r][f]"):
        place = coordinate_to_tuple(element.attrib["r"])
        # A program that writes a formula may leave the sums to whoever opens it.
        unworked = not element.findtext("v") and element.get("t") != "str"
        old = sheet.cells.get(place, Cell("#N/A" if unworked else ""))
        sheet.put(place, Cell(old.text, old.bold, is_total(element.findtext("f", ""), place[0])))
    for drawing in root.iterfind("drawing"):
        sheet.pasted += _lying_on_cells(archive, links[drawing.attrib["id"]])
    for picture in _placed_in_cells(archive, root):
        sheet.cells.pop(picture.place, None)  # For older programs, it holds #VALUE!
        sheet.pasted.append(picture)
    return sheet


def _cell(cell: Any, language: str) -> Cell:
    value = cell.value
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        value = to_excel(value)  # type: ignore[no-untyped-call]
    return Cell(shown(value, cell.number_format, language), bool(cell.font.b))


def _blends_in(cell: Any) -> bool:
    """Tell whether the letters have the colour of their ground."""
    if cell.font.color is None or not hasattr(cell.fill, "patternType"):
        return False
    ground = _colour(cell.fill.fgColor) if cell.fill.patternType else "FFFFFF"
    return _colour(cell.font.color) == ground


def _colour(colour: Any) -> str:
    if colour.tint or colour.type != "rgb":
        named = f"{colour.type} {colour.value} {colour.tint or ''}".strip()
        return "FFFFFF" if named in _WHITES else named
    return str(colour.rgb)[-6:].upper()


def _read_layout(root: Element, sheet: Sheet) -> None:
    line = 0
    for row in root.iter("row"):
        line = int(row.get("r", line + 1))
        height_pt = float(row.get("ht", sheet.height_pt(line)))
        sheet.heights_pt[line] = 0 if row.get("hidden") in _YES else height_pt
    for column in root.iter("col"):
        width_pt = 0 if column.get("hidden") in _YES else float(column.get("width", 8)) * LETTER_PT
        first, last = (min(int(column.attrib[end]), _LAST_COLUMN) for end in ("min", "max"))
        sheet.widths_pt |= dict.fromkeys(range(max(1, first), last + 1), width_pt)
    sheet.merges = [_area(each.attrib["ref"]) for each in root.iter("mergeCell")]
    for pane in root.iterfind("sheetViews/sheetView/pane"):
        if pane.get("state", "").startswith("frozen"):
            sheet.head_rows = int(float(pane.get("ySplit", 0)))


def _area(reference: str) -> tuple[range, range]:
    left, top, right, bottom = (each or 1 for each in range_boundaries(reference))
    return range(top, bottom + 1), range(left, right + 1)


def _links(archive: zipfile.ZipFile, part: str) -> dict[str, str]:
    """Return the parts that this one refers to. Nothing outside the workbook is opened."""
    folder, name = posixpath.split(part)
    links = read_xml(archive, f"{folder}/_rels/{name}.rels")
    targets = {link.attrib["Id"]: link.attrib["Target"] for link in links}
    return {
        key: posixpath.normpath(posixpath.join("/", folder, target)).lstrip("/")
        for key, target in targets.items()
    }


def _lying_on_cells(archive: zipfile.ZipFile, part: str) -> Iterator[Pasted]:
    links = _links(archive, part)
    for anchor in read_xml(archive, part):
        start, end = _corner(anchor, "from"), _corner(anchor, "to")
        link = _attributes(anchor, ".//pic/blipFill/blip").get("embed")
        folded_away = (
            anchor.find("to") is not None and start[0][0] == end[0][0] and start[1] == end[1]
        )
        if not link or folded_away or _attributes(anchor, ".//cNvPr").get("hidden") in _YES:
            continue
        size = _attributes(anchor, "ext") or _attributes(anchor, ".//xfrm/ext")
        crop = _attributes(anchor, ".//srcRect")
        yield Pasted(
            start[0],
            archive.read(links[link]),
            down_pt=start[1] + int(_attributes(anchor, "pos").get("y", 0)) / _EMU_PER_PT,
            height_pt=int(size.get("cy", 0)) / _EMU_PER_PT,
            cropped=tuple(int(crop.get(side, 0)) / 100_000 for side in "ltrb"),
            turned_degrees=int(_attributes(anchor, ".//xfrm").get("rot", 0)) / 60_000,
        )


def _corner(anchor: Element, which: str) -> tuple[Place, float]:
    """Return the cell that a picture's corner is in, and how far down that cell."""
    row, column, down = (
        int(anchor.findtext(f"{which}/{tag}", 0)) for tag in ("row", "col", "rowOff")
    )
    return (row + 1, column + 1), down / _EMU_PER_PT


def _attributes(parent: Element, path: str) -> dict[str, str]:
    return next((each.attrib for each in parent.iterfind(path)), {})


def _placed_in_cells(archive: zipfile.ZipFile, root: Element) -> Iterator[Pasted]:
    """Follow Excel's "Place in Cell" through its four tables, from the cell to the picture."""
    metadata = read_xml(archive, "xl/metadata.xml")
    records = metadata.findall("valueMetadata/bk/rc")
    blocks = metadata.findall("futureMetadata//rvb")
    values = read_xml(archive, "xl/richData/rdrichvalue.xml")
    pictures = read_xml(archive, "xl/richData/richValueRel.xml")
    links = _links(archive, "xl/richData/richValueRel.xml")
    for cell in root.iterfind(".//c[@vm][v='#VALUE!']") if len(pictures) else ():
        block = blocks[int(records[int(cell.attrib["vm"]) - 1].attrib["v"])]
        picture = pictures[int(values[int(block.attrib["i"])].findtext("v", 0))]
        content = archive.read(links[picture.attrib["id"]])
        yield Pasted(coordinate_to_tuple(cell.attrib["r"]), content)
