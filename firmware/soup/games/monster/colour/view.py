"""Drawing Monster Soup on a colour glass: what to do next, the tasting, and the reveal."""

from micropython import const

from soup.games.monster.choices import OWN_CARDS
from soup.games.monster.colour.pieces import draw_large_card, draw_monster, draw_recipe
from soup.logic import monster
from soup.logic.choices import BOX_PANTRY
from soup.logic.wording import N_, clock_text
from soup.ui import art
from soup.ui.colour.font import LARGE
from soup.ui.colour.paints import CREAM, INK, YELLOW, rgb
from soup.ui.layout import draw_step

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.games.pantries import Card
    from soup.logic.monster import MonsterSoup
    from soup.ui.colour.canvas import Canvas

MOUTHFUL = ((196, 30), (160, 2), (122, 50))  # A thing's hop from the bowl to a monster's mouth.


def draw_box_question(screen: "Canvas") -> None:
    draw_notice(screen, art.BAG, N_("Do you have the Monster Soup box?"), 124)


def draw_instruction(screen: "Canvas", game: "MonsterSoup", recipe: "list[Card]") -> None:
    """Draw a phase that only tells the table what to do."""
    if game.phase == monster.TIP:
        _draw_tipping(screen, game)
    elif game.phase == monster.DRAW:
        draw_notice(screen, art.CARD_BACK, N_("Last to eat soup or see a monster turns the card."))
    elif game.phase == monster.NEW_CARD:
        screen.clear(screen.shade(4), 192)
        draw_large_card(screen, recipe[-1], 62, 196)
        for x, looker in (1, game.playing[0]), (259, game.playing[-1]):
            draw_monster(screen, looker, x, 126, 60, art.FACE_GASP)
        for number in range(1, monster.ROUNDS + 1):
            colour = INK if number <= game.round else CREAM
            screen.box(90 + 24 * number, 198, 19, screen.bottom - 204, colour, 4)
    elif game.phase == monster.TAKE_CUBES:
        _draw_below(screen, recipe, art.SLIME, N_("Take a cube for each right find."))
    else:
        caption = N_("Tip your bag into your bowl and count cubes.")
        draw_step(screen, (art.TIPPED_BAG, art.ICON_ARROW, art.BOWL), caption)


