"""The screens about a pantry's things: gathering them, and switching some off."""

from micropython import const

from soup.games.monster.recipe_view import draw_large_card, draw_recipe
from soup.games.monster.shelf import FACE_DOWN
from soup.logic import tunes
from soup.logic.keypad import DOWN, LEFT, RIGHT, UP
from soup.logic.pantry import Switches
from soup.logic.wording import N_
from soup.ui import art
from soup.ui.dialogs import leaf_through, pick, pick_answer
from soup.ui.menu import draw_switch
from soup.ui.notices import draw_a_prompt, draw_arrow, draw_notice

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.games.monster.shelf import Shelf
    from soup.logic.monster import MonsterSoup
    from soup.logic.pantry import Pantry
    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Pocket


async def lacks_the_box(pocket: "Pocket") -> bool:
    def draw(screen: "Canvas") -> None:
        screen.picture(art.BAG, 2, 3)
        screen.say("Do you have the Monster Soup box?", 36, 0, 92, 38)
        draw_a_prompt(screen)

    answers = (art.ICON_MONSTER, N_("Yes")), (art.ICON_HOME, N_("No: Household"))
    return await pick_answer(pocket, draw, answers) == 1


async def gather(pocket: "Pocket", shelf: "Shelf", game: "MonsterSoup") -> None:
    """Show each thing that goes into the bags, and how many of it to fetch."""
    pantry = shelf.pantry(game.pantry)
    things = pocket.load(Switches(pantry)).switched_on() if pantry else []
    per_page = 4 if all(thing.offset >= 0 for thing in things) else 2  # Names take more room.

    def draw(screen: "Canvas", page: int) -> None:
        shown = things[page * per_page :][:per_page]
        cards = [shelf.card(pantry, thing) for thing in shown if pantry]
        draw_recipe(screen, cards or [FACE_DOWN] * 4)
        screen.write(f"×{game.players}", 1, 34, 1, 2)
        screen.picture(art.ICON_ARROW, 0, 51)
        screen.picture(art.ICON_BAG, 12, 51)
        screen.say("Fetch {n} of each: one for every bag.", 26, 35, 92, 24, n=game.players)
        draw_a_prompt(screen)

    await leaf_through(pocket, max(1, (len(things) + per_page - 1) // per_page), draw)


async def switch_ingredients(pocket: "Pocket", shelf: "Shelf", pantry: "Pantry") -> None:
    switches = pocket.load(Switches(pantry))
    ingredients = pantry.ingredients
    refused = -1  # Told in the thing's place: a notice would swallow a DOWN that is held for B.

    def draw(screen: "Canvas", index: int) -> None:
        nonlocal refused
        if refused == index:
            draw_notice(screen, art.BAG, N_("Four must stay, one for each round."))
            return
        refused = -1
        on = switches.switched_on()
        draw_large_card(screen, shelf.card(pantry, ingredients[index]), 34)
        draw_switch(screen, ingredients[index] in on, 78, 37)
        draw_arrow(screen, UP, 98, 39)
        draw_arrow(screen, DOWN, 98, 49)
        draw_arrow(screen, LEFT, 66, 43)
        draw_arrow(screen, RIGHT, 111, 43)
        for at, ingredient in enumerate(ingredients):
            x = 59 + (2 * at - len(ingredients)) * 12 // 5
            screen.fill_rect(x, 61 if ingredient in on else 63, 4, 3, 1)
            if at == index:
                screen.hline(x, 59, 4, 1)
        draw_a_prompt(screen)

    def toggle(index: int, step: int) -> None:
        nonlocal refused
        if switches.toggle(ingredients[index]):
            pocket.save(switches)
        else:
            pocket.sound(tunes.BUMP)
            refused = index

    index = 0
    while (index := await pick(pocket, len(ingredients), draw, index, None, toggle)) == refused:
        refused = -1
