"""Checking that a profile's parts, each sound by itself, make a handheld together."""

from collections.abc import Iterator

from pocket_soup.profile.keys import Settings

_LEAST_MA_PER_PIXEL = 3  # Dark it draws 1, and below this its colours cannot be told apart.
_OLED_ADDRESSES = (0x3C, 0x3D)
_ROWS = 64
_LEAST_TOUCH_SPAN = 1000


def is_built_in(settings: Settings, use: str) -> bool:
    section, _, name = use.partition(".")
    if section in ("buttons", "touch"):
        return name in settings.get("built_in_buttons", ())
    return bool(settings[section].get("built_in"))


def is_pulled_up(settings: Settings, use: str) -> bool:
    section, _, name = use.partition(".")
    if section == "buttons":
        return name in settings.get("pulled_up_buttons", ())
    return bool(settings[section].get("pull_up"))


def part_faults(settings: Settings) -> Iterator[str]:
    yield from _button_faults(settings)
    yield from _offset_faults(settings["display"])
    is_tft = "mosi" in settings["display"]
    if settings["chip"] != "esp32":
        if "module" in settings:
            yield "a PICO module holds a plain ESP32. Remove module, or change chip"
        if is_tft:
            yield "a colour panel is driven only on a plain ESP32. Use an OLED with this chip"
        if "touch" in settings:
            yield "touch pads are read only on a plain ESP32. Use buttons with this chip"
    if "power" in settings and not is_tft:
        yield "[power] needs the I2C bus that the OLED has. Measure the cell with [battery]"
    elif "power" in settings and "battery" in settings:
        yield "[power] and [battery] both measure the cell. Keep one"
    if "touchscreen" in settings:
        yield from _touchscreen_faults(settings["touchscreen"], is_tft)
    pixels = settings.get("pixels")
    if pixels and pixels["current_cap_ma"] < (least := pixels["count"] * _LEAST_MA_PER_PIXEL):
        yield f"pixels.current_cap_ma is too low to light them. Raise it to {least} or more"


def part_warnings(settings: Settings) -> Iterator[str]:
    address = settings["display"].get("address")
    if address and address not in _OLED_ADDRESSES:
        yield (
            f"display.address is {address}, or 0x{address:02X}, but these panels answer at 0x3C "
            "or 0x3D. Leave it out to try both"
        )


def _button_faults(settings: Settings) -> Iterator[str]:
    buttons, pads = settings["buttons"], settings.get("touch", {})
    if "a" in pads:
        yield "touch.a cannot wake the device. Make A a button, under [buttons]"
    by_touch_alone = "touchscreen" in settings and not (buttons or pads)
    for name in () if by_touch_alone else ("down", "right", "a"):
        if name not in buttons | pads:
            yield f"buttons.{name} is missing. A board with buttons needs down, right and a"
    for name in pads:
        if name in buttons:
            yield f"{name} is under both [buttons] and [touch]. Keep one"


def _touchscreen_faults(touchscreen: Settings, is_tft: bool) -> Iterator[str]:
    if not is_tft:
        yield "[touchscreen] needs a colour panel under it. Remove it, or change the display"
    for near, far in (("left", "right"), ("top", "bottom")):
        if abs(touchscreen[near] - touchscreen[far]) < _LEAST_TOUCH_SPAN:
            yield (
                f"touchscreen.{near} and {far} are less than {_LEAST_TOUCH_SPAN} apart. "
                "Give the readings at those edges, which run to 4095, and not pixels"
            )


def _offset_faults(display: Settings) -> Iterator[str]:
    if display["controller"] != "sh1107":
        if display.get("row_offset", 0) >= _ROWS:
            yield f"display.row_offset is past this controller's rows. Use 0 to {_ROWS - 1}"
    elif display.get("column_offset"):
        yield "an SH1107 lies on its side, and is moved by row_offset. Remove column_offset"
