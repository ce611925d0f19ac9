"""The keys that a profile may have, and reading them into settings."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from pocket_soup.errors import SoupError
from pocket_soup.profile.chips import CHIPS
from pocket_soup.profile.panel_size import SIZE_KEYS, check_size
from pocket_soup.profile.values import (
    Reader,
    address,
    key_name,
    number,
    one_of,
    plain,
    shown,
    some_of,
    text,
)
from pocket_soup.profile.values import pin as pin
from pocket_soup.profile.values import toml_text as toml_text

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
_CONTROLLER = Key(one_of("ssd1306", "sh1106", "ssd1309", "ssd1315", "sh1107", "ili9342"), "ssd1306")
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
    **{name: Key(pin) for name in ("mosi", "sck", "cs", "dc", "reset", "backlight")},
    "deselect": Key(pin, None),
    "invert": _OPTIONAL_FLAG,
    "built_in": _FLAG,
}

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
    "pixels": {
        "pin": Key(pin),
        "count": Key(number(1, 32), 12),
        "order": Key(one_of("GRB", "RGB", "GRBW"), "GRB"),
        "current_cap_ma": Key(number(10, 2000), 250),
        "driver": Key(one_of("builtin", "adafruit"), "builtin"),
        "pull_up": _FLAG,
        "built_in": _OPTIONAL_FLAG,
    },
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
_OTHER_WORDS = {"buzzer": "piezo", "speaker": "piezo", "oled": "display", "screen": "display"}


def read_settings(typed: Settings) -> Settings:
    """Return the settings in one spelling and order, with the defaults filled in."""
    typed = _known(typed, [*TOP_KEYS, *SECTIONS], "")
    settings = _read_keys(typed, TOP_KEYS, "")
    for section in SECTIONS:
        if section not in typed and section not in _NEEDED:
            continue
        if not isinstance(typed.get(section), dict):
            below = _NEEDED.get(section, "its keys")
            raise SoupError(f"it needs a [{section}] section, with {below} below it")
        given, keys = _section(section, typed[section])
        if not given and section not in _NEEDED:
            continue  # Its keys are commented out.
        settings[section] = _read_keys(given, keys, f"{section}.")
    return settings


def nearest(word: str, words: Iterable[str], cutoff: float = 0) -> str | None:
    return next(iter(get_close_matches(word, list(words), 1, cutoff)), None)


def _section(section: str, typed: Settings) -> tuple[Settings, dict[str, Key]]:
    """Return what is given, and the keys of the kind of part that it describes."""
    if section != "display":
        return _known(typed, SECTIONS[section], f"{section}."), SECTIONS[section]
    given = _known(typed, [*SECTIONS[section], *SIZE_KEYS], "display.")
    is_tft = plain(given.get("controller")) == "ili9342"
    check_size(given, (320, 240) if is_tft else (128, 64))
    given = {name: value for name, value in given.items() if name not in SIZE_KEYS}
    keys, kind = (_TFT, "an ILI9342") if is_tft else (_OLED, "an OLED on I2C")
    if strays := [name for name in given if name not in keys]:
        raise SoupError(f"display.{strays[0]} is not for {kind}, which takes {', '.join(keys)}")
    return given, keys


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
    homes += ["under [display]"] * (name in SIZE_KEYS)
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
