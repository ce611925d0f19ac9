"""Opening a picture file as a small, upright image, in bounded memory."""

import threading
import warnings
from contextlib import nullcontext
from pathlib import Path

from PIL import Image, ImageOps

from pocket_soup.errors import RowError

_FORMATS = ("PNG", "JPEG", "WEBP", "HEIF")
_MOST_MEGAPIXELS = 70  # A "64 megapixel" camera makes a little over 64.
_WORKING_PX = 448
_LARGE_PIXELS = 20_000_000
_ONE_LARGE_AT_A_TIME = threading.Lock()


def open_picture(path: Path) -> Image.Image:
    """Return the picture in RGBA, at most 448 pixels a side."""
    from pi_heif import register_heif_opener  # Slow to load, and most commands open no picture.

    register_heif_opener()
    too_large = RowError(f"{path.name} is over {_MOST_MEGAPIXELS} megapixels. Save a smaller copy")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, "r", _FORMATS) as file:
            if file.width * file.height > _MOST_MEGAPIXELS * 1_000_000:
                raise too_large
            file.draft("RGB", (_WORKING_PX, _WORKING_PX))  # Only a JPEG can be decoded small.
            is_large = file.width * file.height > _LARGE_PIXELS
            with _ONE_LARGE_AT_A_TIME if is_large else nullcontext():
                return _shrunk(file)
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        if isinstance(error, OSError) and error.strerror:
            raise RowError(f"{path.name} cannot be read: {error.strerror}") from error
        raise RowError(
            f"{path.name} is not a whole PNG, JPEG, HEIC or WebP. Save it again as one"
        ) from error


def _shrunk(image: Image.Image) -> Image.Image:
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):  # 16-bit grey, which convert would clip.
        image = image.point(lambda level: level / 256).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode != mode:  # Converting always copies, and a photo may take 280 MB.
        image = image.convert(mode)
    image.thumbnail((_WORKING_PX, _WORKING_PX), Image.Resampling.BOX, reducing_gap=None)
    return image.convert("RGBA")
