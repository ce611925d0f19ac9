"""The keys that a profile may have, and reading them into settings."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from pocket_soup.errors import SoupError
from pocket_soup.profile.chips import CHIPS
from pocket_soup.profile.values import (
    Reader,
    address,
    key_name,
    number,
    one_of,
    pin,
    plain,
    shown,
    some_of,
    text,
)

Settings = dict[str, Any]
_REQUIRED = object()


@dataclass(frozen=True)
class Key:
    read: Reader
    default: object = _REQUIRED  # None leaves the key out.


_BUTTONS = ("up", "down", "left", "right", "a", "b")
_LEVEL = one_of("low", "high")
_FLAG = Key(one_of(True, False), False)
_OPTIONAL_FLAG = Key(_FLAG.read, None)
_OLEDS = ("ssd1306", "sh1106", "ssd1309", "ssd1315", "sh1107")
_TFTS = ("ili9341", "ili9342", "st7789")
_CONTROLLERS = {"display": _OLEDS + _TFTS, "touchscreen": ("xpt2046",)}
_CONTROLLER = Key(one_of(*_CONTROLLERS["display"]), "ssd1306")
_SIZE_KEYS = ("width", "height", "size", "resolution")  # Only checked: people give them.
_CANVAS = (128, 64)
_SIZE = re.compile(r"(?<![0-9])([0-9]{1,4}) ?[x\u00d7*,] ?([0-9]{1,4})(?![0-9])", re.IGNORECASE)
_OLED = {
    "controller": _CONTROLLER,
    "sda": Key(pin),
    "scl": Key(pin),
    "address": Key(address, None),
    "rotation": Key(one_of(0, 180), 0),
    "row_offset": Key(number(0, 127), None),
    "column_offset": Key(number(0, 4), None),
    "reset": Key(pin, None),
    "power": Key(pin, None),
    "power_on": Key(_LEVEL, "low"),
    "built_in": _FLAG,
}
_TFT = {
    "controller": _CONTROLLER,
    **{name: Key(pin) for name in ("mosi", "sck", "cs", "dc", "backlight")},
    "reset": Key(pin, None),
    "deselect": Key(pin, None),
    "invert": _OPTIONAL_FLAG,
    "rotation": Key(one_of(0, 180), None),
    "built_in": _FLAG,
}
_NEOPIXELS = {
    "pin": Key(pin),
    "count": Key(number(1, 32), 12),
    "order": Key(one_of("GRB", "RGB", "GRBW"), "GRB"),
    "current_cap_ma": Key(number(10, 2000), 250),
    "driver": Key(one_of("builtin", "adafruit"), "builtin"),
    "pull_up": _FLAG,
    "built_in": _OPTIONAL_FLAG,
}
_LED_PINS = ("red", "green", "blue")
_LED = {
    **{name: Key(pin) for name in _LED_PINS},
    "lit_by": Key(_LEVEL, "low"),
    "count": Key(one_of(1), 1),
    "current_cap_ma": _NEOPIXELS["current_cap_ma"],
    "built_in": _OPTIONAL_FLAG,
}
_EDGES = {"left": 200, "right": 3700, "top": 240, "bottom": 3800}

TOP_KEYS = {
    "description": Key(text, ""),
    "chip": Key(one_of(*CHIPS)),
    "module": Key(one_of("pico"), None),
    # These are not under [buttons], where the device expects nothing but pins.
    "built_in_buttons": Key(some_of(*_BUTTONS), None),
    "pulled_up_buttons": Key(some_of(*_BUTTONS), None),
}
SECTIONS = {
    "display": _TFT | _OLED,
    "buttons": {name: Key(pin, None) for name in _BUTTONS},
    "touch": {name: Key(pin, None) for name in _BUTTONS},
    "touchscreen": {
        "controller": Key(one_of(*_CONTROLLERS["touchscreen"]), "xpt2046"),
        **{name: Key(pin) for name in ("sck", "mosi", "miso", "cs", "irq")},
        **{edge: Key(number(0, 4095), usual) for edge, usual in _EDGES.items()},
        "swap_axes": _FLAG,
        "built_in": _FLAG,
    },
    "pixels": _LED | _NEOPIXELS,
    "piezo": {
        "pin": Key(pin),
        "duty": Key(number(0.001, 0.5, whole=False), None),
        "built_in": _OPTIONAL_FLAG,
    },
    "battery": {
        "pin": Key(pin),
        "divider": Key(number(2, 20, whole=False), 2.0),
        "enable": Key(pin, None),
        "enable_on": Key(_LEVEL, "low"),
        "built_in": _FLAG,
    },
    "power": {"chip": Key(one_of("ip5306")), "sda": Key(pin), "scl": Key(pin), "built_in": _FLAG},
}
_NEEDED = {"display": "sda and scl", "buttons": "at least down, right and a"}
_OTHER_WORDS = {
    **dict.fromkeys(("buzzer", "speaker"), "piezo"),
    **dict.fromkeys(("oled", "screen", "tft", "lcd"), "display"),
    **dict.fromkeys(("led", "leds"), "pixels"),
}


def read_settings(typed: Settings) -> Settings:
    """Return the settings in one spelling and order, with the defaults filled in."""
    _check_controllers(typed)
    typed = _known(typed, [*TOP_KEYS, *SECTIONS], "")
    if typed.get("touchscreen"):
        typed.setdefault("buttons", {})
    settings = _read_keys(typed, TOP_KEYS, "")
    for section in SECTIONS:
        if section not in typed and section not in _NEEDED:
            continue
        if not isinstance(typed.get(section), dict):
            below = _NEEDED.get(section, "its keys")
            in_colour = section == "buttons" and "mosi" in settings["display"]
            other_way = ", or a [touchscreen]" if in_colour else ""
            raise SoupError(f"it needs a [{section}] section, with {below} below it{other_way}")
        given, keys = _section(section, typed[section])
        if not given and section not in _NEEDED:
            continue  # Its keys are commented out.
        settings[section] = _read_keys(given, keys, f"{section}.")
    return settings


def nearest(word: str, words: Iterable[str], cutoff: float = 0) -> str | None:
    return next(iter(get_close_matches(word, list(words), 1, cutoff)), None)


def _check_controllers(typed: Settings) -> None:
    """Refuse a controller that has no driver, before any of the faults that follow from that."""
    for section, keys in typed.items():
        part = _OTHER_WORDS.get(key_name(section), key_name(section))
        part = "touchscreen" if part == "touch" else part
        if part not in _CONTROLLERS or not isinstance(keys, dict):
            continue
        for name, value in keys.items():
            if key_name(name) != "controller" or plain(value) in _CONTROLLERS[part]:
                continue
            if plain(value).startswith(_OLEDS) and _SIZE.search(str(value)):
                _check_size({"size": value}, _CANVAS)  # As in "ssd1306_128x32".
            raise SoupError(
                f"{part}.controller is {shown(value)}, which is not supported. "
                f"It must be one of {', '.join(map(shown, _CONTROLLERS[part]))}"
            )


def _section(section: str, typed: Settings) -> tuple[Settings, dict[str, Key]]:
    """Return what is given, and the keys of the kind of part that it describes."""
    sizes = _SIZE_KEYS if section == "display" else ()
    given = _known(typed, [*SECTIONS[section], *sizes], f"{section}.")
    keys, kind = SECTIONS[section], ""
    if section == "display":
        is_tft = plain(given.get("controller")) in _TFTS
        if "mosi" in given and "controller" not in given:
            raise SoupError(f"display.controller is missing. On SPI it may be {', '.join(_TFTS)}")
        _check_size(given, (320, 240) if is_tft else _CANVAS)
        given = {name: value for name, value in given.items() if name not in sizes}
        keys, kind = (_TFT, "a colour panel") if is_tft else (_OLED, "an OLED on I2C")
    elif section == "pixels":
        is_led = any(name in given for name in _LED_PINS)
        keys, kind = (_LED, "an RGB LED") if is_led else (_NEOPIXELS, "NeoPixels")
    if strays := [name for name in given if name not in keys]:
        raise SoupError(f"{section}.{strays[0]} is not for {kind}, which takes {', '.join(keys)}")
    return given, keys


def _check_size(display: Settings, driven: tuple[int, int]) -> None:
    """Refuse any size but the one that is driven, whichever side is given first."""
    sizes = [str(display[key]) for key in ("size", "resolution") if key in display]
    if "width" in display or "height" in display:
        sizes.append(f"{display.get('width', driven[0])} x {display.get('height', driven[1])}")
    for size in sizes:
        if not (match := _SIZE.search(size)):
            raise SoupError(f'the display\'s size is {shown(size)}. Write it as "128x64" pixels')
        long, short = sorted(map(int, match.groups()), reverse=True)
        panel = f"a {match[1]} x {match[2]} panel"
        if long < _CANVAS[0] or short < _CANVAS[1]:
            raise SoupError(f"{panel} is too small: the games need 128 x 64. Use one of that size")
        if (long, short) != driven:
            raise SoupError(f"{panel} cannot be driven. Use one of {driven[0]} x {driven[1]}")


def _known(typed: Settings, names: Iterable[str], prefix: str) -> Settings:
    known: Settings = {}
    for typed_name, value in typed.items():
        name = key_name(typed_name)
        if name not in names:
            hint = _suggest(name, names, prefix)
            raise SoupError(f"unknown key {shown(prefix + typed_name)}. {hint}")
        if name in known:
            raise SoupError(f"{prefix}{name} is given twice. Keep one")
        known[name] = value
    return known


def _suggest(name: str, names: Iterable[str], prefix: str) -> str:
    if prefix in ("buttons.", "touch.") and name.startswith(("pull", "built")):
        key = "pulled_up_buttons" if name.startswith("pull") else "built_in_buttons"
        return f'Name the buttons above the first section, as in {key} = ["down", "a"]'
    homes = ["above the first section"] * (name in TOP_KEYS)
    homes += [f"under [{section}]" for section, keys in SECTIONS.items() if name in keys]
    homes += ["under [display]"] * (name in _SIZE_KEYS)
    if homes:
        return f"It belongs {' or '.join(homes)}"
    return f'The nearest right one is "{prefix}{nearest(_OTHER_WORDS.get(name, name), names)}"'


def _read_keys(typed: Settings, keys: dict[str, Key], prefix: str) -> Settings:
    settings = {}
    for name, key in keys.items():
        if name in typed:
            try:
                settings[name] = key.read(typed[name])
            except ValueError as error:
                given = shown(typed[name])
                raise SoupError(f"{prefix}{name} is {given}, but it must be {error}") from error
        elif key.default is _REQUIRED:
            raise SoupError(f"{prefix}{name} is missing. Add it")
        elif key.default is not None:
            settings[name] = key.default
    return settings
