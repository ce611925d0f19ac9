"""Paints frames of fire back to back, a second after it starts, so that they can be timed alone."""

import json
import time

from soup.hw.lights import Lights
from soup.logic import light


def run(frames: int) -> None:
    with open("/soup/board.json") as file:
        lights = Lights(json.load(file)["pixels"])
    lights.set_brightness(2)
    lights.play(light.FIRE, light.ORANGE)
    time.sleep_ms(1000)
    for _ in range(frames):
        lights._show.advance()
        lights.write_frame()
