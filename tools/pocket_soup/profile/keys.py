"""The keys that a profile may have, and reading each one's value leniently but exactly."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from pocket_soup.errors import SoupError
from pocket_soup.profile.chips import CHIPS

Settings = dict[str, Any]
_REQUIRED = object()


@dataclass(frozen=True)
class Key:
    read: Callable[[object], object]  # Raises ValueError saying what the value should be.
    default: object = _REQUIRED  # None leaves the key out.


def pin(value: object) -> int:
    match = re.fullmatch(r"(?:gpio|io|gp)?[ _-]?([0-9]{1,3})", str(value).strip().lower())
    if not match:
        raise ValueError('a GPIO number, such as 21 or "GPIO21"')
    return int(match[1])


def _number(lowest: int, highest: int, whole: bool = True) -> Callable[[object], float]:
    def read(value: object) -> float:
        text = str(value).strip()
        if re.fullmatch(r"[0-9]+(\.0*)?" if whole else r"[0-9]+(\.[0-9]*)?", text):
            number = float(text)
            if lowest <= number <= highest:
                return int(number) if whole else number
        raise ValueError(f"a {'whole ' * whole}number from {lowest} to {highest}")

    return read


def _one_of(*choices: object) -> Callable[[object], object]:
    def plain(value: object) -> str:
        return re.sub(r"[\s_]|(?<=\w)-", "", str(value)).lower()

    def read(value: object) -> object:
        for choice in choices:
            if plain(choice) == plain(value):
                return choice
        raise ValueError("one of " + ", ".join(toml_text(choice) for choice in choices))

    return read


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError("text in quotes")
    return " ".join(value.split())


_LEVEL = _one_of("low", "high")
_FLAG = Key(_one_of(True, False), False)
TOP_KEYS = {"description": Key(_text, ""), "chip": Key(_one_of(*CHIPS))}
SECTIONS = {
    "display": {
        "controller": Key(_one_of("ssd1306", "sh1106"), "ssd1306"),
        "sda": Key(pin),
        "scl": Key(pin),
        "rotation": Key(_one_of(0, 180), 0),
        "reset": Key(pin, None),
        "power": Key(pin, None),
        "power_on": Key(_LEVEL, "low"),
        "built_in": _FLAG,
    },
    "buttons": {name: Key(pin) for name in ("up", "down", "left", "right", "a", "b")},
    "pixels": {
        "pin": Key(pin),
        "count": Key(_number(1, 32), 12),
        "order": Key(_one_of("GRB", "RGB", "GRBW"), "GRB"),
        "current_cap_ma": Key(_number(10, 2000), 250),
        "driver": Key(_one_of("builtin", "adafruit"), "builtin"),
        "pull_up": _FLAG,
    },
    "piezo": {"pin": Key(pin)},
    "battery": {
        "pin": Key(pin),
        "divider": Key(_number(2, 20, whole=False), 2.0),
        "enable": Key(pin, None),
        "enable_on": Key(_LEVEL, "low"),
        "built_in": _FLAG,
    },
}
_OPTIONAL_SECTIONS = ("piezo", "battery")
_OTHER_WORDS = {"buzzer": "piezo", "speaker": "piezo", "oled": "display", "screen": "display"}


def read_settings(typed: Settings) -> Settings:
    """Return the settings in one spelling and order, with the defaults filled in."""
    typed = _known(typed, [*TOP_KEYS, *SECTIONS], "")
    settings = _read_keys(typed, TOP_KEYS, "")
    for section, keys in SECTIONS.items():
        if section not in typed and section in _OPTIONAL_SECTIONS:
            continue
        if not isinstance(typed.get(section), dict):
            raise SoupError(f"it needs a [{section}] section, with {', '.join(keys)} below it")
        prefix = f"{section}."
        settings[section] = _read_keys(_known(typed[section], keys, prefix), keys, prefix)
    return settings


def toml_text(value: object) -> str:
    if isinstance(value, str):
        return '"' + value.replace("\\", "\\\\").replace('"', '\\"') + '"'
    return str(value).lower()


def nearest(word: str, words: Iterable[str], cutoff: float = 0) -> str | None:
    return next(iter(get_close_matches(word, list(words), 1, cutoff)), None)


def _known(typed: Settings, names: Iterable[str], prefix: str) -> Settings:
    known: Settings = {}
    for typed_name, value in typed.items():
        name = typed_name.strip().lower().replace("-", "_")
        if name not in names:
            raise SoupError(f'unknown key "{prefix}{typed_name}". {_suggest(name, names, prefix)}')
        if name in known:
            raise SoupError(f"{prefix}{name} is given twice. Keep one")
        known[name] = value
    return known


def _suggest(name: str, names: Iterable[str], prefix: str) -> str:
    homes = [f"under [{section}]" for section, keys in SECTIONS.items() if name in keys]
    homes += ["above the first section"] * (name in TOP_KEYS)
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
                given = toml_text(typed[name])
                raise SoupError(f"{prefix}{name} is {given}, but it must be {error}") from error
        elif key.default is _REQUIRED:
            raise SoupError(f"{prefix}{name} is missing. Add it")
        elif key.default is not None:
            settings[name] = key.default
    return settings
