"""Drawing the screens on which the referee chooses or counts: things, cubes and monsters."""

from micropython import const

from soup.games.monster.recipe_view import draw_large_card, draw_recipe, is_short
from soup.logic.keypad import DOWN, LEFT, RIGHT, UP
from soup.logic.wording import N_
from soup.ui import art, cast
from soup.ui.dialogs import draw_step
from soup.ui.menu import draw_switch
from soup.ui.notices import draw_a_prompt, draw_arrow, draw_notice

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.games.pantries import Card
    from soup.logic.monster import MonsterSoup
    from soup.ui.canvas import Canvas


def draw_thing(screen: "Canvas", card: "Card", wanted: int, page: int, pages: int) -> None:
    """Draw a thing, how many of it are `wanted` (0 if it is left out), and its switch."""
    draw_large_card(screen, card, 32)
    if not card.large:
        screen.picture(art.BAG, 12, 31)
    if wanted:
        screen.picture(art.ICON_BAG, 58, 30)
        screen.say("Fetch {n}", 71, 30, 57, n=wanted)
    else:
        draw_switch(screen, False, 36, 44)
        screen.say("Left out", 58, 30, 70)
    screen.tile(58, 43, 60, 13, False)
    _draw_up_down(screen, 60, 45, 5)
    screen.say(N_("Missing?") if wanted else N_("Found it?"), 68, 43, 48)
    screen.label(f"{page + 1}/{pages}", 88, 57)
    _draw_left_right(screen, 66, 107, 57)
    draw_a_prompt(screen)


def draw_too_few(screen: "Canvas") -> None:
    draw_notice(screen, art.BAG, N_("Four must stay, one for each round."))


def draw_fill(screen: "Canvas", own_cards: bool, again: bool) -> None:
    """Draw the page that follows the things. Its arrows lead back to them."""
    if own_cards:
        source, caption = art.CARD_BACK, N_("Fill the bags: one of each thing on your cards.")
    else:
        source, caption = art.BASKET, N_("Put one of each thing into every bag.")
        _draw_left_right(screen, 0, 124, 15)
        if again:
            caption = N_("Fill the bags again: one of each, and no cubes.")
    draw_step(screen, (source, art.ICON_ARROW, art.BAG, art.BAG), caption)


def draw_cubes(screen: "Canvas", game: "MonsterSoup", recipe: "list[Card]", monster: int) -> None:
    if draw_recipe(screen, recipe) == 32:
        screen.say("How many found?", 25, 31, 103)
    _draw_entries(screen, game, game.round, monster)


def draw_fixing(
    screen: "Canvas", game: "MonsterSoup", recipe: "list[Card]", round_number: int, monster: int
) -> None:
    """Draw an earlier entry. Left and right run through the monsters, and on through the rounds."""
    if is_short(recipe[:round_number]):
        draw_recipe(screen, recipe[:round_number])
    else:
        screen.centred(art.PENCIL, 64, 16)
    screen.say("Round", 25, 33, 38)
    for at in range(game.rounds_scored):
        _draw_number(screen, at + 1, at, 34, at + 1 == round_number)
    _draw_left_right(screen, 64, 70 + 11 * game.rounds_scored, 37)
    _draw_entries(screen, game, round_number, monster)


def draw_playing(screen: "Canvas", game: "MonsterSoup", chosen: int) -> None:
    screen.say("Who is playing?", 6, -1, 116)
    _draw_left_right(screen, 0, 124, 2)
    for monster in range(game.players):
        middle = 59 + (2 * monster + 1 - game.players) * 29 // 2
        if monster == chosen:
            screen.tile(middle - 15, 11, 30, 53, filled=False)
            draw_arrow(screen, UP, middle - 8, 33)
            draw_arrow(screen, DOWN, middle + 1, 33)
        draw_switch(screen, monster in game.playing, middle - 9, 14)
        cast.draw_monster(screen, monster, middle - 12, 38)
    draw_a_prompt(screen)


def _draw_entries(screen: "Canvas", game: "MonsterSoup", round_number: int, chosen: int) -> None:
    """Fill the foot: the chosen monster, its cubes, and everybody's numbers in a row."""
    cubes = game.cubes[round_number - 1]
    found = cubes[chosen]
    cast.draw_monster(screen, chosen, 0, 40, art.FACE_CHEER if found == round_number else 0)
    for cube in range(round_number):
        x, y = 26 + cube % 2 * 8, 56 - cube // 2 * 9
        if cube < found:
            screen.picture(art.CUBE, x, y)
        else:
            screen.hline(x, y + 6, 5, 1)
    screen.write(str(found), 43, 48, 1, 2)
    _draw_up_down(screen, 55, 47, 12)
    for at, monster in enumerate(game.playing):
        _draw_number(screen, cubes[monster], at, 49, monster == chosen)
    _draw_left_right(screen, 64, 70 + 11 * len(game.playing), 52)
    draw_a_prompt(screen)


def _draw_number(screen: "Canvas", number: int, at: int, y: int, chosen: bool) -> None:
    screen.tile(69 + 11 * at, y, 11, 13, chosen)
    screen.write(str(number), 72 + 11 * at, y + 3, int(not chosen))


def _draw_left_right(screen: "Canvas", left: int, right: int, y: int) -> None:
    draw_arrow(screen, LEFT, left, y)
    draw_arrow(screen, RIGHT, right, y)


def _draw_up_down(screen: "Canvas", x: int, y: int, apart: int) -> None:
    draw_arrow(screen, UP, x, y)
    draw_arrow(screen, DOWN, x, y + apart)
