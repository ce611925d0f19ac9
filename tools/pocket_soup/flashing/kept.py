"""A family's saves and pantries, held on this computer from an erase until they are put back."""

import json
from pathlib import Path

from pocket_soup.build import PROFILE_FILE, Files, digest
from pocket_soup.cache import cache_folder
from pocket_soup.flashing.console import lost
from pocket_soup.flashing.plan import Survey
from pocket_soup.flashing.remote import Remote


def read_from_board(remote: Remote, survey: Survey) -> Files:
    report = remote.call([["exec", "_send_keepsakes()"]])
    files = {name: bytes.fromhex(report["contents"][name]) for name in report["files"]}
    for name, content in files.items():
        if digest(content) != report["files"][name]:
            raise lost(remote.port, f"{name} arrived damaged")
    return files | ({PROFILE_FILE: survey.profile} if survey.profile else {})


def keep(survey: Survey, files: Files) -> None:
    path = _path(survey)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.with_suffix(".new").write_text(json.dumps({name: files[name].hex() for name in files}))
    path.with_suffix(".new").replace(path)


def kept_for(survey: Survey) -> Files:
    """Return what was taken from this very board, unless it has had the game again since."""
    if survey.profile is not None or not _path(survey).exists():
        return {}
    kept = json.loads(_path(survey).read_text())
    return {name: bytes.fromhex(kept[name]) for name in kept}


def forget(survey: Survey) -> None:
    _path(survey).unlink(missing_ok=True)


def _path(survey: Survey) -> Path:
    return cache_folder() / "kept" / f"{digest(survey.serial_number.encode())[:16]}.json"
