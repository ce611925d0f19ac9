"""The self-test: it tries each part in turn, and says on screen and console what it found.

Any button goes on, and so does waiting, because the dead part may be a button.
"""

from soup.logic import light, tunes
from soup.logic.keypad import BUTTON_NAMES, NO_PRESS
from soup.ui import art
from soup.ui.notices import draw_notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from soup.logic.light import Colour
    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Draw, Pocket

_PATIENCE_MS = 15_000
_PIXEL_MS = 400
_TEST_BRIGHTNESS = 2
_BUTTON_PLACES = ((21, 13), (21, 47), (3, 30), (39, 30), (106, 22), (82, 38))
_BUTTON_SIGNS = (art.POINT_UP, art.POINT_DOWN, art.POINT_LEFT, art.POINT_RIGHT)
_COLOURS = (
    ("red", light.RED),
    ("green", light.GREEN),
    ("blue", (0, 0, 255)),
    ("white", light.WHITE),
)


async def run_self_test(pocket: "Pocket") -> None:
    pocket.go_quiet()
    await _step(pocket, lambda screen: _draw_border(screen, pocket.devices.display.controller))
    await _test_buttons(pocket)
    try:
        pocket.lights.set_brightness(_TEST_BRIGHTNESS)
        await _test_pixels(pocket)
    finally:
        pocket.go_quiet()
        pocket.apply_settings()

    piezo = pocket.devices.piezo
    piezo.play(tunes.SCALE)
    heard = "You should hear five rising notes." if piezo.fitted else "No piezo in the profile."
    await _report(pocket, art.LOUD, heard)

    millivolts = pocket.devices.gauge.millivolts
    volts = f"{millivolts // 1000}.{millivolts % 1000 // 10:02}"
    measured = f"Battery: {volts} V" if millivolts else "No battery is measured."
    await _report(pocket, art.FLAT_BATTERY, measured)


async def _test_buttons(pocket: "Pocket") -> None:
    waiting = list(range(len(BUTTON_NAMES)))
    await pocket.show(lambda screen: _draw_buttons(screen, waiting))
    while waiting and (button := await pocket.next_press(_PATIENCE_MS)) != NO_PRESS:
        if button in waiting:
            waiting.remove(button)
        pocket.paint(lambda screen: _draw_buttons(screen, waiting))
    dead = ", ".join(BUTTON_NAMES[button].upper() for button in waiting)
    await _report(pocket, art.HAND, "No press from " + dead if dead else "All six buttons work.")


async def _test_pixels(pocket: "Pocket") -> None:
    count = pocket.lights.count
    for lit in range(1, count + 1):
        await _light(pocket, light.WHITE, lit, f"Pixel {lit} of {count}", _PIXEL_MS)
    for name, colour in _COLOURS:
        await _light(pocket, colour, count, f"Every pixel should be {name}.", _PATIENCE_MS)


async def _light(pocket: "Pocket", colour: "Colour", lit: int, text: str, wait_ms: int) -> None:
    pocket.lights.play(light.GLOW, colour, lit, pocket.lights.count)
    await _step(pocket, lambda screen: draw_notice(screen, art.PIXEL_RING, text), wait_ms)


async def _report(pocket: "Pocket", picture: int, text: str) -> None:
    print("Self-test:", text)
    await _step(pocket, lambda screen: draw_notice(screen, picture, text))


async def _step(pocket: "Pocket", draw: "Draw", wait_ms: int = _PATIENCE_MS) -> None:
    pocket.devices.power.touch()
    await pocket.show(draw)
    await pocket.next_press(wait_ms)


def _draw_border(screen: "Canvas", controller: str) -> None:
    other = "sh1106" if controller == "ssd1306" else "ssd1306"
    screen.rect(0, 0, 128, 64, 1)
    screen.label("Self-test: " + controller.upper(), 64, 6)
    advice = f"A side of the border missing or speckled? Set controller to {other}."
    screen.paragraph(advice, 6, 17, 116, 44)


def _draw_buttons(screen: "Canvas", waiting: "list[int]") -> None:
    screen.label("Press each button", 64, 1)
    for button, (x, y) in enumerate(_BUTTON_PLACES):
        ink = int(button in waiting)
        screen.tile(x, y, 17, 16, not ink)
        if button < len(_BUTTON_SIGNS):
            screen.centred(_BUTTON_SIGNS[button], x + 8, y + 8, ink)
        else:
            screen.label(BUTTON_NAMES[button].upper(), x + 8, y + 4, ink)
