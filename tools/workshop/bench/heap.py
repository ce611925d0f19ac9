"""The live heap on the WebAssembly port, which is 32-bit like an ESP32, over the whole tour."""

import base64
import json
import random
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from pocket_soup.browser.handhelds import handheld_data
from pocket_soup.browser.scripts import modules_of
from pocket_soup.build import write_files
from pocket_soup.downloads import node_program, webassembly_micropython
from pocket_soup.profile.reading import load_profile
from pocket_soup.virtual.device import State
from pocket_soup.virtual.image import read_files
from soup.logic.choices import Settings
from soup.logic.record import fingerprint
from workshop.robot.hands import Handheld, Lost
from workshop.robot.tour import SEED, largest_pantry, tour

_STONE_RECORDS = slice(3, 17)  # Of the records file: all but the times, which differ by a tick.
# The collector takes any number that looks like an address for one, and this port's addresses are
# small numbers. Where things happen to lie can keep several KB of garbage, so the lowest counts.
_SHIFTS_BYTES = (0, 1000, 2000)


class _RecordedHandheld(Handheld):
    def __init__(self) -> None:
        self.steps: list[tuple[str, str | int]] = []
        super().__init__(seed=SEED, files=largest_pantry())

    def hold(self, button: str) -> State:
        self.steps.append(("hold", button))
        return super().hold(button)

    def release(self, button: str) -> State:
        self.steps.append(("release", button))
        return super().release(button)

    def wait(self, duration_ms: int) -> State:
        self.steps.append(("wait", duration_ms))
        return super().wait(duration_ms)


def peak_heap_bytes(language: str = "en") -> int:
    """Replay the tour in Node, weighing after every wait. The same presses serve any language."""
    steps, records = _recorded_tour()
    script = {"seed": random.Random(SEED).getrandbits(30), "language": language, "steps": steps}
    device = handheld_data(load_profile(), largest_pantry())
    files = {f"page/{name}": text.encode() for name, text in modules_of("play").items()}
    files |= {path.name: path.read_bytes() for path in webassembly_micropython().iterdir()}
    files |= {
        "device.json": json.dumps(device).encode(),
        "package.json": b'{"type": "module"}',
        "steps.json": json.dumps(script).encode(),
        "heap.js": Path(__file__).with_suffix(".js").read_bytes(),
    }
    node, environment = node_program("node")
    with tempfile.TemporaryDirectory() as folder:
        write_files(files, Path(folder))
        replays = [
            subprocess.check_output([node, "heap.js", str(shift)], cwd=folder, env=environment)
            for shift in _SHIFTS_BYTES
        ]
    result = min(map(json.loads, replays), key=lambda replay: replay["peak"])
    saves = {name: base64.b64decode(text) for name, text in result["saves"].items()}
    if saves["records"][_STONE_RECORDS] != records[_STONE_RECORDS]:
        raise Lost("the replay did not play the same games")
    settings = Settings()
    settings.unseal(saves["settings"])
    if settings.language != fingerprint(language.encode()):
        raise Lost("the replay was in another language")
    return int(result["peak"])


@cache
def _recorded_tour() -> tuple[list[tuple[str, str | int]], bytes]:
    """Return the steps of the tour on the unix port, and the records that it left."""
    with _RecordedHandheld() as device:
        for _ in tour(device):
            pass
        return device.steps, read_files(device.image)["saves/records"]
