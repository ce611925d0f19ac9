"""Measuring the cards of a full pantry of a phone's photos. Name one to use 24 copies of it."""

import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from pocket_soup.pantry.cards.emoji import in_colour
from workshop.camera import photograph

_PHOTOS = 24
_TWELVE_MEGAPIXELS = (4032, 3024)
_MAKE_CARDS = """
import sys, pathlib, pocket_soup.commands.check
from pocket_soup.pantry.cards.making import make_cards
from pocket_soup.pantry.model import Card, PictureFile
cards = make_cards(PictureFile(path.name, path) for path in pathlib.Path(sys.argv[1]).iterdir())
assert all(isinstance(card, Card) for card in cards.values()), cards
"""
# A process inherits its parent's peak, so a small one stands between.
_WEIGH = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (sys.platform == "darwin" or 1024))
"""


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_mb: float


def cost_of(photo: Path, copies: int = _PHOTOS) -> Cost:
    """Return what a new process takes to make the cards."""
    with tempfile.TemporaryDirectory() as folder:
        for number in range(copies):
            shutil.copy(photo, Path(folder, f"{number}{photo.suffix}"))
        start_s = time.perf_counter()
        command = [sys.executable, "-c", _WEIGH, sys.executable, "-c", _MAKE_CARDS, folder]
        peak_bytes = int(subprocess.check_output(command))
        return Cost(time.perf_counter() - start_s, peak_bytes / 1e6)


def costs() -> dict[str, Cost]:
    """Return the cost by format, for a made-up photo of a toy, which is slower than a drawing."""
    scene, toy = Image.new("RGB", _TWELVE_MEGAPIXELS, (70, 110, 90)), in_colour("🧸", 2000)
    scene.paste(toy, (1000, 500), toy)
    photo, found = photograph(scene), {}
    with tempfile.TemporaryDirectory() as folder:
        for kind in ("JPEG", "WebP"):
            photo.save(path := Path(folder, f"toy.{kind}"), quality=85)
            found[kind] = cost_of(path)
    return found


if __name__ == "__main__":
    print(cost_of(Path(sys.argv[1])) if sys.argv[1:] else costs())
