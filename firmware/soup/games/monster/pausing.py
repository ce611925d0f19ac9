"""What Monster Soup adds to the pause menu: fixing earlier cubes, and dropping out."""

from micropython import const

from soup.games.monster.recipe_view import draw_recipe_above
from soup.games.monster.scoring import add_cubes, draw_cubes
from soup.logic import tunes
from soup.logic.keypad import DOWN
from soup.logic.wording import N_
from soup.ui import art, cast
from soup.ui.dialogs import pick
from soup.ui.menu import Item, draw_switch
from soup.ui.notices import draw_a_prompt, draw_arrow

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.games.pantries import Card
    from soup.logic.monster import MonsterSoup
    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Pocket


def pause_rows(pocket: "Pocket", game: "MonsterSoup", recipe: "list[Card]") -> "list[Item]":
    rows = [fix_row(pocket, game, recipe)] if game.rounds_scored else []
    if game.between_rounds:
        label = N_("Drop out")
        rows.append(Item(art.ICON_DOOR, label, art.HAND, lambda: _swap_players(pocket, game), True))
    return rows


def fix_row(pocket: "Pocket", game: "MonsterSoup", recipe: "list[Card]") -> Item:
    """Return the row that goes through the entries of finished rounds."""
    rounds = range(1, game.rounds_scored + 1)

    async def run() -> None:
        entries = [(number, monster) for number in rounds for monster in game.playing]

        def draw(screen: "Canvas", index: int) -> None:
            number, monster = entries[index]
            draw_recipe_above(screen, recipe[:number])
            draw_cubes(screen, game, number, monster, N_("Fix round {n}"))

        def adjust(index: int, step: int) -> None:
            add_cubes(pocket, game, entries[index][0], entries[index][1], step)

        await pick(pocket, len(entries), draw, len(entries) - len(game.playing), None, adjust)

    return Item(art.ICON_PENCIL, N_("Fix cubes"), art.PENCIL, run)


async def _swap_players(pocket: "Pocket", game: "MonsterSoup") -> None:
    def draw(screen: "Canvas", chosen: int) -> None:
        screen.say("Who is playing?", 0, -1, 128)
        for player in range(game.players):
            middle = 59 + (2 * player + 1 - game.players) * 29 // 2
            if player == chosen:
                screen.tile(middle - 15, 11, 30, 53, filled=False)
                draw_arrow(screen, DOWN, middle - 3, 33)
            draw_switch(screen, player in game.playing, middle - 9, 14)
            cast.draw_monster(screen, player, middle - 12, 38)
        draw_a_prompt(screen)

    def toggle(monster: int, step: int) -> None:
        if game.playing == [monster]:
            pocket.sound(tunes.BUMP)
        else:
            game.toggle_monster(monster)
            pocket.save(game)

    await pick(pocket, game.players, draw, 0, None, toggle)
