"""Taking every picture in the manual and the browser's guide, by playing."""

import io
import math
from pathlib import Path

from PIL import Image, ImageDraw

from pocket_soup.browser.scripts import PAGE
from pocket_soup.languages.catalogue import language_codes
from pocket_soup.paths import FIRMWARE
from pocket_soup.profile.diagram import wiring_svg
from pocket_soup.profile.reading import board_names, load_profile
from pocket_soup.virtual.device import State
from pocket_soup.virtual.glass import frame_image
from soup.ui import art
from workshop.art.contact_sheet import contact_sheet
from workshop.drawings_example import preview_picture
from workshop.robot.finger import Finger, RefereeByTouch, StoneByTouch
from workshop.robot.hands import GUARD_MS, SETTLED_MS, Handheld
from workshop.robot.monster import Referee
from workshop.robot.stone import StonePlayer
from workshop.robot.tour import SEED, largest_pantry, tour
from workshop.words.sheet import screen_sheet

PICTURES = FIRMWARE.parent / "docs/pictures"
_GUIDE = [f"stone-{name}" for name in ("board", "match", "fire", "question")]
_GUIDE += [f"monster-{name}" for name in ("card", "search", "cubes", "win")]
_FILM_FRAME_MS = 100
_FILMED_TURNS = 2


def write_screens() -> None:
    files = screen_files()
    for path in [*PICTURES.glob("*"), *PAGE.glob("guide/*")]:
        if path not in files:
            path.unlink()
    for path, content in files.items():
        path.parent.mkdir(exist_ok=True)
        if not (path.exists() and looks_the_same(path, content)):
            path.write_bytes(content)


def screen_files() -> dict[Path, bytes]:
    frames = _tour_frames() | _trouble_frames() | _three_button_frames()
    files = {PICTURES / f"{name}.png": _png(_framed(frame)) for name, frame in frames.items()}
    files |= {PAGE / f"guide/{name}.png": _png(frame_image(frames[name])) for name in _GUIDE}
    files |= {PICTURES / f"{name}.png": _png(glass) for name, glass in _colour_glasses().items()}
    for name in board_names():
        files[PICTURES / f"wiring-{name}.svg"] = wiring_svg(load_profile(name)).encode()
    sheet = contact_sheet()
    files[PICTURES / "art.png"] = _png(sheet.resize((sheet.width * 2, sheet.height * 2)))
    files[PICTURES / "pantry-preview.png"] = _png(preview_picture())
    files[PICTURES / "languages.png"] = _png(screen_sheet(_language_tiles(), 3))
    files[PICTURES / "play.gif"] = _film()
    return files


def looks_the_same(path: Path, content: bytes) -> bool:
    """Compare pixels rather than bytes, which change with the compressor's version."""

    def pixels(data: bytes) -> list[bytes]:
        with Image.open(io.BytesIO(data)) as image:
            frames = []
            for frame in range(getattr(image, "n_frames", 1)):
                image.seek(frame)
                frames.append(image.convert("RGB").tobytes())
            return frames

    old = path.read_bytes()
    return old == content or (path.suffix != ".svg" and pixels(old) == pixels(content))


def _tour_frames() -> dict[str, bytes]:
    frames: dict[str, bytes] = {}
    with Handheld(seed=SEED, files=largest_pantry()) as device:
        for name in tour(device):
            frames.setdefault(name, device.stop_drumming().frame)
    return frames


def _three_button_frames() -> dict[str, bytes]:
    with Handheld("feather-oled") as device:
        return {"three-buttons": device.tap("a").frame}


def _colour_glasses() -> dict[str, Image.Image]:
    glasses = {}
    with Handheld("cyd", SEED) as device:
        finger = Finger(device)
        finger.enter("Stone")
        glasses["colour-set-up"] = finger.set_option(art.ICON_PEOPLE, "3").picture
        finger.start()
        player = StoneByTouch(finger)
        for move in player.moves():
            if move == "turned" and player.cards > 12 and finger.glass.find(art.MUSHROOM):
                glasses["colour-game"] = device.glass()
                break
        finger.go_home()
        finger.enter("Monster")
        finger.start()
        referee = RefereeByTouch(finger)
        for finds in ((1, 0), (2, 1)):
            for move in referee.round_moves(finds):
                if move in ("search", "cubes"):
                    glasses[f"colour-{move}"] = device.glass()
    with Handheld("m5stack-basic", SEED) as device:
        device.tap("a a right down")
        glasses["colour-buttons"] = device.glass()
    return glasses


