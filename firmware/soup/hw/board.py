"""Every driver of one handheld, built from the installed board profile."""

import json

import machine
from micropython import const

from soup.hw.assets import Assets
from soup.hw.buttons import Buttons
from soup.hw.contacts import Contacts
from soup.hw.display.task import Display
from soup.hw.lights import Lights
from soup.hw.piezo import Piezo
from soup.hw.power import Power
from soup.hw.saves import Saves
from soup.logic.gauge import Gauge

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Callable

    from soup.hw.battery import Battery
    from soup.hw.touch import Touch

_PROFILE = const("/soup/board.json")


class Board:
    def __init__(self) -> None:
        profile = _read_profile()
        woke_up = machine.reset_cause() == machine.DEEPSLEEP_RESET
        timed_out = woke_up and machine.wake_reason() == machine.TIMER_WAKE
        note = machine.RTC().memory() if woke_up else b""  # As `sleep.deep_sleep` left it.
        self.woke_in_game, records = json.loads(note or b"[false, {}]")
        unsaved = {name: bytes.fromhex(records[name]) for name in records}
        self.gauge = Gauge()
        self.gauge_in_quarters = "power" in profile  # Its millivolts then only stand for bars.
        self.battery = _open_battery(profile, self.gauge, not timed_out)
        if timed_out:  # Nobody came. On battery, the power chip now switches the board off.
            from soup.hw import sleep

            sleep.arm_wake(profile)
            sleep.deep_sleep(profile, self.woke_in_game, unsaved)
        self.lights = Lights(profile.get("pixels", {}))  # Early, for a dark start.
        self.piezo = _open_sounder(profile)
        pins = profile["buttons"]
        self.display = Display(profile)
        self.saves = Saves(unsaved)
        self.touch: "Touch | None" = None
        if "touchscreen" in profile:
            from soup.hw.touch import Touch

            self.touch = Touch(profile["touchscreen"], profile["display"], self.saves)
        contacts = Contacts(pins, profile.get("touch"), profile.get("pulled_up_buttons", ()))
        self.buttons = Buttons(contacts, self.touch, not woke_up)
        self.restarted = machine.reset_cause() not in (machine.PWRON_RESET, machine.DEEPSLEEP_RESET)
        self.assets = Assets()
        self.voice: "Any" = None  # No handheld has one, but a board in a browser does.
        self.power = Power(self.display, self.lights, self.piezo)
        self.buttons.on_press = self.power.touch
        self._can_sleep = True

    def silence(self) -> None:
        self.piezo.silence()
        self.lights.silence()

    def fall_asleep(self, put_away: "Callable[[], bool]") -> None:
        """Sleep, if the chip can. `put_away` saves the game, and tells whether there is one."""
        if not self._can_sleep or self.buttons.would_wake:  # A held button would wake it at once.
            return
        in_game = put_away()
        from soup.hw import sleep

        profile = _read_profile()
        self._can_sleep = sleep.arm_wake(profile)
        if not self._can_sleep:
            print("Button A cannot wake this board, so it stays dark and awake.")
            return
        self.silence()
        self.display.switch_off()
        sleep.deep_sleep(profile, in_game, self.saves.unsaved())


def _read_profile() -> "dict[str, Any]":
    """It is needed again only for sleep, and so is not kept in memory."""
    with open(_PROFILE) as file:
        return json.load(file)


def _open_battery(profile: "dict[str, Any]", gauge: Gauge, stay_on: bool) -> "Battery | None":
    if "power" not in profile and "battery" not in profile:
        return None
    from soup.hw.battery import Battery, Divider

    if "battery" in profile:
        return Battery(Divider(profile["battery"]), gauge)
    from soup.hw.ip5306 import Ip5306

    return Battery(Ip5306(profile["power"], stay_on), gauge)


def _open_sounder(profile: "dict[str, Any]") -> Piezo:
    """Boards with a colour panel have an amplified speaker, so they are gentle unless they say."""
    wiring = profile.get("piezo", {})
    usual_duty = 0.004 if "mosi" in profile["display"] else 0.5
    return Piezo(wiring.get("pin"), wiring.get("duty", usual_duty))
