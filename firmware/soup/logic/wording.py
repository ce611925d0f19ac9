"""Fitting words and times into the room there is."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable


def wrap(text: str, width: int, most_lines: int, measure: "Callable[[str], int]") -> "list[str]":
    """Break text into lines no wider than `width`, losing no letter.

    Lines break between words where that fits in `most_lines`, and anywhere otherwise.
    """
    lines = _fill(text.split(" "), " ", width, measure)
    if len(lines) > most_lines or any(measure(line) > width for line in lines):
        lines = [line.strip() for line in _fill(list(text), "", width, measure)]
    return lines


def clock_text(tenths: int) -> str:
    minutes, seconds = divmod(tenths // 10, 60)
    if minutes:
        return f"{minutes}:{seconds:02}.{tenths % 10}"
    return f"{seconds}.{tenths % 10}"


def short_clock_text(tenths: int) -> str:
    """Return the time in four characters at most, without the tenths once it passes a minute."""
    return clock_text(tenths)[:4]


def _fill(
    pieces: "list[str]", joint: str, width: int, measure: "Callable[[str], int]"
) -> "list[str]":
    lines = pieces[:1]
    for piece in pieces[1:]:
        longer = lines[-1] + joint + piece
        if measure(longer) <= width:
            lines[-1] = longer
        else:
            lines.append(piece)
    return lines
