"""Drawing SVG with resvg, which is never shown a reference to anything outside the file."""

import io
import re
from pathlib import Path
from xml.etree import ElementTree

import resvg_py
from PIL import Image

_CSS_DPI = 96
_INSIDE = re.compile(r"\s*(#|data:image/(png|jpe?g|gif|webp)[;,])")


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


def self_contained(content: bytes) -> tuple[str, bool]:
    """Return somebody's SVG without its references to other files, and whether it was whole so."""
    root = ElementTree.fromstring(content)
    is_whole = True
    for element in root.iter():
        for key, target in element.items():
            if key.rpartition("}")[2] == "href" and not _INSIDE.match(target):
                del element.attrib[key]
                is_whole &= not element.tag.lower().endswith(("image", "use"))
    return ElementTree.tostring(root, "unicode"), is_whole
