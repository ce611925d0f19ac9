"""Timing the cards of a full pantry of a phone's photos. Name one to time 24 copies of it."""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from workshop.camera import photograph
from workshop.drawings_example import photos

_PHOTOS = 24
_TWELVE_MEGAPIXELS = (4032, 3024)
_MAKE_CARDS = """
import sys, pathlib, pocket_soup.cli
from pocket_soup.pantry.cards.making import make_cards
from pocket_soup.pantry.model import Card, PictureFile
cards = make_cards(PictureFile(path.name, path) for path in pathlib.Path(sys.argv[1]).iterdir())
assert all(isinstance(card, Card) for card in cards.values()), cards
"""


def cards_s(photo: Path | None = None) -> float:
    """Return how long a new process takes to make the cards, by default of a made-up JPEG."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        first = folder / f"0{photo.suffix if photo else '.jpg'}"
        if photo:
            shutil.copy(photo, first)
        else:
            photograph(photos()["Cat"].resize(_TWELVE_MEGAPIXELS), 0).save(first, quality=92)
        for number in range(1, _PHOTOS):
            shutil.copy(first, first.with_stem(str(number)))
        start_s = time.perf_counter()
        subprocess.run([sys.executable, "-c", _MAKE_CARDS, folder], check=True)
        return time.perf_counter() - start_s


if __name__ == "__main__":
    print(f"{cards_s(*map(Path, sys.argv[1:])):.1f} s")
