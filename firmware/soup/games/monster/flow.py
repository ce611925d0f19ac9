"""A move of Monster Soup: what the referee is asked in each phase, and the stopwatch."""

from random import randrange
from time import ticks_diff, ticks_ms

from micropython import const

from soup.games.monster import recipe_view, scoring, view
from soup.logic import light, monster, tunes
from soup.logic.idle import FORGOTTEN_SEARCH_MS
from soup.logic.keypad import DOWN, NO_PRESS, B
from soup.logic.wording import N_
from soup.ui import art, cast
from soup.ui.dialogs import pick_answer, show_until_a
from soup.ui.pocket import Back

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from soup.games.pantries import Card
    from soup.logic.monster import MonsterSoup
    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Pocket

_COUNT_MS = const(800)
_COLOURS = (light.RED, light.YELLOW, light.GREEN)
_LONGEST_MS = const(599_900)  # All that the clock can show.
_SAVE_EVERY_MS = const(1700)  # A power cut sets the clock back by less than 2 s.
_KEEP_LOOKING = (art.ICON_LOOK, N_("Keep looking"))
_NEW_CARD_MS = const(3000)
_HOP_MS = const(250)
_REACTION_MS = const(1000)
_BUBBLING = const(0b100100000101000010000)  # In which tenths of a second a bubble bursts.
_REACTIONS = (
    (art.FACE_CHEER, N_("Yum!"), tunes.MATCH),
    (art.FACE_TONGUE, N_("Yuck!"), tunes.FIZZLE),
    (art.FACE_GASP, N_("Burp!"), tunes.BURP),
    (art.FACE_SMILE, N_("More!"), tunes.MAGIC),
    (art.FACE_GASP, N_("Hot!"), tunes.NOTICE),
)


async def move(pocket: "Pocket", game: "MonsterSoup", recipe: "list[Card]", teaching: bool) -> None:
    def instruction(screen: "Canvas") -> None:
        view.draw_instruction(screen, game, recipe)

    pocket.lights.play(light.GLOW, light.GREEN, game.round, monster.ROUNDS)
    if game.phase in (monster.NEW_CARD, monster.READY):
        unasked = False  # Then an A may have been meant for the card, and must not start the count.
        if game.phase == monster.NEW_CARD:
            pocket.sound(tunes.FLIP)
            recipe[-1].announce(pocket)
            unasked = await _watch(pocket, _NEW_CARD_MS, instruction)
            game.go_on()
            pocket.save(game)
        await show_until_a(pocket, lambda screen: view.draw_ready(screen, game, recipe), unasked)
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
    elif game.phase == monster.COUNT_CUBES:
        if teaching or not game.keeps_score:
            await show_until_a(pocket, instruction)
        await _taste(pocket, game, recipe)
        game.go_on()
    else:
        await show_until_a(pocket, instruction)
        game.go_on()


def skip_what_is_known(game: "MonsterSoup", teaching: bool) -> None:
    """Pass a phase that would only ask for A. A first game shows each of them once."""
    if game.phase == monster.DRAW:
        taught_in = 1
    elif game.phase == monster.TAKE_CUBES and game.keeps_score:
        taught_in = monster.ROUNDS  # In the others, the tipping that follows says it.
    else:
        return
    if not (teaching and game.round == taught_in):
        game.go_on()


async def _watch(
    pocket: "Pocket", duration_ms: int, draw: "Callable[..., None]", *what: object
) -> bool:
    """Draw something for a while. Return False if a press cut that short. B raises Back."""
    pocket.paint(lambda screen: draw(screen, *what))
    began_ms = ticks_ms()
    while (left_ms := duration_ms - ticks_diff(ticks_ms(), began_ms)) > 0:
        button = await pocket.next_press(left_ms)
        # Where a held DOWN is B, the steps that come with it must not go on.
        if button > (NO_PRESS if pocket.screen.buttons >> B & 1 else DOWN):
            pocket.sound(tunes.CLICK)
            if button == B:
                raise Back
            return False
    return True


async def _taste(pocket: "Pocket", game: "MonsterSoup", recipe: "list[Card]") -> None:
    """Let each monster try a thing from the soup. What it makes of that is only chance."""
    first = randrange(len(_REACTIONS))
    for seat, taster in enumerate(game.playing):
        card = recipe[(first + seat) % len(recipe)]
        face, word, tune = _REACTIONS[(first + seat) % len(_REACTIONS)]
        pocket.lights.play(light.SIMMER, cast.MONSTERS[taster][2])
        pocket.sound(tunes.SLURP)
        for step in range(len(view.MOUTHFUL)):
            if not await _watch(pocket, _HOP_MS, view.draw_mouthful, taster, card, step):
                return
        pocket.sound(tune)
        pocket.announce(word)
        if not await _watch(pocket, _REACTION_MS, view.draw_reaction, taster, face, word):
            return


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

    draw = recipe_view.search(recipe)
    try:
        while clock_ms() < end_ms:
            pocket.paint(lambda screen: draw(screen, clock_ms() // 100))
            tenths = (clock_ms() - earlier_ms) // 100
            if _BUBBLING >> tenths % 23 & 1:
                pocket.sound(tunes.BUBBLES[tenths % len(tunes.BUBBLES)])
            pocket.devices.power.touch()
            _light_search(pocket, game.limit_ms, clock_ms())
            if await pocket.any_tap(100 - clock_ms() % 100):
                break
            if end_ms > clock_ms() >= game.elapsed_ms + _SAVE_EVERY_MS:
                game.elapsed_ms = clock_ms()
                pocket.save(game)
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
        await show_until_a(pocket, lambda screen: view.draw_time_up(screen, recipe), question=True)
        return False

    def draw(screen: "Canvas") -> None:
        view.draw_stopped(screen, recipe, game.elapsed_ms // 100)

    answers = (art.ICON_CUBE, N_("Score")), _KEEP_LOOKING
    return await pick_answer(pocket, draw, answers, question=True) == 1


async def _offer_search(pocket: "Pocket", recipe: "list[Card]") -> bool:
    def draw(screen: "Canvas") -> None:
        view.draw_nobody_has_all(screen, recipe)

    answers = (art.ICON_CUBE, N_("No, score")), _KEEP_LOOKING
    return await pick_answer(pocket, draw, answers, question=True) == 1
