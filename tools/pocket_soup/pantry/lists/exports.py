"""Text that a program exported: its own header lines are no things, and may say how to read it."""

import csv
import html
import io
from itertools import takewhile

import regex

from pocket_soup.pantry.lists.cells import Row, cleaned, split_rows, without_quotes
from pocket_soup.pantry.remarks import Remarks, quote

_ANKI_LINE = regex.compile(r"^#([a-z ]+?) ?:(.*)")
_ANKI_SEPARATORS = {"comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_MARKUP = regex.compile(r"</?(?:(?P<gap>br|div|p|li)\b|\w)[^<>]*+>|\[sound:[^\[\]]*+\]")
# Excel's separator, or Numbers' "Sheet 1: Table 1". But "Table 1, Table 2" are things.
_FIRST_LINE = regex.compile(
    r"""(?imx) "?sep=."?$ | [^,;\t\n:]+ :[ ] [\w ]+ $ (?= \n [^:\n]* [,;\t] $ )
    | "? (?: .{1,60}:[ ] )? (?P<word> sheet|blatt|feuille|hoja|arkusz|аркуш|tab[el]\w+|таблиця )
      [ ]? \d+ (?:-\d+)* (?: [ ]?:[ ][^,;\t\n]+ )? "? [,;\t]* $ (?! \n .* (?P=word) [ ]? \d )"""
)


def text_rows(text: str, remarks: Remarks) -> list[Row]:
    lines = cleaned(text).split("\n")
    found = takewhile(bool, (_ANKI_LINE.findall(line.lower()) for line in lines))
    own = [(key, value.strip()) for [(key, value)] in found]
    count = len(own) or bool(_FIRST_LINE.match("\n".join(lines[:2])))
    for line in range(count):
        remarks.note(line + 1, f"skipped {quote(lines[line].strip())}, the export's own line")
    body = "\n" * count + "\n".join(lines[count:])
    return _anki_rows(body, dict(own)) if "separator" in dict(own) else split_rows(body)


def _anki_rows(body: str, settings: dict[str, str]) -> list[Row]:
    """Return the notes' fields as Anki shows them, without the columns that are its own."""
    separator = _ANKI_SEPARATORS.get(settings["separator"], settings["separator"])
    own_columns = [value for key, value in settings.items() if key.endswith(" column")]
    reader = csv.reader(io.StringIO(body), delimiter=separator if len(separator) == 1 else "\t")
    rows = []
    for fields in reader:
        texts = [text for at, text in enumerate(fields, 1) if str(at) not in own_columns]
        texts = list(map(_without_markup, texts)) if settings.get("html") == "true" else texts
        if "".join(texts).strip():
            rows.append(Row(reader.line_num, [(text, "\t") for text in texts]))
    return without_quotes(rows)


def _without_markup(text: str) -> str:
    return cleaned(html.unescape(_MARKUP.sub(lambda tag: " " if tag["gap"] else "", text)))
