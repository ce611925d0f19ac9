"""Decoding a large WebP. Pillow holds four copies of one, and OpenCV only the pixels."""

import cv2
import numpy as np
from PIL import Image


def shrunk_webp(content: bytes, size: tuple[int, int]) -> Image.Image:
    pixels = cv2.imdecode(np.frombuffer(content, np.uint8), cv2.IMREAD_UNCHANGED)
    if pixels is None:
        raise ValueError("damaged WebP")
    small = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)
    return Image.fromarray(cv2.cvtColor(small, cv2.COLOR_BGRA2RGBA))
