"""An .ods workbook's active sheet. Its XML holds each cell's text just as it is shown."""

import io
import re
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element, iterparse

from PIL import Image

from pocket_soup.pantry.lists.workbook.sheet import (
    Cell,
    Pasted,
    Place,
    Sheet,
    is_total,
    read_xml,
    too_large,
    without_namespaces,
)
from soup.logic.pantry import FEWEST_INGREDIENTS

_PT_PER_UNIT = {"cm": 72 / 2.54, "mm": 72 / 25.4, "in": 72, "pt": 1, "pc": 12, "px": 0.75}
_LAST_COLUMN = 16384
_MOST_REPEATS = 1000  # The blank rest of a sheet is written as one row, repeated a million times.
_MOST_TAGS = 1_000_000
_FROZEN = "2"
_BOLD = ("bold", "600", "700", "800", "900")


class _Styles:
    def __init__(self, *parts: Element) -> None:
        self._by_name = {each.get("name"): each for part in parts for each in part.iter("style")}

    def get(self, name: str | None, key: str) -> str:
        """Return a property of a style, or of the nearest that it is based on."""
        for _ in range(len(self._by_name)):
            if (style := self._by_name.get(name)) is None:
                break
            for properties in style.iterfind(f"*[@{key}]"):
                return properties.attrib[key]
            name = style.get("parent-style-name")
        return ""


def read_ods(archive: zipfile.ZipFile) -> Sheet:
    settings = read_xml(archive, "settings.xml")
    content = _content(archive, _setting(settings, "ActiveTable"))
    styles = _Styles(read_xml(archive, "styles.xml"), content)
    table = _active(content, settings, styles)
    sheet = Sheet(table.get("name", ""))
    column_styles: list[str | None] = []
    for column, hidden in _leaves(table, "table-column"):
        width = styles.get(column.get("style-name"), "column-width")
        for _ in range(min(_repeats(column, "columns"), _LAST_COLUMN - len(column_styles))):
            column_styles.append(column.get("default-cell-style-name"))
            if hidden or width:
                sheet.widths_pt[len(column_styles)] = 0 if hidden else _pt(width)
    first = 1
    for row, hidden in _leaves(table, "table-row"):
        repeats = _repeats(row, "rows")
        is_blank = row.find(".//p") is None and row.find(".//frame") is None
        if repeats > _MOST_REPEATS and not is_blank:
            raise too_large()
        for line in range(first, first + repeats) if repeats <= _MOST_REPEATS else ():
            if (height := styles.get(row.get("style-name"), "row-height")) or hidden:
                sheet.heights_pt[line] = 0 if hidden else _pt(height)
            for place, cell in () if hidden else _cells(row, line):
                by_column = column_styles[place[1] - 1 : place[1]] or [None]
                style = cell.get("style-name", row.get("default-cell-style-name", by_column[0]))
                _read_cell(cell, place, style, styles, sheet)
                sheet.pasted += _pasted(archive, cell, place, styles)
        first += repeats
    for shapes in table.iterfind("shapes"):  # These lie on the page, and in no cell.
        sheet.pasted += _pasted(archive, shapes, (1, 0), styles)
    sheet.head_rows = _head_rows(content, settings, sheet.name)
    return sheet


def _content(archive: zipfile.ZipFile, active: str) -> Element:
    """Return the document without most of any other sheet, which may be large."""
    wanted, count = True, 0
    with archive.open("content.xml") as file:
        for event, element in iterparse(file, ("start", "end")):
            tag = element.tag.rpartition("}")[2]
            if (event, tag) == ("start", "table"):
                name = next(value for key, value in element.items() if key.endswith("}name"))
                wanted = name == active or not active
            elif (event, tag) == ("end", "table-row") and not wanted:
                element.clear()
            count += wanted
            if count > _MOST_TAGS:
                raise too_large()
    return without_namespaces(element)


def _active(content: Element, settings: Element, styles: _Styles) -> Element:
    """Return the sheet that was showing. Where none is named, the first that is long enough."""
    active = _setting(settings, "ActiveTable")
    tables = content.iter("table")
    visible = [each for each in tables if styles.get(each.get("style-name"), "display") != "false"]
    return max(
        visible,
        key=lambda each: (
            each.get("name") == active,
            len(each.findall(".//table-row")) >= FEWEST_INGREDIENTS,
        ),
    )


