"""The home screen: the games, the records and the settings, side by side."""

import asyncio

from micropython import const

from soup.games.doors import GAMES, Door
from soup.games.preload import Preloader, module_named
from soup.logic import light
from soup.logic.gauge import BARS
from soup.logic.keypad import LEFT, RIGHT
from soup.logic.wording import N_
from soup.ui import art
from soup.ui.dialogs import pick
from soup.ui.notices import draw_a_prompt, draw_arrow
from soup.ui.pocket import Back

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Pocket

_DOORS = GAMES + [
    Door("records", N_("Records"), light.YELLOW, art.TROPHY),
    Door("settings", N_("Settings"), light.BLUE, art.GEAR),
]
_PASSING_MS = const(600)  # A door that is left sooner was only on the way to another.


async def run(pocket: "Pocket", resume: bool, self_test: bool) -> None:
    """Run the device from home, after first resuming the last game or testing the hardware."""
    preloader = Preloader(pocket.assets)
    index = pocket.preferences.door if pocket.preferences.door < len(GAMES) else 0
    try:
        while True:
            pocket.game = pocket.on_press = None
            try:
                if self_test:
                    await (await preloader.read("soup.games.selftest")).run_self_test(pocket)
                else:
                    index = index if resume else await _pick_door(pocket, preloader, index)
                    await _enter(pocket, preloader, index, resume)
            except Back:
                pass
            resume = self_test = False
    finally:
        preloader.forget([])


async def _pick_door(pocket: "Pocket", preloader: Preloader, index: int) -> int:
    """Let the child choose, and meanwhile read the code behind the door in view."""

    async def settle(door: Door, duration_ms: int) -> None:
        await pocket.devices.display.shown()
        pocket.lights.play(light.GLOW, door.colour)  # Only now: the screen comes first.
        await asyncio.sleep_ms(duration_ms)
        try:
            await preloader.read(door.name)
        except Exception as error:  # Going through the door will meet it again, and show it.
            print("Cannot read", door.name, repr(error))

    reading = asyncio.create_task(settle(_DOORS[index], 0))

    def moved(chosen: int) -> None:
        nonlocal index, reading
        index = chosen
        reading.cancel()
        reading = asyncio.create_task(settle(_DOORS[chosen], _PASSING_MS))

    def draw(screen: "Canvas", chosen: int) -> None:
        _draw_door(screen, chosen)
        _draw_status(screen, pocket)

    try:
        while True:
            try:
                return await pick(pocket, len(_DOORS), draw, index, moved)
            except Back:
                pass  # There is nowhere further back.
    finally:
        reading.cancel()


async def _enter(pocket: "Pocket", preloader: Preloader, index: int, resume: bool) -> None:
    door = _DOORS[index]
    if index < len(GAMES) and not resume:
        pocket.devices.buttons.end_drumming()  # A second A, however quick, starts the game.
    if preloader.ready != door.name:
        pocket.paint(lambda screen: _draw_waiting(screen, door))
        await pocket.devices.display.shown()
    module = await preloader.read(door.name)
    if index < len(GAMES):
        pocket.preferences.door = index
        await module_named(door.name + ".table").TABLE(pocket).run(resume)
    else:
        await (module.show_records if index == len(GAMES) else module.show_settings)(pocket)


def _draw_door(screen: "Canvas", index: int) -> None:
    door = _DOORS[index]
    left = _draw_picture(screen, door)
    screen.paragraph(screen.words.say(door.title), left, 6, 128 - left, 46, 2)
    x = 65 - 9 * len(_DOORS) // 2
    draw_arrow(screen, LEFT, x - 9, 57)
    for dot in range(len(_DOORS)):
        screen.tile(x + 9 * dot, 57, 7, 7, dot == index)
    draw_arrow(screen, RIGHT, x + 9 * len(_DOORS) + 3, 57)
    draw_a_prompt(screen)


def _draw_waiting(screen: "Canvas", door: Door) -> None:
    _draw_picture(screen, door)
    screen.centred(art.HOURGLASS, 90, 30)


def _draw_picture(screen: "Canvas", door: Door) -> int:
    """Return where the room beside it begins."""
    if isinstance(door.picture, int):
        screen.centred(door.picture, 20, 30)
        return 38
    door.picture(screen)
    return 53


def _draw_status(screen: "Canvas", pocket: "Pocket") -> None:
    gauge = pocket.devices.gauge
    if gauge.millivolts:
        screen.picture(art.BATTERY, 114, -1)
        screen.fill_rect(116, 2, 9 * gauge.bars // BARS, 3, 1)
    if pocket.saves.failing:
        screen.say("Not saving", 44, -2, 69)
