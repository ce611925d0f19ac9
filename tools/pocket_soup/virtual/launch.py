"""What the emulator is told when it starts, and the command that starts it."""

import json
import os
import shlex
import sys
from dataclasses import asdict, dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Literal

from pocket_soup.downloads import unix_micropython
from pocket_soup.errors import SoupError
from pocket_soup.profile.reading import Profile

EMULATOR = Path(__file__).parent / "emulator"

# A plain ESP32's 165 KB, in the unix port's wider words, plus room for the chip models.
_HEAP_BYTES = (165 * 3 // 2 + 72) * 1024
_COLOUR_BYTES = 40 * 1024  # Its models, and a scene's many tuples, which wider words double.
_FLASH_LOG_BYTES = 48 * 1024


@dataclass(frozen=True)
class Conditions:
    """The state of the world around the firmware. The defaults are a sound board."""

    display: Literal["ok", "loose", "unpowered", "stuck"] = "ok"
    display_address: int = 0x3C
    display_has_status: bool = True
    other_i2c_address: int | None = None
    flash_fails: bool = False
    log_flash: bool = False
    pixels_fail: bool = False
    battery_mv: int = 4000
    adc_calibrated: bool = True
    bounce_ms: int = 5
    ticks_wrap_ms: int = 20_000
    micropython: tuple[int, int, int] = (1, 29, 0)  # What it claims, and so which wake calls exist.
    display_is_ips: bool = True  # Of an M5Stack's two kinds of glass.
    power_chip_answers: bool = True  # One that stops for a while forgets its settings.
    on_usb: bool = False  # Then an M5Stack cannot switch itself off.
    touch_reading: int = 600  # With no finger on the pad.
    touchscreen_noise: int = 8  # How far a reading may stray. A pixel is about 11.
    touchscreen_edges: tuple[int, int, int, int] | None = None  # If not as the profile has them.
    spare_heap_bytes: int = 0  # For a program that runs beside the firmware.


def emulator_setup(profile: Profile, conditions: Conditions, seed: int) -> dict[str, Any]:
    return {
        "wiring": profile.settings,
        "chip": asdict(profile.chip),
        "conditions": asdict(conditions),
        "seed": seed,
        "held": [],
        "finger": None,
        "kept": {},
    }


def require_virtual_board(command: str) -> None:
    """Say what this computer lacks for a command that runs the virtual board."""
    if os.name != "posix":
        raise SoupError(
            f"`{command}` needs Linux or macOS, because MicroPython's unix port does not run on "
            "Windows. Use WSL for it. `play` and `flash` work here."
        )
    if not find_spec("littlefs"):
        raise SoupError(
            f"`{command}` needs littlefs-python, which is not installed. `play` and `flash` work "
            "without it. Where it has no wheel, as on a new Python, this needs a C compiler:\n"
            f"  {shlex.quote(sys.executable)} -m pip install littlefs-python"
        )


def micropython_command(call: str, setup: dict[str, Any], *flags: str) -> list[str]:
    """Return the command for a call such as `serial.run(setup)` into the emulator."""
    module = call.partition(".")[0]
    code = (
        f"import json, sys; sys.path.insert(0, {str(EMULATOR.parent)!r}); "
        f"from emulator import {module}; setup = json.loads({json.dumps(setup)!r}); {call}"
    )
    heap_bytes = _HEAP_BYTES + (_COLOUR_BYTES if "mosi" in setup["wiring"]["display"] else 0)
    heap_bytes += _FLASH_LOG_BYTES if setup["conditions"]["log_flash"] else 0
    heap_bytes += setup["conditions"]["spare_heap_bytes"]
    return [str(unix_micropython()), "-X", f"heapsize={heap_bytes}", *flags, "-c", code]
