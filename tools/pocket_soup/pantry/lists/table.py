"""Reading rows as a table: which of them are things, and which column holds their names."""

from itertools import takewhile
from statistics import mode

import regex

from pocket_soup.errors import RowError
from pocket_soup.pantry.lists.beside import Beside
from pocket_soup.pantry.lists.cells import Row, filled, is_most, joined
from pocket_soup.pantry.lists.columns import by_column, every_field, fields_of, separator_of
from pocket_soup.pantry.lists.header import find_header, heads_names, is_heading, is_name
from pocket_soup.pantry.lists.kinds import Kind, has_letter, is_emoji, is_file, is_text, kind_of
from pocket_soup.pantry.lists.marks import without_marks
from pocket_soup.pantry.lists.row import thing_of
from pocket_soup.pantry.model import Thing
from pocket_soup.pantry.remarks import Remarks, quote
from soup.logic.pantry import FEWEST_INGREDIENTS

_A_FEW = 3
_TOTAL = regex.compile(r"(?i)(sub|grand |sous-)?total|(zwischen)?summe|gesamt|suma?|razem|разом")
_AMOUNT = regex.compile(r"\P{L}*?(\d+(?:[.,]\d+)*?)(?:[.,](\d\d?))?\D{0,4}")


class _Layout:
    """What each column is for."""

    def __init__(self, body: list[list[str]], heads: list[str], tabbed: bool) -> None:
        columns = by_column(body)
        varieties = {at: len(set(column)) / len(column) for at, column in columns.items()}
        texts = [at for at in columns if is_most(sum(map(is_text, columns[at])), body)]
        words = [at for at in texts if Kind.WORDS.fills(columns[at])]
        headed = [at for at in texts if at < len(heads) and is_name(heads[at])]
        headed += [at for at in words if at < len(heads) and heads_names(heads[at])]
        # Groups, such as "Fruit", repeat; and remarks have gaps, where one name may be forgotten.
        fullest = max((len(columns[at]) for at in words), default=0)
        varied = [at for at in words if varieties[at] > 0.5 and len(columns[at]) >= fullest - 1]
        lettered = [at for at in texts if all(map(has_letter, columns[at]))]
        self.names = (headed + varied + lettered + words + texts)[:1]
        if len(words) == 2 and varieties[words[0]] < 1 and not headed:  # "Ball red", "Ball blue".
            goes_on = [columns[at][0].islower() for at in words] == [False, True]
            both = varieties[words[1]] < 1 or (goes_on and (tabbed or varieties[words[0]] <= 0.5))
            self.names = words if both else self.names
        self._width = mode(map(len, body or [[]]))
        self._texts, self._is_headed = texts, bool(headed)
        self._pictures = [at for at in columns if Kind.PICTURE.fills(columns[at])]
        self.files = [at for at in self._pictures if any(map(is_file, columns[at]))]
        emoji = [at for at in self._pictures if all(map(is_emoji, columns[at]))]
        self._ticks = [at for at in emoji if len(columns[at]) >= _A_FEW and varieties[at] <= 0.5]

    def is_picture(self, text: str, at: int) -> bool:
        remark = text == "?" and at not in self._pictures + self.names
        return kind_of(text) is Kind.PICTURE and at not in self._ticks and not remark

    def name_places(self, fields: list[str], is_first: bool) -> list[int]:
        """Return which fields are a row's name: none, one or two."""
        texts = [at for at, text in enumerate(fields) if is_text(text)]
        lettered = [at for at in texts if has_letter(fields[at])]
        if self.names and len(fields) == self._width:
            if self.names[0] in (texts if self._is_headed else lettered or texts):
                return self.names
            if self.names[0] not in texts and len(self._texts) > 1:
                return []
        if self.names and len(fields) <= self.names[0] and self._texts[0] < self.names[0]:
            return [] if is_first else lettered[:1]  # A title, or a bare number.
        return (lettered + texts)[:1]


def read_table(rows: list[Row], head: Row | None, beside: Beside, remarks: Remarks) -> list[Thing]:
    """Return the things. `head` is a header that the file's formatting has already shown."""
    rows = beside.with_whole_names(_unmarked(rows, head, remarks))
    if not (head and len(filled(head.cells)) > 1) and (at := find_header(rows)) is not None:
        skip(rows[:at], "a title", remarks)
        skip([rows[at]], "a header. If it is a thing, move it down", remarks)
        head, rows = rows[at], rows[at + 1 :]
    skip([row for row in rows if is_heading(row, head)], "a heading", remarks)
    rows = [row for row in rows if not is_heading(row, head)]
    things = _read_body(rows, head, beside, remarks) if rows else []
    if not head and len(things) > 1 and things[0].line == rows[0].line:
        _doubt_the_first(things, remarks)
    return things


