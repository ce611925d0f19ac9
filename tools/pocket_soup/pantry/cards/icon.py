"""Telling an icon from a photograph, and cutting it out. An icon needs only Pillow."""

from functools import reduce

from PIL import Image, ImageChops, ImageStat

from pocket_soup.pantry.cards.subject import Subject

_TINY_PX = 96  # No photo is so small.
_SAME = 3  # Levels of 255 between two pixels of one flat colour.
_FAINTEST = 16
_PLAIN_TO_SEE = 56
_FAR_OFF = 0.15  # Of the length of all that is drawn.
_WHITE = 232
_NIGHT = (0x3B, 0x2A, 0x50)


def unframed(image: Image.Image) -> Image.Image:
    """Return the photograph inside a flat or clear border, as a screenshot has, or else all."""
    content = _content(image)
    inner = image.crop(content.getbbox())
    is_rectangle = _share(content.crop(content.getbbox())) > 0.96
    is_photo = min(inner.size) > _TINY_PX and not _has_flat_colours(inner)
    return inner.convert("RGB").convert("RGBA") if is_rectangle and is_photo else image


def is_tiny(image: Image.Image) -> bool:
    return max(image.size) <= _TINY_PX


def is_icon(image: Image.Image) -> bool:
    if _is_cut_out(image) or is_tiny(image):
        return True
    if _share(_frame(_content(image))) < 0.03:
        return True
    return _has_flat_colours(image) and not _is_like_a_page(image)


def on_white(image: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def find_icon(image: Image.Image) -> Subject | None:
    """Return what differs from the ground, or None if the picture is blank."""
    if _is_cut_out(image):
        return _cut_out_icon(image)
    difference = _from_the_ground(image)
    strongest = ImageStat.Stat(difference).extrema[0][1]
    if strongest < _FAINTEST:
        return None
    least = min(0.35 * strongest, _PLAIN_TO_SEE)
    cutout = image.copy()
    cutout.putalpha(_without_specks(difference.point(_above(least))))
    ground = _ground(image)
    if min(ground) < _WHITE and not _is_paper(ground):  # Stars keep their night.
        return Subject(cutout, _on_a_square(image.crop(cutout.getbbox()), ground))
    view = image.crop(cutout.getbbox())
    view.putalpha(_from(view, ground).point(_above(_FAINTEST)))
    return Subject(cutout, view)


def _cut_out_icon(image: Image.Image) -> Subject | None:
    alpha = image.getchannel("A")
    strongest = ImageStat.Stat(alpha).extrema[0][1]
    if strongest < _FAINTEST:
        return None
    cutout = image.copy()  # A faint glow or shadow is no part of the shape.
    cutout.putalpha(alpha.point(_above(0.35 * strongest)))
    is_white = min(ImageStat.Stat(image.convert("RGB"), cutout.getchannel("A")).mean) > _WHITE
    return Subject(cutout, _on_a_square(cutout, _NIGHT) if is_white else image)


def _on_a_square(image: Image.Image, ground: tuple[int, ...]) -> Image.Image:
    image = image.crop(image.getbbox())
    side = round(1.15 * max(image.size))
    square = Image.new("RGBA", (side, side), ground)
    square.alpha_composite(image, ((side - image.width) // 2, (side - image.height) // 2))
    return square


def _is_cut_out(image: Image.Image) -> bool:
    return ImageStat.Stat(image.getchannel("A")).extrema[0][0] < 128


def _is_like_a_page(image: Image.Image) -> bool:
    """Say whether the ground is off-white, or what runs off it is pale and dull, as rules are."""
    ground = _ground(image)
    if _is_paper(ground):
        return True
    frame = _frame(image)
    crossing = ImageStat.Stat(frame.convert("RGB"), _from(frame, ground).point(_above(_SAME)))
    return min(ground) >= _WHITE and _is_paper(tuple(crossing.median))


def _is_paper(colour: tuple[int, ...]) -> bool:
    return 80 < min(colour) < 250 and max(colour) - min(colour) < 0.25 * max(colour)


def _above(least: float) -> list[int]:
    """Return a table that makes a mask of the levels above this."""
    return [255 * (level > least) for level in range(256)]


def _without_specks(mask: Image.Image) -> Image.Image:
    """Rub out the dust on a scan, where it lies so far off that it would shrink the rest."""
    for _ in range(4):
        mask = mask.rotate(90, expand=True)
        left, _, right, _ = mask.getbbox() or (0, 0, 0, 0)
        columns = bytes(mask.getprojection()[0])
        gap_at = columns.find(bytes(1 + round(_FAR_OFF * (right - left))), left, right)
        strip = 0, 0, max(gap_at, 0), mask.height
        if mask.crop(strip).histogram()[255] < 0.01 * mask.histogram()[255]:
            mask.paste(0, strip)
    return mask


def _has_flat_colours(image: Image.Image) -> bool:
    """Say whether a few colours make most of what is not ground. No camera sees so few."""
    everything = image.width * image.height
    counts = sorted((count for count, _ in image.getcolors(everything) or ()), reverse=True)
    return sum(counts[1:9]) >= 0.6 * sum(counts[1:])


def _content(image: Image.Image) -> Image.Image:
    if _is_cut_out(image):
        return image.getchannel("A").point(_above(127))
    return _from_the_ground(image).point(_above(_SAME))


def _from_the_ground(image: Image.Image) -> Image.Image:
    return _from(image, _ground(image))


def _from(image: Image.Image, colour: tuple[int, ...]) -> Image.Image:
    difference = ImageChops.difference(image.convert("RGB"), Image.new("RGB", image.size, colour))
    return reduce(ImageChops.lighter, difference.split())


def _ground(image: Image.Image) -> tuple[int, ...]:
    return tuple(ImageStat.Stat(_frame(image.convert("RGB"))).median)


def _frame(image: Image.Image) -> Image.Image:
    """Return the outermost pixels, in a row."""
    width, height = image.size
    sides = (0, 0, width, 1), (0, 0, 1, height), (0, height - 1, width, height)
    pixels = b"".join(
        image.crop(side).tobytes() for side in (*sides, (width - 1, 0, width, height))
    )
    return Image.frombytes(image.mode, (2 * (width + height), 1), pixels)


def _share(mask: Image.Image) -> float:
    return ImageStat.Stat(mask).mean[0] / 255
