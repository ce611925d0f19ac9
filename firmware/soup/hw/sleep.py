"""Deep sleep that a pin ends, by each chip's own method, and what is remembered through it.

This is read only when the time has come, which keeps it out of the heap while a game is played.
"""

import json

import esp32
import machine
from machine import Pin
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_NOTE_BYTES = const(2048)
_SWITCH_OFF_MS = const(30 * 60_000)


def arm_wake(profile: "dict[str, Any]") -> bool:
    """Make A and a touch wake the chip. Return False if this chip, pin or MicroPython cannot."""
    wakers = (profile["buttons"].get("a"), profile.get("touchscreen", {}).get("irq"))
    numbers = [number for number in wakers if number is not None]
    chip, pin = profile["chip"], Pin(numbers[0])
    if chip == "esp32c3":
        # Its wake_on_ext0, where MicroPython has one, does nothing.
        if numbers[0] > 5 or not hasattr(esp32, "wake_on_gpio"):
            return False
        esp32.wake_on_gpio((pin,), esp32.WAKEUP_ALL_LOW)
        return True
    try:
        esp32.wake_on_ext0(pin, esp32.WAKEUP_ALL_LOW)
        if numbers[1:]:
            esp32.wake_on_ext1((Pin(numbers[1]),), esp32.WAKEUP_ALL_LOW)
    except ValueError:
        return False
    if chip == "esp32s3":  # It drops the pull-up in sleep unless held, and would wake at once.
        pin.init(Pin.IN, Pin.PULL_UP, hold=True)  # type: ignore[call-arg]
    return True


def deep_sleep(profile: "dict[str, Any]", in_game: bool, unsaved: "dict[str, bytes]") -> None:
    """Sleep until an armed pin falls. Waking is a fresh start, so this never returns."""
    _hold_outputs(profile)
    # Records that the flash would not take wait in the clock's memory, which outlives sleep.
    records = {name: unsaved[name].hex() for name in unsaved}
    while len(note := json.dumps((in_game, records))) > _NOTE_BYTES:
        del records[max(records, key=lambda name: len(records[name]))]
    machine.RTC().memory(note.encode())
    # A board with a power chip wakes to switch itself off, unless that would lose those records.
    if "power" in profile and not unsaved:
        machine.deepsleep(_SWITCH_OFF_MS)
    else:
        machine.deepsleep()


def _hold_outputs(profile: "dict[str, Any]") -> None:
    """Hold each where its part rests, or it would float. Its driver lets go with `hold=False`."""
    display, pixels = profile["display"], profile.get("pixels", {})
    rests = [
        (display.get("power"), display.get("power_on") == "low"),
        (display.get("backlight"), False),
        (profile.get("touchscreen", {}).get("cs"), True),
        (profile.get("piezo", {}).get("pin"), False),
        (pixels.get("pin"), pixels.get("pull_up", False)),  # Held low, a pull-up draws current.
    ]
    rests += [(pixels.get(led), pixels.get("lit_by") == "low") for led in ("red", "green", "blue")]
    for pin, level in rests:
        if pin is not None:
            Pin(pin, Pin.OUT, value=level, hold=True)  # type: ignore[call-arg]
    # Pins that cannot wake the chip need this too. MicroPython 1.29 lacks it, and they float.
    if hasattr(esp32, "gpio_deep_sleep_hold"):
        esp32.gpio_deep_sleep_hold(True)