def skip(rows: list[Row], what: str, remarks: Remarks) -> None:
    for row in rows:
        remarks.note(row.line, f"skipped {quote(joined(row.cells))}, {what}")


def _unmarked(rows: list[Row], head: Row | None, remarks: Remarks) -> list[Row]:
    """Take the list's marks off, and with them a title that stands above the first mark."""
    top, *firsts = [filled(row.cells)[0] for row in (head, *rows) if row] or [""]
    if is_name(top) and not any(map(has_letter, firsts)):  # "1." and "2." are the names.
        return rows
    pairs = list(zip(rows, without_marks(rows), strict=True))
    above = [old for old, _ in takewhile(lambda pair: pair[0] is pair[1], pairs)]
    below = pairs[len(above) :]
    if is_most(len(below), rows) and all(old is not new for old, new in below):
        skip(above, "a title", remarks)
        pairs = below
    return [new for _, new in pairs if filled(new.cells)]


def _read_body(rows: list[Row], head: Row | None, beside: Beside, remarks: Remarks) -> list[Thing]:
    columned = head if head and len(filled(head.cells)) > 1 else None
    heads = every_field(columned, separator_of(rows)) if columned else []
    numbered = [row for row in rows if filled(row.cells)[0].isdigit()]
    worded = any(has_letter(joined(row.cells)) for row in numbered)
    if is_most(len(numbered), rows) and worded and not any(map(is_name, heads[:1])):
        skip([row for row in rows if joined(row.cells).isdigit()], "a number alone", remarks)
        rows = [row for row in rows if not joined(row.cells).isdigit()]
    body = fields_of(rows, columned)
    totals = [at for at in range(len(body)) if _is_total(body, at, heads)]
    skip([rows[at] for at in totals], "a total. If it is a thing, give it a picture", remarks)
    kept = [pair for at, pair in enumerate(zip(rows, body, strict=True)) if at not in totals]
    layout = _Layout([fields for _, fields in kept], heads, tabbed=separator_of(rows) == "\t")
    things: list[Thing] = []
    for row, fields in kept:
        pictures = [at for at, text in enumerate(fields) if layout.is_picture(text, at)]
        named = layout.name_places(fields, is_first=not things and not pictures)
        if not named and not pictures:
            skip([row], "which has nothing among the names", remarks)
            continue
        rest = [at for at, text in enumerate(fields) if text and at not in named + pictures]
        if not pictures:  # Then what stands among the files' names was meant to be one.
            pictures = [at for at in rest if at in layout.files and fields[at].strip("-–—/")]
        name = " ".join(fields[at] for at in named if at not in pictures)
        if extra := "; ".join(fields[at] for at in rest if at not in pictures):
            remarks.note(row.line, f"skipped {quote(extra)} beside {quote(name)}")
        try:
            things.append(thing_of(row.line, name, [fields[at] for at in pictures], beside))
        except RowError as error:
            remarks.fault(row.line, str(error))
    return things


def _is_total(body: list[list[str]], index: int, heads: list[str]) -> bool:
    """Tell whether a row with no picture says so, or is the last and holds a column's sum."""
    row = body[index]
    if len(row) < 2 or Kind.PICTURE in map(kind_of, row) or any(map(is_emoji, row)):
        return False
    is_last = FEWEST_INGREDIENTS <= index == len(body) - 1
    for at, column in by_column(body[:index]).items() if is_last else ():
        adds_up = 0 < sum(map(_amount, column)) == sum(map(_amount, row[at : at + 1]))
        if adds_up and len(column) >= _A_FEW and not any(map(is_name, heads[at : at + 1])):
            return True
    return bool(_TOTAL.fullmatch(next(filter(has_letter, row), "")))


def _amount(text: str) -> int:
    """Return "1,50 €" or "£1,200" in hundredths, and 0 for anything but a number."""
    whole, part = found.groups("") if (found := _AMOUNT.fullmatch(text[:30])) else ("0", "")
    return int(regex.sub(r"\D", "", whole) + part.ljust(2, "0"))


def _doubt_the_first(things: list[Thing], remarks: Remarks) -> None:
    """Refuse a first row that is unlike the rest, unless only with it are there enough."""
    first, *rest = things
    set_apart = rest[0].line > first.line + 1 and rest[-1].line - rest[0].line < len(rest)
    if not first.picture and (set_apart or all(thing.picture for thing in rest)):
        cure = "End a title with a colon, or move a thing down among the others"
        tell = remarks.fault if len(rest) >= FEWEST_INGREDIENTS else remarks.note
        tell(first.line, f"{quote(first.name)} could be a title or a thing. {cure}")
