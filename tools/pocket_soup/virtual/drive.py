"""The `drive` protocol: a step a line in, a line of JSON out."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from PIL import Image

from pocket_soup.errors import SoupError
from pocket_soup.virtual.device import BUTTONS, State, VirtualDevice

_KEYS = "ms frame contrast leds tone duty power charge_ma i2c_bytes erases console"
_STEPS = "hold BUTTON, release BUTTON, press BUTTON, wait MS, cut and shot FILE.png"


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
        if argument.lower() not in BUTTONS:
            raise SoupError(f'"{argument}" is not a button. They are {" ".join(BUTTONS)}.')
        if argument.lower() not in device.buttons:
            raise SoupError(
                f'this board has no button "{argument}". It has {" ".join(device.buttons)}.'
                + ("" if "b" in device.buttons else " For B, hold down for a second.")
            )
        return moves[verb](argument.lower())
    if verb == "wait":
        if not re.fullmatch("[0-9]{1,12}", argument):
            raise SoupError(f'"{argument}" is not a time. Give whole milliseconds: wait 500.')
        return device.wait(int(argument))
    if verb == "cut" and not argument:
        return device.cut()
    if verb == "shot" and argument:
        argument = argument.strip('"')
        if not argument.lower().endswith(".png"):
            raise SoupError(f"a shot is a PNG picture. Call it {Path(argument).stem}.png.")
        try:
            frame_image(device.state.frame).save(Path(argument), "PNG")
        except OSError as error:
            raise SoupError(f"cannot write {argument}: {error.strerror}.") from error
        return device.wait(0)
    raise SoupError(f'"{step}" is not a step. They are {_STEPS}.')


def frame_image(frame: bytes) -> Image.Image:
    """Return 1,024 bytes of MONO_VLSB as a picture of 128 by 64."""
    columns = b"".join(frame[x::128] for x in range(128))
    return Image.frombytes("1", (64, 128), columns, "raw", "1;R").transpose(
        Image.Transpose.TRANSPOSE
    )