def _language_tiles() -> list[tuple[bytes, str]]:
    tiles = []
    with Handheld() as device:
        device.enter("Settings")
        device.reach("Language")
        for _ in language_codes():
            tiles.append((device.state.frame, "white"))
            device.tap("right")
    return tiles


def _trouble_frames() -> dict[str, bytes]:
    frames = {}
    with Handheld(wired_as="devkit-sh1106") as device:
        device.enter("Settings")
        device.choose("Self-test")
        frames["self-test-wrong-controller"] = device.state.frame
    with Handheld(flash_fails=True) as device:
        device.tap("a a")
        frames["cannot-save"] = device.wait(GUARD_MS).frame
    with Handheld() as device:
        device.change(pixels_fail=True)
        device.tap("right")
        frames["oops"] = device.wait(GUARD_MS).frame
    with Handheld("heltec-v3", battery_mv=3450) as device:
        frames["battery-low"] = device.wait(GUARD_MS).frame
    return frames


class _FilmedHandheld(Handheld):
    """Keeps a picture of itself for every tenth of a second."""

    def __init__(self) -> None:
        self.film: list[State] = []
        self.filming = True
        super().__init__(seed=SEED)

    def press(self, button: str) -> State:
        super().press(button)
        return self.wait(SETTLED_MS if button == "a" else 0)  # The pace of a person.

    def wait(self, duration_ms: int) -> State:
        end_ms = self.state.ms + duration_ms if hasattr(self, "state") else 0
        super().wait(0)
        while self.state.ms < end_ms:
            super().wait(
                min(end_ms - self.state.ms, _FILM_FRAME_MS - self.state.ms % _FILM_FRAME_MS)
            )
            if self.state.ms % _FILM_FRAME_MS == 0 and self.filming and any(self.state.frame):
                self.film.append(self.state)
        return self.state


def _film() -> bytes:
    with _FilmedHandheld() as device:
        device.wait(1200)
        device.tap("a a")
        player, matches = StonePlayer(device), 0
        for move in player.moves():
            if move == "passed":  # The first turns, the stone question and the last two pairs.
                device.filming = player.turns < _FILMED_TURNS or matches >= 10
            matches += move == "matched"
            device.filming |= move == "asked"
            device.wait(SETTLED_MS * (move == "asked"))
        device.wait(3000)
        device.tap("b right")
        device.wait(SETTLED_MS)
        device.filming = False
        device.start("Monster")
        referee = Referee(device)
        referee.play_round((1, 0))
        device.filming = True
        referee.play_round((2, 1), 1500)
        pictures = [_with_ring(state) for state in device.film]
    file = io.BytesIO()
    pictures[0].save(
        file, "GIF", save_all=True, append_images=pictures[1:], duration=_FILM_FRAME_MS, loop=0
    )
    return file.getvalue()


def _with_ring(state: State) -> Image.Image:
    picture = Image.new("RGB", (580, 216), "#241a17")
    picture.paste(_framed(state.frame, 3), (3, 3))
    draw = ImageDraw.Draw(picture)
    for index, led in enumerate(state.leds):
        angle = 2 * math.pi * (index + 0.5) / len(state.leds)
        centre = round(492 + 62 * math.sin(angle)), round(108 - 62 * math.cos(angle))
        glow = tuple(max(56, round(255 * min(1, part / 42) ** 0.6)) // 8 * 8 for part in led)
        draw.circle(centre, 11, glow)
    return picture


def _framed(frame: bytes, scale: int = 2) -> Image.Image:
    picture = Image.new("1", (134, 70))
    picture.paste(frame_image(frame), (3, 3))
    return picture.resize((picture.width * scale, picture.height * scale))


def _png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
