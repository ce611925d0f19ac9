"""One handheld's parts and wires, as its profile describes them."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from emulator.clock import Clock
    from emulator.ip5306 import Ip5306
    from emulator.oled import Oled
    from emulator.tft import Tft
    from emulator.xpt2046 import Xpt2046

PIN_WAKE, TIMER_WAKE = 2, 4

_LED = ("red", "green", "blue")
_LISTENERS = (("display", "power"), ("display", "backlight"), ("pixels", "pin"), ("piezo", "pin"))


class Board:
    """`setup` comes from the host: wiring, chip facts, conditions, and what outlived a reset."""

    def __init__(self, setup: "dict[str, Any]", clock: "Clock") -> None:
        self.clock = clock
        self.wiring = setup["wiring"]
        self.chip = setup["chip"]
        self.conditions = setup["conditions"]
        self.halt: "Callable[[str], None]" = lambda reason: None  # The runner's; never returns.
        self.meters = {"i2c_bytes": 0, "erases": 0, "spi_bytes": 0, "pixel_writes": 0}
        self.longest_transfer_us = self.last_transfer_us = 0
        self.flash_log: "list[tuple[int, str]]" = []
        self.panel_news = True  # Set whenever the glass may have changed.
        self.tone_hz = self.tone_duty = 0
        self.duties: "dict[int, int]" = {}  # Of the pins that a PWM drives.
        self.wake: "dict[int, int]" = {}  # The level that wakes the chip, by pin.
        self.wakes_at_once = False
        self.asleep_since_us = self.sleep_limit_us = 0
        self.switched_off = False

        buttons = self._pins = self.wiring["buttons"] | self.wiring.get("touch", {})
        self.pads = set(self.wiring.get("touch", {}).values())
        self.pulled_up = {buttons[name] for name in self.wiring.get("pulled_up_buttons", ())}
        # For each button's pin: closed, and until when it bounces.
        self.contacts = {pin: [name in setup["held"], 0] for name, pin in buttons.items()}
        self.pixels = pixels = self.wiring.get("pixels", {"count": 0})
        self._led_pins = [pixels[colour] for colour in _LED if colour in pixels]
        wire_bytes = pixels["count"] * len(pixels.get("order", ""))

        kept = setup["kept"]
        self.reset_cause = kept.get("reset_cause", 1)
        self.wake_reason = kept.get("wake_reason", 0)
        self.rtc_memory = bytes(kept.get("rtc_memory", ()))
        self.held_pins = set(kept.get("held_pins", ()))
        self.outputs: "dict[int, int]" = dict(kept.get("held_outputs", ()))
        self.pixel_wire = bytearray(kept.get("pixel_wire", wire_bytes))
        self._fit_chips(setup)

    def keep(self, reset_cause: int) -> "dict[str, Any]":
        """Return what the next boot finds, when the power has stayed on."""
        held = [(pin, level) for pin, level in self.outputs.items() if pin in self.held_pins]
        return {
            "oled": self.oled and self.oled.controller.export(),
            "reset_cause": reset_cause,
            "wake_reason": self.wake_reason,
            "power_chip": self.power_chip and list(self.power_chip.registers.items()),
            "rtc_memory": list(self.rtc_memory),
            "held_pins": list(self.held_pins),
            "pixel_wire": list(self.pixel_wire),
            "held_outputs": held,
        }

    def move_contact(self, button: str, closed: bool, bounce_us: int) -> None:
        contact = self.contacts[self._pins[button]]
        if contact[0] != closed:
            contact[:] = [closed, self.clock.now_us + bounce_us]

    def is_grounded(self, pin: int) -> bool:
        if self.touchscreen and self.touchscreen.grounds(pin):
            return True
        return pin not in self.pads and self.is_closed(pin)

    def is_closed(self, pin: int) -> bool:
        """Tell whether a button is down, or a pad has a finger on it."""
        contact = self.contacts.get(pin)
        if contact is None:
            return False
        return bool(self.noise() if self.clock.now_us < contact[1] else contact[0])

    def noise(self) -> int:
        return self.clock.now_us // 250 % 1009 * 7919 >> 4 & 1

    def should_wake(self) -> bool:
        """Tell whether deep sleep ends now, and note why."""
        asleep_us = self.clock.now_us - self.asleep_since_us
        if self.power_chip and self.power_chip.switches_off(asleep_us):
            self.switched_off = True
        self.wake_reason = TIMER_WAKE if 0 < self.sleep_limit_us <= asleep_us else 0
        for pin, level in self.wake.items():
            if self.wakes_at_once or self.is_grounded(pin) != level:
                self.wake_reason = PIN_WAKE
        return self.wake_reason > 0 and not self.switched_off

    def drive_pin(self, pin: int, level: "int | None") -> None:
        """Drive an output, or with None let it float."""
        was = self.outputs.get(pin)
        self.duties.pop(pin, None)
        if level is None:
            self.outputs.pop(pin, None)
        else:
            self.outputs[pin] = level
        self._notice(pin, was)

    def pulse_pin(self, pin: int, duty: int) -> None:
        self.duties[pin] = duty
        self._notice(pin, self.outputs.get(pin))

    def duty(self, pin: int) -> int:
        """Return for how much of the time a pin is high, out of 65,535."""
        return self.duties.get(pin, 65535 * self.outputs.get(pin, 0))

    def note_transfer(self) -> None:
        self.panel_news = True
        self.last_transfer_us = self.clock.now_us

    def floating(self) -> "list[str]":
        """Name the profile's outputs that nothing drives, though their parts are listening."""
        pins = [(part, key, self.wiring.get(part, {}).get(key)) for part, key in _LISTENERS]
        driven = [None] + list(self.outputs)
        return [f"{part}.{key}" for part, key, pin in pins if pin not in driven]

    def change_conditions(self, conditions: "dict[str, Any]") -> None:
        self.conditions = conditions
        if self.power_chip:
            self.power_chip.change_conditions(conditions)
        self._notice(-1, None)

    def is_switched_on(self, section: str, key: str) -> bool:
        """Tell whether a part's enabling pin, if it has one, is driven to its active level."""
        part = self.wiring[section]
        return key not in part or self.outputs.get(part[key]) == (part[key + "_on"] == "high")

    def leds(self) -> "list[list[int]]":
        if self._led_pins:
            return [[self._glow(pin) for pin in self._led_pins]]
        order, wire = self.pixels.get("order", "GRB"), self.pixel_wire
        leds = []
        for at in range(0, len(wire), len(order)):
            white = wire[at + 3] if len(order) == 4 else 0
            leds.append([min(255, wire[at + order.index(part)] + white) for part in "RGB"])
        return leds

    def _glow(self, pin: int) -> int:
        if pin not in self.outputs:
            return 0
        level = self.duty(pin) // 257
        return level if self.pixels["lit_by"] == "high" else 255 - level

    def _fit_chips(self, setup: "dict[str, Any]") -> None:
        """Only those that the board has are imported, as models take the firmware's heap."""
        self.oled: "Oled | None" = None
        self.tft: "Tft | None" = None
        self.touchscreen: "Xpt2046 | None" = None
        self.power_chip: "Ip5306 | None" = None
        self.panel: "Oled | Tft"
        if "mosi" in self.wiring["display"]:
            from emulator.tft import Tft

            self.panel = self.tft = Tft(self)
        else:
            from emulator.oled import Oled

            self.panel = self.oled = Oled(self, setup["seed"], setup["kept"].get("oled"))
        if "touchscreen" in self.wiring:
            from emulator.xpt2046 import Xpt2046

            self.touchscreen = Xpt2046(self, setup["finger"], setup["seed"])
        if "power" in self.wiring:
            from emulator.ip5306 import Ip5306

            self.power_chip = Ip5306(self.conditions, setup["kept"].get("power_chip"))

    def _notice(self, pin: int, was: "int | None") -> None:
        if pin in self._led_pins:
            self.meters["pixel_writes"] += 1
        else:
            self.panel_news = True
            self.panel.notice(pin, was)
