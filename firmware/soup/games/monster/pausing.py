"""What Monster Soup adds to the pause menu: fixing earlier cubes, and dropping out."""

from soup.games.monster.scoring import change_cubes, draw_cubes
from soup.logic import tunes
from soup.logic.keypad import DOWN, LEFT, RIGHT, UP, A
from soup.ui import art, cast
from soup.ui.menu import Item, draw_switch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from soup.logic.monster import MonsterSoup
    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Pocket


def pause_rows(pocket: "Pocket", game: "MonsterSoup") -> "list[Item]":
    fix = Item(art.ICON_PENCIL, "Fix cubes", art.PENCIL, lambda: _fix_cubes(pocket, game))
    leave = Item(art.ICON_DOOR, "Drop out", art.HAND, lambda: _pick_who_plays(pocket, game), True)
    return [fix] * (game.rounds_scored > 0) + [leave] * game.between_rounds


async def _fix_cubes(pocket: "Pocket", game: "MonsterSoup") -> None:
    """Go through the entries of finished rounds, one round on screen at a time."""
    rounds = range(1, game.rounds_scored + 1)
    entries = [(number, monster) for number in rounds for monster in game.playing]
    index = len(entries) - len(game.playing)

    def draw(screen: "Canvas") -> None:
        number, monster = entries[index]
        draw_cubes(screen, game, number, monster, f"Fix round {number} of {len(rounds)}")

    while (button := await pocket.ask(draw, draw)) != A:
        if button in (UP, DOWN):
            change_cubes(pocket, game, entries[index][0], entries[index][1], button)
            pocket.save(game)
        else:
            index = (index + (1 if button == RIGHT else -1)) % len(entries)


async def _pick_who_plays(pocket: "Pocket", game: "MonsterSoup") -> None:
    monster = 0

    def draw(screen: "Canvas") -> None:
        _draw_who_plays(screen, game, monster)

    while True:
        button = await pocket.ask(draw, draw)
        if button in (LEFT, RIGHT):
            monster = (monster + (1 if button == RIGHT else -1)) % game.players
        elif game.playing == [monster]:
            pocket.sound(tunes.BUMP)
        else:
            game.toggle_monster(monster)
            pocket.save(game)


def _draw_who_plays(screen: "Canvas", game: "MonsterSoup", chosen: int) -> None:
    screen.label("Who is playing?", 64, 0)
    for player in range(game.players):
        middle = cast.monster_column(player, game.players)
        if player == chosen:
            screen.tile(middle - 16, 10, 32, 54, filled=False)
        draw_switch(screen, player in game.playing, middle - 9, 14)
        cast.draw_monster(screen, player, middle - 12, 37)
