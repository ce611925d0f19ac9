"""Decoding a large WebP. Pillow holds four copies of one, and OpenCV only the pixels."""

import cv2
import numpy as np
from PIL import Image


def shrunk_webp(content: bytes, size: tuple[int, int], has_alpha: bool) -> Image.Image:
    # Halving it at once spares the copy that Python is handed, but would lose transparency.
    halved = cv2.IMREAD_REDUCED_COLOR_2 | cv2.IMREAD_IGNORE_ORIENTATION
    pixels = cv2.imdecode(
        np.frombuffer(content, np.uint8), cv2.IMREAD_UNCHANGED if has_alpha else halved
    )
    if pixels is None:
        raise ValueError("damaged WebP")
    small = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)
    return Image.fromarray(cv2.cvtColor(small, cv2.COLOR_BGRA2RGBA))
