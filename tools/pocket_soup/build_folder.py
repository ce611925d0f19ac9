"""Writing a build into a folder, replacing only what an earlier build wrote."""

import re
from pathlib import Path

from pocket_soup.build import PROFILE_FILE, RECEIPT, Files, write_files
from pocket_soup.errors import SoupError
from pocket_soup.languages.device import CHOICE_FILE

_BUILT = re.compile(r"soup/.*\.(mpy|bin|words)|(soup/)?pantries/.*\.pantry")
_LITTER = re.compile(r"\.DS_Store|\._|desktop\.ini|Thumbs\.db")  # File managers leave these.


def write_build(files: Files, folder: Path) -> None:
    """Write the files into a folder that is new, empty or an earlier build, replacing that."""
    for stale in _earlier_build(folder):
        stale.unlink()
    for leftover in sorted(folder.glob("soup/**/"), reverse=True) + list(folder.glob("pantries/")):
        if not any(leftover.iterdir()):
            leftover.rmdir()
    write_files(files, folder)


def _earlier_build(folder: Path) -> list[Path]:
    if folder.is_file():
        raise SoupError(f"{folder} is a file. Name a folder to build into.")
    found = [path for path in folder.rglob("*") if path.is_file() and not _LITTER.match(path.name)]
    for path in found:
        name = path.relative_to(folder).as_posix()
        ours = name in ("main.py", PROFILE_FILE, CHOICE_FILE, RECEIPT) or _BUILT.fullmatch(name)
        if not (ours and (folder / PROFILE_FILE).exists()):
            raise SoupError(f"{folder} holds {name}, which no build wrote. Name an empty folder.")
    return found
