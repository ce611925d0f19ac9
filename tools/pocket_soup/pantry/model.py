"""What a pantry is made of: things, the pictures that they were given, and their cards."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class PictureFile:
    name: str  # As messages call it.
    data: Path | bytes = field(repr=False)  # Bytes were pasted in a workbook.


Picture = str | PictureFile  # A string is an emoji.


@dataclass(frozen=True)
class Card:
    """A picture as devices show it, packed as the pantry file holds it."""

    small: bytes
    large: bytes
    colour: bytes = b""  # All three sizes, the smallest first.
    warning: str = field(default="", compare=False)  # Why it may not look like its thing.
    thumbnail: bytes = field(default=b"", compare=False, repr=False)  # A PNG, for the preview.


@dataclass(frozen=True)
class Thing:
    name: str
    picture: Picture | None = None
    card: Card | None = None
    nameless: bool = False  # Its name only tells it from the others, and is never shown.
    number: int = 0  # What saves know it by, if a pantry file gave it. Otherwise its name does.
    former: int = 0  # What the saves of 1.0.0 and 1.1.0 know it by, if a pantry file gave it.
    line: int = field(default=0, compare=False)  # Of its list. A folder has no lines.

    @property
    def source(self) -> str:
        """Return the emoji or the file's name."""
        return self.picture.name if isinstance(self.picture, PictureFile) else self.picture or ""


@dataclass(frozen=True)
class Pantry:
    name: str  # Its file's stem on a device.
    title: str  # As the menus show it.
    things: list[Thing]
    notes: list[str] = field(default_factory=list, compare=False)  # What was skipped or doubted.
