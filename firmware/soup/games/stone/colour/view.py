"""Drawing Stone Soup on a colour glass: the cards, the hearth around them, and the endings.

To the right of the cards stand the animals, the stone and the kettle. Below them burns the fire.
"""

from array import array

from micropython import const

from soup.logic.cursor import place_name
from soup.logic.keypad import NO_PRESS, A
from soup.logic.stone import FIRE_OUT, STONE
from soup.logic.wording import N_
from soup.ui import art, cast
from soup.ui.colour.font import LARGE, SMALL, USUAL, shades
from soup.ui.colour.paints import CLEAR, CREAM, GREEN, INK, ORANGE, WHITE, YELLOW, rgb

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from framebuf import FrameBuffer

    from soup.games.stone.faces import Faces
    from soup.logic.stone import Pot, StoneSoup
    from soup.ui.canvas import Picture
    from soup.ui.colour.canvas import Canvas, Target
    from soup.ui.colour.paints import Shape

# A card shows in its place, then large for a moment, and then does what it does.
_LARGE_MS = const(100)
FLIP_MS = const(750)
EVENT_MS = const(1250)

_BOARD_WIDTH = const(280)
_BOARD_HEIGHT = const(200)
_KETTLE_Y = const(152)
_NIGHT = rgb(0x2E2344)
_PLACE_NAME = const(0x8A3A0A)
_HINTED = const(0xFFC2C2)
_CORNERS = array("h", (-5, 0, 0, -5, 4, 0, 0, 4))  # Of four cards that meet.
_DUSK = const(0xC9CDF2)


def table(game: "StoneSoup", faces: "Faces") -> "Callable[[Canvas], None]":
    def draw(screen: "Canvas") -> None:
        screen.clear(screen.shade(4))
        _draw_cards(screen, game, faces)
        arriving = game.card_at(game.turned[-1]) if 0 <= screen.motion_ms < FLIP_MS else -1
        _draw_players(screen, game)
        _draw_kettle(screen, game, arriving)
        if game.matched and screen.motion_ms >= FLIP_MS:
            _draw_hop(screen, game, faces)
        elif arriving >= 0 and screen.motion_ms >= _LARGE_MS and not game.fire_pending:
            draw_large_card(screen, game, faces)
        if game.decided:
            screen.target(0, 0, 320, _BOARD_HEIGHT, A)
            if screen.motion_ms < 0:
                screen.go_key(80, 70, 120, 60)

    return draw


def draw_question(screen: "Canvas", game: "StoneSoup", chosen: int) -> None:
    """Lay the two futures over the half of the board that leaves the Fire Out in view."""
    del screen.targets[1:]  # All but the corner.
    top = 0 if _box(game.pot, game.turned[-1])[1] >= 100 else 100
    screen.box(0, top, _BOARD_WIDTH, 100, _NIGHT)
    futures = (N_("Keep"), art.PEBBLE, art.FIRE_OUT), (N_("Use"), art.STONE_IN_KETTLE, art.FIRE)
    for at, (word, stone, fire) in enumerate(futures):
        x = 2 + 138 * at
        screen.choice(x, top + 2, 138, 96, at == chosen, (at, None))
        screen.image(stone, x + 5, top + 6, 64, 64)
        screen.image(fire, x + 69, top + 6, 64, 64)
        screen.wrap(screen.words.say(word), x + 4, top + 66, 130, 28)


