"""Deep sleep that button A ends, by each chip's own method."""

import esp32
import machine
from machine import Pin


def woke_up() -> bool:
    return machine.reset_cause() == machine.DEEPSLEEP_RESET


def recall() -> bytes:
    """Return the note left by `deep_sleep`, or nothing after any other start."""
    return bytes(machine.RTC().memory()) if woke_up() else b""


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


def deep_sleep(note: bytes) -> None:
    """Sleep until the armed button is pressed. Waking is a fresh start, so this never returns."""
    machine.RTC().memory(note)
    machine.deepsleep()