def _head_rows(content: Element, settings: Element, name: str) -> int:
    for view in settings.iter("config-item-map-entry"):
        if view.get("name") == name and _setting(view, "VerticalSplitMode") == _FROZEN:
            return int(_setting(view, "VerticalSplitPosition"))
    for area in content.iterfind(".//database-range[@display-filter-buttons='true']"):
        start = re.match(r"'?(.*?)'?\.[A-Z]+(\d+):", area.get("target-range-address", ""))
        if start and start[1] == name:
            return int(start[2])
    return 0


def _setting(settings: Element, name: str) -> str:
    return settings.findtext(f".//config-item[@name='{name}']", "")


def _leaves(parent: Element, tag: str, hidden: bool = False) -> Iterator[tuple[Element, bool]]:
    """Yield each row or column, however it is grouped, and whether it is hidden."""
    for child in parent:
        if child.tag == tag:
            yield child, hidden or child.get("visibility", "visible") != "visible"
        elif tag.removeprefix("table-") in child.tag:
            yield from _leaves(child, tag, hidden or child.get("display") == "false")


def _repeats(element: Element, what: str) -> int:
    return int(element.get(f"number-{what}-repeated", 1))


def _cells(row: Element, line: int) -> Iterator[tuple[Place, Element]]:
    first = 1
    for cell in row:
        last = first + _repeats(cell, "columns")
        if len(cell) or "value-type" in cell.attrib:
            yield from (((line, column), cell) for column in range(first, min(last, _LAST_COLUMN)))
        first = last


def _read_cell(
    cell: Element, place: Place, style: str | None, styles: _Styles, sheet: Sheet
) -> None:
    for gap in cell.iter():
        if gap.tag in ("s", "tab", "line-break"):
            gap.text = " "
    paragraphs = ["".join(each.itertext()) for each in cell.iterfind("p")]  # Not its comment's.
    text = " ".join(paragraphs) if paragraphs else cell.get("string-value", cell.get("value", ""))
    ground = styles.get(style, "background-color").replace("transparent", "") or "#ffffff"
    if styles.get(style, "color").lower() == ground.lower():
        text = ""
    whole = [span.get("style-name") for span in cell.iterfind("p/span") if span.text == text]
    bold = any(styles.get(each, "font-weight") in _BOLD for each in (style, *whole))
    sheet.put(place, Cell(text, bold, is_total(cell.get("formula", ""), place[0])))
    down, across = (int(cell.get(f"number-{what}-spanned", 1)) for what in ("rows", "columns"))
    if down * across > 1:
        sheet.merges.append((range(place[0], place[0] + down), range(place[1], place[1] + across)))


def _pasted(
    archive: zipfile.ZipFile, holder: Element, place: Place, styles: _Styles
) -> Iterator[Pasted]:
    for frame in holder.iterfind("frame[image]"):
        part = frame.findall("image")[0].get("href", "")
        if part in archive.namelist() and frame.find("object") is None:  # No link, and no chart.
            content = archive.read(part)
            clip = styles.get(frame.get("style-name"), "clip")
            down_pt, height_pt = _pt(frame.get("y", "")), _pt(frame.get("height", ""))
            yield Pasted(place, content, down_pt, height_pt, _cropped(clip, content))


def _cropped(clip: str, content: bytes) -> tuple[float, ...]:
    """Turn lengths into parts of the picture, whose own size follows from its dots per inch."""
    lengths_pt = [_pt(each) for each in re.findall(r"-?[\d.]+[a-z]+", clip)]
    if not any(lengths_pt):
        return (0, 0, 0, 0)
    top, right, bottom, left = lengths_pt
    with Image.open(io.BytesIO(content)) as image:
        width, height = (72 * px / (image.info.get("dpi", [0])[0] or 96) for px in image.size)
    return left / width, top / height, right / width, bottom / height


def _pt(length: str) -> float:
    return float(length[:-2]) * _PT_PER_UNIT[length[-2:]] if length[-2:] in _PT_PER_UNIT else 0