def draw_ready(screen: "Canvas", game: "MonsterSoup", recipe: "list[Card]") -> None:
    if game.clock_lost:
        time = clock_text(game.elapsed_ms // 100)
        _draw_below(screen, recipe, art.PAUSED, N_("Paused at {time}. Ready?"), time=time)
    else:
        _draw_below(screen, recipe, art.NO_PEEKING, N_("Ready? No peeking!"))


def draw_count(screen: "Canvas", count: int) -> None:
    screen.clear(screen.shade(4), 192)
    screen.image(art.COUNT[count], 104, 20, 112, 152)
    face = (art.FACE_SMILE, art.FACE_TONGUE, art.FACE_GASP)[count]
    for side in range(2):
        draw_monster(screen, count + side, 4 + 216 * side, 60, 96, face)


def draw_stopped(screen: "Canvas", recipe: "list[Card]", tenths: int) -> None:
    draw_question(screen, recipe, clock_text(tenths))


def draw_time_up(screen: "Canvas", recipe: "list[Card]") -> None:
    _draw_below(screen, recipe, art.HOURGLASS, N_("Time is up! Score what you have."))


def draw_nobody_has_all(screen: "Canvas", recipe: "list[Card]") -> None:
    draw_question(screen, recipe, screen.words.say("Nobody has it all."))


def draw_pantry_changed(screen: "Canvas") -> None:
    caption = N_("The pantry has changed. Choose your own for each card back.")
    draw_notice(screen, art.CARD_BACK, caption)


def draw_recipe_changed(screen: "Canvas") -> None:
    draw_notice(screen, art.CARD_BACK, N_("Something is missing, so the recipe has changed."))


def draw_mouthful(screen: "Canvas", player: int, card: "Card", step: int) -> None:
    _draw_monster(screen, player, art.FACE_GASP)
    x, y = MOUTHFUL[step]
    screen.box(x, y, 120, 120, CREAM, 24)
    screen.image(card.small or art.SLIME, x, y, 120, 120)


def draw_reaction(screen: "Canvas", player: int, face: int, word: str) -> None:
    _draw_monster(screen, player, face)
    screen.box(136, 16, 178, 72, CREAM, 30)
    screen.box(126, 80, 15, 15, CREAM, 7)
    screen.wrap(screen.words.say(word), 144, 16, 162, 72, LARGE)


def draw_ending(screen: "Canvas", game: "MonsterSoup") -> None:
    screen.clear(rgb(0xFFE9A0), 192)
    for x in (0, 160):
        screen.image(art.BUNTING, x, 0, 162, 22)
    winners, count = game.winners() if game.keeps_score else [], len(game.playing)
    side = 96 if count < 4 else 72
    for index, player in enumerate(game.playing):
        middle = 160 + (2 * index + 1 - count) * min(60, 160 // count)
        crowned = player in winners
        top = 146 - side - 6 * ((screen.beat + index) % 2) * (crowned or not winners)
        draw_monster(screen, player, middle - side // 2, top, side, crowned * art.FACE_CHEER)
        if crowned:
            screen.image(art.CROWN, middle - 21, top - 28, 42, 42)
        if winners:
            screen.box(middle - 38, 149, 76, 39, YELLOW if crowned else CREAM, 12)
            screen.image(art.CUBE, middle - 35, 149, 30, 38)
            screen.caption(str(game.total(player)).encode(), middle - 6, 169, 42, LARGE, INK)
    if not winners:
        screen.image(art.CROWN, 8, 148, 42, 42)
        screen.wrap(screen.words.say("Most cubes wins!"), 50, 148, 262, 42, LARGE)
    for x in (0, 280) if count < 3 else ():
        screen.image(art.BALLOON, x, 70 + screen.beat % 2 * 6, 42, 42)


def _draw_tipping(screen: "Canvas", game: "MonsterSoup") -> None:
    """Where the cubes were entered, this is also the reminder to take real ones."""
    pictures, caption = (
        (art.TIPPED_BOWL, art.ICON_ARROW, art.BAG),
        N_("Tip your bowl into your bag."),
    )
    if game.keeps_score:
        say, boxed = screen.words.say, game.pantry in (BOX_PANTRY, OWN_CARDS)
        cubes = N_("Take your real cubes.") if boxed else N_("Got cubes? Take yours.")
        draw_step(screen, (art.SLIME,) + pictures, say(cubes) + " " + say(caption))
    else:
        draw_step(screen, pictures, caption)


def _draw_monster(screen: "Canvas", player: int, face: int) -> None:
    screen.clear(screen.shade(4), 192)
    draw_monster(screen, player, 6, 66, 120, face)
    screen.image(art.BOWL, 215, 116, 82, 82)


def draw_notice(screen: "Canvas", picture: int, caption: str, height: int = 192) -> None:
    screen.clear(screen.shade(4), 192)
    screen.image(picture, 8, 0, 90, height)
    screen.wrap(screen.words.say(caption), 102, 0, 212, height)
    screen.prompt()


def _draw_below(
    screen: "Canvas", recipe: "list[Card]", picture: int, caption: str, **fields: object
) -> None:
    screen.clear(screen.shade(4), 192)
    draw_recipe(screen, recipe)
    screen.image(picture, 8, 128, 62, 62)
    screen.wrap(screen.words.say(caption, **fields), 74, 128, 240, 62, LARGE)
    screen.prompt()


def draw_question(screen: "Canvas", recipe: "list[Card]", text: str) -> None:
    screen.clear(screen.shade(4), 192)
    draw_recipe(screen, recipe, 92)
    screen.wrap(text, 4, 94, 312, 34, LARGE)
