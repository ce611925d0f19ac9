"""The rows that a person sees in a sheet, less those that its formatting shows to be no things."""

import io
from collections import Counter, defaultdict
from itertools import takewhile

from openpyxl.utils import get_column_letter
from PIL import Image, ImageOps

from pocket_soup.errors import RowError
from pocket_soup.pantry.lists.cells import Row, cleaned, filled, is_most, without_quotes
from pocket_soup.pantry.lists.header import find_header
from pocket_soup.pantry.lists.kinds import Kind, kind_of
from pocket_soup.pantry.lists.table import skip
from pocket_soup.pantry.lists.workbook.sheet import Cell, Pasted, Place, Sheet, too_large
from pocket_soup.pantry.remarks import Remarks
from soup.logic.pantry import FEWEST_INGREDIENTS

_MOST_HEAD_ROWS = 5
_MOST_TITLES = 2
_MOST_PASTED = 100
_MOST_MERGES = 500
_MOST_PLACES = 50_000
_WORKING_PX = 2048

Seen = dict[int, dict[int, Cell]]  # By row, then by column.


def sheet_rows(sheet: Sheet, remarks: Remarks) -> tuple[list[Row], Row | None, dict[str, bytes]]:
    """Return the rows, the header if one is marked, and the pasted pictures that the rows name."""
    seen = _seen(sheet)
    columns = sorted({column for cells in seen.values() for column in cells})
    if len(seen) * len(columns) > _MOST_PLACES or len(sheet.pasted) > _MOST_PASTED:
        raise too_large()
    rows = {
        line: Row(line, [(cleaned(cells.get(at, Cell("")).text), "\t") for at in columns])
        for line, cells in seen.items()
    }

    def take(lines: list[int]) -> list[Row]:
        return [rows.pop(line) for line in lines if line in rows]

    head = _head_lines(seen, sheet.head_rows)
    skip(take(_merged_lines(seen, sheet)), "a merged row", remarks)
    above = take(head)
    header = max(reversed(above), key=lambda row: len(filled(row.cells)), default=None)
    skip([row for row in above if row is not header], "a title", remarks)
    skip([header] if header else [], "which is formatted as a header", remarks)
    totals = [line for line in seen if any(cell.is_total for cell in seen[line].values())]
    running = is_most(len(totals), rows) and totals == list(rows)[-len(totals) :]
    skip([] if running else take(totals), "a total", remarks)
    bold_above = any(len(seen[line]) == 1 and _stands_out(line, seen) for line in head)
    if bold_above or is_most(sum(len(seen[line]) > 1 for line in rows), rows):
        lone = [line for line in rows if len(seen[line]) == 1 and _stands_out(line, seen)]
        skip(take(lone), "a bold heading", remarks)

    body = {row.line: row for row in without_quotes(list(rows.values()))}
    things = list(body)
    if not header and (at := find_header(list(body.values()))) is not None:
        things = things[at + 1 :]  # A logo may lie beside the header.
    pictures = {}
    for pasted in sheet.pasted:
        line, column = _line_of(pasted, sheet), pasted.place[1]
        if line in things and not sheet.is_hidden((line, column)):
            name = f"pasted-{get_column_letter(column) if column else 'row-'}{line}.png"
            pictures[name] = _as_shown(pasted)
            body[line].cells.append((name, "\t"))
        elif not sheet.is_hidden((line, column)):
            remarks.note(line, "skipped a picture that has no thing's name beside it")
    width = max((len(row.cells) for row in body.values()), default=0) if pictures else 0
    for row in body.values():
        row.cells.extend([("", "\t")] * (width - len(row.cells)))
    return list(body.values()), header, pictures


def _seen(sheet: Sheet) -> Seen:
    """Return the cells that show, without any that only names a group of rows."""
    cells = {
        at: cell for at, cell in sheet.cells.items() if cleaned(cell.text).strip() or cell.is_total
    }
    for rows, columns in sheet.merges[:_MOST_MERGES]:
        for at in _covered(cells, rows, columns, in_head=rows.start <= sheet.head_rows):
            del cells[at]
    seen: Seen = defaultdict(dict)
    for (line, column), cell in sorted(cells.items()):
        seen[line][column] = cell
    return dict(seen)


