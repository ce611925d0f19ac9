"""The rows that a person sees in a sheet, less those that its formatting shows to be no things."""

import io
from collections import defaultdict
from itertools import takewhile
from statistics import multimode

from openpyxl.utils import get_column_letter
from PIL import Image, ImageOps

from pocket_soup.errors import RowError
from pocket_soup.pantry.lists.cells import Row, cleaned, filled, is_most, without_quotes
from pocket_soup.pantry.lists.kinds import Kind, kind_of
from pocket_soup.pantry.lists.table import skip
from pocket_soup.pantry.lists.workbook.sheet import Cell, Pasted, Sheet, too_large
from pocket_soup.pantry.remarks import Remarks

_MOST_HEAD_ROWS = 5
_MOST_PASTED = 100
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
    skip(take(totals), "a total", remarks)
    if is_most(sum(len(seen[line]) > 1 for line in rows), rows):
        lone = [line for line in rows if len(seen[line]) == 1 and _stands_out(line, seen)]
        skip(take(lone), "a bold heading", remarks)

    body = {row.line: row for row in without_quotes(list(rows.values()))}
    pictures = {}
    for pasted in sheet.pasted:
        line, column = _line_of(pasted, sheet), pasted.place[1]
        if line in body and not sheet.is_hidden((line, column)):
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
    covered = {
        place
        for rows, columns in sheet.merges[: _MOST_PASTED * 10]
        for place in sheet.cells
        if place[0] in rows and place[1] in columns and place != (rows.start, columns.start)
    }
    seen: Seen = defaultdict(dict)
    for (line, column), cell in sorted(sheet.cells.items()):
        hidden = sheet.is_hidden((line, column)) or (line, column) in covered
        if not hidden and cleaned(cell.text).strip():
            seen[line][column] = cell
    return dict(seen)


def _merged_lines(seen: Seen, sheet: Sheet) -> list[int]:
    """In a form, every name may lie across two columns. Then only a wider row is no thing."""
    merged = {(rows.start, columns.start): len(columns) for rows, columns in sheet.merges}
    spans = {line: merged.get((line, min(cells)), 1) for line, cells in seen.items()}
    usual = min(multimode(spans.values()), default=1)
    return [line for line, span in spans.items() if span > usual]


def _head_lines(seen: Seen, head_rows: int) -> list[int]:
    """Return the lines above the things: frozen or bold ones, if they hold no picture."""
    frozen = [line for line in seen if line <= head_rows]
    if len(frozen) > _MOST_HEAD_ROWS or is_most(len(frozen), seen):
        frozen = []

    def is_head(line: int) -> bool:
        pictured = any(kind_of(cell.text) is Kind.PICTURE for cell in seen[line].values())
        return (line in frozen or _stands_out(line, seen)) and not (
            pictured and len(seen[line]) > 1
        )

    return list(takewhile(is_head, list(seen)[:_MOST_HEAD_ROWS]))


def _stands_out(line: int, seen: Seen) -> bool:
    """Tell whether a row is bold where the others are not."""

    def is_rare(at: int) -> bool:
        column = [cells[at].bold for other, cells in seen.items() if at in cells and other != line]
        return not is_most(sum(column), column)

    return all(cell.bold for cell in seen[line].values()) and any(map(is_rare, seen[line]))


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
