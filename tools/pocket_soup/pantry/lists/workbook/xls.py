"""An .xls workbook's active sheet. xlrd skips formulas and pictures, so those are read here."""

import io
import re
import struct
from collections.abc import Iterator
from typing import Any

import xlrd
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from xlrd.compdoc import CompDoc

from pocket_soup.pantry.lists.workbook.formats import shown
from pocket_soup.pantry.lists.workbook.sheet import LETTER_PT, Cell, Pasted, Sheet

_DAYS_TO_1904 = 1462
# The workbook's records.
_FORMULA, _END, _CONTINUE, _WINDOW, _SHEET = 0x06, 0x0A, 0x3C, 0x3D, 0x85
_PICTURE_STORE, _DRAWING = 0xEB, 0xEC
# The records of a drawing.
_STORED_PICTURE, _PROPERTIES, _ANCHOR = 0xF007, 0xF00B, 0xF010
_CROP_SIDES, _PICTURE_NUMBER = (0x102, 0x100, 0x103, 0x101), 0x104
# A formula is in reverse Polish: an area, then SUM, COUNT, AVERAGE, COUNTA or SUBTOTAL.
_TOTALLING = re.compile(
    rb"(?:\x1e..)?\x25(?P<rows>.{4}).{4}(\x19\x10|[\x22\x42].([\x04\x00\x05\xa9]\x00|\x58\x01))",
    re.DOTALL,
)
_WHITE = (255, 255, 255)


def read_xls(content: bytes, language: str) -> Sheet:
    log = io.StringIO()  # Its complaints may quote hidden cells.
    book: Any = xlrd.open_workbook(  # Its stubs lack the formatting.
        file_contents=content, formatting_info=True, ragged_rows=True, logfile=log
    )
    stream = CompDoc(content, logfile=log).get_named_stream("Workbook") or b""
    of_book = list(_records(stream, 0))
    tabs = [data for kind, data in of_book if kind == _SHEET]
    active = tabs[int.from_bytes(_joined(of_book, _WINDOW)[10:12], "little") :][:1]
    tabs = [data for data in tabs if not data[5]]  # xlrd numbers the sheets without the charts.
    source = max(
        (each for each in book.sheets() if not each.visibility),
        key=lambda each: tabs[each.number : each.number + 1] == active,
    )
    sheet = Sheet(source.name)
    starts = [int.from_bytes(data[:4], "little") for data in tabs]
    of_sheet = list(_records(stream, starts[source.number])) if starts else []

    rows, columns = source.rowinfo_map.items(), source.colinfo_map.items()
    sheet.heights_pt = {at + 1: 0 if row.hidden else row.height / 20 for at, row in rows}
    sheet.widths_pt = {
        at + 1: 0 if column.hidden else column.width / 256 * LETTER_PT for at, column in columns
    }
    sheet.merges = [
        (range(top + 1, bottom + 1), range(left + 1, right + 1))
        for top, bottom, left, right in source.merged_cells
    ]
    sheet.head_rows = source.horz_split_pos if source.panes_are_frozen else 0

    totals = {data[:4] for kind, data in of_sheet if kind == _FORMULA and _is_total(data)}
    for row, cells in enumerate(source.get_rows()):
        for column, cell in enumerate(cells):
            is_total = struct.pack("<HH", row, column) in totals
            style = book.xf_list[cell.xf_index or 0]
            font = book.font_list[style.font_index]
            if is_total or (cell.value != "" and not _blends_in(book, style, font)):
                text = _text(book, cell, language)
                sheet.put((row + 1, column + 1), Cell(text, font.weight > 500, is_total))
    sheet.pasted = list(
        _pasted(_joined(of_book, _PICTURE_STORE), _joined(of_sheet, _DRAWING), sheet)
    )
    return sheet


def _blends_in(book: Any, style: Any, font: Any) -> bool:
    """Tell whether the letters have the colour of their ground."""
    fill = style.background
    ground = book.colour_map.get(fill.pattern_colour_index) if fill.fill_pattern else None
    return bool(book.colour_map.get(font.colour_index) == (ground or _WHITE))


def _text(book: Any, cell: Any, language: str) -> str:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return str(xlrd.error_text_from_code[cell.value])
    key = book.xf_list[cell.xf_index].format_key
    code = book.format_map[key].format_str or BUILTIN_FORMATS.get(key, "General")
    value = bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
    if book.datemode and isinstance(value, float) and is_date_format(code):
        value += _DAYS_TO_1904
    return shown(value, code, language)


def _records(stream: bytes, at: int) -> Iterator[tuple[int, bytes]]:
    """Yield the kind and data of each record of one sheet, or of the workbook's own."""
    last = 0
    while at + 4 <= len(stream) and last != _END:
        kind, length = struct.unpack_from("<HH", stream, at)
        last = last if kind == _CONTINUE else kind
        yield last, stream[at + 4 : at + 4 + length]
        at += 4 + length


def _joined(records: list[tuple[int, bytes]], wanted: int) -> bytes:
    return b"".join(data for kind, data in records if kind == wanted)


def _is_total(record: bytes) -> bool:
    if not (found := _TOTALLING.match(record, 22)):
        return False
    top, bottom = struct.unpack("<HH", found["rows"])
    return not top <= int.from_bytes(record[:2], "little") <= bottom


def _drawing_records(drawing: bytes) -> Iterator[tuple[int, int, bytes]]:
    """Yield each record's kind, count and data. One that only holds others is stepped into."""
    at = 0
    while at + 8 <= len(drawing):
        mark, kind, length = struct.unpack_from("<HHI", drawing, at)
        at += 8
        if mark & 0xF != 0xF:
            yield kind, mark >> 4, drawing[at : at + length]
            at += length


def _pasted(store: bytes, drawing: bytes, sheet: Sheet) -> Iterator[Pasted]:
    pictures = [data for kind, _, data in _drawing_records(store) if kind == _STORED_PICTURE]
    properties: dict[int, int] = {}
    for kind, count, data in _drawing_records(drawing):
        if kind == _PROPERTIES:
            pairs = struct.iter_unpack("<Hi", data[: 6 * count])
            properties = {key & 0x3FFF: value for key, value in pairs}
        elif kind == _ANCHOR and (number := properties.pop(_PICTURE_NUMBER, 0)):
            _, column, _, top, down, _, _, bottom, end = struct.unpack_from("<9H", data)
            if (top, down) != (bottom, end):  # Or it was folded away with its row.
                row_pt = sheet.height_pt(top + 1)
                yield Pasted(
                    (top + 1, column + 1),
                    _picture_file(pictures[number - 1]),
                    down_pt=row_pt * down / 256,
                    height_pt=row_pt * (bottom - top + (end - down) / 256),
                    cropped=tuple(properties.get(side, 0) / 0x10000 for side in _CROP_SIDES),
                )


def _picture_file(stored: bytes) -> bytes:
    """Skip the store's header, and the picture's own: one or two identifiers and a tag."""
    picture = stored[36 + stored[33] :]
    return picture[8 + 16 * (1 + (picture[0] >> 4 & 1)) + 1 :]
