"""Getting pictures back out of the firmware's files."""

from pocket_soup.paths import FIRMWARE
from soup.logic import pantry as device


def built_in_picture(where: int) -> bytes:
    """Return the packed picture that a constant of soup.ui.art stands for."""
    return (FIRMWARE / "soup/ui/art.bin").read_bytes()[where >> 9 :][: where & 0x1FF]


def pantry_pictures(content: bytes) -> dict[str, tuple[bytes, bytes]]:
    """Return the small and large picture of each ingredient in a pantry's device file."""
    index, pictures = content.split(b"\n", 1)
    return {
        each.name: device.split_pictures(pictures[each.offset :][: device.PICTURES_BYTES])
        for each in device.Pantry("", 0, index).ingredients
    }


def built_in_pantry(stem: str = "monster") -> bytes:
    return (FIRMWARE / f"soup/pantries/{stem}.pantry").read_bytes()
