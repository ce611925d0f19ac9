"""Drawing SVG with resvg, which is never shown a reference to anything outside the file."""

import base64
import io
import re
from pathlib import Path
from typing import BinaryIO
from xml.etree import ElementTree

import resvg_py
from PIL import Image

from pocket_soup.errors import RowError

_CSS_DPI = 96
_MOST_MB = 10
_DEEPEST = 100
_MOST_EMBEDDED_MEGAPIXELS = 25
_EMBEDDED = re.compile(r"\s*data:image/(?:png|jpe?g|gif|webp);base64,([\w+/=\s]*)", re.ASCII)


def render(svg: str, font: Path | None = None, longer_px: int | None = None) -> Image.Image:
    """Draw SVG that is trusted, in RGBA. Its text is set in `font`, or else the computer's."""
    png = resvg_py.svg_to_bytes(
        svg,
        width=longer_px,
        height=longer_px,
        dpi=_CSS_DPI,
        font_files=[str(font)] if font else None,
        skip_system_fonts=bool(font) or "text" not in svg,
    )
    return Image.open(io.BytesIO(png)).convert("RGBA")


def read(file: BinaryIO, name: str, longer_px: int) -> Image.Image:
    """Draw somebody's SVG without what it keeps in other files. `info["lacks"]` tells of that."""
    content = file.read(_MOST_MB * 2**20 + 1)
    if len(content) > _MOST_MB * 2**20:
        raise RowError(f"{name} is over {_MOST_MB} MB. Save it as a PNG")
    root = ElementTree.fromstring(content)
    level = [root]
    for _ in range(_DEEPEST):
        level = [child for element in level for child in element]
    if level:
        raise RowError(f"{name} has groups over {_DEEPEST} deep. Save it as a PNG")
    lacks = _cut_references(root, name)
    image = render(ElementTree.tostring(root, "unicode"), longer_px=longer_px)
    image.info = {"lacks": lacks}
    return image


def _cut_references(root: ElementTree.Element, name: str) -> bool:
    """Say whether a part of the picture went with them. resvg opens a file only for an href."""
    inside = {f"#{element.get('id')}" for element in root.iter() if "id" in element.attrib}
    lacks = False
    for element in root.iter():
        tag = element.tag.rpartition("}")[2]
        for key, target in element.items():
            if key.rpartition("}")[2] != "href":
                continue
            if embedded := _EMBEDDED.fullmatch(target):
                _check_size(base64.b64decode(embedded[1] + "=="), name)
            elif target not in inside or tag in ("image", "feImage"):
                del element.attrib[key]
                lacks |= tag in ("image", "use") and not target.startswith("#")
    return lacks


def _check_size(embedded: bytes, name: str) -> None:
    width, height = Image.open(io.BytesIO(embedded), "r", ("PNG", "JPEG", "GIF", "WEBP")).size
    if width * height > _MOST_EMBEDDED_MEGAPIXELS * 1_000_000:
        raise RowError(
            f"{name} holds a picture of over {_MOST_EMBEDDED_MEGAPIXELS} megapixels. "
            "Save it as a PNG"
        )