def draw_ending(screen: "Canvas", game: "StoneSoup", faces: "Faces") -> None:
    beat = screen.beat
    if game.won:
        screen.clear(rgb(0xFFE9A0), 192)
        for x in (0, 160):
            screen.image(art.BUNTING, x, 0, 162, 22)
        turns = screen.words.plural("Soup! In {n} turn", "Soup! In {n} turns", game.turns)
        screen.wrap(turns, 4, 19, 312, 38, LARGE)
        cooked = game.soup_cards()
        screen.box(6, 60, 308, 76, CREAM, 12)
        for dish in range(4):  # A new course every four beats, so that all twelve are served.
            face = faces[cooked[(beat // 4 * 4 + dish) % len(cooked)]]
            screen.image(face.small, 8 + 76 * dish, 60, 76, 76)
        for x in (0, 280):
            screen.image(art.BALLOON, x, 142 + beat % 2 * 4, 42, 42)
    else:
        screen.clear(rgb(_DUSK), 192)
        screen.image(art.COLD_HEARTH, 8, 12, 124, 124)
        screen.caption(b"z", 112, 44 - beat % 2 * 3, 20, USUAL, INK)
        screen.caption(b"Z", 124, 22 - beat % 2 * 3, 28, LARGE, INK)
        screen.wrap(screen.words.say("The fire fell asleep."), 150, 16, 164, 112, LARGE)
    for player in range(game.players):
        hop = 6 * ((beat + player) % 2) if game.won else 0
        x = 160 + 40 * player - 20 * game.players
        screen.image(cast.ANIMALS[player][1], x, 147 - hop, 40, 40)


def _box(pot: "Pot", place: int) -> "tuple[int, int, int, int]":
    """A smaller pot has larger cards."""
    width, height = _BOARD_WIDTH // pot.columns, _BOARD_HEIGHT // pot.rows
    return place % pot.columns * width, place // pot.columns * height, width, height


def _draw_cards(screen: "Canvas", game: "StoneSoup", faces: "Faces") -> None:
    """The backs are one shape that never changes. Holes, faces and marks lie on top of it."""
    pot, on_board = game.pot, game.on_board()
    _, _, width, height = _box(pot, 0)

    def card_at(x: int, y: int) -> "Target":
        place = y // height * pot.columns + min(x // width, pot.columns - 1)
        return _box(pot, place) + ((place, None) if place in on_board else NO_PRESS,)

    screen.box(0, 0, _BOARD_WIDTH, _BOARD_HEIGHT, ORANGE)
    screen.scene.append((0, 0, _BOARD_WIDTH, _BOARD_HEIGHT, _paint_backs, pot, screen))
    screen.box(_BOARD_WIDTH, 0, 5, _BOARD_HEIGHT + 1, screen.shade(4))  # Over the outer corners.
    screen.box(0, _BOARD_HEIGHT, _BOARD_WIDTH + 3, 5, screen.shade(4))
    screen.targets.append((0, 0, _BOARD_WIDTH, _BOARD_HEIGHT, card_at))
    hopped = game.matched and not 0 <= screen.motion_ms < FLIP_MS
    up = [] if hopped else [place for place in game.turned if not game.turned_back(place)]
    for place in reversed(up):  # The newest first, which is then painted first.
        _draw_card(screen, game, place, CREAM, faces[game.card_at(place)].small)
    for place in range(pot.columns * pot.rows):
        if place not in on_board and place not in up:
            screen.box(*_box(pot, place), colour=_NIGHT)
    signs = dict.fromkeys(game.hint(), art.ICON_HEART) if game.hints else {}
    if game.marks and game.turned_back(game.spared):
        signs[game.spared] = art.ICON_MARK
    for place, sign in signs.items():
        _draw_card(screen, game, place, rgb(_HINTED), sign)
    if not (screen.touched or game.turn_finished or game.fire_pending):
        x, y, _, _ = _box(pot, game.cursor)
        if game.cursor in up or game.cursor in signs:
            screen.frame(x, y, width, height, GREEN)
        else:
            _draw_card(screen, game, game.cursor, YELLOW, 0)
            name = place_name(game.cursor, pot.columns).encode()
            screen.caption(name, x, y + height // 2, width, USUAL, INK)


def _draw_card(
    screen: "Canvas", game: "StoneSoup", place: int, colour: int, picture: "Picture"
) -> None:
    x, y, width, height = _box(game.pot, place)
    screen.box(x, y, width, height, _NIGHT)
    screen.box(x, y, width, height, colour, 5)
    if picture:
        screen.image(picture, x, y, width, height)


def _paint_backs(strip: "FrameBuffer", x: int, y: int, rows: int, shape: "Shape") -> None:
    """Cut an orange board into cards and name them, which is far quicker than painting each."""
    _, _, _, _, _, pot, screen = shape
    width, height = _BOARD_WIDTH // pot.columns, _BOARD_HEIGHT // pot.rows
    palette, letter = screen.keep(shape, _open)
    right = x + width * pot.columns
    lefts = range(x, right + 1, width)
    for left in lefts:
        strip.fill_rect(
            left - 1, y, 2 if left < right else x + _BOARD_WIDTH + 1 - left, rows - y, _NIGHT
        )
    for row in range(max(0, -y // height), min(pot.rows, (rows + 3 - y) // height) + 1):
        top = y + row * height
        if top > -4:
            strip.fill_rect(x, top - 1, _BOARD_WIDTH, 2 if row < pot.rows else 4, _NIGHT)
            for left in lefts:
                strip.poly(left, top, _CORNERS, _NIGHT, True)
        top += height // 2 - 10
        if row < pot.rows and rows - 4 > top > -15:
            figure = letter(17 + row)
            for column in range(pot.columns):
                left = x + column * width + width // 2 - 11
                if left > -22:
                    if strip.pixel(max(0, left), 0) is None:  # Beyond the strip's right edge.
                        break
                    strip.blit(letter(33 + column), left, top, CLEAR, palette)
                    strip.blit(figure, left + 12, top, CLEAR, palette)


def _open(shape: "Shape") -> "tuple[FrameBuffer, Callable[[int], FrameBuffer]]":
    """Return the palette of the places' names, and a source that reads each letter once."""
    found: "dict[int, FrameBuffer]" = {}

    def letter(glyph: int) -> "FrameBuffer":
        return found.get(glyph) or found.setdefault(glyph, shape[6].font.letter(glyph, SMALL))

    return shades(ORANGE, rgb(_PLACE_NAME)), letter


def draw_large_card(screen: "Canvas", game: "StoneSoup", faces: "Faces") -> None:
    """Show the newest card on the other side of the board. A tap on it turns nothing under it."""
    place = game.turned[-1]
    x, _, width, _ = _box(game.pot, place)
    x = 160 if x + width <= 160 else 0
    face = faces[game.card_at(place)]
    screen.box(x, 20, 120, 160, _NIGHT)
    screen.box(x + 2, 22, 116, 156, CREAM, 10)
    screen.image(face.large or face.small, x + 4, 26, 112, 112)
    screen.wrap(face.shown_name(screen), x + 4, 138, 112, 38)
    screen.target(x, 20, 120, 160, NO_PRESS)


def _draw_hop(screen: "Canvas", game: "StoneSoup", faces: "Faces") -> None:
    """Let the pair jump from their places into the kettle."""
    way = (screen.motion_ms - FLIP_MS) * 16 // (EVENT_MS - FLIP_MS)  # In sixteenths.
    for place in game.turned:
        x, y, _, _ = _box(game.pot, place)
        x += (_BOARD_WIDTH - x) * way // 16
        y += (_KETTLE_Y - y) * way // 16 - way * (16 - way) // 2
        screen.box(x, y, 40, 40, CREAM, 6)
        screen.image(faces[game.card_at(place)].small, x, y, 40, 40)


def _draw_players(screen: "Canvas", game: "StoneSoup") -> None:
    """The animal who turns the next card stands on top, and the others queue below."""
    waiting = game.players - 1
    for turn in range(waiting, 0, -1):
        animal = cast.ANIMALS[(game.next_player + turn) % game.players][1]
        y = 44 + (turn - 1) * min(26, 46 // max(1, waiting - 1))
        screen.image(animal, 288 if waiting < 4 else 280 + turn % 2 * 16, y, 24, 24)
    screen.box(_BOARD_WIDTH, 0, 40, 42, YELLOW, 6)
    screen.image(cast.ANIMALS[game.next_player][1], _BOARD_WIDTH, 1, 40, 40)
    if game.turn_finished:
        screen.target(_BOARD_WIDTH, 0, 40, _BOARD_HEIGHT, A)


def _draw_kettle(screen: "Canvas", game: "StoneSoup", arriving: int) -> None:
    """Draw the stone, the kettle and the flames as they are, or were before the `arriving` card."""
    if game.stone_held and arriving != STONE:
        screen.image(art.PEBBLE, _BOARD_WIDTH, 114, 40, 40)
    cooked = game.pairs_cooked - (game.matched and screen.motion_ms >= 0)
    screen.image(art.CAULDRON_SMALL, _BOARD_WIDTH, _KETTLE_Y, 40, 40)
    screen.box(282, 192, 36, 7, WHITE, 3)
    if cooked:
        screen.box(282, 192, 6 + 30 * cooked // game.pot.pairs, 7, ORANGE, 3)
    burning = game.fire_left + (arriving == FIRE_OUT and not game.fire_pending)
    height = screen.bottom - _BOARD_HEIGHT
    for flame in range(game.full_fire):
        x = 2 + 27 * flame
        at_stake = game.fire_pending and flame == burning - 1 and screen.beat % 2
        if flame < burning and not at_stake:
            screen.image(art.FIRE, x, _BOARD_HEIGHT, 28, height)
        else:
            if flame == burning and game.turned:
                screen.image(art.WISP, x, _BOARD_HEIGHT, 28, height - 8)
            screen.box(x + 5, screen.bottom - 9, 18, 4, screen.shade(10), 1)
