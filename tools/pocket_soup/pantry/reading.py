"""Reading a pantry and checking all of it, before any device is touched."""

import os
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from pocket_soup.errors import RowError, SoupError
from pocket_soup.pantry import file_format
from pocket_soup.pantry.cards.making import cards_on_sheet, make_cards
from pocket_soup.pantry.lists.kinds import has_suffix, is_unusable
from pocket_soup.pantry.lists.things import HOLDS, read_things
from pocket_soup.pantry.model import Pantry, PictureFile, Thing
from pocket_soup.pantry.names import device_names, device_stem, device_title, is_spelt
from pocket_soup.pantry.remarks import Remarks, quote
from soup.logic.pantry import FEWEST_INGREDIENTS, MOST_INGREDIENTS


def read_pantry(path: Path, language: str = "en") -> Pantry:
    """Return the pantry in a file or a folder, or raise SoupError with every fault."""
    if file_format.is_pantry_file(path):
        with path.open("rb") as file:
            return file_format.decode(file.read(file_format.MOST_BYTES + 1), path)
    remarks = Remarks(path)
    if path.is_file() and (has_suffix(path.name) or is_unusable(path.name)):
        things = _drawings_on_sheet(path, remarks)
    else:
        things = read_things(path, language, remarks)
    things = _with_cards(things, remarks)
    remarks.refuse_if_faulty()
    _note_respellings(things, remarks)
    name = Path(os.path.abspath(path)).name if path.is_dir() else path.stem
    name = unicodedata.normalize("NFC", name)
    return Pantry(device_stem(name), device_title(name), things, remarks.notes())


def pantry_files(
    sources: list[Path], language: str = "en", tell: Callable[[Pantry], None] | None = None
) -> dict[str, bytes]:
    """Read pantries, `tell` of each, and return each one's path on the device and content."""
    files: dict[str, bytes] = {}
    for source in sources:
        pantry = read_pantry(source, language)
        for path, content in file_format.device_file(pantry).items():
            if files.setdefault(path, content) != content:
                raise SoupError(f'Two pantries are called "{pantry.title}". Rename {source}.')
        if tell:
            tell(pantry)
    return files


def _drawings_on_sheet(path: Path, remarks: Remarks) -> list[Thing]:
    try:
        drawings = cards_on_sheet(PictureFile(path.name, path)) if has_suffix(path.name) else []
    except RowError as error:
        raise remarks.refusal(0, str(error)) from error
    if len(drawings) > MOST_INGREDIENTS:
        raise remarks.refusal(0, f"it shows {len(drawings)} drawings. {HOLDS}: cover some")
    if len(drawings) < FEWEST_INGREDIENTS:
        raise remarks.refusal(
            0,
            f"it is a single picture. {HOLDS}: put it in a folder with a picture of each, "
            "or photograph a sheet that has them all, drawn well apart",
        )
    names = [f"drawing {number}" for number in range(1, len(drawings) + 1)]
    pairs = zip(names, drawings, strict=True)
    return [Thing(name, PictureFile(name, path), card, nameless=True) for name, card in pairs]


def _with_cards(things: list[Thing], remarks: Remarks) -> list[Thing]:
    cards = make_cards(thing.picture for thing in things if thing.picture and not thing.card)
    done: list[Thing] = []
    for thing in things:
        card = thing.card or (cards[thing.picture] if thing.picture else None)
        if isinstance(card, RowError):
            remarks.fault(thing.line, str(card))
            continue
        twins = (old for old in done if card and old.card and old.card.small == card.small)
        if twin := next(twins, None):
            place = f" on line {twin.line}" if twin.line else ""
            sentence = f"{thing.source} draws the same as {twin.source}{place}. Change one"
            remarks.fault(thing.line, sentence)
        elif card and card.warning:
            remarks.note(thing.line, card.warning)
        done.append(replace(thing, card=card))
    return done


def _note_respellings(things: list[Thing], remarks: Remarks) -> None:
    for thing, name in zip(things, device_names([each.name for each in things]), strict=True):
        if name != thing.name and not thing.nameless:
            instead = quote(name) if is_spelt(name) else "the picture alone"
            sentence = f"the device lacks letters of {quote(thing.name)}, so it shows {instead}"
            remarks.note(thing.line, sentence)
