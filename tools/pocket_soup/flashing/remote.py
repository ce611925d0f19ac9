"""The computer's side of the installer: sending it, calling it, and wording its refusals."""

import ast
import json
import zlib
from base64 import b64decode, b64encode
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pocket_soup.build import Files, digest
from pocket_soup.errors import SoupError
from pocket_soup.flashing import remembered
from pocket_soup.flashing.link import BoardError, Link, lost
from pocket_soup.profile.chips import CHIPS
from pocket_soup.profile.pins import used_pins
from pocket_soup.profile.reading import Profile, board_names
from pocket_soup.terminal import progress_bar

CURE = "Add --micropython official to install one that fits, keeping saves and pantries."

# It names a Python that could not even compile the installer, as many boards are sold with.
OTHER_PYTHON = """from sys import implementation as it
if it.name != "micropython" or it.version < (1, 19):
    print(it.name, "%d.%d" % it.version[:2])
"""

_ON_BOARD = Path(__file__).parent / "on_board"
_PARTS = ("disk", "pantries", "plan", "installer")
_PIECE_BYTES = 4096
_REFUSALS = {
    "uiflow": "The board has its maker's own MicroPython, UIFlow 2, which cannot run Pocket Soup. "
    "Add --micropython official to replace it. That erases UIFlow and your programs in it.",
    "other python": "The board has {python}, which cannot run Pocket Soup. Add --micropython "
    "official to replace it. That erases your programs in it too.",
    "no filesystem": "The board's filesystem is damaged. Add --micropython official.",
    "too old": "The board has MicroPython {has}, and Pocket Soup needs {needs} or later. " + CURE,
    "lacks pins": 'The MicroPython build "{machine}" has no {pins}, so nothing was changed. '
    "SPIRAM builds keep some pins for PSRAM. " + CURE + " Or choose other pins.",
    "name taken": 'The board has something of its own called "{path}", and the game needs that '
    "name. Rename it, and flash again.",
    "no room": "The board's flash is too full, by {kb} KB, so nothing was written. Remove some "
    "files, or a pantry with --remove-pantry, and flash again.",
    "full": "The board's flash is full. Remove some files and flash again.",
    "damaged": "{path} arrived damaged. Try another cable, and flash again.",
}


@dataclass(frozen=True)
class Survey:
    chip: str | None
    serial_number: str
    installed: bool
    profile: dict[str, Any] | None
    pantries: dict[str, str]  # Their digests, by path.
    other_programs: list[str]  # At the top of the flash, such as a boot.py with code.


def installer_program() -> list[str]:
    """Return the installer, in parts that a board has the memory to compile."""
    parts = [_bare((_ON_BOARD / f"{name}.py").read_text("utf-8")) for name in _PARTS]
    return ["import sys; sys.path[:] = ['.frozen']", *parts]  # Or a json.py there could stand in.


def _bare(source: str) -> str:
    """Return code without what only people read, which is a third of the time to send it."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(
            node
        ):
            node.body = node.body[1:] or [ast.Pass()]
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return ast.unparse(tree).replace("    ", "\t")


class Remote:
    """A board that runs the installer."""

    def __init__(self, link: Link) -> None:
        self._link = link
        link.take_over()
        if other := link.run(OTHER_PYTHON).strip():
            raise BoardError(_REFUSALS["other python"].format(python=other))
        for part in installer_program():
            link.run(part)
        self.survey = Survey(**self.call("survey"))
        # What was taken from this very board, unless it has had the game again since.
        self.held = {} if self.survey.profile else remembered.kept(self.survey.serial_number)

    def call(self, *call: object) -> Any:
        as_json = json.dumps(call, ensure_ascii=False)
        printed = self._link.run(f"answer({as_json!r})")
        try:
            reply = json.loads(printed.rpartition("\n@soup ")[2])
        except ValueError as error:
            raise lost(self._link.port, "its answer was garbled") from error
        if "refusal" in reply:
            cause, details = reply["refusal"]
            raise BoardError(_REFUSALS[cause].format(**details))
        return reply["result"]

    def require_chip(self, profile: Profile) -> None:
        chip = self.survey.chip
        if chip not in CHIPS:
            raise SoupError("The board is not an ESP32, ESP32-S3 or ESP32-C3. Use one of those.")
        if chip != profile.settings["chip"]:
            raise SoupError(
                f'The board is an {CHIPS[chip].title}, but the profile "{profile.title}" is for an '
                f"{profile.chip.title}. Name the right one with --board, or BOARD= for make. "
                f"Built in are {', '.join(board_names())}."
            )

    def require_fit(self, profile: Profile) -> None:
        self.require_chip(profile)
        self.call("require_fit", used_pins(profile.settings))

    def index_line(self, path: str) -> bytes:
        return b64decode(self.call("index", path))

    def keepsakes(self) -> Files:
        """Return the saves, the pantries and the choice of language."""
        files = {}
        for path, expected in self.call("keepsakes").items():
            content = b""
            while piece := b64decode(self.call("read", path, len(content))):
                content += piece
            if digest(content) != expected:
                raise lost(self._link.port, f"{path} arrived damaged")
            files[path] = content
        return files

    def carry_out(self, writes: list[bytes]) -> None:
        """Send the contents that the plan asked for, and have them moved into place."""
        pieces = [
            (number, at, content[at : at + _PIECE_BYTES])
            for number, content in enumerate(writes)
            for at in range(0, len(content) or 1, _PIECE_BYTES)
        ]
        try:
            self.call("begin")
            with progress_bar("Copying") as show:
                for sent, (number, at, piece) in enumerate(pieces, 1):
                    self.call("put", number, at, b64encode(zlib.compress(piece, 9, -15)).decode())
                    show(100 * sent / len(pieces))
            self.call("commit")
        except BoardError:
            with suppress(SoupError):
                self.call("discard")
            raise
