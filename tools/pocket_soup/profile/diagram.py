"""Drawing a profile as a wiring diagram: the chip in the middle, and straight wires to it."""

from dataclasses import dataclass, field
from html import escape
from textwrap import wrap

from pocket_soup.profile.keys import Settings
from pocket_soup.profile.parts import is_built_in, is_pulled_up
from pocket_soup.profile.pins import used_pins
from pocket_soup.profile.reading import Profile
from pocket_soup.profile.values import shortened

_WIDTH = 900
_TITLE_CHARACTERS = 80
_TOP = 96
_PITCH = 28
_BUTTON_PITCH = 48
_CHIP_LEFT, _CHIP_RIGHT = 270, 470
_PART_LEFT, _PART_RIGHT = 660, 880
_INK, _PAPER = "#22252b", "#fffdf7"
_WIRES = {"3V3": "#c62828", "5V": "#e07000", "GND": "#22252b"}
_SIGNAL = "#1565c0"


@dataclass(frozen=True)
class Wire:
    chip_pin: str
    part_pin: str
    through: str = ""  # A resistor on the way.


@dataclass
class Part:
    name: str
    detail: str
    wires: list[Wire] = field(default_factory=list)
    built_in: bool = False


_MINUS = Wire("GND", "\N{MINUS SIGN}")


def wiring_svg(profile: Profile) -> str:
    settings = profile.settings
    right, bottom = _draw_parts(_parts(settings))
    left, left_bottom = _draw_buttons(settings)
    bottom = max(bottom, left_bottom)
    notes = [line for note in _notes(profile) for line in wrap(note, 125, subsequent_indent="  ")]
    height = bottom + 44 + 20 * len(notes)
    middle = (_CHIP_LEFT + _CHIP_RIGHT) // 2
    shapes = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}" width="{_WIDTH}" '
        f'height="{height}" font-family="sans-serif" font-size="14" role="img">',
        f"<title>Wiring: {escape(profile.title)}</title>",
        f'<rect width="{_WIDTH}" height="{height}" fill="{_PAPER}"/>',
        _text(20, 30, shortened(profile.title, _TITLE_CHARACTERS), size=20),
        _box(_CHIP_LEFT, _TOP - 40, _CHIP_RIGHT, bottom, "#263238"),
        _text(middle, _TOP - 14, profile.chip.title, "middle", "#fff", 18),
        *left,
        *right,
        *(_text(20, bottom + 34 + 20 * row, note, size=13) for row, note in enumerate(notes)),
        "</svg>",
    ]
    return "\n".join(shapes) + "\n"


def _parts(settings: Settings) -> list[Part]:
    makers = {
        "display": _display,
        "touchscreen": _touchscreen,
        "pixels": _pixels,
        "piezo": _piezo,
        "battery": _battery,
        "power": _power,
    }
    parts = []
    for section, make in makers.items():
        if keys := settings.get(section):
            part = make(keys)
            if keys.get("built_in"):
                signals = [wire for wire in part.wires if wire.chip_pin not in _WIRES]
                part.wires = [Wire(wire.chip_pin, wire.part_pin) for wire in signals]
                part.built_in = True
            parts.append(part)
    return parts


def _display(keys: Settings) -> Part:
    controller = keys["controller"].upper()
    if "mosi" in keys:
        wires = _gpio_wires(
            keys, mosi="MOSI", sck="SCK", cs="CS", dc="DC", reset="RST", backlight="backlight"
        )
        wires += _gpio_wires(keys, deselect="other CS")
        return Part(f"{controller} LCD", "320 x 240, SPI", wires + _supply("3V3"))
    wires = _gpio_wires(keys, sda="SDA", scl="SCL", reset="RST", power="switch")
    return Part(f"{controller} OLED", "128 x 64, I2C", wires + _supply("3V3"))


def _touchscreen(keys: Settings) -> Part:
    wires = _gpio_wires(keys, sck="CLK", mosi="DIN", miso="DOUT", cs="CS", irq="IRQ")
    return Part("Touch screen", f"{keys['controller'].upper()}, SPI", wires)


def _pixels(keys: Settings) -> Part:
    if "red" in keys:
        wires = [Wire(f"GPIO{keys[name]}", name, "330 Ω") for name in ("red", "green", "blue")]
        common = Wire("3V3" if keys["lit_by"] == "low" else "GND", "common")
        return Part("RGB LED", f"lit by {keys['lit_by']}", [*wires, common])
    wires = [Wire(f"GPIO{keys['pin']}", "DIN", "330 Ω")]
    if keys["pull_up"]:
        wires.append(Wire("3V3", "DIN", "10 kΩ"))
    return Part("NeoPixels", f"{keys['count']}, {keys['order']}", wires + _supply("5V"))


def _piezo(keys: Settings) -> Part:
    wires = [Wire(f"GPIO{keys['pin']}", "+", "100 Ω"), _MINUS]
    return Part("Sound", "", wires) if keys.get("built_in") else Part("Piezo", "passive", wires)


def _battery(keys: Settings) -> Part:
    wires = [*_gpio_wires(keys, pin="tap", enable="enable"), _MINUS]
    return Part("Battery", f"divided by {keys['divider']:g}", wires)


def _power(keys: Settings) -> Part:
    wires = [*_gpio_wires(keys, sda="SDA", scl="SCL"), Wire("GND", "GND")]
    return Part("Battery", f"{keys['chip'].upper()}, I2C", wires)


