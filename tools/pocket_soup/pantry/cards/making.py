"""Making the cards of many picture files at once."""

import io
import os
import warnings
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from PIL import Image
from rich.console import Console
from rich.progress import track

from pocket_soup.errors import RowError
from pocket_soup.pantry.cards import colour, icon, one_bit
from pocket_soup.pantry.cards.emoji import emoji_card
from pocket_soup.pantry.cards.extra import needing_photos
from pocket_soup.pantry.cards.picture_files import open_picture
from pocket_soup.pantry.cards.subject import Subject
from pocket_soup.pantry.cards.tracing import is_specks, trace
from pocket_soup.pantry.model import Card, Picture, PictureFile

_THUMBNAIL_PX = 128
_ADVICE = (
    "Lay the one thing on plain paper or cloth of another colour, "
    "and take it from above, close up and in even light"
)
_SHEET_PX = 1400  # So that each of 24 drawings still has some 200.
_MOST_WORKERS = 4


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


def cards_on_sheet(picture: PictureFile) -> list[Card]:
    """Return a card of each separate drawing in reading order, or none if it is no such sheet."""
    image = open_picture(picture, _SHEET_PX)
    if icon.is_tiny(image):
        return []
    with needing_photos(picture.name):
        from pocket_soup.pantry.cards.photo.sheet import find_drawings
    drawings = find_drawings(icon.on_white(icon.unframed(image)))
    return [_card(each, each.view, f"drawing {n}") for n, each in enumerate(drawings, 1)]


def _card_or_fault(picture: Picture) -> Card | RowError:
    try:
        return emoji_card(picture) if isinstance(picture, str) else _file_card(picture)
    except RowError as error:
        return error


def _file_card(picture: PictureFile) -> Card:
    source = open_picture(picture)
    is_svg = "lacks" in source.info
    image = source if is_svg else icon.unframed(source)
    if is_svg or icon.is_icon(image):
        subject = icon.find_icon(image)
    else:
        with needing_photos(picture.name):
            from pocket_soup.pantry.cards.photo.finding import find_subject
        subject = find_subject(image)
    lacking = f"{picture.name} refers to another file, which is not opened. Embed that in it"
    if subject is None:
        blank = f"{picture.name} is blank. Use a picture with a clear outline"
        raise RowError(lacking if source.info.get("lacks") else blank)
    card = _card(subject, source, picture.name)
    return replace(card, warning=lacking) if source.info.get("lacks") else card


def _card(subject: Subject, source: Image.Image, name: str) -> Card:
    is_clear = subject.is_clear and not is_specks(subject.cutout)
    warning = "" if is_clear else f"{name} shows no clear shape. {_ADVICE}"
    small, large = (one_bit.pack(trace(subject.cutout, size)) for size in one_bit.CARD_SIZES_PX)
    pictures = b"".join(colour.card_pictures(subject.view))
    thumbnail, file = source.copy(), io.BytesIO()
    thumbnail.thumbnail((_THUMBNAIL_PX, _THUMBNAIL_PX))
    thumbnail.save(file, "PNG", compress_level=1)
    return Card(small, large, pictures, warning, file.getvalue())
