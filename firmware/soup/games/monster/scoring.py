"""Entering a round's cubes, monster by monster."""

from soup.logic import light, tunes
from soup.logic.keypad import DOWN, LEFT, UP, A
from soup.ui import art, cast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from soup.logic.monster import MonsterSoup
    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Pocket


async def enter_cubes(pocket: "Pocket", game: "MonsterSoup") -> None:
    """Take each monster's finds in this round, until A on the last monster."""

    def draw(screen: "Canvas") -> None:
        draw_cubes(screen, game, game.round, game.playing[game.cursor], "How many found?")

    last = len(game.playing) - 1
    while True:
        monster = game.playing[game.cursor]
        pocket.lights.play(light.GLOW, cast.MONSTERS[monster][2])
        button = await pocket.ask(draw, draw)
        if button in (UP, DOWN):
            change_cubes(pocket, game, game.round, monster, button)
        elif button == A and game.cursor == last:
            return
        else:
            game.cursor = max(0, min(last, game.cursor + (-1 if button == LEFT else 1)))
        pocket.save(game)


def change_cubes(
    pocket: "Pocket", game: "MonsterSoup", round_number: int, monster: int, arrow: int
) -> None:
    found = game.cubes[round_number - 1][monster] + (1 if arrow == UP else -1)
    if 0 <= found <= round_number:
        game.give_cubes(round_number, monster, found)
    else:
        pocket.sound(tunes.BUMP)


def draw_cubes(
    screen: "Canvas", game: "MonsterSoup", round_number: int, chosen: int, title: str
) -> None:
    """Draw one round's cubes over each monster, with arrows at the chosen one."""
    screen.label(title, 64, 0)
    for index, player in enumerate(game.playing):
        middle = cast.monster_column(index, len(game.playing))
        found = game.cubes[round_number - 1][player]
        if player == chosen:
            screen.tile(middle - 16, 10, 32, 54, filled=False)
            screen.picture(art.POINT_UP, middle + 5, 13)
            screen.picture(art.POINT_DOWN, middle + 5, 30)
        screen.label(str(found), middle + 8, 20)
        for cube in range(round_number):
            x, y = middle - 13 + cube % 2 * 8, 25 - cube // 2 * 9
            if cube < found:
                screen.picture(art.CUBE, x, y)
            else:
                screen.hline(x, y + 6, 5, 1)
        face = art.FACE_CHEER if found == round_number else 0
        cast.draw_monster(screen, player, middle - 12, 37, face)
