"""The self-test: it tries each part in turn, and says on screen and console what it found.

B leaves it. Any other button goes on, and so does waiting, because the dead part may be a button.
"""

from time import ticks_diff, ticks_ms

from micropython import const

from soup.games.test_card import draw_test_card
from soup.logic import light, tunes
from soup.logic.gauge import BARS
from soup.logic.keypad import DOWN, NO_PRESS, UP, B
from soup.logic.wording import N_
from soup.ui import art
from soup.ui.notices import draw_notice
from soup.ui.pocket import Back

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.logic.light import Colour
    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Draw, Pocket

_PATIENCE_MS = const(15_000)
_PIXEL_MS = const(400)
_TEST_BRIGHTNESS = const(2)
_BUTTON_PLACES = const(((21, 13), (21, 47), (3, 30), (39, 30), (106, 22), (82, 38)))
_BUTTON_WORDS = (N_("Up"), N_("Down"), N_("Left"), N_("Right"), "A", "B")
_BUTTON_SIGNS = (art.POINT_UP, art.POINT_DOWN, art.POINT_LEFT, art.POINT_RIGHT)
_COLOURS = (
    (N_("Every pixel should be red."), light.RED),
    (N_("Every pixel should be green."), light.GREEN),
    (N_("Every pixel should be blue."), (0, 0, 255)),
    (N_("Every pixel should be white."), light.WHITE),
)


async def run_self_test(pocket: "Pocket") -> None:
    pocket.go_quiet()
    await _step(pocket, lambda screen: draw_test_card(screen, pocket.devices.display))
    if pocket.finger:
        from soup.games.colour.calibration import calibrate

        found = await calibrate(pocket, lambda: _next_press(pocket, _PATIENCE_MS))
        await _report(pocket, art.HAND, found)
    if pocket.screen.buttons:
        await _test_buttons(pocket)
    try:
        pocket.lights.set_brightness(_TEST_BRIGHTNESS)
        await _test_pixels(pocket)
    finally:
        pocket.go_quiet()
        pocket.preferences.apply()

    piezo = pocket.devices.piezo
    piezo.play(tunes.SCALE)
    heard = N_("You should hear five rising notes.")
    await _report(pocket, art.LOUD, heard if piezo.fitted else N_("No piezo in the profile."))

    millivolts = pocket.devices.gauge.millivolts
    volts = f"{millivolts // 1000}.{millivolts % 1000 // 10:02}"
    measured = N_("Battery: {volts} V") if millivolts else N_("No battery is measured.")
    if millivolts and pocket.devices.gauge_in_quarters:
        measured = N_("Battery: {bars} of {most}")
    bars = pocket.devices.gauge.bars
    await _report(pocket, art.FLAT_BATTERY, measured, volts=volts, bars=bars, most=BARS)


async def _test_buttons(pocket: "Pocket") -> None:
    waiting = _fitted(pocket.screen)
    await pocket.show(lambda screen: _draw_buttons(screen, waiting))
    while waiting and (button := await _next_press(pocket, _PATIENCE_MS)) != NO_PRESS:
        if button in waiting:
            waiting.remove(button)
        elif button == B:  # Its first press is its test.
            raise Back
        pocket.paint(lambda screen: _draw_buttons(screen, waiting))
    dead = [_BUTTON_WORDS[button] for button in waiting]
    found = N_("No press from {buttons}") if dead else N_("All the buttons work.")
    print("Self-test:", found.format(buttons=", ".join(dead).upper()))
    names = ", ".join(map(pocket.screen.words.say, dead))
    await _step(pocket, lambda screen: draw_notice(screen, art.HAND, found, buttons=names))


async def _test_pixels(pocket: "Pocket") -> None:
    count = pocket.lights.count
    if not count:
        await _report(pocket, art.PIXEL_RING, N_("No pixels in the profile."))
        return
    for number in range(1, count + 1):
        await _light(pocket, light.WHITE, number, N_("Pixel {n} of {count}"), _PIXEL_MS)
    for text, colour in _COLOURS:
        await _light(pocket, colour, count, text, _PATIENCE_MS)


async def _light(pocket: "Pocket", colour: "Colour", n: int, text: str, timeout_ms: int) -> None:
    def draw(screen: "Canvas") -> None:
        draw_notice(screen, art.PIXEL_RING, text, n=n, count=pocket.lights.count)

    pocket.lights.play(light.GLOW, colour, n, pocket.lights.count)
    await _step(pocket, draw, timeout_ms)


async def _report(pocket: "Pocket", picture: int, text: str, **fields: object) -> None:
    print(f"Self-test: {text.format(**fields)}")
    await _step(pocket, lambda screen: draw_notice(screen, picture, text, **fields))


async def _step(pocket: "Pocket", draw: "Draw", timeout_ms: int = _PATIENCE_MS) -> None:
    pocket.devices.power.touch()
    await pocket.show(draw)
    button = DOWN
    while button in (UP, DOWN):  # Where a held DOWN is B, its first step must not go on.
        button = await _next_press(pocket, timeout_ms)
        if button == B:
            raise Back
        if pocket.screen.buttons >> B & 1:
            return


async def _next_press(pocket: "Pocket", timeout_ms: int) -> int:
    """Wait out the whole time, whatever else nudges the pocket."""
    began_ms = ticks_ms()
    while (left_ms := timeout_ms - ticks_diff(ticks_ms(), began_ms)) > 0:
        if (button := await pocket.next_press(left_ms)) != NO_PRESS:
            return button
    return NO_PRESS


def _fitted(screen: "Canvas") -> "list[int]":
    return [button for button in range(len(_BUTTON_WORDS)) if screen.buttons >> button & 1]


def _draw_buttons(screen: "Canvas", waiting: "list[int]") -> None:
    screen.say("Press each button", 0, 0, 128)
    for button in _fitted(screen):
        x, y = _BUTTON_PLACES[button]
        ink = 1 if button in waiting else 0
        screen.tile(x, y, 17, 16, button not in waiting)
        if button < len(_BUTTON_SIGNS):
            screen.centred(_BUTTON_SIGNS[button], x + 8, y + 8, ink)
        else:
            screen.label(_BUTTON_WORDS[button], x + 8, y + 4, ink)
