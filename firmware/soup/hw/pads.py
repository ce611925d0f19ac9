"""Touch pads that read like buttons: 0 under a finger, and otherwise 1."""

from machine import Pin, TouchPad
from micropython import const

_STUCK_POLLS = const(1000)  # Ten seconds, after which it is a wet pad and not a finger.


class Pad:
    """A finger lowers the reading. So do damp and unplugging USB, so `rest` follows slow change."""

    def __init__(self, pin: int) -> None:
        self._pad = TouchPad(Pin(pin))
        self._touched_polls = 0
        self.rest = self._read()

    def __call__(self) -> int:
        reading, rest = self._read(), self.rest
        if not reading:
            return 1
        # It lets go at a higher reading than it takes hold, so that a light touch does not flutter.
        if reading * 12 < rest * (9 if self._touched_polls else 8):
            self._touched_polls += 1
            if self._touched_polls < _STUCK_POLLS:
                return 0
            self.rest = reading
        elif reading > rest:
            self.rest += (reading - rest + 7) // 8
        elif reading < rest:
            self.rest -= 1
        self._touched_polls = 0
        return 1

    def _read(self) -> int:
        try:
            return self._pad.read()
        except ValueError:  # It has not measured yet, or is shorted to ground.
            return 0


def open_pads(pins: "dict[str, int]") -> "dict[str, Pad]":
    pads = {name: Pad(pin) for name, pin in pins.items()}
    # One that reads far below the others has a finger on it already.
    least_rest = max(pad.rest for pad in pads.values()) * 3 // 4
    for pad in pads.values():
        pad.rest = max(pad.rest, least_rest)
    return pads
