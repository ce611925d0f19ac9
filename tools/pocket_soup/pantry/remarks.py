"""What there is to say of a list: notes on what was skipped, and faults that refuse it."""

from pathlib import Path

from pocket_soup.errors import SoupError


class Remarks:
    """Collects them by line, so that one run tells every fault. Line 0 is the whole file."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._notes: list[tuple[int, str]] = []
        self._faults: list[tuple[int, str]] = []

    def note(self, line: int, sentence: str) -> None:
        self._notes.append((line, sentence))

    def fault(self, line: int, sentence: str) -> None:
        self._faults.append((line, sentence))

    def notes(self) -> list[str]:
        return self._told(self._notes)

    def refuse_if_faulty(self) -> None:
        if self._faults:
            raise SoupError("\n".join(self._told(self._faults)))

    def _told(self, remarks: list[tuple[int, str]]) -> list[str]:
        return [
            f"{self._path}, line {line}: {sentence}." if line else f"{self._path}: {sentence}."
            for line, sentence in sorted(remarks, key=lambda remark: remark[0])
        ]


def quote(text: str) -> str:
    """Return a user's text for a message: in quotes, short, and with no code for a terminal."""
    shown = "".join(each if each >= " " and not "\x7f" <= each <= "\x9f" else "?" for each in text)
    return f'"{shown}"' if len(shown) <= 40 else f'"{shown[:39]}…"'
