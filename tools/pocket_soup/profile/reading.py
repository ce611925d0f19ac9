"""Finding a profile by name or path, and reading it."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

from pocket_soup.errors import SoupError
from pocket_soup.paths import BOARDS
from pocket_soup.profile.chips import CHIPS, Chip
from pocket_soup.profile.keys import SECTIONS, TOP_KEYS, Settings, nearest, read_settings, toml_text
from pocket_soup.profile.pins import check_pins
from pocket_soup.textfile import read_text

DEFAULT_BOARD = "devkit"
_LEAST_MA_PER_PIXEL = 3  # Dark it draws 1, and below this its colours cannot be told apart.


@dataclass(frozen=True)
class Profile:
    settings: Settings  # What the device reads as soup/board.json.
    warnings: list[str]

    @property
    def chip(self) -> Chip:
        return CHIPS[self.settings["chip"]]

    @property
    def title(self) -> str:
        return str(self.settings["description"] or self.chip.title)

    def describe(self) -> str:
        """Return the profile as TOML, with every default spelled out."""
        lines = [f"{key} = {toml_text(self.settings[key])}" for key in TOP_KEYS]
        for section in SECTIONS:
            if keys := self.settings.get(section):
                lines += ["", f"[{section}]", *(f"{key} = {toml_text(keys[key])}" for key in keys)]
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
    # Word processors curl quotes and put in no-break spaces.
    text = re.sub(r"(?m)=\s*[“”](.*?)[“”]", r'= "\1"', read_text(path).replace("\xa0", " "))
    try:
        return make_profile(tomllib.loads(text), str(path))
    except tomllib.TOMLDecodeError as error:
        advice = 'Write each line as key = value, with text in quotes: sda = "GPIO21".'
        raise SoupError(f"{path} is not valid TOML: {error}. {advice}") from error


def make_profile(typed: Settings, origin: str) -> Profile:
    try:
        settings = read_settings(typed)
    except SoupError as error:
        raise SoupError(f"{origin}: {error}.") from error
    faults, warnings = check_pins(settings)
    pixels = settings["pixels"]
    if pixels["current_cap_ma"] < (least := pixels["count"] * _LEAST_MA_PER_PIXEL):
        faults.append(
            f"pixels.current_cap_ma is too low to light them. Raise it to {least} or more"
        )
    if faults:
        raise SoupError("\n".join(f"{origin}: {fault}." for fault in faults))
    return Profile(settings, warnings)
