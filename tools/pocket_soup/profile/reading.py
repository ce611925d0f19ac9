"""Finding a profile by name or path, and reading it."""

from dataclasses import dataclass
from pathlib import Path

from pocket_soup.errors import SoupError
from pocket_soup.paths import BOARDS
from pocket_soup.profile.chips import Chip, chip_of
from pocket_soup.profile.keys import (
    SECTIONS,
    TOP_KEYS,
    Settings,
    nearest,
    read_settings,
)
from pocket_soup.profile.parts import part_faults, part_warnings
from pocket_soup.profile.pins import check_pins, printed_doubts
from pocket_soup.profile.syntax import parse
from pocket_soup.profile.values import shortened, toml_text
from pocket_soup.textfile import read_text

DEFAULT_BOARD = "devkit"
_LONGEST_DESCRIPTION = 250  # The device keeps it, and parses it at every start.


@dataclass(frozen=True)
class Profile:
    settings: Settings  # What the device reads as soup/board.json.
    warnings: list[str]

    @property
    def chip(self) -> Chip:
        return chip_of(self.settings)

    @property
    def has_colour(self) -> bool:
        return "mosi" in self.settings["display"]

    @property
    def title(self) -> str:
        return str(self.settings["description"] or self.chip.title)

    def describe(self) -> str:
        """Return the profile as TOML, with every default spelled out."""
        lines = _toml_lines({key: self.settings[key] for key in TOP_KEYS if key in self.settings})
        for section in SECTIONS:
            if keys := self.settings.get(section):
                lines += ["", f"[{section}]", *_toml_lines(keys)]
        return "\n".join(lines + [f"# Warning: {warning}." for warning in self.warnings])


def board_names() -> list[str]:
    return sorted(path.stem for path in BOARDS.glob("*.toml"))


def load_profile(board: str = DEFAULT_BOARD) -> Profile:
    """Return the built-in profile of that name, or the one at that path."""
    name = board.lower().removesuffix(".toml")
    path = Path(board)
    if name in board_names() and not (path.suffix and path.is_file()):
        path = BOARDS / f"{name}.toml"
    elif not path.exists():
        guess = nearest(name, board_names(), cutoff=0.5)
        raise SoupError(
            f'There is no board or file "{board}". {f"Did you mean {guess}? " if guess else ""}'
            f"Name a profile's path, or one of: {', '.join(board_names())}."
        )
    return make_profile(parse(read_text(path), str(path)), str(path))


def make_profile(typed: Settings, origin: str) -> Profile:
    try:
        settings = read_settings(typed)
        doubts = printed_doubts(typed, settings)
    except SoupError as error:
        raise SoupError(f"{origin}: {error}.") from error
    faults, warnings = check_pins(settings)
    if faults := [*part_faults(settings), *faults]:
        raise SoupError("\n".join(f"{origin}: {fault}." for fault in faults + doubts))
    if len(settings["description"]) > _LONGEST_DESCRIPTION:
        settings["description"] = shortened(settings["description"], _LONGEST_DESCRIPTION)
        warnings.append(f"description is cut to {_LONGEST_DESCRIPTION} characters")
    return Profile(settings, [*doubts, *warnings, *part_warnings(settings)])


def _toml_lines(keys: Settings) -> list[str]:
    return [
        f"{key} = {f'0x{value:02X}' if key == 'address' else toml_text(value)}"
        for key, value in keys.items()
    ]
