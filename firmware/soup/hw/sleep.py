"""Deep sleep that a pin ends, by each chip's own method, and what is remembered through it."""

import json

import esp32
import machine
from machine import Pin
from micropython import const

_NOTE_BYTES = const(2048)
_SWITCH_OFF_MS = const(30 * 60_000)


def woke_up() -> bool:
    return machine.reset_cause() == machine.DEEPSLEEP_RESET


def timed_out() -> bool:
    return woke_up() and machine.wake_reason() == machine.TIMER_WAKE


def recall() -> "tuple[bool, dict[str, bytes]]":
    """Return what `deep_sleep` was given, or nothing after any other start."""
    note = machine.RTC().memory() if woke_up() else b""
    in_game, unsaved = json.loads(note or b"[false, {}]")
    return in_game, {name: bytes.fromhex(unsaved[name]) for name in unsaved}


def arm_wake(chip: str, button_pin: int) -> bool:
    """Make the button wake the chip. Return False if this chip, pin or MicroPython cannot."""
    pin = Pin(button_pin)
    if chip == "esp32c3":
        # Its wake_on_ext0, where MicroPython has one, does nothing.
        if button_pin > 5 or not hasattr(esp32, "wake_on_gpio"):
            return False
        esp32.wake_on_gpio((pin,), esp32.WAKEUP_ALL_LOW)
        return True
    try:
        esp32.wake_on_ext0(pin, esp32.WAKEUP_ALL_LOW)
    except ValueError:
        return False
    if chip == "esp32s3":  # It drops the pull-up in sleep unless held, and would wake at once.
        pin.init(Pin.IN, Pin.PULL_UP, hold=True)  # type: ignore[call-arg]
    return True


def deep_sleep(in_game: bool, unsaved: "dict[str, bytes]", timed: bool) -> None:
    """Sleep until the armed pin falls, or if `timed` until it is time to switch off.

    Waking is a fresh start, so this never returns.
    """
    # Records that the flash would not take wait in the clock's memory, which outlives sleep.
    records = {name: unsaved[name].hex() for name in unsaved}
    while len(note := json.dumps((in_game, records))) > _NOTE_BYTES:
        del records[max(records, key=lambda name: len(records[name]))]
    machine.RTC().memory(note.encode())
    if timed:
        machine.deepsleep(_SWITCH_OFF_MS)
    machine.deepsleep()
