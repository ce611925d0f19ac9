"""Writing a build into a folder, replacing only what an earlier build can be shown to have left."""

import re
from pathlib import Path

from pocket_soup.build import PROFILE_FILE, Files, digest, write_files
from pocket_soup.errors import SoupError
from pocket_soup.flashing import remembered
from pocket_soup.flashing.on_board.disk import Disk, Install
from pocket_soup.pantry.file_format import FOLDER, MOST_BYTES

_LITTER = re.compile(r"\.DS_Store|\._|desktop\.ini|Thumbs\.db")  # File managers leave these.


def write_build(files: Files, folder: Path) -> None:
    """Write the files into a folder that is new, empty or an earlier build, replacing that."""
    for stale in _earlier_build(files, folder):
        stale.unlink()
        for parent in stale.relative_to(folder).parents[:-1]:
            if not any((folder / parent).iterdir()):
                (folder / parent).rmdir()
    write_files(files, folder)


def _earlier_build(files: Files, folder: Path) -> list[Path]:
    if folder.is_file():
        raise SoupError(f"{folder} is a file. Name a folder to build into.")
    disk = Disk(f"{folder}/")
    old = Install(disk)
    found = [path for path in folder.rglob("*") if path.is_file() and not _LITTER.match(path.name)]
    for path in found:
        name = path.relative_to(folder).as_posix()
        if name in files and path.read_bytes() == files[name]:
            continue
        if name == PROFILE_FILE and old.receipt:  # People may edit it.
            is_ours = disk.table(name, "display") == old.receipt.get("profile")
        elif name.startswith(f"{FOLDER}/"):
            is_ours = old.exists and _is_built_pantry(path)
        else:
            is_ours = old.wrote(name)
        if not is_ours:
            raise SoupError(
                f"{folder} holds {name}, which no build wrote, or which was edited since. Nothing "
                "was changed. Move it away, or name an empty folder."
            )
    return found


def _is_built_pantry(path: Path) -> bool:
    """People pass pantry files round, but not those of format 1, which only a build wrote."""
    with path.open("rb") as file:
        content = file.read(MOST_BYTES)
    return content.startswith(b'{"format": 1,') or bool(remembered.sources_of(digest(content)))
