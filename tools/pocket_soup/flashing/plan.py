"""Deciding, from what is on a board, what to write, what to remove and what to keep a copy of."""

import json
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, Self

from pocket_soup.build import Files, digest
from pocket_soup.errors import SoupError
from pocket_soup.pantry.device_file import FOLDER, device_path
from pocket_soup.profile.chips import CHIPS, chip_in
from pocket_soup.profile.reading import Profile, board_names, load_profile, make_profile

_OLDEST_MICROPYTHON = (1, 24, 1)
_MAIN = "main.py"
_OUR_MAIN = b'"""Pocket Soup starts here."""'  # How every version of it begins.
_OUR_SUFFIXES = (".mpy", ".pantry", ".bin")
_SPARE_BLOCKS = 24  # littlefs takes two for each folder, and saves need room too.


@dataclass(frozen=True)
class Survey:
    version: tuple[int, ...]
    machine: str
    files: dict[str, str]  # Digests of main.py and its copies, the firmware and the pantries.
    main: bytes | None  # How it begins.
    profile: bytes | None
    block_bytes: int
    free_blocks: int

    @classmethod
    def from_report(cls, report: dict[str, Any]) -> Self:
        heads = [
            None if report[key] is None else bytes.fromhex(report[key])
            for key in ("main", "profile")
        ]
        space = report["block_bytes"], report["free_blocks"]
        return cls(
            tuple(report["version"]), report["machine"], report["files"], heads[0], heads[1], *space
        )


@dataclass(frozen=True)
class Plan:
    writes: Files  # In order, with main.py last.
    stale: list[str]
    backup: str | None  # Where the old main.py is kept.
    replaces_stranger: bool


def choose_profile(survey: Survey, named: Profile | None) -> Profile:
    """Return the profile to install, having checked that this board can run it."""
    if survey.version < _OLDEST_MICROPYTHON:
        has, needs = (".".join(map(str, each)) for each in (survey.version, _OLDEST_MICROPYTHON))
        raise SoupError(
            f"The board has MicroPython {has}, and Pocket Soup needs {needs} or later. "
            "Install a newer one with esptool."
        )
    profile = named or _installed_profile(survey) or load_profile()
    chip = chip_in(survey.machine)
    if chip not in CHIPS:
        raise SoupError(f'The board is "{survey.machine}". Use an ESP32, ESP32-S3 or ESP32-C3.')
    if chip != profile.settings["chip"]:
        raise SoupError(
            f'The board is an {CHIPS[chip].title}, but the profile "{profile.title}" is for an '
            f"{profile.chip.title}. Name the right one with --board, or BOARD= for make. "
            f"Built in are {', '.join(board_names())}."
        )
    return profile


def make_plan(survey: Survey, files: Files, pantries_to_remove: list[str]) -> Plan:
    changed = [name for name in files if survey.files.get(name) != digest(files[name])]
    writes = {name: files[name] for name in sorted(changed, key=lambda name: name == _MAIN)}
    stale = [name for name in survey.files if name not in files and _is_stale(name, files)]
    stale += {_installed_pantry(survey, name) for name in pantries_to_remove} - set(files)

    blocks = sum(len(content) // survey.block_bytes + 1 for content in writes.values())
    if writes and blocks + min(blocks, _SPARE_BLOCKS) > survey.free_blocks:
        raise SoupError("The board's flash is too full. Remove some files and flash again.")

    old = survey.main or b""
    unfinished = files[_MAIN].startswith(old)  # Missing, empty, or ours and cut short.
    if _MAIN not in writes or unfinished:
        return Plan(writes, stale, None, False)
    names = (f"{_MAIN}.bak{number if number > 1 else ''}" for number in count(1))
    backup = next(name for name in names if survey.files.get(name) in (None, survey.files[_MAIN]))
    return Plan(writes, stale, backup, not old.startswith(_OUR_MAIN))


def _installed_profile(survey: Survey) -> Profile | None:
    if survey.profile is None:
        return None
    try:
        return make_profile(dict(json.loads(survey.profile)), "the board's profile")
    except (SoupError, TypeError, ValueError) as error:
        raise SoupError(
            "The profile on the board cannot be read. Name one with --board."
        ) from error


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
