"""Drawing the screens on which the referee chooses or counts, with a key for each thing to tap."""

from micropython import const

from soup.games.monster.colour.pieces import draw_large_card, draw_monster, draw_recipe
from soup.logic.keypad import DOWN, LEFT, RIGHT, UP, A
from soup.logic.wording import N_
from soup.ui import art
from soup.ui.colour.font import LARGE, USUAL
from soup.ui.colour.paints import CREAM, INK, WHITE
from soup.ui.layout import draw_step

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.games.pantries import Card
    from soup.logic.monster import MonsterSoup
    from soup.ui.colour.canvas import Canvas, Target

_BAR_Y = const(200)
_FIGURES = const((b"0", b"1", b"2", b"3", b"4"))  # Shared, for a screen may show twenty.


def draw_thing(screen: "Canvas", card: "Card", count: int, page: int, pages: int) -> None:
    """While the bags are being filled, a tap on the thing says that it has been fetched."""
    say = screen.words.say
    screen.clear(screen.shade(4), 192)
    draw_large_card(screen, card, 4, 176)
    screen.target(4, 6, 176, 180, A if screen.playing else RIGHT)
    for bag in range(count):
        screen.image(art.ICON_BAG, 250 + 32 * bag - 16 * count, 34, 32, 32)
    if not count:
        screen.image(art.ICON_CROSS, 234, 34, 32, 32)
    screen.wrap(f"{page + 1}/{pages}", 184, 4, 132, 22)
    screen.wrap(say("Fetch {n}", n=count) if count else say("Left out"), 184, 66, 132, 50, LARGE)
    screen.key(184, 118, 132, 69, WHITE, UP)
    screen.image(art.ICON_CROSS if count else art.ICON_TICK, 184, 120, 132, 32)
    screen.wrap(say(N_("Missing?") if count else N_("Found it?")), 188, 151, 124, 32)
    if not screen.touched:
        screen.arrow(DOWN, 198, 130, 15, 13, INK)
    if screen.playing:
        screen.prompt()
    else:
        screen.leaf_key(RIGHT, 64, 194, screen.bottom - 196)
        _draw_done(screen, 194)
    if page or not screen.playing:
        screen.leaf_key(LEFT, 4, 194, screen.bottom - 196)


def draw_too_few(screen: "Canvas") -> None:
    draw_step(screen, (art.BAG,), N_("Four must stay, one for each round."))


def draw_fill(screen: "Canvas", own_cards: bool, again: bool) -> None:
    source, caption = art.BASKET, N_("Put one of each thing into every bag.")
    if own_cards:
        source, caption = art.CARD_BACK, N_("Fill the bags: one of each thing on your cards.")
    elif again:
        caption = N_("Fill the bags again: one of each, and no cubes.")
    draw_step(screen, (source, art.ICON_ARROW, art.BAG, art.BAG), caption)
    if not own_cards:
        screen.target(0, 0, 320, 192, A)
        screen.leaf_key(LEFT, 4, 194, screen.bottom - 196)


def draw_cubes(screen: "Canvas", game: "MonsterSoup", recipe: "list[Card]", monster: int) -> None:
    """By touch, every monster's number is set at will, and one key ends the round."""
    draw_recipe(screen, recipe, _draw_entries(screen, game, game.round, monster, 0))
    screen.wrap(screen.words.say("How many found?"), 2, _BAR_Y, 164, screen.bottom - _BAR_Y)
    screen.go_key(168, _BAR_Y, 108, screen.bottom - _BAR_Y, (len(game.playing) - 1, None))


def draw_fixing(
    screen: "Canvas", game: "MonsterSoup", recipe: "list[Card]", round_number: int, monster: int
) -> None:
    """Each round has a key along the top, with the card that was new in it."""
    seats = len(game.playing)
    height = min(68, _draw_entries(screen, game, round_number, monster, (round_number - 1) * seats))
    for at in range(game.rounds_scored):
        x = 160 + 80 * at - 40 * game.rounds_scored
        screen.choice(x, 0, 80, height, at + 1 == round_number, (at * seats, 0), True)
        screen.caption(_FIGURES[at + 1], x + 4, height // 2, 30, LARGE, INK)
        screen.image(recipe[at].small or art.CARD_BACK, x + 34, 0, 42, height)
    label = screen.words.say("Round") + " " + str(round_number)
    screen.wrap(label, 2, _BAR_Y, 164, screen.bottom - _BAR_Y)
    _draw_done(screen, _BAR_Y)


def draw_playing(screen: "Canvas", game: "MonsterSoup", chosen: int) -> None:
    screen.clear(screen.shade(4), _BAR_Y)
    screen.wrap(screen.words.say("Who is playing?"), 4, 4, 312, 44, LARGE)
    for monster in range(game.players):
        x = 160 + 80 * monster - 40 * game.players
        plays = monster in game.playing
        screen.choice(x, 54, 80, 132, monster == chosen, (monster, 1))
        draw_monster(screen, monster, x + 4, 62, 72, 0 if plays else art.FACE_GASP)
        screen.image(art.ICON_TICK if plays else art.ICON_CROSS, x, 140, 80, 36)
    _draw_done(screen, _BAR_Y)


def _draw_entries(
    screen: "Canvas", game: "MonsterSoup", round_number: int, chosen: int, start: int
) -> int:
    """Give each monster a row of numbers, the first of which is entry `start`. Return their top."""
    screen.clear(screen.shade(4), _BAR_Y)
    corner = len(screen.targets)
    height = 40 if len(game.playing) > 2 else 52
    top = y = _BAR_Y - height * len(game.playing)
    width = min(90, 274 // (round_number + 1))

    def choice(x: int, y: int) -> "Target":
        """A number sets the count, and a monster adds one to it."""
        seat, cubes = (y - top) // height, (x - 46) // width
        found, y = game.cubes[round_number - 1][game.playing[seat]], top + seat * height
        if x < 46:
            return 0, y, 46, height, (start + seat, int(found < round_number))
        return 46 + cubes * width, y, width, height, (start + seat, cubes - found)

    for monster in game.playing:
        found = game.cubes[round_number - 1][monster]
        if monster == chosen and not screen.touched:
            screen.box(0, y, 46, height, INK, 8)
            screen.box(3, y + 3, 40, height - 6, CREAM, 6)
        face = art.FACE_CHEER if found == round_number else art.FACE_SMILE
        draw_monster(screen, monster, 2, y + height // 2 - 21, 40, face)
        for cubes in range(round_number + 1):
            x = 46 + cubes * width
            screen.choice(x, y, width, height, cubes == found, A, True)
            shown = 0 < cubes == found
            screen.caption(_FIGURES[cubes], x, y + height // 2, width - 20 * shown, USUAL, INK)
            if shown:
                screen.image(art.CUBE, x + width // 2, y, 20, height)
        y += height
    # One target stands for all those keys, whose own would take a kilobyte.
    screen.targets[corner:] = [(0, top, 46 + (round_number + 1) * width, y - top, choice)]
    return top


def _draw_done(screen: "Canvas", y: int) -> None:
    screen.key(168, y, 108, screen.bottom - y, WHITE, A)
    if screen.touched:
        screen.image(art.ICON_TICK, 168, y, 108, screen.bottom - y - 2)
    else:
        screen.caption(b"A", 168, (y + screen.bottom) // 2, 108, USUAL, INK)
