"""The handhelds that the page offers: each one's firmware, with the chip models that it runs on."""

import base64
from dataclasses import replace
from typing import Any

from pocket_soup.build import compile_module, device_files
from pocket_soup.profile.reading import Profile, load_profile
from pocket_soup.virtual.launch import EMULATOR, Conditions, emulator_setup

_BUTTONS = ("up", "down", "left", "right", "a", "b")
_UNIX_ONLY = ("flash.py", "serial.py", "stepped.py", "unix.py")


def offered(board: Profile | None) -> dict[str, Profile]:
    """Return the profiles by the page's names for them."""
    if board:
        return {"board": _with_keys(board)}
    return {"pocket": load_profile(), "colour": _with_keys(load_profile("cyd"))}


def handheld_data(profile: Profile) -> dict[str, Any]:
    files = device_files(profile)
    for path in sorted(EMULATOR.glob("*.py")):
        if path.name not in _UNIX_ONLY:
            name = f"emulator/{path.name}"
            files[f"lib/emulator/{path.stem}.mpy"] = compile_module(name, path.read_bytes())
    encoded = {name: base64.b64encode(content).decode() for name, content in files.items()}
    return {"setup": emulator_setup(profile, Conditions(), 0), "files": encoded}


def _with_keys(profile: Profile) -> Profile:
    """Give a board that has only a touch screen six buttons on spare pins, for the keyboard."""
    if profile.settings["buttons"] or "touch" in profile.settings:
        return profile
    parts = [part for part in profile.settings.values() if isinstance(part, dict)]
    taken = [value for part in parts for value in part.values()]
    taken += [*profile.chip.flash, *profile.chip.input_only]
    spare = [pin for pin in profile.chip.pins if pin not in taken]
    buttons = dict(zip(_BUTTONS, spare, strict=False))
    return replace(profile, settings=profile.settings | {"buttons": buttons})
