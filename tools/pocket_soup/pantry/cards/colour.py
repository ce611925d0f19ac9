"""The device's colour pictures: a width, a height, 16 RGB565 colours, then 4 bits a pixel."""

import struct

from PIL import Image

from soup.logic.pantry import COLOUR_PX

GROUND = (0xFF, 0xF6, 0xE0)  # Colour 0, which a device may replace.
_COLOURS = 16
_PALETTE = struct.Struct(f">{_COLOURS}H")
_PIXELS_AT = 2 + _PALETTE.size
_FAINT = 24  # Less opaque than this, a pixel looks like the ground.
_MARGIN = 0.04  # Of a card's side, so that its rounded corners cut nothing off.


def card_pictures(subject: Image.Image) -> list[bytes]:
    """Return an RGBA subject as a card's three pictures."""
    pictures = []
    for size_px in COLOUR_PX:
        square = fit(subject, (size_px, size_px), round(size_px * _MARGIN))
        pictures.append(pack(on_the_ground(square)))
    return pictures


def fit(subject: Image.Image, size: tuple[int, int], margin_px: int = 0) -> Image.Image:
    """Crop an RGBA subject, and centre it in a box as large as it will go."""
    subject = subject.crop(subject.getbbox())
    scale = min((box - 2 * margin_px) / own for box, own in zip(size, subject.size, strict=True))
    width, height = (max(1, round(side * scale)) for side in subject.size)
    keeps_pixel_art = scale >= 2
    resampling = Image.Resampling.NEAREST if keeps_pixel_art else Image.Resampling.LANCZOS
    box = Image.new("RGBA", size)
    corner = (size[0] - width) // 2, (size[1] - height) // 2
    box.paste(subject.resize((width, height), resampling), corner)
    return box


def pack(picture: Image.Image) -> bytes:
    """Return an RGBA picture of even width in the device's form. What is half clear is ground."""
    levels = picture.tobytes()
    shown = [at for at in range(len(levels) // 4) if levels[4 * at + 3] > 127]
    row = Image.frombytes(
        "RGB", (len(shown), 1), b"".join(levels[4 * at : 4 * at + 3] for at in shown)
    )
    # Starting from the most unlike colours keeps one for a small eye or beak.
    reduced = row.quantize(_COLOURS - 1, Image.Quantize.MAXCOVERAGE, kmeans=4)
    indexes = bytearray(picture.width * picture.height)
    for at, index in zip(shown, reduced.tobytes(), strict=True):
        indexes[at] = index + 1

    rgb = bytes([*GROUND, *(reduced.getpalette() or [])]).ljust(3 * _COLOURS, b"\0")
    palette = [_rgb565(*rgb[3 * index : 3 * index + 3]) for index in range(_COLOURS)]
    pixels = Image.frombytes("P", picture.size, indexes).tobytes("raw", "P;4")
    return bytes(picture.size) + _PALETTE.pack(*palette) + pixels


def unpack(packed: bytes) -> Image.Image:
    """Return the picture that some bytes start with, as a panel shows it."""
    picture = Image.frombytes("P", (packed[0], packed[1]), packed[_PIXELS_AT:], "raw", "P;4")
    picture.putpalette(struct.pack(f"<{_COLOURS}H", *_PALETTE.unpack_from(packed, 2)), "BGR;16")
    return picture


def unpack_card(packed: bytes) -> list[Image.Image]:
    """Return each of a card's three pictures."""
    pictures = []
    for size_px in COLOUR_PX:
        pictures.append(unpack(packed))
        packed = packed[_PIXELS_AT + size_px * size_px // 2 :]
    return pictures


def on_the_ground(picture: Image.Image) -> Image.Image:
    """Blend soft edges and thin lines with the ground, where `pack` would cut them off."""
    blended = Image.alpha_composite(Image.new("RGBA", picture.size, GROUND), picture)
    blended.putalpha(picture.getchannel("A").point(lambda level: 255 * (level >= _FAINT)))
    return blended


def _rgb565(red: int, green: int, blue: int) -> int:
    return round(red * 31 / 255) << 11 | round(green * 63 / 255) << 5 | round(blue * 31 / 255)
