"""A workbook's active sheet in the one form that all three formats are read into."""

import re
import zipfile
from dataclasses import dataclass, field
from xml.etree import ElementTree

from pocket_soup.errors import RowError

LETTER_PT = 5.25  # Excel measures a column in these.
_MOST_CELLS = 20_000
_MOST_MET = 400_000  # With the hidden and the blank ones.
_LONGEST_FORMULA = 500
_MOST_SHEET_MB = 8
_USUAL_HEIGHT_PT = 15.0
_THINNEST_PT = 3  # A row or a column that was dragged narrower shows no letter.
_TOTALLING = re.compile(r"(?i)\b(SUM\w*|SUBTOTAL|AGGREGATE|AVERAGE|COUNT\w*)\(|\d\]?\+[^+]+\d\]?\+")
_ROW_REFERRED_TO = re.compile(r"\b[A-Z]{1,3}\$?(\d{1,7})\b(?!\()")
_OTHER_SHEET = re.compile(r"!|\[\$?[^.\]]+\.")
_TABLE_COLUMN = re.compile(r"[(,]\w*\[[^.$@#\[][^@#\[]*\]\)")  # Toys[Count], not [.E8:.F8].

Place = tuple[int, int]  # A row and a column, each counted from 1.


@dataclass(frozen=True)
class Cell:
    text: str  # As it is shown.
    bold: bool = False
    is_total: bool = False


@dataclass(frozen=True)
class Pasted:
    """A picture that lies on the sheet, `down_pt` below the top of its cell."""

    place: Place
    content: bytes = field(repr=False)
    down_pt: float = 0
    height_pt: float = 0
    cropped: tuple[float, ...] = (0, 0, 0, 0)  # The part cut off the left, top, right and bottom.
    turned_degrees: float = 0  # Clockwise.


@dataclass
class Sheet:
    name: str
    cells: dict[Place, Cell] = field(default_factory=dict)
    heights_pt: dict[int, float] = field(default_factory=dict)  # A hidden row has 0.
    widths_pt: dict[int, float] = field(default_factory=dict)
    merges: list[tuple[range, range]] = field(default_factory=list)  # Rows and columns.
    head_rows: int = 0  # That are frozen, or end in the header of a filter or a table.
    pasted: list[Pasted] = field(default_factory=list)
    _met: int = 0

    def put(self, place: Place, cell: Cell) -> None:
        """Keep a cell if it shows. What is hidden must be known by now."""
        self._met += 1
        if (cell.text.strip() or cell.is_total) and not self.is_hidden(place):
            self.cells[place] = cell
        if len(self.cells) > _MOST_CELLS or self._met > _MOST_MET:
            raise too_large()

    def is_hidden(self, place: Place) -> bool:
        width_pt = self.widths_pt.get(place[1], _THINNEST_PT)
        return min(self.height_pt(place[0]), width_pt) < _THINNEST_PT

    def height_pt(self, row: int) -> float:
        return self.heights_pt.get(row, _USUAL_HEIGHT_PT)


def too_large() -> RowError:
    return RowError("it is far larger than a pantry. Copy the list to a new workbook")


def is_total(formula: str, row: int) -> bool:
    """Tell whether a formula adds up other rows. One across its own row belongs to its thing."""
    formula = formula[:_LONGEST_FORMULA]
    if not _TOTALLING.search(formula) or _OTHER_SHEET.search(formula):
        return False
    if rows := set(map(int, _ROW_REFERRED_TO.findall(formula))):
        return len(rows) > 1 and not min(rows) <= row <= max(rows)
    return bool(_TABLE_COLUMN.search(formula))


def read_xml(archive: zipfile.ZipFile, part: str) -> ElementTree.Element:
    """Return a part's XML, or an empty one if it is absent."""
    if part not in archive.namelist():
        return ElementTree.Element("")
    if archive.getinfo(part).file_size > _MOST_SHEET_MB << 20:
        raise too_large()
    return without_namespaces(ElementTree.fromstring(archive.read(part)))


def without_namespaces(root: ElementTree.Element) -> ElementTree.Element:
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {name.rpartition("}")[2]: value for name, value in element.items()}
    return root
