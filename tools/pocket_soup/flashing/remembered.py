"""What this computer remembers between runs: an erased board's files, and each pantry's list."""

import json
from contextlib import suppress
from pathlib import Path

from pocket_soup.build import Files, digest
from pocket_soup.cache import cache_folder


def keep(serial_number: str, files: Files) -> None:
    """Hold a board's files from an erase until they are put back."""
    path = _kept_path(serial_number)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.with_suffix(".new").write_text(json.dumps({name: files[name].hex() for name in files}))
    path.with_suffix(".new").replace(path)


def kept(serial_number: str) -> Files:
    path = _kept_path(serial_number)
    held = json.loads(path.read_text()) if path.exists() else {}
    return {name: bytes.fromhex(held[name]) for name in held}


def forget(serial_number: str) -> None:
    _kept_path(serial_number).unlink(missing_ok=True)


def note_source(pantry: bytes, source: Path) -> None:
    """Note which list a pantry was made from. Without the note there may be one more question."""
    sources = {*sources_of(digest(pantry)), source.resolve()}
    path = _sources_path(digest(pantry))
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(sorted(map(str, sources))))


def sources_of(pantry_digest: str) -> list[Path]:
    try:
        return [Path(name) for name in json.loads(_sources_path(pantry_digest).read_text())]
    except (OSError, ValueError):
        return []


def _kept_path(serial_number: str) -> Path:
    return cache_folder() / "kept" / f"{digest(serial_number.encode())[:16]}.json"


def _sources_path(pantry_digest: str) -> Path:
    return cache_folder() / "sources" / f"{pantry_digest[:16]}.json"