def _covered(cells: dict[Place, Cell], rows: range, columns: range, in_head: bool) -> list[Place]:
    """Return the cells that a merge hides, or shows to be no things."""
    others = [at for at in cells if at[0] in rows and at != (rows.start, columns.start)]
    lower = {at for at in others if at[0] > rows.start}
    worded = [at for at in lower if kind_of(cells[at].text) is Kind.WORDS and not cells[at].bold]
    if not in_head and any(column >= columns.stop for _, column in worded):
        return [at for at in cells if at[1] in columns]  # "Kitchen", beside each of its things.
    return [at for at in others if at[1] in columns or (at in lower and not worded)]


def _merged_lines(seen: Seen, sheet: Sheet) -> list[int]:
    """In a form, every name may lie across two columns. Then only a wider row is no thing."""
    merged = {(rows.start, columns.start): len(columns) for rows, columns in sheet.merges}
    spans = {line: merged.get((line, min(cells)), 1) for line, cells in seen.items()}
    counts = Counter(spans.values())
    usual = min((span for span in counts if counts[span] >= FEWEST_INGREDIENTS), default=1)
    return [line for line, span in spans.items() if span > usual]


def _head_lines(seen: Seen, head_rows: int) -> list[int]:
    """Return the lines above the things: frozen or bold ones."""
    frozen = [line for line in seen if line <= head_rows]
    if len(frozen) > _MOST_HEAD_ROWS or is_most(len(frozen), seen):
        frozen = []
    first = list(seen)[:_MOST_HEAD_ROWS]
    titles = list(takewhile(lambda line: len(seen[line]) == 1, first[:_MOST_TITLES]))
    for line in first[len(titles) :][:1]:  # Whatever stands alone above a bold header is a title.
        if (
            len(seen[line]) > 1
            and all(cell.bold for cell in seen[line].values())
            and _stands_out(line, seen)
        ):
            frozen += titles
    return list(takewhile(lambda line: line in frozen or _stands_out(line, seen), first))


def _stands_out(line: int, seen: Seen) -> bool:
    """Tell whether a row is bold where the others are not."""

    def is_rare(at: int) -> bool:
        column = [cells[at].bold for other, cells in seen.items() if at in cells and other != line]
        return not is_most(sum(column), column)

    bold = [at for at, cell in seen[line].items() if cell.bold]
    telling = bold if len(bold) == len(seen[line]) else {min(seen[line])}.intersection(bold)
    return any(map(is_rare, telling))


def _line_of(pasted: Pasted, sheet: Sheet) -> int:
    """Return a picture's row. It may have been dropped a little high, into the row above."""
    line, down_pt = pasted.place[0], pasted.down_pt
    for _ in range(_MOST_PLACES):
        row_pt = sheet.height_pt(line)
        if down_pt <= row_pt / 2 or down_pt + pasted.height_pt / 2 <= row_pt:
            break
        line, down_pt = line + 1, down_pt - row_pt
    return line


def _as_shown(pasted: Pasted) -> bytes:
    """Return a picture file without what was cropped away, which the workbook still holds."""
    is_usual = pasted.content.startswith((b"\x89PNG", b"\xff\xd8", b"<"))
    if is_usual and not (any(pasted.cropped) or pasted.turned_degrees):
        return pasted.content
    left, top, right, bottom = (max(0, part) for part in pasted.cropped)
    try:
        with Image.open(io.BytesIO(pasted.content)) as file:
            file.thumbnail((_WORKING_PX, _WORKING_PX))
            image = file if pasted.turned_degrees else ImageOps.exif_transpose(file)
            width, height = image.size
            box = (left * width, top * height, (1 - right) * width, (1 - bottom) * height)
            image = image.crop(box).convert("RGBA").rotate(-pasted.turned_degrees, expand=True)
        image.save(png := io.BytesIO(), "PNG", compress_level=1)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise RowError(
            f"the picture in row {pasted.place[0]} cannot be read. Paste a PNG or a JPEG instead"
        ) from error
    return png.getvalue()
