"""`machine.Pin`, and the peripherals on single pins: PWM, ADC, touch pads and NeoPixels."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from emulator.board import Board

board: "Board" = None  # type: ignore[assignment]  # ports.install sets it.

_UNCHANGED = -1
_ADC_FLOOR_MV = 140  # Ground reads above zero.
_ADC_FULL_MV = 3100
_TOUCHED_PERCENT = 30
_PAD_JITTER = 12
_PIXEL_TIMING_NS = (400, 850, 800, 450)
_WIRE_ORDER = (1, 0, 2, 3)


class Pin:
    IN, OUT, OPEN_DRAIN = 1, 3, 7
    PULL_DOWN, PULL_UP = 1, 2

    pulls: "dict[int, int | None]" = {}
    latches: "dict[int, int]" = {}

    def __init__(
        self,
        number: int,
        mode: "int | None" = None,
        pull: "int | None" = _UNCHANGED,
        *,
        value: object = None,
        hold: "bool | None" = None,
    ) -> None:
        if number not in board.chip["pins"]:
            raise ValueError("invalid pin")
        self.number = number
        self.init(mode, pull, value=value, hold=hold)

    def init(
        self,
        mode: "int | None" = None,
        pull: "int | None" = _UNCHANGED,
        *,
        value: object = None,
        hold: "bool | None" = None,
    ) -> None:
        number = self.number
        input_only = number in board.chip["input_only"]
        if mode in (Pin.OUT, Pin.OPEN_DRAIN) and input_only:
            raise ValueError("pin can only be input")
        if mode is not None and number in board.chip["flash"]:
            board.halt("reset")  # The real chip loses its program and panics.
        if pull == Pin.PULL_UP and input_only:
            print("E gpio: GPIO number error (input-only pad has no internal PU)")
        if hold is False:
            board.held_pins.discard(number)
        if value is not None:
            self.value(value)
        if number not in board.held_pins:
            if mode is not None:
                board.drive_pin(number, None if mode == Pin.IN else Pin.latches.get(number, 0))
            if pull != _UNCHANGED and not input_only:
                Pin.pulls[number] = pull
        if hold and not input_only:
            board.held_pins.add(number)

    def value(self, level: object = None) -> "int | None":
        number = self.number
        if level is not None:
            Pin.latches[number] = int(bool(level))
            if number in board.outputs and number not in board.held_pins:
                board.drive_pin(number, Pin.latches[number])
            return None
        if number in board.outputs:
            return board.outputs[number]
        if board.is_grounded(number):
            return 0
        if number in board.pulled_up:  # The board's resistor is stronger than the chip's.
            return 1
        pull = Pin.pulls.get(number)
        return int(pull == Pin.PULL_UP) if pull else board.noise()

    __call__ = value

    def on(self) -> None:
        self.value(1)

    def off(self) -> None:
        self.value(0)


class PWM:
    """`freq` writes the duty again, and a plain ESP32 drops another in the same period."""

    def __init__(self, pin: Pin, *, freq: int = 5000, duty_u16: int = 32768) -> None:
        pin.init(Pin.OUT)
        self._number = pin.number
        self._active = True
        self._duty = 0
        self.freq(freq)
        self._busy_until_us = 0
        self.duty_u16(duty_u16)

    def freq(self, hertz: int) -> None:
        self._check(hertz, 1, 40_000_000)
        self._hertz = hertz
        self._busy_until_us = board.clock.now_us + 1_000_000 // hertz
        self._sound()

    def duty_u16(self, duty: int) -> None:
        self._check(duty, 0, 65535)
        if board.wiring["chip"] != "esp32" or board.clock.now_us >= self._busy_until_us:
            self._duty = duty
            self._sound()

    def deinit(self) -> None:
        self._active = False
        self._duty = 0
        self._sound()

    def _check(self, value: int, lowest: int, highest: int) -> None:
        if not self._active:
            raise RuntimeError("PWM is inactive")
        if not isinstance(value, int):
            raise TypeError("can't convert to int")
        if not lowest <= value <= highest:
            raise ValueError("out of range")

    def _sound(self) -> None:
        if not _is_free_output(self._number):
            return
        board.pulse_pin(self._number, self._duty)
        if self._number == board.wiring.get("piezo", {}).get("pin"):
            board.tone_duty = min(self._duty, 65536 - self._duty) if self._duty < 65535 else 0
            board.tone_hz = self._hertz if board.tone_duty else 0


class ADC:
    ATTN_11DB = 3

    def __init__(self, pin: Pin, *, atten: int = ATTN_11DB) -> None:
        if pin.number not in board.chip["adc"]:
            raise ValueError("invalid pin")
        self._number = pin.number

    def read_uv(self) -> int:
        if not board.conditions["adc_calibrated"]:
            raise OSError(-1)
        battery = board.wiring.get("battery", {})
        if battery.get("pin") != self._number:
            return board.noise() * _ADC_FULL_MV * 1000
        connected = board.is_switched_on("battery", "enable")
        millivolts = round(board.conditions["battery_mv"] * connected / battery["divider"])
        return int(max(_ADC_FLOOR_MV, min(millivolts, _ADC_FULL_MV))) * 1000


class TouchPad:
    """An ESP32's reading jitters, and falls under a finger."""

    def __init__(self, pin: Pin) -> None:
        if pin.number not in board.chip["touch"]:
            raise ValueError("invalid pin for touchpad")
        self._number = pin.number

    def read(self) -> int:
        reading: int = board.conditions["touch_reading"]
        if not reading:
            raise ValueError("Touch pad error")
        if self._number in board.pads and board.is_closed(self._number):
            reading = reading * _TOUCHED_PERCENT // 100
        return reading + board.noise() * _PAD_JITTER


class NeoPixel:
    """An ESP32 has it built in, and neither test port has."""

    def __init__(self, pin: Pin, n: int, bpp: int = 3) -> None:
        pin.init(Pin.OUT)
        self.pin = pin
        self.n = n
        self.bpp = bpp
        self.buf = bytearray(n * bpp)

    def __len__(self) -> int:
        return self.n

    def __setitem__(self, pixel: int, colour: "tuple[int, ...]") -> None:
        for part in range(self.bpp):
            self.buf[pixel * self.bpp + _WIRE_ORDER[part]] = colour[part]

    def fill(self, colour: "tuple[int, ...]") -> None:
        for pixel in range(self.n):
            self[pixel] = colour

    def write(self) -> None:
        bitstream(self.pin, 0, _PIXEL_TIMING_NS, self.buf)


def _is_free_output(number: int) -> bool:
    return number in board.outputs and number not in board.held_pins


def bitstream(pin: Pin, encoding: int, timing: "tuple[int, ...]", data: bytearray) -> None:
    if encoding != 0 or len(timing) != 4:
        raise ValueError("invalid encoding or timing")
    if board.conditions["pixels_fail"]:
        raise OSError(-1)
    board.clock.advance(len(data) * 8 * (timing[0] + timing[1]) // 1000)
    board.meters["pixel_writes"] += 1
    understood = 200 <= timing[0] <= 500 and 650 <= timing[2] <= 950
    if understood and pin.number == board.pixels.get("pin") and _is_free_output(pin.number):
        wire = board.pixel_wire
        if len(data) == len(wire):
            wire[:] = data
        else:
            length = min(len(data), len(wire))
            wire[:length] = data[:length]
