"""A program that prints a workbook's sheets as JSON, or fails if they are too large.

It is a process of its own because calamine makes room for every cell up to the farthest, and
aborts when it cannot: a file of 1 KB can ask for 3 GB.
"""

import json
import sys
from contextlib import suppress

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

_MOST_MEMORY_MB = 256
_MOST_CELLS = 200_000
_MOST_CHARACTERS = 64 * 1024


def _main(path: str) -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # macOS refuses, and so does a lower cap that is already set.
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY_MB << 20,) * 2)
    try:
        with open(path, "rb") as file, CalamineWorkbook.from_filelike(file) as workbook:
            sheets = {
                each.name: text
                for each in workbook.sheets_metadata
                if each.visible == SheetVisibleEnum.Visible
                and (text := _text(workbook.get_sheet_by_name(each.name)))
            }
    except CalamineError as error:
        if "limit exceeded" in str(error):
            raise
        print("null")
    else:
        print(json.dumps(sheets))


def _text(sheet: CalamineSheet) -> str:
    """Return a line for each row, so that a line's number is its row's."""
    if sheet.start is None or sheet.end is None:
        return ""
    if sheet.height * sheet.width > _MOST_CELLS:
        sys.exit("too many cells")
    lines = ["\t".join(map(_cell, row)) for row in sheet.to_python()]
    text = "\n" * sheet.start[0] + "\n".join(line if line.strip() else "" for line in lines)
    if len(text) > _MOST_CHARACTERS:
        sys.exit("too much text")
    return text


def _cell(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = str(value).replace("\r", " ").replace("\n", " ").replace('"', '""').strip()
    return f'"{text}"' if text else ""


if __name__ == "__main__":
    _main(sys.argv[1])
