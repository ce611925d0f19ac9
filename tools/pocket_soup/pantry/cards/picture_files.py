"""Opening a picture file as a small, upright image, in bounded memory."""

import io
import re
import threading
import warnings
from typing import BinaryIO

from PIL import Image, ImageOps

from pocket_soup.errors import RowError
from pocket_soup.pantry.cards import svg
from pocket_soup.pantry.cards.extra import needing_photos
from pocket_soup.pantry.model import PictureFile

MOST_MEGAPIXELS = 70  # A "64 megapixel" camera makes a little over 64.
WORKING_PX = 448
_FORMATS = ("PNG", "JPEG", "WEBP")
_XML_START = re.compile(rb"(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*<")
_LARGE_WEBP_PIXELS = 5_000_000
_SHARING_PIXELS = 13_000_000  # Two such pictures fit in memory together.
_ROOM = threading.Semaphore(2)
_TAKING_ROOM = threading.Lock()
_ORIENTATION = 0x0112


def open_picture(picture: PictureFile, longer_px: int = WORKING_PX) -> Image.Image:
    """Return a file's first image in RGBA. An SVG that lacks a part says so in `info["lacks"]`."""
    name, data = picture.name, picture.data
    too_large = RowError(f"{name} is over {MOST_MEGAPIXELS} megapixels. Save a smaller copy")
    try:
        with (
            io.BytesIO(data) if isinstance(data, bytes) else data.open("rb") as file,
            warnings.catch_warnings(action="ignore"),
        ):
            start = file.read(256)
            file.seek(0)
            if _XML_START.match(start):
                return svg.read(file, name, longer_px)
            with Image.open(file, "r", _formats(start, name)) as image:
                if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
                    raise too_large
                return _decoded(image, file, name, longer_px)
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        if isinstance(error, OSError) and error.strerror:
            raise RowError(f"{name} cannot be read: {error.strerror}") from error
        raise RowError(
            f"{name} is not a whole PNG, JPEG, HEIC, WebP or SVG. Save it again as one"
        ) from error


def _formats(start: bytes, name: str) -> tuple[str, ...]:
    if start[4:8] != b"ftyp":
        return _FORMATS
    with needing_photos(name):
        from pillow_heif import register_heif_opener
    register_heif_opener(depth_images=False, aux_images=False)
    return ("HEIF",)


def _decoded(image: Image.Image, file: BinaryIO, name: str, longer_px: int) -> Image.Image:
    scale = min(1, longer_px / max(image.size))
    width, height = (max(1, round(side * scale)) for side in image.size)
    image.draft("RGB", (width, height))  # A JPEG can be decoded small.
    pixels = image.width * image.height
    shares = 1 if pixels <= _SHARING_PIXELS else 2
    with _TAKING_ROOM:
        for _ in range(shares):
            _ROOM.acquire()
    try:
        if image.format == "WEBP" and pixels > _LARGE_WEBP_PIXELS:
            with needing_photos(name):
                from pocket_soup.pantry.cards.photo.webp import shrunk_webp
            file.seek(0)
            small = shrunk_webp(file.read(), (width, height), image.has_transparency_data)
        else:
            small = _shrunk(image, (width, height))
        # Turning it only now spares a second copy of the whole photo.
        small.getexif()[_ORIENTATION] = image.getexif().get(_ORIENTATION, 1)
        image.close()
    finally:
        _ROOM.release(shares)
    upright = ImageOps.exif_transpose(small).convert("RGBA")
    upright.info = {}
    return upright


def _shrunk(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    if image.mode.startswith("I"):  # 16-bit grey, which convert would clip.
        image = image.point(lambda level: level / 256).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode != mode:  # Converting always copies, and a photo may take 280 MB.
        image = image.convert(mode)
    small = image.resize(size, Image.Resampling.HAMMING)
    small.info = {}
    return small
