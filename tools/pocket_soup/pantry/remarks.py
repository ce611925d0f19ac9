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

    def faulty_lines(self) -> list[int]:
        return [line for line, _ in self._faults]

    def blame_notes(self, most: int) -> None:
        """Tell the first notes with the faults: what was skipped may be what is missing."""
        self._faults += self._notes[:most]

    def refusal(self, line: int, sentence: str) -> SoupError:
        """Return the error for a fault that makes any other beside the point."""
        return SoupError(self._told([(line, sentence)])[0])

    def refuse_if_faulty(self) -> None:
        if self._faults:
            raise SoupError("\n".join(self._told(self._faults)))

    def _told(self, remarks: list[tuple[int, str]]) -> list[str]:
        return [
            f"{self._path}, line {line}: {sentence}." if line else f"{self._path}: {sentence}."
            for line, sentence in sorted(remarks, key=lambda remark: remark[0])
        ]


def quote(text: str) -> str:
    """Return a user's text for a message: in quotes and of a length that can be read."""
    return f'"{text}"' if len(text) <= 40 else f'"{text[:39]}…"'
