"""Drawing Monster Soup: what the table should do next, and the reveal."""

from micropython import const

from soup.games.monster import recipe_view
from soup.games.monster.choices import OWN_CARDS
from soup.logic import monster
from soup.logic.choices import BOX_PANTRY
from soup.logic.wording import N_, clock_text
from soup.ui import art, cast
from soup.ui.dialogs import draw_step
from soup.ui.notices import draw_a_prompt, draw_notice

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.games.pantries import Card
    from soup.logic.monster import MonsterSoup
    from soup.ui.canvas import Canvas


def draw_instruction(screen: "Canvas", game: "MonsterSoup", recipe: "list[Card]") -> None:
    """Draw a phase that only tells the table what to do."""
    if game.phase == monster.TIP:
        caption = N_("Tip your bowl into your bag.")
        draw_step(screen, (art.TIPPED_BOWL, art.ICON_ARROW, art.BAG), caption)
    elif game.phase == monster.DRAW:
        screen.picture(art.CARD_BACK_LARGE, 0, 4)
        screen.say("Last to eat soup or see a monster turns the card.", 56, 0, 72, 53)
        _draw_round(screen, game)
    elif game.phase == monster.NEW_CARD:
        recipe_view.draw_large_card(screen, recipe[-1], 52)
        _draw_round(screen, game)
    elif game.phase == monster.TAKE_CUBES:
        _draw_take_cubes(screen, game, recipe)
    else:
        caption = N_("Tip your bag into your bowl and count cubes.")
        draw_step(screen, (art.TIPPED_BAG, art.ICON_ARROW, art.BOWL), caption)


def draw_ready(screen: "Canvas", recipe: "list[Card]", tenths: int) -> None:
    """Draw the wait for the referee. After a power cut the clock has `tenths` on it already."""
    recipe_view.draw_recipe_above(screen, recipe)
    screen.picture(art.NO_PEEKING, 0, 35)
    if tenths:
        recipe_view.draw_clock(screen, tenths, 38)
    else:
        screen.say("Ready? No peeking!", 32, 33, 86, 31)
    draw_a_prompt(screen)


def draw_search(screen: "Canvas", recipe: "list[Card]") -> None:
    """Draw all but the clock: the recipe, a hand in a bag, and that a shout wants a press."""
    recipe_view.draw_recipe(screen, recipe)
    if recipe_view.fits_in_a_row(recipe):
        screen.picture(art.HAND_IN_BAG, 0, 35)
        screen.picture(art.ICON_SHOUT, 116, 40)
        screen.prompt(119, 55)  # Even in the middle of drumming.
    else:
        screen.picture(art.ICON_SHOUT, 58, 40)
        screen.prompt(60, 55)


def draw_stopped(screen: "Canvas", recipe: "list[Card]", tenths: int) -> None:
    recipe_view.draw_recipe_above(screen, recipe)
    screen.label(clock_text(tenths), 59, 33)
    screen.picture(art.ICON_TIMER, 117, 40)
    draw_a_prompt(screen)


def draw_count(screen: "Canvas", count: int) -> None:
    face = (art.FACE_SMILE, art.FACE_TONGUE, art.FACE_GASP)[count]
    screen.centred(art.COUNT[count], 64, 32)
    cast.draw_monster(screen, count, 8, 20, face)
    cast.draw_monster(screen, count + 1, 96, 20, face)


def draw_time_up(screen: "Canvas", recipe: "list[Card]") -> None:
    _draw_checking(screen, recipe, art.HOURGLASS, N_("Time is up! Score what you have."))


def draw_nobody_has_all(screen: "Canvas", recipe: "list[Card]") -> None:
    recipe_view.draw_recipe_above(screen, recipe)
    screen.say("Nobody has it all.", 0, 29, 128)
    screen.picture(art.ICON_HELP, 117, 41)
    draw_a_prompt(screen)


def draw_pantry_changed(screen: "Canvas") -> None:
    draw_notice(
        screen, art.CARD_BACK, N_("The pantry has changed. Choose your own for each card back.")
    )


def draw_ending(screen: "Canvas", game: "MonsterSoup") -> None:
    winners = game.winners() if game.keeps_score else []
    for x in range(30 - len(game.playing) % 2 * 16, 124, 32):  # Between the crowns.
        cast.draw_confetti(screen, ((x - 3, 0), (x + 2, 4)))
    if len(game.playing) < 4:
        screen.picture(art.BALLOON, 0, 14 + screen.beat % 2 * 3)
        screen.picture(art.BALLOON, 112, 17 - screen.beat % 2 * 3)
    for index, player in enumerate(game.playing):
        middle = cast.monster_column(index, len(game.playing))
        crowned = player in winners
        top = 10 if (screen.beat + index) % 2 and (crowned or not winners) else 11
        cast.draw_monster(screen, player, middle - 12, top, art.FACE_CHEER if crowned else 0)
        if crowned:
            screen.picture(art.CROWN, middle - 8, top - 9)
        if winners:
            screen.label(str(game.total(player)), middle, 36, 1, 2)
    if not winners:
        screen.picture(art.CROWN, 4, 39)
        screen.say("Most cubes wins!", 20, 37, 108)
        screen.say("Play again", 0, 52, 101)


def _draw_checking(screen: "Canvas", recipe: "list[Card]", picture: int, caption: str) -> None:
    """Say what to do below the recipe, which the referee needs to check the bowls."""
    recipe_view.draw_recipe_above(screen, recipe)
    screen.picture(picture, 0, 32)
    screen.say(caption, 33, 32, 85, 32)
    draw_a_prompt(screen)


def _draw_take_cubes(screen: "Canvas", game: "MonsterSoup", recipe: "list[Card]") -> None:
    if not game.keeps_score:
        _draw_checking(screen, recipe, art.SLIME, N_("Take a cube for each right find."))
        return
    if game.pantry in (BOX_PANTRY, OWN_CARDS):
        caption = N_("Put your real cubes in your bowl.")
    else:
        caption = N_("Got cubes? Put yours in your bowl.")
    draw_step(screen, (art.SLIME, art.ICON_ARROW, art.BOWL), caption)


def _draw_round(screen: "Canvas", game: "MonsterSoup") -> None:
    for number in range(1, monster.ROUNDS + 1):
        screen.tile(61 + 10 * number, 55, 7, 9, number <= game.round)
    draw_a_prompt(screen)
