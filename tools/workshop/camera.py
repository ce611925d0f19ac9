"""Made-up photographs, with the faults of one taken by hand indoors."""

import numpy as np
from PIL import Image, ImageChops, ImageFilter

PAPER = (232, 228, 218)


def photograph(
    scene: Image.Image, side_light: float = 0.3, blur_px: float = 1, seed: int = 0
) -> Image.Image:
    """Light a scene from one side, darken its corners, and add blur and noise."""
    random = np.random.default_rng(seed)
    y, x = np.ogrid[-1 : 1 : scene.height * 1j, -1 : 1 : scene.width * 1j]
    angle = random.uniform(0, 2 * np.pi)
    away = (x * np.cos(angle) + y * np.sin(angle) + 1) / 2
    light = (1 - side_light * away) * (1 - 0.08 * (x**2 + y**2))
    levels = np.asarray(scene.convert("RGB").filter(ImageFilter.GaussianBlur(blur_px)))
    levels = levels * light[..., None] + random.normal(0, 4, (scene.height, scene.width, 1))
    return Image.fromarray(levels.clip(0, 255).astype(np.uint8))


def shaded(scene: Image.Image, shadow: Image.Image, depth: float, blur_px: float) -> Image.Image:
    """Darken a scene wherever `shadow` is white."""
    light = shadow.filter(ImageFilter.GaussianBlur(blur_px)).point(lambda at: 255 - at * depth)
    return ImageChops.multiply(scene, light.convert("RGB"))
