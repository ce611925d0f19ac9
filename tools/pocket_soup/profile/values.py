"""Reading one value of a profile, leniently but exactly, and writing it back as TOML."""

import re
import unicodedata
from collections.abc import Callable

Reader = Callable[[object], object]  # Raises ValueError saying what the value should be.

_PIN = re.compile(r"(?:(gpio|io|gp|g|#|d|p)[ _-]?)?([0-9]{1,3})")
SENSOR_PINS = {"vp": 36, "svp": 36, "vn": 39, "svn": 39}  # The ESP32's own names for them.
_FIRST_ADDRESS, _LAST_ADDRESS = 0x08, 0x77
_PRINTED_ADDRESSES = {0x78: 0x3C, 0x7A: 0x3D}  # Modules print it shifted, as it is on the wire.
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def key_name(typed: str) -> str:
    return _folded(typed).replace("-", "_")


def printed_pin(value: object) -> tuple[str, int]:
    """Return a pin's letters in lower case, which may be none, and its number."""
    name = _folded(value)
    if match := _PIN.fullmatch(name):
        return match[1] or "", int(match[2])
    if name in SENSOR_PINS:
        return name, SENSOR_PINS[name]
    wanted = 'a GPIO number, such as 21 or "GPIO21"'
    if name in ("-1", "none", "nc", "false", ""):
        wanted += ". For a part that is not there, leave its key or section out"
    elif isinstance(value, str) and name[0].isalpha():
        wanted += ". That name is not the GPIO's number: look it up in the board's pinout"
    raise ValueError(wanted)


def pin(value: object) -> int:
    return printed_pin(value)[1]


def address(value: object) -> int:
    typed = _folded(value)
    found = 0
    if re.fullmatch("[0-9]{1,3}", typed):
        found = int(typed)
    elif re.fullmatch("(0x)?[0-9a-f]{1,2}", typed):
        found = int(typed, 16)
    found = _PRINTED_ADDRESSES.get(found, found)
    if not _FIRST_ADDRESS <= found <= _LAST_ADDRESS:
        raise ValueError("an I2C address, such as 0x3C or 0x3D")
    return found


def number(lowest: float, highest: float, whole: bool = True) -> Reader:
    def read(value: object) -> float:
        typed = _folded(value)
        if re.fullmatch(r"[0-9]+(\.0*)?" if whole else r"[0-9]+(\.[0-9]*)?", typed):
            found = float(typed)
            if lowest <= found <= highest:
                return int(found) if whole else found
        raise ValueError(f"a {'whole ' * whole}number from {lowest} to {highest}")

    return read


def plain(value: object) -> str:
    """Return a value without the case, spaces and dashes that people differ in."""
    return re.sub(r"[\s_]|(?<=\w)-", "", _folded(value))


def one_of(*choices: object) -> Reader:
    def read(value: object) -> object:
        for choice in choices:
            if plain(choice) == plain(value):
                return choice
        raise ValueError("one of " + ", ".join(toml_text(choice) for choice in choices))

    return read


def some_of(*choices: str) -> Reader:
    def read(value: object) -> list[str]:
        typed = {plain(each) for each in (value if isinstance(value, list) else [value])}
        if not typed <= set(choices):
            raise ValueError(f"a list of some of {toml_text(list(choices))}")
        return [choice for choice in choices if choice in typed]

    return read


def text(value: object) -> str:
    """Return one line that is fit for a terminal and for XML."""
    if not isinstance(value, str):
        raise ValueError("text in quotes")
    return " ".join(_UNPRINTABLE.sub(" ", value).split())


def toml_text(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(toml_text, value))}]"
    if isinstance(value, str):
        quoted = '"' + value.replace("\\", "\\\\").replace('"', '\\"') + '"'
        return _UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", quoted)
    return str(value).lower()


def shortened(words: str, most_characters: int) -> str:
    return words if len(words) <= most_characters else words[: most_characters - 3] + "..."


def shown(value: object) -> str:
    """Return what somebody typed, to be quoted in a message."""
    return shortened(toml_text(value), 60)


def _folded(value: object) -> str:
    return unicodedata.normalize("NFKC", str(value)).strip().lower()
