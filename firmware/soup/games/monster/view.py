"""Drawing Monster Soup: what the table should do next, and the reveal."""

from soup.games.monster import recipe_view
from soup.logic import monster
from soup.logic.choices import BOX_PANTRY, OWN_CARDS
from soup.ui import art, cast
from soup.ui.dialogs import draw_step
from soup.ui.notices import draw_a_prompt, draw_notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from soup.games.monster.card import Card
    from soup.logic.monster import MonsterSoup
    from soup.ui.canvas import Canvas

_CONFETTI = ((0, 1), (29, 3), (61, 0), (93, 4), (123, 1))


def draw_instruction(screen: "Canvas", game: "MonsterSoup", recipe: "list[Card]") -> None:
    """Draw a phase that only tells the table what to do."""
    if game.phase == monster.TIP:
        draw_step(
            screen, (art.TIPPED_BOWL, art.ICON_ARROW, art.BAG), "Tip your bowl into your bag."
        )
    elif game.phase == monster.DRAW:
        screen.picture(art.CARD_BACK_LARGE, 0, 4)
        screen.paragraph("Last to eat soup or see a monster turns the card.", 56, 0, 72, 52)
        _draw_round(screen, game)
    elif game.phase == monster.NEW_CARD:
        recipe_view.draw_large_card(screen, recipe[-1], 52)
        _draw_round(screen, game)
    elif game.phase == monster.TAKE_CUBES:
        _draw_take_cubes(screen, game)
    else:
        caption = "Tip your bag into your bowl and count cubes."
        draw_step(screen, (art.TIPPED_BAG, art.ICON_ARROW, art.BOWL), caption)


def draw_ready(screen: "Canvas", recipe: "list[Card]") -> None:
    recipe_view.draw_recipe(screen, recipe)
    if recipe_view.fits_in_a_row(recipe):
        cast.draw_monster(screen, len(recipe) - 1, 6, 39)
        screen.label("Ready?", 74, 44, 1, 2)
        draw_a_prompt(screen)
    else:
        screen.centred(art.BUTTON_A, 64, 32 - screen.beat % 2)


def draw_count(screen: "Canvas", count: int) -> None:
    face = (art.FACE_SMILE, art.FACE_TONGUE, art.FACE_GASP)[count]
    screen.centred(art.COUNT[count], 64, 32)
    cast.draw_monster(screen, count, 8, 20, face)
    cast.draw_monster(screen, count + 1, 96, 20, face)


def draw_time_up(screen: "Canvas") -> None:
    draw_step(screen, (art.HOURGLASS, art.HAND), "Time is up! Score what you have.")


def draw_nobody_has_all(screen: "Canvas") -> None:
    screen.picture(art.BAG, 4, 2)
    screen.paragraph("Nobody has it all. Look some more?", 40, 0, 88, 36)


def draw_pantry_changed(screen: "Canvas") -> None:
    draw_notice(
        screen, art.CARD_BACK, "The pantry has changed. Choose your own for each card back."
    )


def draw_ending(screen: "Canvas", game: "MonsterSoup") -> None:
    winners = game.winners() if game.keeps_score else []
    cast.draw_confetti(screen, _CONFETTI)
    for index, player in enumerate(game.playing):
        middle = cast.monster_column(index, len(game.playing))
        crowned = player in winners
        top = 12 - 2 * ((screen.beat + index) % 2) * (crowned or not winners)
        cast.draw_monster(screen, player, middle - 12, top, art.FACE_CHEER if crowned else 0)
        if crowned:
            screen.picture(art.CROWN, middle - 8, top - 10)
        if winners:
            screen.label(str(game.total(player)), middle, 38, 1, 2)
    if not winners:
        screen.picture(art.CROWN, 14, 41)
        screen.write("Most cubes wins!", 34, 42)
    screen.write("Play again", 66, 55)
    draw_a_prompt(screen)


def _draw_take_cubes(screen: "Canvas", game: "MonsterSoup") -> None:
    if not game.keeps_score:
        caption = "Take a cube for each right find."
    elif game.pantry in (BOX_PANTRY, OWN_CARDS):
        caption = "Put your real cubes in your bowl."
    else:
        caption = "Got cubes? Put yours in your bowl."
    draw_step(screen, (art.SLIME, art.ICON_ARROW, art.BOWL), caption)


def _draw_round(screen: "Canvas", game: "MonsterSoup") -> None:
    for number in range(1, monster.ROUNDS + 1):
        screen.tile(61 + 10 * number, 55, 7, 9, number <= game.round)
    draw_a_prompt(screen)
