"""Drawing Monster Soup: what the table should do next, the tasting, and the reveal."""

from micropython import const

from soup.games.monster.choices import OWN_CARDS
from soup.games.monster.recipe_view import draw_large_card, draw_recipe, is_short
from soup.logic import monster
from soup.logic.choices import BOX_PANTRY
from soup.logic.text import fits
from soup.logic.wording import N_, clock_text
from soup.ui import art, cast
from soup.ui.dialogs import draw_step
from soup.ui.notices import draw_a_prompt, draw_notice

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.games.pantries import Card
    from soup.logic.monster import MonsterSoup
    from soup.ui.canvas import Canvas

MOUTHFUL = ((86, 12), (70, 0), (54, 14))  # A thing's hop from the bowl to a monster's mouth.


def draw_box_question(screen: "Canvas") -> None:
    screen.picture(art.BAG, 2, 3)
    screen.say("Do you have the Monster Soup box?", 36, 0, 92, 38)
    draw_a_prompt(screen)


def draw_instruction(screen: "Canvas", game: "MonsterSoup", recipe: "list[Card]") -> None:
    """Draw a phase that only tells the table what to do."""
    if game.phase == monster.TIP:
        _draw_tipping(screen, game)
    elif game.phase == monster.DRAW:
        screen.picture(art.CARD_BACK_LARGE, 0, 4)
        screen.say("Last to eat soup or see a monster turns the card.", 56, 0, 72, 53)
        _draw_round(screen, game)
        draw_a_prompt(screen)
    elif game.phase == monster.NEW_CARD:
        draw_large_card(screen, recipe[-1], 53)
        _draw_round(screen, game)
    elif game.phase == monster.TAKE_CUBES:
        _draw_below(screen, recipe, art.SLIME, N_("Take a cube for each right find."))
    else:
        caption = N_("Tip your bag into your bowl and count cubes.")
        draw_step(screen, (art.TIPPED_BAG, art.ICON_ARROW, art.BOWL), caption)


def draw_ready(screen: "Canvas", game: "MonsterSoup", recipe: "list[Card]") -> None:
    """Draw the wait for the referee. A search that lost its power says that it stands still."""
    if game.clock_lost:
        time = clock_text(game.elapsed_ms // 100)
        _draw_below(screen, recipe, art.PAUSED, N_("Paused at {time}. Ready?"), time=time)
    else:
        _draw_below(screen, recipe, art.NO_PEEKING, N_("Ready? No peeking!"))


def draw_count(screen: "Canvas", count: int) -> None:
    face = (art.FACE_SMILE, art.FACE_TONGUE, art.FACE_GASP)[count]
    screen.centred(art.COUNT[count], 64, 32)
    cast.draw_monster(screen, count, 8, 20, face)
    cast.draw_monster(screen, count + 1, 96, 20, face)


def draw_stopped(screen: "Canvas", recipe: "list[Card]", tenths: int) -> None:
    if draw_recipe(screen, recipe) == 32:
        screen.label(clock_text(tenths), 59, 33)
    draw_a_prompt(screen)


def draw_time_up(screen: "Canvas", recipe: "list[Card]") -> None:
    _draw_below(screen, recipe, art.HOURGLASS, N_("Time is up! Score what you have."))


def draw_nobody_has_all(screen: "Canvas", recipe: "list[Card]") -> None:
    if is_short(recipe):
        draw_recipe(screen, recipe)
    else:
        screen.centred(art.BOWL, 64, 16)
    screen.say("Nobody has it all.", 0, 29, 128)
    screen.picture(art.ICON_HELP, 117, 41)
    draw_a_prompt(screen)


def draw_pantry_changed(screen: "Canvas") -> None:
    draw_notice(
        screen, art.CARD_BACK, N_("The pantry has changed. Choose your own for each card back.")
    )


def draw_recipe_changed(screen: "Canvas") -> None:
    draw_notice(screen, art.CARD_BACK, N_("Something is missing, so the recipe has changed."))


def draw_mouthful(screen: "Canvas", taster: int, card: "Card", step: int) -> None:
    cast.draw_monster(screen, taster, 4, 14, art.FACE_GASP, 2)
    screen.picture(card.small or art.SLIME, *MOUTHFUL[step])
    screen.picture(art.BOWL, 86, 34)


def draw_reaction(screen: "Canvas", taster: int, face: int, word: str) -> None:
    cast.draw_monster(screen, taster, 4, 8, face, 2)
    screen.paragraph(screen.words.say(word), 54, 0, 74, 32, 2)
    cast.draw_steam(screen, 102, 33)
    screen.picture(art.BOWL, 86, 34)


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
        top = 9 if (screen.beat + index) % 2 and (crowned or not winners) else 10
        cast.draw_monster(screen, player, middle - 12, top, art.FACE_CHEER if crowned else 0)
        if crowned:
            screen.picture(art.CROWN, middle - 8, top - 9)
        if winners:
            screen.label(str(game.total(player)), middle, 35, 1, 2)
    if not winners:
        screen.picture(art.CROWN, 4, 39)
        screen.say("Most cubes wins!", 20, 37, 108)
        screen.say("Play again", 0, 52, 101)


def _draw_tipping(screen: "Canvas", game: "MonsterSoup") -> None:
    """Where the cubes were entered, this is also the reminder to take real ones."""
    caption = N_("Tip your bowl into your bag.")
    if not game.keeps_score:
        draw_step(screen, (art.TIPPED_BOWL, art.ICON_ARROW, art.BAG), caption)
        return
    for step, picture in enumerate((art.SLIME, art.TIPPED_BOWL, art.BAG)):
        screen.picture(picture, 48 * step, 0)
        if step:
            screen.picture(art.ICON_ARROW, 48 * step - 14 + screen.beat % 2, 10)
    boxed = game.pantry in (BOX_PANTRY, OWN_CARDS)
    screen.say(N_("Take your real cubes.") if boxed else N_("Got cubes? Take yours."), 0, 31, 128)
    if fits(screen.words.say(caption), 128, 12):
        screen.say(caption, 0, 41, 128)
    else:
        screen.say(caption, 0, 42, 118, 22)
    draw_a_prompt(screen)


def _draw_below(
    screen: "Canvas", recipe: "list[Card]", picture: int, caption: str, **fields: object
) -> None:
    """Say what to do below the recipe. Under a tall one, the picture only peeps in."""
    top = draw_recipe(screen, recipe)
    screen.centred(picture, 16, top + 16)
    screen.say(caption, 33, top, 85, 64 - top, **fields)
    draw_a_prompt(screen)


def _draw_round(screen: "Canvas", game: "MonsterSoup") -> None:
    for number in range(1, monster.ROUNDS + 1):
        screen.tile(61 + 10 * number, 55, 7, 9, number <= game.round)
