"""Getting pictures back out of the firmware's files."""

from pocket_soup.paths import FIRMWARE
from soup.logic import pantry as device
from workshop.art.colour_font import SIZES


def built_in_picture(where: int) -> bytes:
    """Return the packed picture that a constant of soup.ui.art stands for."""
    return (FIRMWARE / "soup/ui/art.bin").read_bytes()[where >> 9 :][: where & 0x1FF]


def built_in_twins(where: int) -> list[bytes]:
    """Return the colour twins of a constant of soup.ui.art, the smallest first."""
    content = (FIRMWARE / "soup/ui/colour/art.bin").read_bytes()
    for at in range(1, 1 + 5 * content[0], 5):
        if int.from_bytes(content[at : at + 2]) == where >> 9:
            count, offset = divmod(int.from_bytes(content[at + 2 : at + 5]), 1 << 20)
            return twins_at(content, offset, count)
    return []


def twins_at(content: bytes, offset: int, count: int) -> list[bytes]:
    twins = []
    for _ in range(count):
        length = 34 + (content[offset] + 1) // 2 * content[offset + 1]
        twins.append(content[offset : offset + length])
        offset += length
    return twins


def pantry_twins(content: bytes) -> dict[str, list[bytes]]:
    """Return the colour pictures of each ingredient in a pantry's device file."""
    pantry = device.Pantry("", 0, content[: content.index(b"\n") + 1])
    return {
        each.name: twins_at(content, offset, len(device.COLOUR_PX))
        for each in pantry.ingredients
        if (offset := pantry.colour_offset(each)) >= 0
    }


def smooth_letters(size: int) -> list[tuple[int, bytes]]:
    """Return the width and the rows of each letter of the colour glass's font, at one size."""
    content, at = (FIRMWARE / "soup/ui/colour/font.bin").read_bytes(), 0
    for _, height, _, _ in SIZES[: size + 1]:
        count = int.from_bytes(content[at : at + 2])
        widths, letters = content[at + 2 : at + 2 + count], []
        at, quarters = at + 2 + count, 0
        for width in widths:
            start = at + quarters * height // 4
            letters.append((width + 1, content[start : start + (width + 4) // 4 * height]))
            quarters += width + 4
        at += quarters * height // 4
    return letters


def pantry_pictures(content: bytes) -> dict[str, tuple[bytes, bytes]]:
    """Return the small and large picture of each ingredient in a pantry's device file."""
    index, pictures = content.split(b"\n", 1)
    return {
        each.name: device.split_pictures(pictures[each.offset :][: device.PICTURES_BYTES])
        for each in device.Pantry("", 0, index).ingredients
    }


def built_in_pantry(stem: str = "monster") -> bytes:
    return (FIRMWARE / f"soup/pantries/{stem}.pantry").read_bytes()
