"""Telling a table's header, in any language, by how it differs from the rows below it."""

import unicodedata

import regex

from pocket_soup.pantry.lists.cells import Row, filled, is_most, joined
from pocket_soup.pantry.lists.columns import by_column, cuts, every_field, separator_of
from pocket_soup.pantry.lists.kinds import Kind, has_letter, is_emoji, kind_of

_MOST_TITLE_ROWS = 4
# Only for a header that has the very shape of the rows below it.
_NAME = {"name", "nom", "nombre", "nazwa", "назва"}
_NAME_WORDS = _NAME | {"ingredient", "item", "thing", "object", "zutat", "ding", "objet", "rzecz"}
_PICTURE_WORDS = {"picture", "emoji", "image", "icon", "photo", "pic", "file", "filename", "bild"}
_OTHER_WORDS = {"label", "symbol", "or", "and", "of", "the", "optional", "card", "toy"}
_HEADER_WORDS = _NAME_WORDS | _PICTURE_WORDS | _OTHER_WORDS | {"front", "back"}
_HEADING = regex.compile(r"[:：]$|^#+ \D|^\p{L}+ 1 ?: Tab[el]\w+ \d+$")
_PICTURE_HEAD = regex.compile(r"(?i:emojis?)|P(?i:ictures?)")  # But not "Frame, picture".


def find_header(rows: list[Row]) -> int | None:
    """Return the index of the header. Any rows above it are a title."""
    separator = separator_of(rows)
    table = [every_field(row, separator) for row in rows]
    found = []
    for index, row in enumerate(rows[: min(_MOST_TITLE_ROWS, len(rows) // 2) + 1]):
        if index and (_has_picture(row) or table[index] in table[:index]):
            break  # A title may have an emoji, but this is the list.
        if not _has_picture(row) and (_says_so(row, index) or _stands_out(rows, table, index)):
            found.append((any(map(_is_known, table[index])), index))
    headings = [index for index, row in enumerate(rows) if joined(row.cells).endswith(":")]
    return max(found)[1] if found else 1 if headings == [1] else None


def is_heading(row: Row, header: Row | None) -> bool:
    """Tell "Fruit:", "# Fruit" or a second header from a thing, anywhere in the list."""
    text = joined(row.cells)
    repeated = header and len(filled(row.cells)) > 1 and filled(row.cells) == filled(header.cells)
    says_so = _says_so(row, _MOST_TITLE_ROWS) and not _has_picture(row)
    marked = _HEADING.search(text) and Kind.PICTURE not in map(kind_of, filled(row.cells))
    return bool(repeated or marked or says_so)


def is_name(text: str) -> bool:
    return heads_names(text) and bool(_words(text) & _NAME) and not _words(text) & _PICTURE_WORDS


def heads_names(text: str) -> bool:
    return _is_known(text) and bool(_words(text) & _NAME_WORDS) and not _words(text) & {"file"}


def _has_picture(row: Row) -> bool:
    return Kind.PICTURE in map(kind_of, filled(row.cells)) or is_emoji(joined(row.cells))


def _says_so(row: Row, index: int) -> bool:
    """A lone "Photo" is a thing in a bag, and so is an "Object" far down the list."""
    texts = filled(row.cells)
    if len(texts) > 1:
        of_names = index == 0 and heads_names(texts[0]) and cuts(row) != {", "}
        of_pictures = index <= 1 and any(map(_PICTURE_HEAD.fullmatch, texts))
        named = index <= 1 and any(map(is_name, texts[1:])) and not texts[-1].islower()
        return of_names or of_pictures or named or _is_known(" ".join(texts))
    words = _words(texts[0])
    telling = _NAME_WORDS | {"emoji"} if index <= 1 else {"name", "ingredient"}
    return _is_known(texts[0]) and bool(words & telling or (index == 0 and len(words) > 1))


def _stands_out(rows: list[Row], table: list[list[str]], index: int) -> bool:
    """Tell whether a row has words where the rows below have pictures, figures or nothing."""
    heads = {at: text for at, text in enumerate(table[index]) if text}
    columns = by_column([fields for fields in table[index + 1 :] if fields != table[index]])
    if len(heads) < 2 or any(_is_value(text, columns.get(at, [])) for at, text in heads.items()):
        return False
    # Headers are all written one way, where "Salt, pepper" and "Duck,yellow" are not.
    cases = {_case(text) for text in heads.values() if has_letter(text)}
    alike, known = len(cases) == 1, any(map(_is_known, heads.values()))
    if _may_be_one_name(rows, index, cases, known):
        return False

    below = [columns.get(at, []) for at, text in heads.items() if kind_of(text) is Kind.WORDS]
    if any(Kind.PICTURE.fills(column) for column in below):
        return index == 0 or alike or known
    numbered = 0 in heads and Kind.FIGURES.fills(columns.get(0, []))
    if len(columns) > 1 and (numbered or any(map(Kind.FIGURES.fills, below))):
        return numbered or alike or known
    pictured = any(Kind.PICTURE.fills(column) for column in columns.values())
    unlike = any(cases.isdisjoint(map(_case, column)) for column in below)
    set_apart = index == 0 or rows[index].line > rows[index - 1].line + 1
    return alike and unlike and not pictured and (set_apart or known)


def _is_value(text: str, below: list[str]) -> bool:
    """A number or a code heads no column, and nor does what stands in it again."""
    return text in below or (kind_of(text) is Kind.FIGURES and any(map(str.isdigit, text)))


def _may_be_one_name(rows: list[Row], index: int, cases: set[str], known: bool) -> bool:
    """A space after a separator is how names are written, unless the whole list is typed so."""
    own, below = cuts(rows[index]), rows[index + 1 :]
    if own != {", "}:
        return own == {"; "} and len(cases) != 1 and not known
    typed_alike = is_most(sum(cuts(row) == {", "} for row in below), below)
    if cases == {"lower"}:
        return not (known and typed_alike and index == 0)
    return len(cases) != 1 or not (known or typed_alike)


def _case(text: str) -> str:
    if text.isupper() and len(text) > 3:  # Shorter, it may be an abbreviation among titles.
        return "upper"
    return "lower" if text[0].islower() else "title"


def _is_known(text: str) -> bool:
    return set() < _words(text) <= _HEADER_WORDS


def _words(text: str) -> set[str]:
    plain = regex.sub(r"[\p{M}\xad]", "", unicodedata.normalize("NFKD", text).casefold())
    return {word.removesuffix("s") for word in regex.findall(r"[^\W_]+", plain)}
