"""Telling the separators that make a table's columns from those inside a name."""

from collections.abc import Callable
from itertools import pairwise, zip_longest
from statistics import mode

from pocket_soup.pantry.lists.cells import Row, filled, is_most, joined, tidy
from pocket_soup.pantry.lists.kinds import Kind, has_letter, has_suffix, is_emoji, is_text, kind_of

_Cut = Callable[[str, str, str], bool]  # Is a separator, between two texts, a column's edge?


def separator_of(rows: list[Row]) -> str:
    """Return the separator that most rows have, or "". A comma is the likeliest to be in a name."""
    for separator in "\t;,":
        divides = any(cut[0] == separator for row in rows for cut in cuts(row))
        if divides and is_most(sum(_has(row, separator) for row in rows), rows):
            return separator
    return ""


def every_field(row: Row, separator: str) -> list[str]:
    """Cut a row wherever it might be cut, which is enough to see the table's shape by."""
    shared = _has(row, separator)
    return _fields(row, lambda _, end, __: end == separator or not shared)


def fields_of(rows: list[Row], header: Row | None) -> list[list[str]]:
    """Cut the rows into columns. A separator that the table does not share stays in the name."""
    separator = separator_of([header, *rows] if header else rows)
    widths = [len(every_field(row, separator)) for row in rows]
    width = len(every_field(header, separator)) if header else mode(widths)
    spaced_header = header and len(filled(header.cells)) > 2 and cuts(header) == {separator + " "}

    def column(_: str, end: str, right: str) -> bool:
        return end == separator and end + right[:1] != ", "

    def plain(left: str, end: str, right: str) -> bool:
        return column(left, end, right) and not _is_decimal(left, end, right)

    def tight(left: str, end: str, right: str) -> bool:
        return plain(left, end, right) and end + right[:1] != "; "

    if spaced_header or (separator == "," and _has_spaced_columns(rows)):
        return [every_field(row, separator) for row in rows]
    all_figures = header and not any(has_letter(joined(row.cells)) for row in rows)
    if all_figures or is_most(sum(_text_meets_text(row, plain) for row in rows), rows):
        return [_fields(row, column) for row in rows]
    # Few rows have a second text. It is a column if the table has room for it.
    ruled = bool(header) or len(set(widths)) == 1
    table = [_fields(row, tight) for row in rows]
    return [
        fields if ruled and len(fields) <= width else _fields(row, lambda *_: False)
        for row, fields in zip(rows, table, strict=True)
    ]


def cuts(row: Row) -> set[str]:
    """Return each separator between the row's texts, with the character that follows it."""
    cells = [cell for cell in row.cells if cell[0].strip()]
    return {end + text[0] for (_, end), (text, _) in pairwise(cells)}


def by_column(table: list[list[str]]) -> dict[int, list[str]]:
    """Return what is not blank in each column, from left to right."""
    columns = enumerate(zip_longest(*table, fillvalue=""))
    return {at: list(filter(None, column)) for at, column in columns if any(column)}


def _fields(row: Row, cut: _Cut) -> list[str]:
    fields = [[row.cells[0][0]]]
    for (left, end), (right, _) in pairwise(row.cells):
        if cut(left, end, right) or _always_cut(left, end, right):
            fields.append([right])
        else:
            fields[-1] += [end, right]
    texts = ["".join(pieces) for pieces in fields]
    return [text.strip() if has_suffix(text) else tidy(text) for text in texts]


def _always_cut(left: str, end: str, right: str) -> bool:
    """No name runs into a picture, or is written as "Egg;brown" or "1,Egg" or "Egg,4"."""
    kinds = kind_of(left), kind_of(right)
    apart = Kind.PICTURE in kinds or Kind.BLANK in kinds or is_emoji(left.rstrip()[-2:])
    numbered = left.strip().isdigit() and kinds[1] is Kind.WORDS
    counted = kinds[0] is Kind.WORDS and right.isdigit() and not _is_decimal(left, end, right)
    return apart or numbered or counted or (end == ";" and right[0] != " ")


def _has_spaced_columns(rows: list[Row]) -> bool:
    """Even if every row has such a comma, "Ball, red" and "Ball, blue" are two names."""
    firsts = {next(filter(is_text, filled(row.cells)), "").casefold() for row in rows}
    spaced = (_text_meets_text(row, lambda _, end, right: end + right[0] == ", ") for row in rows)
    return len(firsts) == len(rows) and all(spaced)


def _text_meets_text(row: Row, cut: _Cut) -> bool:
    return any(
        is_text(left) and is_text(right) and cut(left, end, right)
        for (left, end), (right, _) in pairwise(row.cells)
    )


def _is_decimal(left: str, end: str, right: str) -> bool:
    return end == "," and left[-1:].isdigit() and right[:1].isdigit()


def _has(row: Row, separator: str) -> bool:
    return any(end == separator for _, end in row.cells)
