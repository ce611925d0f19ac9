"""Taking the bullets, numbers and tick boxes off the rows of a list."""

from collections import Counter

import regex

from pocket_soup.pantry.lists.cells import Row, filled, is_most, joined
from pocket_soup.pantry.lists.kinds import graphemes, is_emoji

# Word's own bullets are private-use characters. An emoji is a picture until it is repeated.
_BULLET = regex.compile(
    r"""(?V1) (?: [•‣⁃∙\p{Co}[[\u2190-\u21ff\u25a0-\u27bf]--\p{Extended_Pictographic}]] [ ]*
                | (?: [-–—·*] | \[[ xX]?\] | \(?\d{1,3}\) ) (?: [ ]+ | $ ) )+""",
    regex.VERBOSE,
)
# These may also begin a name ("1. Advent", "+ sign"), so they need a tab, or the other rows.
_COUNTER = regex.compile(
    r"""(?: \(? \d{1,3} (?:\.\d{1,2})* (?: \.?\) | [.:] | [ ]*[-–](?=[ ]) ) (?!\d)
          | \(? (?: \p{L} | [ivx]{2,5} | [IVX]{2,5} ) [.)] (?=[ ]|$)
          | [-–—+](?!\d) | [·*>] | [o§Øü]$ ) [ ]*""",
    regex.VERBOSE,
)
_BARE_COUNTER = regex.compile(r"\d+ +([-–] +)?")
_PLURAL = regex.compile(r"^\p{Ll}|(?i:[^su]s|ux|en)\b")
_FEWEST_REPEATS = 3


def without_marks(rows: list[Row]) -> list[Row]:
    """Return each row without its mark. One that had none is returned as it was."""
    openings = Counter(graphemes(filled(row.cells)[0])[0] for row in rows)
    for opening, count in openings.items():
        if is_emoji(opening) and count >= _FEWEST_REPEATS and is_most(count, rows):
            rows = [_cut(row, regex.compile(regex.escape(opening))) for row in rows]
    rows = [_cut(row, _BULLET) for row in rows]

    counts = all(row.cells[0][0].startswith(f"{at} ") for at, row in enumerate(rows, 1))
    if counts and are_counted([row.cells[0][0].partition(" ")[2] for row in rows]):
        return rows
    uncounted = [_cut(row, _BARE_COUNTER if counts else _COUNTER) for row in rows]
    left = [joined(new.cells) for old, new in zip(rows, uncounted, strict=True) if new is not old]
    names = [name for name in left if name]
    if is_most(len(left), rows) and is_most(len(set(names)), names):
        return uncounted
    return [_cut(row, _COUNTER, before_tab=True) for row in rows]


def are_counted(rests: list[str]) -> bool:
    """Tell "1 dot, 2 stripes" and "1 Punkt, 2 Streifen" from a list that is merely numbered."""
    return 3 * sum(bool(_PLURAL.search(rest)) for rest in rests[1:]) >= len(rests) - 1


def _cut(row: Row, mark: regex.Pattern[str], before_tab: bool = False) -> Row:
    at = next((at for at, (text, _) in enumerate(row.cells) if text.strip()), 0)
    (text, end), after = row.cells[at], row.cells[at + 1 :]
    if not (found := mark.match(text.strip())):
        return row
    rest = text.strip()[found.end() :]
    if not rest and end == "\t" and filled(after):
        return Row(row.line, after)
    return row if before_tab else Row(row.line, [*row.cells[:at], (rest, end), *after])
