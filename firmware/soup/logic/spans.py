"""Finding the parts of a display page that changed."""

from soup.logic import const

_CHUNK = const(16)


def changed_spans(new: memoryview, old: memoryview) -> "list[tuple[int, int]]":
    """Return the start and end of each run of changed bytes.

    Whole chunks are compared in C, and only the two ends of a run are trimmed in Python.
    Changes in neighbouring chunks share a span, as each span costs 7 bytes of addressing.
    """
    spans = []
    start = -1
    for at in range(0, len(new) + 1, _CHUNK):
        if new[at : at + _CHUNK] != old[at : at + _CHUNK]:
            if start < 0:
                start = at
        elif start >= 0:
            end = at
            while new[start] == old[start]:
                start += 1
            while new[end - 1] == old[end - 1]:
                end -= 1
            spans.append((start, end))
            start = -1
    return spans


def split(buffer: bytearray, width: int) -> "list[memoryview]":
    view = memoryview(buffer)
    return [view[at : at + width] for at in range(0, len(buffer), width)]
