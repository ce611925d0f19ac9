"""The home screen: the two games, the records and the settings, side by side."""

from soup.games.loading import Borrowed
from soup.logic import light
from soup.logic.choices import MONSTER_SOUP, STONE_SOUP
from soup.logic.gauge import BARS
from soup.logic.keypad import DOWN, RIGHT, A
from soup.ui import art, cast
from soup.ui.notices import draw_a_prompt
from soup.ui.pocket import Back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Pocket

_RECORDS = 2
_SETTINGS = 3
_SELF_TEST = 4  # It has no place on the screen.
_TITLES = ("Stone Soup", "Monster Soup", "Records", "Settings")
_COLOURS = (light.ORANGE, light.GREEN, light.YELLOW, light.BLUE)


async def run(pocket: "Pocket", resume: bool, self_test: bool) -> None:
    """Run the device from home, after first resuming the last game or testing the hardware."""
    pocket.game = None
    door = pocket.settings.last_game

    def draw(screen: "Canvas") -> None:
        _draw_door(screen, door)
        _draw_status(screen, pocket)

    if self_test:
        with Borrowed():
            await _enter(pocket, _SELF_TEST, False)
    while True:
        try:
            if not resume:
                pocket.lights.play(light.GLOW, _COLOURS[door])
                button = await pocket.ask(draw, draw)
                if button != A:
                    door = (door + (1 if button in (RIGHT, DOWN) else -1)) % len(_TITLES)
                    continue
            with Borrowed():
                await _enter(pocket, door, resume)
        except Back:
            pass
        resume = False


async def _enter(pocket: "Pocket", door: int, resume: bool) -> None:
    if door == _SELF_TEST:
        from soup.games.selftest import run_self_test

        await run_self_test(pocket)
    elif door == _RECORDS:
        from soup.games.records import show_records

        await show_records(pocket)
    elif door == _SETTINGS:
        from soup.games.settings import show_settings

        await show_settings(pocket)
    elif door == STONE_SOUP:
        from soup.games.stone.table import StoneTable

        await StoneTable(pocket).run(resume)
    else:
        from soup.games.monster.table import MonsterTable

        await MonsterTable(pocket).run(resume)


def _draw_door(screen: "Canvas", door: int) -> None:
    if door == STONE_SOUP:
        screen.picture(art.CAULDRON, 5, 9)
        cast.draw_steam(screen, 29, 5)
        for flame in range(3):
            cast.draw_flame(screen, 21 + 6 * flame, 49, screen.beat + flame)
    elif door == MONSTER_SOUP:
        cast.draw_monster(screen, 0, 5, 6, scale=2)
    else:
        screen.centred(art.TROPHY if door == _RECORDS else art.GEAR, 25, 30)
    left = 53 if door < _RECORDS else 44
    screen.paragraph(_TITLES[door], left, 6, 128 - left, 46, 2)
    screen.picture(art.POINT_LEFT, 38, 57)
    screen.picture(art.POINT_RIGHT, 86, 57)
    for dot in range(len(_TITLES)):
        screen.tile(47 + 9 * dot, 57, 7, 7, dot == door)
    draw_a_prompt(screen)


def _draw_status(screen: "Canvas", pocket: "Pocket") -> None:
    gauge = pocket.devices.gauge
    if gauge.millivolts:
        screen.picture(art.BATTERY, 114, -1)
        screen.fill_rect(116, 2, 9 * gauge.bars // BARS, 3, 1)
    if pocket.cannot_save:
        screen.write("Not saving", 56, 0)
