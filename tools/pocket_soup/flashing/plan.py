"""Deciding, from what is on a board, what to write, what to remove and what to keep a copy of."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Any, Self

from pocket_soup.build import PROFILE_FILE, Files, digest
from pocket_soup.errors import SoupError
from pocket_soup.flashing.fitness import (
    require_chip,
    require_pins,
    require_version,
    wanted_profile,
)
from pocket_soup.pantry.file_format import FOLDER, device_path
from pocket_soup.profile.reading import Profile

_MAIN = "main.py"
_OUR_MAIN = b'"""Pocket Soup starts here."""'  # How every version of it begins.
_MAIN_HEAD_BYTES = 2048  # As much of it as a survey reads.
_OUR_SUFFIXES = (".mpy", ".pantry", ".bin", ".words")
_FOLDER_BLOCKS = 2
_SPARE_BLOCKS = 2  # For a folder that outgrows its two. A board understates its room, too.
# A main.py as a release wrote it holds nothing of anybody's, so it needs no copy.
_RELEASED_MAINS = ("0a4d9edb24c0b39b046059c06b263287bd55f6407e513740a2a64b3f384c8581",)


@dataclass(frozen=True)
class Survey:
    version: tuple[int, ...]
    machine: str
    files: dict[str, str]  # Digests of main.py and its copies, the firmware and the pantries.
    main: bytes | None  # How it begins.
    profile: bytes | None
    block_bytes: int
    free_blocks: int
    refused_pins: tuple[int, ...] = ()
    other_programs: tuple[str, ...] = ()  # At the top of the flash, such as a boot.py with code.
    serial_number: str = ""

    @classmethod
    def from_report(cls, report: dict[str, Any]) -> Self:
        main = None if report["main"] is None else bytes.fromhex(report["main"])
        return cls(
            tuple(report["version"]),
            report["machine"],
            report["files"],
            main,
            _profile_in(report),
            report["block_bytes"],
            report["free_blocks"],
            tuple(report.get("refused_pins", ())),
            tuple(report.get("other_programs", ())),
            report.get("serial_number", ""),
        )


@dataclass(frozen=True)
class Plan:
    writes: Files  # In order, with main.py last.
    stale: list[str]
    backup: str | None  # Where the old main.py is kept.
    replaces_stranger: bool


def choose_profile(survey: Survey, named: Profile | None) -> Profile:
    """Return the profile to install, having checked that this board can run it."""
    require_version(survey.version, "The board has")
    profile = wanted_profile(named, survey.profile)
    require_chip(profile, survey.machine)
    require_pins(profile, survey.machine, survey.refused_pins)
    return profile


def make_plan(survey: Survey, files: Files, pantries_to_remove: list[str]) -> Plan:
    changed = [name for name in files if survey.files.get(name) != digest(files[name])]
    writes = {name: files[name] for name in sorted(changed, key=lambda name: name == _MAIN)}
    stale = [name for name in survey.files if name not in files and _is_stale(name, files)]
    stale += {_installed_pantry(survey, name) for name in pantries_to_remove} - set(files)
    if writes:
        _require_room(survey, writes)

    old = survey.main or b""
    unfinished = files[_MAIN].startswith(old) and len(old) < _MAIN_HEAD_BYTES  # Or missing.
    if _MAIN not in writes or unfinished or survey.files[_MAIN] in _RELEASED_MAINS:
        return Plan(writes, stale, None, False)
    names = (f"{_MAIN}.bak{number if number > 1 else ''}" for number in count(1))
    backup = next(name for name in names if survey.files.get(name) in (None, survey.files[_MAIN]))
    return Plan(writes, stale, backup, not old.startswith(_OUR_MAIN))


def _profile_in(report: dict[str, Any]) -> bytes | None:
    """Return the board's profile, or the second copy if that one is damaged or missing."""
    sent = report.get("contents") or {PROFILE_FILE: report.get("profile")}
    first = None if sent.get(PROFILE_FILE) is None else bytes.fromhex(sent[PROFILE_FILE])
    with suppress(ValueError):
        json.loads(first or b"")
        return first
    with suppress(ValueError, KeyError, TypeError):
        receipt = json.loads(bytes.fromhex(sent["soup/installed.json"]))
        return json.dumps(receipt["profile"]).encode()
    return first


def _require_room(survey: Survey, writes: Files) -> None:
    if not survey.block_bytes:
        raise SoupError("The board's filesystem is damaged. Add --micropython official.")
    had, needed = _folders(survey.files), _folders(writes)
    if blocking := (needed & set(survey.files)) | (had & set(writes)):
        raise SoupError(
            f'The board has something of its own called "{min(blocking)}", and the game needs '
            "that name. Rename it, and flash again."
        )
    # A block gives up a few bytes to link it to the others.
    blocks = sum(len(content) // (survey.block_bytes - 8) + 1 for content in writes.values())
    blocks += (len(needed - had) + 1) * _FOLDER_BLOCKS + _SPARE_BLOCKS  # The one is for staging.
    if blocks > survey.free_blocks:
        lacking_kb = (blocks - survey.free_blocks) * survey.block_bytes // 1024
        raise SoupError(
            f"The board's flash is too full, by {lacking_kb} KB, so nothing was written. Remove "
            "some files, or a pantry with --remove-pantry, and flash again."
        )


def _folders(paths: Iterable[str]) -> set[str]:
    return {str(folder) for path in paths for folder in PurePosixPath(path).parents[:-1]}


def _is_stale(name: str, files: Files) -> bool:
    """Tell whether a file is ours and no longer wanted, or would hide one of ours."""
    hides = name.endswith(".py") and name.removesuffix(".py") + ".mpy" in files
    return name.startswith("soup/") and (hides or name.endswith(_OUR_SUFFIXES))


def _installed_pantry(survey: Survey, name: str) -> str:
    own = [path for path in survey.files if path.startswith(f"{FOLDER}/")]
    for path in (device_path(name), device_path(Path(name).stem), f"{FOLDER}/{name}.pantry"):
        if path in own:
            return path
    names = ", ".join(sorted(Path(path).stem for path in own)) or "none"
    raise SoupError(
        f'The board has no pantry "{name}" to remove. Yours there: {names}. The built-in ones stay.'
    )
