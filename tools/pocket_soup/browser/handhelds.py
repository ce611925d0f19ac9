"""The handhelds that the page offers: each one's firmware, with the chip models that it runs on."""

import base64
import zlib
from dataclasses import replace
from typing import Any

from pocket_soup.build import Files, compile_module, device_files
from pocket_soup.profile.pins import used_pins
from pocket_soup.profile.reading import Profile, load_profile
from pocket_soup.virtual.launch import EMULATOR, Conditions, emulator_setup

_BUTTONS = ("a", "b", "up", "down", "left", "right")  # The first must be able to wake the chip.
_UNIX_ONLY = ("flash.py", "serial.py", "stepped.py", "unix.py")


def offered(board: Profile | None) -> dict[str, Profile]:
    """Return the profiles by the page's names for them."""
    if board:
        return {"board": _with_keys(board)}
    return {"pocket": load_profile(), "colour": _with_keys(load_profile("cyd"))}


def handheld_data(profile: Profile, more: Files | None = None) -> dict[str, Any]:
    """Return the `Firmware` of machine.js. It is deflated, as not every host does that."""
    files = device_files(profile) | (more or {})
    for path in sorted(EMULATOR.glob("*.py")):
        if path.name not in _UNIX_ONLY:
            name = f"emulator/{path.name}"
            files[f"lib/emulator/{path.stem}.mpy"] = compile_module(name, path.read_bytes())
    encoded = {name: base64.b64encode(zlib.compress(files[name])).decode() for name in files}
    return {"setup": emulator_setup(profile, Conditions(), 0), "files": encoded}


def _with_keys(profile: Profile) -> Profile:
    """Give a board that has only a touch screen six buttons on spare pins, for the keyboard."""
    if profile.settings["buttons"] or "touch" in profile.settings:
        return profile
    chip = profile.chip
    taken = {*used_pins(profile.settings).values(), *chip.flash, *chip.input_only, chip.boot}
    spare = sorted(set(chip.pins) - taken, key=lambda pin: pin not in chip.wake)
    buttons = dict(zip(_BUTTONS, spare, strict=False))
    return replace(profile, settings=profile.settings | {"buttons": buttons})
