"""Telling when the name that a board prints beside a pin may not be its GPIO number."""

from pocket_soup.errors import SoupError
from pocket_soup.profile.keys import Settings
from pocket_soup.profile.pins import used_pins
from pocket_soup.profile.values import SENSOR_PINS, key_name, printed_pin, shown

_LAST_ARDUINO_PIN = 13  # A board that counts its own D pins, as an Arduino does, stops here.
_XIAO = {
    "esp32c3": (2, 3, 4, 5, 6, 7, 21, 20, 8, 9, 10),
    "esp32s3": (1, 2, 3, 4, 5, 6, 43, 44, 7, 8, 9),
}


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
