"""Entering a round's cubes, monster by monster, below its recipe."""

from micropython import const

from soup.games.monster.recipe_view import draw_recipe_above
from soup.logic import light, tunes
from soup.logic.keypad import DOWN, UP
from soup.logic.wording import N_
from soup.ui import art, cast
from soup.ui.dialogs import pick, step_within
from soup.ui.notices import draw_a_prompt, draw_arrow

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.games.pantries import Card
    from soup.logic.monster import MonsterSoup
    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Pocket


async def enter_cubes(pocket: "Pocket", game: "MonsterSoup", recipe: "list[Card]") -> None:
    """Take each monster's finds in this round, until A on the last monster."""
    playing = game.playing

    def draw(screen: "Canvas", index: int) -> None:
        draw_recipe_above(screen, recipe)
        draw_cubes(screen, game, game.round, playing[index], N_("How many found?"))

    def moved(index: int) -> None:
        game.cursor = index
        pocket.lights.play(light.GLOW, cast.MONSTERS[playing[index]][2])
        pocket.save(game)

    def adjust(index: int, step: int) -> None:
        add_cubes(pocket, game, game.round, playing[index], step)

    index = game.cursor
    while index < len(playing):
        moved(index)
        index = await pick(pocket, len(playing), draw, index, moved, adjust, wraps=False) + 1


def add_cubes(
    pocket: "Pocket", game: "MonsterSoup", round_number: int, monster: int, step: int
) -> None:
    had = game.cubes[round_number - 1][monster]
    found = step_within(pocket, had, step, round_number + 1)
    if found == had:
        pocket.sound(tunes.BUMP)
    game.give_cubes(round_number, monster, found)
    pocket.save(game)


def draw_cubes(
    screen: "Canvas", game: "MonsterSoup", round_number: int, chosen: int, title: str
) -> None:
    """Fill the lower half: the chosen monster, its cubes, and everybody's numbers in a row."""
    cubes = game.cubes[round_number - 1]
    found = cubes[chosen]
    cast.draw_monster(screen, chosen, 0, 39, art.FACE_CHEER if found == round_number else 0)
    screen.say(title, 25, 31, 103, n=round_number)
    for cube in range(round_number):
        x, y = 28 + cube % 2 * 8, 56 - cube // 2 * 9
        if cube < found:
            screen.picture(art.CUBE, x, y)
        else:
            screen.hline(x, y + 6, 5, 1)
    screen.write(str(found), 48, 48, 1, 2)
    draw_arrow(screen, UP, 61, 47)
    draw_arrow(screen, DOWN, 61, 59)
    for index, player in enumerate(game.playing):
        screen.tile(73 + 11 * index, 49, 11, 13, player == chosen)
        screen.write(str(cubes[player]), 76 + 11 * index, 52, 0 if player == chosen else 1)
    draw_a_prompt(screen)
