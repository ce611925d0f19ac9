"""Holding the outputs through deep sleep, in which they would float. Loaded only then."""

import esp32
from machine import Pin
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any


def hold_outputs(profile: "dict[str, Any]") -> None:
    """Hold each at the level where its part rests. Its driver lets go with `hold=False`."""
    display, pixels = profile["display"], profile.get("pixels", {})
    for pin, level in (
        (display.get("power"), display.get("power_on") == "low"),
        (display.get("backlight"), False),
        (profile.get("piezo", {}).get("pin"), False),
        (pixels.get("pin"), pixels.get("pull_up", False)),  # Held low, a pull-up draws current.
    ):
        if pin is not None:
            Pin(pin, Pin.OUT, value=level, hold=True)  # type: ignore[call-arg]
    # Pins that cannot wake the chip need this too. MicroPython 1.29 lacks it, and they float.
    if hasattr(esp32, "gpio_deep_sleep_hold"):
        esp32.gpio_deep_sleep_hold(True)
