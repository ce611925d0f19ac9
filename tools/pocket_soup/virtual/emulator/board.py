"""One handheld's parts and wires, as its profile describes them."""

from emulator.panel import CONTROLLERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from emulator.clock import Clock
    from emulator.ip5306 import Ip5306

_PANEL_READY_US = 100_000
PIN_WAKE, TIMER_WAKE = 2, 4

_DARK = bytes(1024)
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
        self.pixels = pixels = self.wiring.get("pixels", {"count": 0, "order": "GRB", "pin": None})

        kept = setup["kept"]
        self.reset_cause = kept.get("reset_cause", 1)
        self.wake_reason = kept.get("wake_reason", 0)
        self.rtc_memory = bytes(kept.get("rtc_memory", ()))
        self.held_pins = set(kept.get("held_pins", ()))
        self.outputs: "dict[int, int]" = dict(kept.get("held_outputs", ()))
        self.pixel_wire = bytearray(kept.get("pixel_wire", pixels["count"] * len(pixels["order"])))
        self.power_chip: "Ip5306 | None" = None
        if "power" in self.wiring:
            from emulator.ip5306 import Ip5306  # Only now, as models take the firmware's heap.

            self.power_chip = Ip5306(self.conditions, kept.get("power_chip"))
        self._fit_panel(setup)

    def keep(self, reset_cause: int) -> "dict[str, Any]":
        """Return what the next boot finds, when the power has stayed on."""
        held = [(pin, level) for pin, level in self.outputs.items() if pin in self.held_pins]
        return self._keep_panel() | {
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
        had_power, was = self._panel_has_power(), self.outputs.get(pin)
        self.duties.pop(pin, None)
        if level is None:
            self.outputs.pop(pin, None)
        else:
            self.outputs[pin] = level
        self._notice_power(had_power)
        self._notice_pin(pin, was)

    def floating(self) -> "list[str]":
        """Name the profile's outputs that nothing drives, though their parts are listening."""
        pins = [(part, key, self.wiring.get(part, {}).get(key)) for part, key in _LISTENERS]
        driven = [None] + list(self.outputs)
        return [f"{part}.{key}" for part, key, pin in pins if pin not in driven]

    def change_conditions(self, conditions: "dict[str, Any]") -> None:
        had_power = self._panel_has_power()
        self.conditions = conditions
        if self.power_chip:
            self.power_chip.change_conditions(conditions)
        self._notice_power(had_power)

    def is_switched_on(self, section: str, key: str) -> bool:
        """Tell whether a part's enabling pin, if it has one, is driven to its active level."""
        part = self.wiring[section]
        return key not in part or self.outputs.get(part[key]) == (part[key + "_on"] == "high")

    def panel_answers(self, address: int) -> bool:
        reset_pin = self.wiring["display"].get("reset")
        return (
            address == self.wiring["display"].get("address", self.conditions["display_address"])
            and self.conditions["display"] == "ok"
            and self._panel_has_power()
            and self.clock.now_us >= self._panel_ready_us
            and (reset_pin is None or self.outputs.get(reset_pin) == 1)
        )

    def i2c_pins(self) -> "tuple[int, int] | None":
        """Return the pins that are really on SDA and SCL."""
        return self.wiring["display"]["sda"], self.wiring["display"]["scl"]

    def hear_spi(self, sck: int, mosi: int, mode: int, hertz: int, data: bytes) -> None:
        """Nothing is on that bus."""

    def contrast(self) -> int:
        return self.panel.contrast

    def glass(self) -> bytes:
        return self.panel.glass() if self._panel_has_power() else _DARK

    def leds(self) -> "list[list[int]]":
        order, wire = self.pixels["order"], self.pixel_wire
        leds = []
        for at in range(0, len(wire), len(order)):
            white = wire[at + 3] if len(order) == 4 else 0
            leds.append([min(255, wire[at + order.index(part)] + white) for part in "RGB"])
        return leds

    def _fit_panel(self, setup: "dict[str, Any]") -> None:
        display = self.wiring["display"]
        offsets = display.get("row_offset"), display.get("column_offset")
        model = CONTROLLERS[display["controller"]]
        self.panel = model(display["rotation"] == 180, setup["seed"], *offsets)
        self._panel_ready_us = _PANEL_READY_US
        if "panel" in setup["kept"]:
            self.panel.restore(setup["kept"]["panel"])
            self._panel_ready_us = 0

    def _keep_panel(self) -> "dict[str, Any]":
        return {"panel": self.panel.export()}

    def _notice_pin(self, pin: int, was: "int | None") -> None:
        if pin == self.wiring["display"].get("reset") and not self.outputs.get(pin):
            self.panel.reset()

    def _panel_has_power(self) -> bool:
        return self.conditions["display"] != "unpowered" and self.is_switched_on("display", "power")

    def _notice_power(self, had_power: bool) -> None:
        self.panel_news = True
        if self._panel_has_power() and not had_power:
            self.panel.power_up()
            self._panel_ready_us = self.clock.now_us + _PANEL_READY_US
