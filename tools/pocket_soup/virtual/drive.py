"""The `drive` protocol: a step a line in, a line of JSON out."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from PIL import Image

from pocket_soup.errors import SoupError
from pocket_soup.virtual.device import BUTTONS, State, VirtualDevice
from pocket_soup.virtual.glass import frame_image

_KEYS = "ms frame contrast leds tone duty power charge_ma i2c_bytes erases console"
_STEPS = (
    "hold BUTTON, release BUTTON, press BUTTON, tap X Y, touch X Y, lift, wait MS, cut, "
    "shot FILE.png and glass FILE.png"
)


def drive(device: VirtualDevice, lines: Iterable[str]) -> Iterator[str]:
    for number, line in enumerate(lines, 1):
        step = line.removeprefix("\ufeff").strip()
        if not step or step.startswith("#"):
            continue
        try:
            state = take_step(device, step)
        except SoupError as error:
            raise SoupError(f"line {number}: {error}") from error
        yield json.dumps({key: getattr(state, key) for key in _KEYS.split()}, default=bytes.hex)


def take_step(device: VirtualDevice, step: str) -> State:
    verb, *rest = step.split(maxsplit=1)
    verb, argument = verb.lower(), "".join(rest)
    moves = {"hold": device.hold, "release": device.release, "press": device.press}
    if verb in moves:
        return moves[verb](_button(device, argument))
    if verb in ("tap", "touch"):
        try:
            return (device.tap_at if verb == "tap" else device.touch)(*_pixel(argument))
        except ValueError as error:
            raise SoupError(f"{error}.") from error
    if verb == "wait":
        if not re.fullmatch("[0-9]{1,12}", argument):
            raise SoupError(f'"{argument}" is not a time. Give whole milliseconds: wait 500.')
        return device.wait(int(argument))
    if verb in ("cut", "lift") and not argument:
        return device.cut() if verb == "cut" else device.lift()
    if verb in ("shot", "glass") and argument:
        _save(frame_image(device.state.frame) if verb == "shot" else device.glass(), argument)
        return device.wait(0)
    raise SoupError(f'"{step}" is not a step. They are {_STEPS}.')


def _button(device: VirtualDevice, name: str) -> str:
    if name.lower() in device.buttons:
        return name.lower()
    if name.lower() not in BUTTONS:
        raise SoupError(f'"{name}" is not a button. They are {" ".join(BUTTONS)}.')
    if not device.buttons:
        raise SoupError("this board has no buttons. Touch its glass instead: tap 160 120.")
    raise SoupError(
        f'this board has no button "{name}". It has {" ".join(device.buttons)}.'
        + ("" if "b" in device.buttons else " For B, hold down for a second.")
    )


def _pixel(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"(-?[0-9]{1,9})[\s,]+(-?[0-9]{1,9})", text)):
        raise SoupError(f'"{text}" is not a pixel. Give X and Y as whole numbers: tap 160 120.')
    return int(match[1]), int(match[2])


def _save(picture: Image.Image, name: str) -> None:
    name = name.strip('"')
    if not name.lower().endswith(".png"):
        raise SoupError(f"a shot is a PNG picture. Call it {Path(name).stem}.png.")
    try:
        picture.save(Path(name), "PNG")
    except OSError as error:
        raise SoupError(f"cannot write {name}: {error.strerror}.") from error
