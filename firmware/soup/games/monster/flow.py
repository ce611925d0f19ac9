"""A move of Monster Soup: what the referee is asked in each phase, and the stopwatch."""

from time import ticks_diff, ticks_ms

from micropython import const

from soup.games.monster import recipe_view, scoring, view
from soup.logic import light, monster, tunes
from soup.logic.idle import FORGOTTEN_SEARCH_MS
from soup.logic.keypad import B
from soup.logic.wording import N_
from soup.ui import art
from soup.ui.dialogs import pick_answer, show_until_a

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.games.pantries import Card
    from soup.logic.monster import MonsterSoup
    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Pocket

_COUNT_MS = const(800)
_COLOURS = (light.RED, light.YELLOW, light.GREEN)
_LONGEST_MS = const(599_900)  # All that the clock can show.
_SAVE_EVERY_MS = const(1700)  # A power cut sets the clock back by less than 2 s.
_KEEP_LOOKING = (art.ICON_LOOK, N_("Keep looking"))


async def move(pocket: "Pocket", game: "MonsterSoup", recipe: "list[Card]") -> None:
    pocket.lights.play(light.GLOW, light.GREEN, game.round, monster.ROUNDS)
    if game.phase == monster.READY:
        tenths = game.elapsed_ms // 100
        await show_until_a(pocket, lambda screen: view.draw_ready(screen, recipe, tenths))
        await _search(pocket, game, recipe)
    elif game.phase == monster.STOPPED:
        if await _pick_keep_looking(pocket, game, recipe):
            await _search(pocket, game, recipe)
        else:
            game.end_search()
    elif game.phase == monster.SCORING:
        await scoring.enter_cubes(pocket, game, recipe)
        if game.shout_was_false and await _offer_search(pocket, recipe):
            await _search(pocket, game, recipe)
        else:
            game.end_scoring()
    else:
        await show_until_a(pocket, lambda screen: view.draw_instruction(screen, game, recipe))
        if game.phase == monster.DRAW:
            pocket.sound(tunes.FLIP)
        game.go_on()


async def _search(pocket: "Pocket", game: "MonsterSoup", recipe: "list[Card]") -> None:
    """Count three and run the clock until somebody stops it. B in the count changes nothing."""
    if not await _count_three(pocket):
        return
    game.start_search()
    pocket.save(game)
    pocket.sound(tunes.GO)
    earlier_ms = game.elapsed_ms
    end_ms = min(game.limit_ms or _LONGEST_MS, earlier_ms + FORGOTTEN_SEARCH_MS)
    began_ms = ticks_ms()

    def clock_ms() -> int:
        return min(earlier_ms + ticks_diff(ticks_ms(), began_ms), end_ms)

    def draw(screen: "Canvas") -> None:
        view.draw_search(screen, recipe)
        recipe_view.draw_running_clock(screen, recipe, clock_ms() // 100)

    try:
        pocket.paint(draw)
        while clock_ms() < end_ms:
            pocket.devices.power.touch()
            _light_search(pocket, game.limit_ms, clock_ms())
            if await pocket.any_tap(100 - clock_ms() % 100):
                break
            if end_ms > clock_ms() >= game.elapsed_ms + _SAVE_EVERY_MS:
                game.elapsed_ms = clock_ms()
                pocket.save(game)
            recipe_view.draw_running_clock(pocket.screen, recipe, clock_ms() // 100)
            pocket.devices.display.show()
    finally:
        game.stop_search(clock_ms())  # Also when a flat battery breaks in.
    pocket.sound(tunes.STOP)


def _light_search(pocket: "Pocket", limit_ms: int, clock_ms: int) -> None:
    if limit_ms:
        pocket.lights.play(light.GLOW, light.BLUE, (limit_ms - clock_ms) // 100, limit_ms // 100)
    else:
        pocket.lights.play(light.SIMMER, light.GREEN)


async def _count_three(pocket: "Pocket") -> bool:
    for count in range(3):
        pocket.lights.play(light.GLOW, _COLOURS[count], count + 1, 3)
        pocket.sound(tunes.COUNT[count])
        pocket.paint(lambda screen: view.draw_count(screen, count))  # noqa: B023
        if await pocket.ignore_presses(_COUNT_MS, but=B):
            return False
    return True


async def _pick_keep_looking(pocket: "Pocket", game: "MonsterSoup", recipe: "list[Card]") -> bool:
    if game.timed_out:
        await show_until_a(pocket, lambda screen: view.draw_time_up(screen, recipe))
        return False

    def draw(screen: "Canvas") -> None:
        view.draw_stopped(screen, recipe, game.elapsed_ms // 100)

    return await pick_answer(pocket, draw, ((art.ICON_CUBE, N_("Score")), _KEEP_LOOKING)) == 1


async def _offer_search(pocket: "Pocket", recipe: "list[Card]") -> bool:
    def draw(screen: "Canvas") -> None:
        view.draw_nobody_has_all(screen, recipe)

    return await pick_answer(pocket, draw, ((art.ICON_CUBE, N_("No, score")), _KEEP_LOOKING)) == 1
