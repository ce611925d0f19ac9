"""Making the cards of many picture files at once."""

import io
import os
import warnings
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

from rich.console import Console
from rich.progress import track

from pocket_soup.errors import RowError
from pocket_soup.pantry.cards import colour
from pocket_soup.pantry.cards.emoji import emoji_card
from pocket_soup.pantry.cards.one_bit import fit, pack
from pocket_soup.pantry.cards.picture_files import open_picture
from pocket_soup.pantry.model import Card, Picture
from soup.logic import pantry as device

_THUMBNAIL_PX = 128
_ADVICE = (
    "Lay the one thing on plain paper or cloth of another colour, "
    "and take it from above, close up and in even light"
)
_MOST_WORKERS = 4  # Each may hold a whole photo in memory.


def make_cards(pictures: Iterable[Picture]) -> dict[Picture, Card | RowError]:
    """Return each file's card, or what is wrong with the file. A terminal shows the progress."""
    files = list(dict.fromkeys(pictures))
    console = Console(stderr=True)
    # Threads are enough: the image libraries let go of the interpreter while they work.
    # They share one filter of warnings, which is only put back rightly from outside them all.
    workers = min(_MOST_WORKERS, os.cpu_count() or 1)
    with warnings.catch_warnings(action="ignore"), ThreadPoolExecutor(workers) as pool:
        cards = track(
            pool.map(_card_or_fault, files),
            "Making cards",
            len(files),
            console=console,
            transient=True,
            disable=not (files and console.is_terminal),
        )
        return dict(zip(files, cards, strict=True))


def _card_or_fault(picture: Picture) -> Card | RowError:
    sizes = device.SMALL_PX, device.LARGE_PX
    if isinstance(picture, str):
        try:
            return emoji_card(picture)
        except RowError as error:
            return error
    path = picture.data
    from pocket_soup.pantry.cards.shapes import (
        find_shapes,  # Slow to load, and many lists have no file.
    )

    try:
        image = open_picture(path)
        shapes, is_clear = find_shapes(image, path.name, sizes)
    except RowError as error:
        return error
    small, large = map(pack, map(fit, shapes, sizes))
    pictures = b"".join(colour.card_pictures(image))
    thumbnail = io.BytesIO()
    image.thumbnail((_THUMBNAIL_PX,) * 2)
    image.save(thumbnail, "PNG", compress_level=1)
    warning = "" if is_clear else f"{path.name} shows no clear shape. {_ADVICE}"
    return Card(small, large, pictures, warning, thumbnail.getvalue())
