"""The pantries that a build or a flash was given, and how each takes the place of an older one."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from pocket_soup.errors import SoupError
from pocket_soup.flashing import remembered
from pocket_soup.pantry.file_format import FOLDER, SUFFIX, device_path, without_colour
from pocket_soup.pantry.replacing import inheriting
from pocket_soup.profile.reading import Profile


class Offered(NamedTuple):
    content: bytes
    source: Path


def fitted(content: bytes, profile: Profile, replaced: bytes = b"") -> bytes:
    """Return a pantry as this board takes it. Of the one that it replaces, the index is enough."""
    content = inheriting(content, replaced)
    return without_colour(content) if "sda" in profile.settings["display"] else content


def made_from_same_list(old_digest: str, new: Offered) -> bool | None:
    """Return None if this computer does not know, as when the old list has been moved."""
    sources = [source for source in remembered.sources_of(old_digest) if source.exists()]
    return new.source.resolve() in sources if sources else None


def installed_path(name: str, installed: Collection[str], where: str = "The board") -> str:
    for path in (device_path(name), device_path(Path(name).stem), f"{FOLDER}/{name}{SUFFIX}"):
        if path in installed:
            return path
    names = ", ".join(sorted(Path(path).stem for path in installed)) or "none"
    raise SoupError(
        f'{where} has no pantry "{name}" to remove. Yours there: {names}. The built-in ones stay.'
    )
