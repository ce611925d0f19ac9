"""Checking a profile's pins: against its chip, and against the names that boards print."""

from pocket_soup.errors import SoupError
from pocket_soup.profile.chips import PICO, Chip, chip_of
from pocket_soup.profile.keys import SECTIONS, Settings
from pocket_soup.profile.parts import is_built_in, is_pulled_up
from pocket_soup.profile.values import SENSOR_PINS, key_name, pin, printed_pin, shown

_HELD_AT_START = ("buttons.b", "buttons.down")
_PULLED_HIGH = ("display.sda", "display.scl", "power.sda", "power.scl")
_INPUTS = ("touchscreen.miso", "touchscreen.irq")
_WAKERS = ("buttons.a", "touchscreen.irq")
_LAST_ARDUINO_PIN = 13  # A board that counts its own D pins, as an Arduino does, stops here.
_XIAO = {
    "esp32c3": (2, 3, 4, 5, 6, 7, 21, 20, 8, 9, 10),
    "esp32s3": (1, 2, 3, 4, 5, 6, 43, 44, 7, 8, 9),
}


def used_pins(settings: Settings) -> dict[str, int]:
    return {
        f"{section}.{name}": number
        for section, keys in SECTIONS.items()
        for name, number in settings.get(section, {}).items()
        if keys[name].read is pin
    }


def check_pins(settings: Settings) -> tuple[list[str], list[str]]:
    """Return the faults, which cannot work, and the warnings, which can with care."""
    chip = chip_of(settings)
    faults, warnings = [], []
    users: dict[int, str] = {}
    for use, number in used_pins(settings).items():
        start = f"{use} is on GPIO{number}, which"
        pulled_up = is_pulled_up(settings, use)
        if number in users:
            faults.append(f"{start} is used twice: {users[number]} has it too. Move one")
        elif fault := _fault(chip, use, number, pulled_up):
            faults.append(f"{start} {fault}. Choose another pin{_way_out(chip, use, number)}")
        else:
            # The board's maker has seen to the risks of what is built in, and nobody can move it.
            risks = [] if is_built_in(settings, use) else _risks(chip, use, number, pulled_up)
            if use in _WAKERS and number not in chip.wake:
                risks.append("cannot wake the chip: the device will go dark but never sleep")
            warnings += [f"{start} {risk}" for risk in risks]
        users.setdefault(number, use)
    return faults, warnings


def printed_doubts(typed: Settings, settings: Settings) -> list[str]:
    """Return a warning for each name that is probably the GPIO's. Refuse those probably not."""
    chip = settings["chip"]
    values = {
        f"{key_name(section)}.{key_name(name)}": value
        for section, keys in typed.items()
        if isinstance(keys, dict)
        for name, value in keys.items()
    }
    names = {use: printed_pin(values[use]) for use in used_pins(settings)}
    d_is_gpio = any(letters == "d" and n > _LAST_ARDUINO_PIN for letters, n in names.values())
    warnings = []
    for use, (letters, number) in names.items():
        start = f"{use} is {shown(values[use])}"
        counted = letters == "d" and number <= _LAST_ARDUINO_PIN
        if chip != "esp32" and (counted or letters in SENSOR_PINS):
            raise SoupError(
                f"{start}, but on most boards with this chip that is not GPIO{number}"
                f"{_on_a_xiao(chip, number)}. Write the GPIO's number, from the board's pinout"
            )
        if letters == "p" or (counted and not d_is_gpio):
            other = "an mPython" if letters == "p" else "a FireBeetle"
            warnings.append(
                f"{start}, which is read as GPIO{number}. On some boards, such as {other}, that "
                "name is another GPIO: check the pinout, and write the GPIO's number"
            )
    return warnings


def _on_a_xiao(chip: str, number: int) -> str:
    pins = _XIAO[chip]
    return f": on a XIAO, D{number} is GPIO{pins[number]}" if number < len(pins) else ""


def _fault(chip: Chip, use: str, number: int, pulled_up: bool) -> str:
    is_button = use.startswith("buttons.")
    if number in chip.flash:
        return "is wired to the flash memory"
    if number not in chip.pins:
        return "carries USB" if number in chip.usb else f"does not exist on the {chip.title}"
    if number in chip.serial:
        return "carries the serial port that mpremote needs"
    if use == "battery.pin":
        return "" if number in chip.adc else "cannot measure a voltage (it has no ADC)"
    if use.startswith("touch.") and chip.touch and number not in chip.touch:
        return "cannot sense touch"
    if number in chip.input_only and not (use in _INPUTS or (is_button and pulled_up)):
        return "is input-only" + " and has no pull-up" * is_button
    if number == chip.boot and use in _HELD_AT_START:
        return "is the boot strapping pin: holding this button at power-on starts the bootloader"
    if use in _PULLED_HIGH and "1.8 V" in chip.straps.get(number, ""):
        return f"is a strapping pin that I2C pulls high: {chip.straps[number]}"
    return ""


def _way_out(chip: Chip, use: str, number: int) -> str:
    """Return how to say that a refused pin is sound on this board, where it can be."""
    section, _, name = use.partition(".")
    if section == "buttons" and number in chip.input_only:
        case, line = "the board or 10 kOhm to 3V3 pulls it up", f'pulled_up_buttons = ["{name}"]'
    elif chip.title == "ESP32" and number in chip.flash and number not in PICO.flash:
        case, line = "the module is a PICO-V3 or PICO-MINI", 'module = "pico"'
    else:
        return ""
    return f" or, if {case}, put {line} above the first section"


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
    if number in chip.cautions:
        risks.append(chip.cautions[number])
    return risks
