"""The site's icon, a steaming bowl, at whatever size a home screen asks for."""

import io

from PIL import Image, ImageDraw

_SHELL, _CREAM, _STEAM = "#c4481f", "#fff1d6", "#ffd24d"
_DRAWN_PX = 1000  # Tablets crop to as little as a circle of four fifths, so the bowl stays within.


def icon_png(size_px: int) -> bytes:
    image = Image.new("RGB", (_DRAWN_PX, _DRAWN_PX), _SHELL)
    draw = ImageDraw.Draw(image)
    draw.pieslice((230, 250, 770, 790), 0, 180, _CREAM)
    draw.rounded_rectangle((190, 460, 810, 525), 32, _CREAM)
    for x, top in ((370, 270), (500, 210), (630, 270)):
        draw.rounded_rectangle((x - 28, top, x + 28, 405), 28, _STEAM)
    file = io.BytesIO()
    image.resize((size_px, size_px), Image.Resampling.BOX).save(file, "PNG")
    return file.getvalue()
