"""Checking a panel's size, which a profile need not give but people do."""

import re
from typing import Any

from pocket_soup.errors import SoupError
from pocket_soup.profile.values import shown

SIZE_KEYS = ("width", "height", "size", "resolution")
_CANVAS = (128, 64)
_SIZE = re.compile(r"(?<![0-9])([0-9]{1,4}) ?[x\u00d7*,] ?([0-9]{1,4})(?![0-9])", re.IGNORECASE)


def check_size(display: dict[str, Any], driven: tuple[int, int]) -> None:
    """Refuse any size but the one that is driven, whichever side is given first."""
    sizes = [str(display[key]) for key in ("size", "resolution") if key in display]
    if "width" in display or "height" in display:
        sizes.append(f"{display.get('width', driven[0])} x {display.get('height', driven[1])}")
    if _SIZE.search(controller := str(display.get("controller"))):  # As in "ssd1306_128x32".
        sizes.append(controller)
    for size in sizes:
        if not (match := _SIZE.search(size)):
            raise SoupError(f'the display\'s size is {shown(size)}. Write it as "128x64" pixels')
        long, short = sorted(map(int, match.groups()), reverse=True)
        panel = f"a {match[1]} x {match[2]} panel"
        if long < _CANVAS[0] or short < _CANVAS[1]:
            raise SoupError(f"{panel} is too small: the games need 128 x 64. Use one of that size")
        if (long, short) != driven:
            raise SoupError(f"{panel} cannot be driven. Use one of {driven[0]} x {driven[1]}")
