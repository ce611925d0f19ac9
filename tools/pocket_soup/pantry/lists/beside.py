"""Finding the picture files that a list names, as Windows would find and show them."""

import unicodedata
from pathlib import Path

from pocket_soup.pantry.lists.cells import Row, filled, joined
from pocket_soup.pantry.lists.kinds import SUFFIXES, Kind, has_suffix, is_emoji, is_file, kind_of

_MOST_PIECES = 5  # That the commas in a file's name may have cut it into.


class Beside:
    """The files in and below a list's folder, in any letter case, and those pasted into it."""

    def __init__(self, folder: Path, pasted: dict[str, bytes] | None = None) -> None:
        self._pasted = pasted or {}
        self._folder = folder
        self._listings: dict[Path, dict[str, Path]] = {}

    def find(self, name: str) -> Path | bytes | None:
        if name in self._pasted:
            return self._pasted[name]
        found = self._folder
        for part in name.replace("\\", "/").removeprefix("./").split("/"):
            listing = self._listing(found)
            if not (entry := listing.get(part) or listing.get(_folded(part))):
                return None
            found = entry
        return found if found.is_file() else None

    def with_whole_names(self, rows: list[Row]) -> list[Row]:
        """Give each file's name one cell, and the ending that Windows hides."""
        named = {self.find(text) for row in rows for text in filled(row.cells) if has_suffix(text)}
        leading = any(is_file(filled(row.cells)[0]) for row in rows)
        return [self._mended(row, named, leading) for row in rows]

    def _mended(self, row: Row, named: set[Path | bytes | None], leading: bool) -> Row:
        """With `leading`, the list is known to put pictures before names."""
        cells, texts = row.cells, filled(row.cells)
        pictured = any(has_suffix(text) or is_emoji(text) for text in texts)
        for stop in range(len(cells) if len(texts) > 1 else 0, 0, -1):
            for start in range(max(0, stop - _MOST_PIECES), stop):
                pieces = cells[start:stop]
                if len(filled(pieces)) < len(pieces) or len(pieces) == len(texts):
                    continue
                name = "".join(text + end for text, end in pieces[:-1]) + pieces[-1][0]
                whole = self._whole_name(name.strip(), pictured, named)
                if whole and (has_suffix(name) or leading or _may_be_a_file(row, start, stop)):
                    return Row(row.line, [*cells[:start], (whole, pieces[-1][1]), *cells[stop:]])
        return row

    def _whole_name(self, name: str, pictured: bool, named: set[Path | bytes | None]) -> str | None:
        if has_suffix(name):
            return name if self.find(name) else None
        for suffix in () if pictured else SUFFIXES:
            # In "Salt, pepper", pepper.png is not meant if another row has it.
            if isinstance(found := self.find(name + suffix), Path) and found not in named:
                return name + found.suffix
        return None

    def _listing(self, folder: Path) -> dict[str, Path]:
        if folder not in self._listings:
            entries = sorted(folder.iterdir(), reverse=True) if folder.is_dir() else []
            alike = {_folded(each.name): each for each in entries}
            self._listings[folder] = alike | {each.name: each for each in entries}
        return self._listings[folder]


def _may_be_a_file(row: Row, start: int, stop: int) -> bool:
    """A photo may be called after the thing itself, or after a number that the row holds."""
    if (text := joined(row.cells[start:stop])).isdigit():
        return len(filled(row.cells)) == 2
    follows_name = any(kind_of(before) is Kind.WORDS for before, _ in row.cells[:start])
    return follows_name or any(letter.isdigit() for letter in text)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).replace("\xad", "").replace("\u202f", " ").casefold()
