"""Making this MicroPython look like an ESP32's, and starting it as one starts."""

import random
import sys
from collections import namedtuple

from emulator import buses, gpio, sleep
from emulator.board import TIMER_WAKE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from emulator.board import Board

HARD_RESET, DEEPSLEEP_RESET, SOFT_RESET = 2, 4, 5

_Uname = namedtuple("_Uname", ("sysname", "nodename", "release", "version", "machine"))
_Implementation = namedtuple("_Implementation", ("name", "version", "_machine", "_mpy"))  # type: ignore[misc]


class _Module:
    """A module made of the given names, over a real one if there is one."""

    def __init__(self, names: "dict[str, Any]", real: object = None) -> None:
        self._real = real
        for name, value in names.items():
            setattr(self, name, value)

    def __getattr__(self, name: str) -> object:
        return getattr(self._real, name)


def install(board: "Board", seed: int) -> None:
    gpio.board = buses.board = sleep.board = board
    random.seed(seed)
    version = tuple(board.conditions["micropython"])
    release = ".".join(str(part) for part in version)
    machine = "Virtual module with " + board.chip["title"]
    real: "Any" = sys.implementation
    implementation = _Implementation(real.name, version + ("",), machine, real._mpy)
    amend("time", board.clock.time_functions())
    amend("os", {"uname": lambda: _Uname("esp32", "esp32", release, release, machine)})
    amend("sys", {"platform": "esp32", "implementation": implementation})
    modules: "Any" = sys.modules
    modules["neopixel"] = _Module({"NeoPixel": gpio.NeoPixel})
    modules["esp32"] = _Module(sleep.esp32_functions())
    modules["machine"] = _Module(
        {
            "Pin": gpio.Pin,
            "PWM": gpio.PWM,
            "ADC": gpio.ADC,
            "bitstream": gpio.bitstream,
            "TouchPad": gpio.TouchPad,
            "I2C": buses.I2C,
            "SPI": buses.SPI,
            "RTC": sleep.RTC,
            "deepsleep": sleep.deepsleep,
            "reset": lambda: board.halt("reset"),
            "reset_cause": lambda: board.reset_cause,
            "wake_reason": lambda: board.wake_reason,
            "TIMER_WAKE": TIMER_WAKE,
            "PWRON_RESET": 1,
            "HARD_RESET": HARD_RESET,
            "DEEPSLEEP_RESET": DEEPSLEEP_RESET,
            "SOFT_RESET": SOFT_RESET,
        }
    )
    sys.path[:] = ["", ".frozen", "/lib"]


def amend(module: str, names: "dict[str, Any]") -> None:
    """Give later imports of a built-in module these names over its own."""
    sys.modules[module] = _Module(names, __import__(module))  # type: ignore[assignment]


def run_script(name: str) -> bool:
    """Run boot.py or main.py if it exists. Whatever ends it is printed, as at a REPL.

    Return False if it raised, as a board then runs no more scripts.
    """
    try:
        with open(name) as file:
            source = file.read()
    except OSError:
        return True
    try:
        exec(compile(source, name, "exec"), {"__name__": "__main__"})
    except (Exception, KeyboardInterrupt, SystemExit) as error:
        sys.print_exception(error)
        return isinstance(error, SystemExit)
    return True
