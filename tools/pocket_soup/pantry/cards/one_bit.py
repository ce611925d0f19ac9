"""The device's one-bit pictures: a width, a height, then rows of MONO_HLSB."""

from PIL import Image

from soup.logic.pantry import LARGE_PX, SMALL_PX

CARD_SIZES_PX = (SMALL_PX, LARGE_PX)


def pack(picture: Image.Image) -> bytes:
    return bytes(picture.size) + picture.tobytes()


def unpack(packed: bytes) -> Image.Image:
    return Image.frombytes("1", (packed[0], packed[1]), packed[2:])


def fit(shape: Image.Image, size_px: int, threshold: int) -> Image.Image:
    """Return a white-on-black shape as a square one-bit picture."""
    return squared(shape, size_px).point(lambda level: 255 * (level > threshold), "1")


def squared(image: Image.Image, size_px: int) -> Image.Image:
    """Crop away what is black or clear, and centre the rest in a square."""
    image = image.crop(image.getbbox())
    side = max(image.size)
    square = Image.new(image.mode, (side, side))
    square.paste(image, ((side - image.width) // 2, (side - image.height) // 2))
    return square.resize((size_px, size_px), Image.Resampling.BOX)
