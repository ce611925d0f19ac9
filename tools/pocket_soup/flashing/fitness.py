"""Refusing a MicroPython, on a board or in an image, that cannot run a profile."""

import json
from collections.abc import Collection

from pocket_soup.errors import SoupError
from pocket_soup.profile.chips import CHIPS, chip_in
from pocket_soup.profile.pins import used_pins
from pocket_soup.profile.reading import Profile, board_names, load_profile, make_profile

_OLDEST_MICROPYTHON = (1, 24, 1)
# A board is asked which pins it has. An image can only be told by how its name ends.
_KEPT_FOR_PSRAM = {"SPIRAM with ESP32": (16, 17), "Octal-SPIRAM with ESP32S3": range(33, 38)}
_CURE = "Add --micropython official to install one that fits, keeping saves and pantries."


def wanted_profile(named: Profile | None, installed: bytes | None) -> Profile:
    """Return the named profile, or else the one on the board, or else the default."""
    if named or installed is None:
        return named or load_profile()
    try:
        return make_profile(dict(json.loads(installed)), "the board's profile")
    except (SoupError, TypeError, ValueError, RecursionError) as error:
        cause = f" ({error})" if isinstance(error, SoupError) else ""
        raise SoupError(
            f"The profile on the board cannot be read{cause}. Name one with --board."
        ) from error


def require_version(version: tuple[int, ...], subject: str) -> None:
    if version < _OLDEST_MICROPYTHON:
        has, needs = (".".join(map(str, each)) for each in (version, _OLDEST_MICROPYTHON))
        raise SoupError(
            f"{subject} MicroPython {has}, and Pocket Soup needs {needs} or later. {_CURE}"
        )


def require_chip(profile: Profile, machine: str) -> None:
    chip = chip_in(machine)
    if chip not in CHIPS:
        raise SoupError(f'The board is "{machine}". Use an ESP32, ESP32-S3 or ESP32-C3.')
    if chip != profile.settings["chip"]:
        raise SoupError(
            f'The board is an {CHIPS[chip].title}, but the profile "{profile.title}" is for an '
            f"{profile.chip.title}. Name the right one with --board, or BOARD= for make. "
            f"Built in are {', '.join(board_names())}."
        )


def require_pins(profile: Profile, machine: str, refused: Collection[int] = ()) -> None:
    lacking = set(refused)
    for ending, pins in _KEPT_FOR_PSRAM.items():
        if machine.replace("ESP32-", "ESP32").endswith(ending):
            lacking.update(pins)
    uses = used_pins(profile.settings)
    if needed := [f"GPIO{pin} ({use})" for use, pin in uses.items() if pin in lacking]:
        raise SoupError(
            f'The MicroPython build "{machine}" has no {" or ".join(needed)}, so nothing was '
            f"changed. SPIRAM builds keep some pins for PSRAM. {_CURE} Or choose other pins."
        )
