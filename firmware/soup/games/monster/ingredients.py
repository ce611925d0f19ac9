"""The screen where a pantry's ingredients are switched on and off."""

from soup.games.monster.recipe_view import draw_large_card
from soup.logic import tunes
from soup.logic.keypad import DOWN, RIGHT, A
from soup.logic.pantry import Switches
from soup.ui import art
from soup.ui.menu import draw_switch
from soup.ui.notices import draw_notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from soup.games.monster.shelf import Shelf
    from soup.logic.pantry import Pantry
    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Pocket


async def switch_ingredients(pocket: "Pocket", shelf: "Shelf", pantry: "Pantry") -> None:
    switches = pocket.load(Switches(pantry))
    ingredients = pantry.ingredients
    index = 0

    def draw(screen: "Canvas") -> None:
        on = switches.switched_on()
        draw_large_card(screen, card, 38)
        draw_switch(screen, ingredients[index] in on, 84, 38)
        screen.picture(art.POINT_LEFT, 72, 44)
        screen.picture(art.POINT_RIGHT, 110, 44)
        for at, ingredient in enumerate(ingredients):
            x = 64 + (2 * at - len(ingredients)) * 5 // 2
            screen.fill_rect(x, 61 if ingredient in on else 63, 4, 3, 1)
            screen.hline(x, 59, 4, int(at == index))

    while True:
        card = shelf.card(pantry, ingredients[index])
        button = await pocket.ask(draw, draw)
        if button != A:
            index = (index + (1 if button in (RIGHT, DOWN) else -1)) % len(ingredients)
        elif switches.toggle(ingredients[index]):
            pocket.save(switches)
        else:
            pocket.sound(tunes.BUMP)
            pocket.notify(_draw_four_stay)


def _draw_four_stay(screen: "Canvas") -> None:
    draw_notice(screen, art.BAG, "Four must stay, one for each round.")
