"""Deep sleep and what ends it, which differs from chip to chip."""

from emulator.gpio import Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from emulator.board import Board

board: "Board" = None  # type: ignore[assignment]  # ports.install sets it.

_RTC_BYTES = 2048
_gpio_wake: "dict[int, int]" = {}
_holds_all = False


class RTC:
    def memory(self, data: "bytes | None" = None) -> "bytes | None":
        if data is None:
            return board.rtc_memory
        if len(data) > _RTC_BYTES:
            raise ValueError("buffer too long")
        board.rtc_memory = bytes(data)
        return None


def esp32_functions() -> "dict[str, object]":
    """Return the `esp32` module's contents for this chip and version of MicroPython."""
    version = tuple(board.conditions["micropython"])
    functions: "dict[str, object]" = {"WAKEUP_ALL_LOW": False, "WAKEUP_ANY_HIGH": True}
    if board.wiring["chip"] != "esp32c3":
        functions["wake_on_ext0"] = _wake_on_ext0
        functions["wake_on_ext1"] = _wake_on_ext1
    elif version < (1, 26):
        functions["wake_on_ext0"] = lambda pin, level: None
    if version < (1, 29):
        functions["gpio_deep_sleep_hold"] = _gpio_deep_sleep_hold
    if version >= (1, 27):
        functions["wake_on_gpio"] = _wake_on_gpio
    return functions


def deepsleep(duration_ms: int = 0) -> None:
    chip = board.wiring["chip"]
    for pin in _gpio_wake:
        if chip != "esp32c3" or pin not in board.chip["wake"]:
            raise ValueError("wake-up pin not supported")
    for pin in board.wake:
        keeps_pull = chip == "esp32" or pin in board.held_pins
        pulled = pin in board.pulled_up or (keeps_pull and Pin.pulls.get(pin))
        board.wakes_at_once |= not pulled  # It floats.
    board.wake.update(_gpio_wake)
    for pin in list(board.outputs):
        # Only the pins that can wake the chip stay held by themselves.
        if pin not in board.held_pins or not (_holds_all or pin in board.chip["wake"]):
            board.drive_pin(pin, None)
    board.tone_hz = board.tone_duty = 0
    board.asleep_since_us, board.sleep_limit_us = board.clock.now_us, duration_ms * 1000
    board.halt("sleep")


def _gpio_deep_sleep_hold(enable: bool) -> None:
    global _holds_all
    _holds_all = enable


def _wake_on_ext0(pin: Pin, level: bool) -> None:
    if pin.number not in board.chip["wake"]:
        raise ValueError("invalid pin")
    board.wake[pin.number] = int(level)


def _wake_on_ext1(pins: "tuple[Pin, ...]", level: bool) -> None:
    (pin,) = pins  # Several would all have to be low at once.
    _wake_on_ext0(pin, level)


def _wake_on_gpio(pins: "tuple[Pin, ...]", level: bool) -> None:
    _gpio_wake.clear()
    _gpio_wake.update({pin.number: int(level) for pin in pins})
