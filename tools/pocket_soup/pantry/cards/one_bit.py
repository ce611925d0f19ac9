"""Turning a drawing or a photograph into one of the device's one-bit pictures."""

from PIL import Image, ImageStat

from soup.logic.pantry import LARGE_PX, SMALL_PX

CARD_SIZES_PX = (SMALL_PX, LARGE_PX)


def pack(picture: Image.Image) -> bytes:
    """Return a one-bit picture in the device's form: width, height, then MONO_HLSB rows."""
    return bytes(picture.size) + picture.tobytes()


def unpack(packed: bytes) -> Image.Image:
    return Image.frombytes("1", (packed[0], packed[1]), packed[2:])


def fit(shape: Image.Image, size: int, threshold: int | None = None) -> Image.Image:
    """Crop a white-on-black shape and centre it in a square of one-bit pixels.

    With no threshold, one is chosen that keeps the lines of a thin drawing.
    """
    shape = shape.crop(shape.getbbox())
    square = Image.new("L", (max(shape.size),) * 2)
    square.paste(shape, ((square.width - shape.width) // 2, (square.height - shape.height) // 2))
    small = square.resize((size, size), Image.Resampling.BOX)
    if threshold is None:
        inked = small.point(lambda level: 255 * (level > 0))
        threshold = min(128, int(ImageStat.Stat(small, inked).median[0] * 0.6))
    return small.point(lambda level: 255 * (level > threshold), "1")
