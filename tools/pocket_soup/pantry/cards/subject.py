"""What was found in a picture, ready to be made into a card."""

from dataclasses import dataclass

from PIL import Image, ImageStat


@dataclass(frozen=True)
class Subject:
    cutout: Image.Image  # RGBA, and clear wherever the subject is not. One bit is traced from it.
    view: Image.Image  # RGBA, as the colour card shows it.
    is_clear: bool = True  # It stood out from its ground, and is more than a blob.


def lightest_turn(image: Image.Image) -> int:
    """Return the degrees that bring its lightest half up, the same however it was held."""

    def top_light(degrees: int) -> float:
        turned = image.rotate(degrees, expand=True)
        return sum(ImageStat.Stat(turned.crop((0, 0, turned.width, -(-turned.height // 2)))).mean)

    return max((0, 90, 180, 270), key=top_light)
