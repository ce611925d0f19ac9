"""Reading a list by its shape: which rows are things, and which cells their names and pictures."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import takewhile
from statistics import mode

from pocket_soup.pantry.lists.beside import Beside
from pocket_soup.pantry.lists.cells import (
    Kind,
    Row,
    filled,
    has_letter,
    is_emoji,
    is_file,
    is_most,
    joined,
    kind_of,
    split_rows,
)
from pocket_soup.pantry.lists.columns import by_column, every_field, fields_of, separator_of
from pocket_soup.pantry.lists.header import find_header, heads_names, is_heading
from pocket_soup.pantry.lists.marks import without_marks
from pocket_soup.pantry.remarks import quote

_FEWEST_TICKS = 3


@dataclass(frozen=True)
class Thing:
    line: int
    name: str  # An emoji may still be at one end of it.
    pictures: list[str]


@dataclass
class Table:
    things: list[Thing] = field(default_factory=list)
    notes: list[tuple[int, str]] = field(default_factory=list)  # By line.

    def skip(self, rows: list[Row], what: str) -> None:
        self.notes += [(row.line, f"skipped {quote(joined(row.cells))}, {what}") for row in rows]

    def without(self, rows: list[Row], unwanted: Callable[[Row], bool], what: str) -> list[Row]:
        self.skip([row for row in rows if unwanted(row)], what)
        return [row for row in rows if not unwanted(row)]


@dataclass(frozen=True)
class _Layout:
    """What each column is for."""

    width: int
    names: int | None
    texts: list[int]
    pictures: list[int]
    files: list[int]
    ticks: list[int]


def read_table(text: str, beside: Beside | None = None) -> Table:
    table = Table()
    rows = _unmarked(split_rows(text), table)
    if beside:
        rows = beside.with_whole_names(rows)

    header = None
    if (at := find_header(rows)) is not None:
        header = rows[at]
        table.skip(rows[:at], "a title")
        table.skip([header], "a header. If it is a thing, move it down")
        rows = rows[at + 1 :]
    rows = table.without(rows, lambda row: is_heading(row, header), "a heading")
    numbered = [row for row in rows if filled(row.cells)[0].isdigit()]
    if is_most(len(numbered), rows) and any(map(_has_words, numbered)):
        rows = table.without(rows, lambda row: joined(row.cells).isdigit(), "a number alone")
    if rows:
        _read_body(rows, header, table)
    table.notes.sort()
    return table


def _unmarked(rows: list[Row], table: Table) -> list[Row]:
    """Take the list's marks off, and with them a title that stands above the first mark."""
    pairs = list(zip(rows, without_marks(rows), strict=True))
    above = [old for old, _ in takewhile(lambda pair: pair[0] is pair[1], pairs)]
    below = pairs[len(above) :]
    if is_most(len(below), rows) and all(old is not new for old, new in below):
        table.skip(above, "a title")
        pairs = below
    return [new for _, new in pairs if filled(new.cells)]


def _has_words(row: Row) -> bool:
    return any(kind_of(text) is Kind.WORDS for text in filled(row.cells))


def _read_body(rows: list[Row], header: Row | None, table: Table) -> None:
    columned = header if header and len(filled(header.cells)) > 1 else None
    body = fields_of(rows, columned)
    layout = _layout(body, every_field(columned, separator_of(rows)) if columned else [])
    for row, fields in zip(rows, body, strict=True):
        pictures = [at for at, text in enumerate(fields) if _is_picture(text, at, layout)]
        name_at = _name_place(fields, layout, is_first=not table.things and not pictures)
        if name_at is None and not pictures:
            table.skip([row], "which has nothing among the names")
            continue
        rest = [at for at, text in enumerate(fields) if text and at not in {name_at, *pictures}]
        if not pictures:  # Then what stands among the files' names was meant to be one.
            pictures = [at for at in rest if at in layout.files and fields[at].strip("-–—/")]
        name = "" if name_at is None else fields[name_at]
        table.things.append(Thing(row.line, name, [fields[at] for at in pictures]))
        if extra := "; ".join(fields[at] for at in rest if at not in pictures):
            table.notes.append((row.line, f"skipped {quote(extra)} beside {quote(name)}"))
    if len(table.things) > 1 and all(line >= table.things[0].line for line, _ in table.notes):
        _doubt_the_first(rows, body[0], table)


def _layout(body: list[list[str]], heads: list[str]) -> _Layout:
    columns = by_column(body)

    def count(at: int, *kinds: Kind) -> int:
        return sum(kind_of(text) in kinds for text in columns[at])

    def repeats(at: int) -> bool:
        return 2 * len(set(columns[at])) <= len(columns[at])

    texts = [at for at in columns if is_most(count(at, Kind.WORDS, Kind.FIGURES), body)]
    words = [at for at in texts if is_most(count(at, Kind.WORDS), columns[at])]
    headed = [at for at in words if at < len(heads) and heads_names(heads[at])]
    # Groups, such as "Fruit", repeat; and remarks have gaps, where one name may be forgotten.
    fullest = max((len(columns[at]) for at in words), default=0)
    varied = [at for at in words if not repeats(at) and len(columns[at]) >= fullest - 1]
    lettered = [at for at in texts if all(map(has_letter, columns[at]))]
    pictures = [at for at in columns if is_most(count(at, Kind.PICTURE), columns[at])]
    return _Layout(
        width=mode(map(len, body)),
        names=next(iter(headed + varied + lettered + words + texts), None),
        texts=texts,
        pictures=pictures,
        files=[at for at in pictures if any(map(is_file, columns[at]))],
        ticks=[
            at
            for at in pictures
            if len(columns[at]) >= _FEWEST_TICKS and repeats(at) and all(map(is_emoji, columns[at]))
        ],
    )


def _is_picture(text: str, at: int, layout: _Layout) -> bool:
    remark = text == "?" and at not in (*layout.pictures, layout.names)
    return kind_of(text) is Kind.PICTURE and at not in layout.ticks and not remark


def _name_place(fields: list[str], layout: _Layout, is_first: bool) -> int | None:
    """Return which field is a row's name, or None if it has none."""
    texts = [at for at, text in enumerate(fields) if kind_of(text) in (Kind.WORDS, Kind.FIGURES)]
    lettered = [at for at in texts if has_letter(fields[at])]
    if layout.names is not None:
        if len(fields) == layout.width:
            if layout.names in (lettered or texts):
                return layout.names
            if layout.names not in texts and len(layout.texts) > 1:
                return None
        if len(fields) <= layout.names and layout.texts[0] < layout.names:
            return None if is_first or not lettered else lettered[0]  # A title, or a bare number.
    return next(iter(lettered + texts), None)


def _doubt_the_first(rows: list[Row], fields: list[str], table: Table) -> None:
    """Say so when nothing shows whether the first row is a thing, or a title or header."""
    pictured = [bool(thing.pictures) or is_emoji(thing.name) for thing in table.things]
    if pictured[0]:
        return
    texts = [text for text in fields if text]
    all_words = len(texts) > 1 and all(map(has_letter, texts))
    set_apart = rows[1].line > rows[0].line + 1 and rows[-1].line - rows[1].line < len(rows)
    if all(pictured[1:]) or all_words or set_apart:
        first = table.things[0]
        advice = "If it is a title or a header, end it with a colon"
        table.notes.append((first.line, f"took {quote(first.name)} for a thing. {advice}"))
