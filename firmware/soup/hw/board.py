"""Every driver of one handheld, built from the installed board profile."""

import json

import machine
from micropython import const

from soup.hw import sleep
from soup.hw.buttons import Buttons
from soup.hw.contacts import Contacts
from soup.hw.display import open_panel
from soup.hw.display.task import Display
from soup.hw.lights import Lights
from soup.hw.piezo import Piezo
from soup.hw.power import Power
from soup.hw.storage import Storage
from soup.logic.gauge import Gauge

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_PROFILE = const("/soup/board.json")


class Board:
    def __init__(self) -> None:
        profile = _read_profile()
        self.chip: str = profile["chip"]
        self.wake_pin: int = profile["buttons"]["a"]
        self.lights = Lights(profile.get("pixels", {}))  # First, for a dark start.
        self.piezo = Piezo(profile["piezo"]["pin"] if "piezo" in profile else None)
        pins = profile["buttons"]
        self.display = Display(open_panel(profile["display"], pins))
        contacts = Contacts(pins, profile.get("touch"), profile.get("pulled_up_buttons", ()))
        self.buttons = Buttons(pins, not sleep.woke_up(), contacts)
        self.restarted = machine.reset_cause() not in (machine.PWRON_RESET, machine.DEEPSLEEP_RESET)
        self.woke_in_game, unsaved = sleep.recall()
        self.storage = Storage(unsaved)
        self.power = Power(self)
        self.buttons.wakes_device = self.power.touch
        self.gauge = Gauge()
        self.gauge_in_quarters = "power" in profile  # Its millivolts then only stand for bars.
        self.battery = None
        if "battery" in profile:
            from soup.hw.battery import Battery

            self.battery = Battery(profile["battery"], self.gauge)
        elif "power" in profile:
            from soup.hw.ip5306 import Ip5306

            self.battery = Ip5306(profile["power"], self.gauge)

    def silence(self) -> None:
        self.piezo.silence()
        self.lights.silence()

    def switch_off(self) -> None:
        """Leave every part dark and silent for as long as the chip sleeps."""
        from soup.hw.holding import hold_outputs

        self.silence()
        self.display.switch_off()
        hold_outputs(_read_profile())


def _read_profile() -> "dict[str, Any]":
    with open(_PROFILE) as file:
        return json.load(file)
