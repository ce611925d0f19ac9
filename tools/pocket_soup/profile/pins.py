"""Checking a profile's pins against its chip."""

from pocket_soup.profile.chips import CHIPS, Chip
from pocket_soup.profile.keys import SECTIONS, Settings, pin

_HELD_AT_START = ("buttons.b", "buttons.down")
_PULLED_HIGH = ("display.sda", "display.scl")


def used_pins(settings: Settings) -> dict[str, int]:
    return {
        f"{section}.{name}": settings[section][name]
        for section, keys in SECTIONS.items()
        for name, key in keys.items()
        if key.read is pin and name in settings.get(section, {})
    }


def check_pins(settings: Settings) -> tuple[list[str], list[str]]:
    """Return the faults, which cannot work, and the warnings, which can with care."""
    chip = CHIPS[settings["chip"]]
    faults, warnings = [], []
    users: dict[int, str] = {}
    for use, number in used_pins(settings).items():
        start = f"{use} is on GPIO{number}, which"
        if number in users:
            faults.append(f"{start} is used twice: {users[number]} has it too. Move one")
        elif fault := _fault(chip, use, number):
            faults.append(f"{start} {fault}. Choose another pin")
        else:
            pulled_up = use == "pixels.pin" and settings["pixels"]["pull_up"]
            warnings += [f"{start} {risk}" for risk in _risks(chip, use, number, pulled_up)]
        users.setdefault(number, use)
    return faults, warnings


def _fault(chip: Chip, use: str, number: int) -> str:
    if number in chip.flash:
        return "is wired to the flash memory"
    if number not in chip.pins:
        return "carries USB" if number in chip.usb else f"does not exist on the {chip.title}"
    if number in chip.serial:
        return "carries the serial port that mpremote needs"
    if use == "battery.pin":
        return "" if number in chip.adc else "cannot measure a voltage (it has no ADC)"
    if number in chip.input_only:
        return "is input-only" + " and has no pull-up" * use.startswith("buttons")
    if number == chip.boot and use in _HELD_AT_START:
        return "is the boot strapping pin: holding this button at power-on starts the bootloader"
    if use in _PULLED_HIGH and "1.8 V" in chip.straps.get(number, ""):
        return f"is a strapping pin that the display pulls high: {chip.straps[number]}"
    return ""


def _risks(chip: Chip, use: str, number: int, pulled_up: bool) -> list[str]:
    risks = []
    strap = chip.straps.get(number, "")
    if number == chip.boot:
        held = "held" if use.startswith("buttons") else "low"
        risks.append(f"is a strapping pin: {held} at power-on, it starts the bootloader")
    elif strap and not (pulled_up and strap.startswith("low")):
        risks.append(f"is a strapping pin: {strap}")
    if number in chip.usb:
        risks.append("carries the chip's own USB: flash through a serial bridge instead")
    if number in chip.psram:
        risks.append("is taken by PSRAM on WROVER modules")
    if use == "buttons.a" and number not in chip.wake:
        risks.append("cannot wake the chip: the device will go dark but never sleep")
    return risks