def _supply(rail: str) -> list[Wire]:
    return [Wire(rail, "VCC"), Wire("GND", "GND")]


def _gpio_wires(section: Settings, **labels: str) -> list[Wire]:
    return [Wire(f"GPIO{section[key]}", label) for key, label in labels.items() if key in section]


def _notes(profile: Profile) -> list[str]:
    settings = profile.settings
    built_in = [is_built_in(settings, use) for use in used_pins(settings)]
    if all(built_in):
        notes = ["There is nothing to wire: all of this is already on the board."]
    else:
        notes = [
            "Pins are named by GPIO number, not by their place on the board. Every GND is the same."
        ]
        if "pin" in settings.get("pixels", {}) and not settings["pixels"].get("built_in"):
            notes.append(
                "Where a lithium cell powers the board, feed the pixels from it instead of 5V."
            )
        if any(built_in):
            notes.append("Dashed wires are already on the board: solder nothing there.")
    notes += [
        f"{name.upper()} needs 10 kΩ from GPIO{pin} to 3V3, unless the board has that already."
        for name, pin in settings["buttons"].items()
        if is_pulled_up(settings, f"buttons.{name}")
        and not is_built_in(settings, f"buttons.{name}")
    ]
    if (battery := settings.get("battery")) and not battery["built_in"]:
        upper = (battery["divider"] - 1) * 100
        notes.append(
            f"The tap joins {upper:g} kΩ from the battery's + and 100 kΩ from GND. "
            "Never wire the battery itself to a GPIO."
        )
    return notes + [f"Take care: {warning}." for warning in profile.warnings]


def _draw_parts(parts: list[Part]) -> tuple[list[str], int]:
    shapes = []
    y = _TOP
    for part in parts:
        height = _PITCH * max(2, len(part.wires))
        shapes.append(_box(_PART_LEFT, y, _PART_RIGHT, y + height + 8, "#fff3d6"))
        shapes.append(_text(_PART_RIGHT - 12, y + 24, part.name, "end", size=16))
        shapes.append(_text(_PART_RIGHT - 12, y + 44, part.detail, "end", size=13))
        for row, wire in enumerate(part.wires):
            at = y + 18 + row * _PITCH
            colour = _WIRES.get(wire.chip_pin, _SIGNAL)
            shapes.append(_line(_CHIP_RIGHT, at, _PART_LEFT, at, colour, part.built_in))
            shapes.append(_text(_CHIP_RIGHT - 10, at + 5, wire.chip_pin, "end", "#fff"))
            shapes.append(_text(_PART_LEFT + 10, at + 5, wire.part_pin))
            if wire.through:
                shapes.append(_box(533, at - 10, 597, at + 10, _PAPER))
                shapes.append(_text(565, at + 5, wire.through, "middle", size=13))
        y += height + 24
    return shapes, y


def _draw_buttons(settings: Settings) -> tuple[list[str], int]:
    shapes: list[str] = []
    rail, first = 40, _TOP + 30
    y = first
    if not settings["buttons"]:
        return shapes, y
    built_in = settings.get("built_in_buttons", ())
    for name, pin in settings["buttons"].items():
        shapes += [
            _line(170, y, _CHIP_LEFT, y, _SIGNAL, name in built_in),
            _line(rail, y, 130, y, _INK, name in built_in),
            _line(128, y - 9, 172, y - 9, _INK),
            _line(150, y - 9, 150, y - 18, _INK),
            *(f'<circle cx="{x}" cy="{y}" r="4" fill="{_INK}"/>' for x in (rail, 130, 170)),
            _text(118, y - 8, name.upper(), "end"),
            _text(_CHIP_LEFT + 10, y + 5, f"GPIO{pin}", colour="#fff"),
        ]
        y += _BUTTON_PITCH
    dashed = all(name in built_in for name in settings["buttons"])
    shapes += [
        _line(rail, first, rail, y, _INK, dashed),
        _line(rail, y, _CHIP_LEFT, y, _INK, dashed),
        _text(_CHIP_LEFT + 10, y + 5, "GND", colour="#fff"),
    ]
    for name, pin in settings.get("touch", {}).items():
        y += _BUTTON_PITCH
        shapes += [
            _line(170, y, _CHIP_LEFT, y, _SIGNAL, name in built_in),
            _box(130, y - 14, 170, y + 14, "#e6c35c"),
            _text(118, y + 5, f"{name.upper()} pad", "end"),
            _text(_CHIP_LEFT + 10, y + 5, f"GPIO{pin}", colour="#fff"),
        ]
    return shapes, y + 42


def _line(x1: int, y1: int, x2: int, y2: int, colour: str, dashed: bool = False) -> str:
    style = f'stroke="{colour}" stroke-width="3"' + ' stroke-dasharray="6 5"' * dashed
    return f'<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" {style}/>'


def _box(left: int, top: int, right: int, bottom: int, fill: str) -> str:
    size = f'x="{left}" y="{top}" width="{right - left}" height="{bottom - top}"'
    return f'<rect {size} rx="6" fill="{fill}" stroke="{_INK}" stroke-width="2"/>'


def _text(
    x: int, y: int, text: str, anchor: str = "start", colour: str = _INK, size: int = 14
) -> str:
    style = f'text-anchor="{anchor}" fill="{colour}" font-size="{size}"'
    return f'<text x="{x}" y="{y}" {style}>{escape(text)}</text>'
