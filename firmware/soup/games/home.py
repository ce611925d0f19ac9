"""The home screen: the games, the records and the settings, side by side."""

import asyncio

from micropython import const

from soup.games.doors import GAMES, Door
from soup.games.preload import Preloader, module_named
from soup.logic import light
from soup.logic.wording import N_
from soup.ui import art, layout
from soup.ui.dialogs import pick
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
            await preloader.read(door.name, False)
        except Exception as error:  # Going through the door will meet it again, and show it.
            print("Cannot read", door.name, repr(error))

    reading = asyncio.create_task(settle(_DOORS[index], 0))

    def moved(chosen: int) -> None:
        nonlocal index, reading
        index = chosen
        reading.cancel()
        reading = asyncio.create_task(settle(_DOORS[chosen], _PASSING_MS))

    def draw(screen: "Canvas", chosen: int) -> None:
        layout.draw_home(screen, _DOORS, chosen)
        layout.draw_status(screen, pocket.devices.gauge, pocket.saves.failing)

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
        pocket.paint(lambda screen: layout.draw_waiting(screen, door))
        await pocket.devices.display.shown()
    module = await preloader.read(door.name)
    if index < len(GAMES):
        pocket.preferences.door = index
        await module_named(door.name + ".table").TABLE(pocket).run(resume)
    else:
        await (module.show_records if index == len(GAMES) else module.show_settings)(pocket)
