"""Drawing Stone Soup: the board on the left, the panel on the right, and the endings.

The panel's top shows the newest card, or whose turn it is. Its bottom shows the hearth, except
while two Soup cards are up. Beside them stand the animal that presses next, and the prompt.
"""

from framebuf import MONO_HLSB, FrameBuffer
from micropython import const

from soup.logic.cursor import place_name
from soup.logic.keypad import LEFT, RIGHT
from soup.logic.stone import FIRE_OUT, INGREDIENTS, STONE
from soup.logic.text import text_width
from soup.ui import art, cast
from soup.ui.dialogs import ANSWERS_HEIGHT
from soup.ui.notices import draw_a_prompt, draw_arrow

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence

    from soup.logic.stone import StoneSoup
    from soup.ui.canvas import Canvas, Picture

    Faces = Sequence[Picture]

# A card turns over, is seen, and then does what it does.
FLIP_MS = const(120)
_SEEN_MS = const(600)
EVENT_MS = const(1100)

_PITCH = const(11)
_BOARD_WIDTH = const(80)
_PICTURE_X = const(96)
_SIDE = const(32)


def draw_table(screen: "Canvas", game: "StoneSoup", faces: "Faces") -> None:
    motion_ms = screen.motion_ms
    _draw_board(screen, game, faces)
    if not game.turned:
        screen.picture(cast.ANIMALS[game.player][1], _PICTURE_X, 0, 1, 2)
        _draw_hearth(screen, game, -1)
        return
    passing = game.turn_finished and not game.decided
    player = (game.player + 1) % game.players if passing else game.player
    screen.picture(cast.ANIMALS[player][1], _BOARD_WIDTH, 0)

    newest = game.card_at(game.turned[-1])
    if _shows_both(screen, game):
        screen.picture(faces[game.card_at(game.turned[0])], _PICTURE_X, 0)
        screen.picture(faces[newest], _PICTURE_X, _SIDE)
    else:
        turned_back = game.turned_back(game.turned[-1])
        screen.picture(art.STONE_IN_KETTLE if turned_back else faces[newest], _PICTURE_X, 0)
        hopping = game.matched and motion_ms >= 0
        _draw_hearth(screen, game, newest if hopping or 0 <= motion_ms < _SEEN_MS else -1)
        if hopping:
            _draw_hop(screen, game, faces[newest])
        elif game.matched:
            screen.tile(115, 20, 13, 12)
            screen.picture(art.ICON_TICK, 115, 20, 0)
    if 0 <= motion_ms < FLIP_MS:
        draw_flipping(screen, game, (16, 4, -16)[motion_ms * 3 // FLIP_MS])


def draw_choosing(screen: "Canvas", game: "StoneSoup") -> None:
    """Add what moves while the table waits: the cursor, its place's name, and the prompt."""
    choosing = not (game.turn_finished or game.fire_pending)
    if choosing:
        x, y = _corner(game, game.cursor)
        screen.invert(x, y, _PITCH, _PITCH)
        screen.write(place_name(game.cursor, game.pot.columns), 83, 33)
    if choosing and game.cursor in game.turned:  # A would only bump.
        draw_arrow(screen, LEFT, 84, 21)
        draw_arrow(screen, RIGHT, 89, 21)
    else:
        draw_a_prompt(screen, 84, 20)
    if game.fire_pending and not screen.beat % 2:  # The flame that is at stake.
        screen.invert(max(_BOARD_WIDTH, _flame_x(game, game.fire_left - 1) - 1), 55, 5, 9)


def draw_flipping(screen: "Canvas", game: "StoneSoup", width: int) -> None:
    """Cover the newest picture with the card's back, or with a negative width trim its face."""
    top, middle = _SIDE if _shows_both(screen, game) else 0, _PICTURE_X + 16
    half = abs(width) // 2
    screen.fill_rect(_PICTURE_X, top, 16 - half, _SIDE, 0)
    screen.fill_rect(middle + half, top, 16 - half, _SIDE, 0)
    if width > 0:
        screen.tile(middle - half, top, width, _SIDE, False)


def place_for_answers(game: "StoneSoup") -> "tuple[int, int]":
    """Return a strip of the board for the stone question that leaves the Fire Out in view."""
    low_top = 64 - ANSWERS_HEIGHT
    return (
        low_top if _corner(game, game.turned[-1])[1] + _PITCH <= low_top else 7
    ), _BOARD_WIDTH - 1


def draw_ending(screen: "Canvas", game: "StoneSoup", faces: "Faces") -> None:
    beat, players = screen.beat, game.players
    if game.won:
        turns = screen.words.plural("Soup! In {n} turn", "Soup! In {n} turns", game.turns)
        for x in (0, 64):
            screen.picture(art.BUNTING, x, 0)
        screen.fill_rect(61 - text_width(turns) // 2, 0, text_width(turns) + 6, 10, 0)
        screen.paragraph(turns, 0, -2, 128, 12)
        cooked = game.soup_cards()
        for dish in range(4):  # A new course every four beats, so that all twelve are served.
            screen.picture(faces[cooked[(beat // 4 * 4 + dish) % len(cooked)]], _SIDE * dish, 10)
        screen.hline(0, 43, 128, 1)
        for seat in range(-5, players + 5):  # Balloons take the seats that are empty.
            x, y = 51 + 17 * seat - 17 * players // 2, 48 - (beat + seat) % 2 * 3
            if 0 <= seat < players:
                screen.picture(cast.ANIMALS[seat][1], x, y)
            elif -3 <= x < 88:
                screen.picture(art.BALLOON, x, y)
    else:
        screen.picture(art.COLD_HEARTH, 0, 2)
        screen.write("z", 43, 14 - beat % 2)
        screen.write("Z", 47, 4 - beat % 2)
        screen.say("The fire fell asleep. Try an easier pot?", 52, 0, 76, 32)
        pitch = 16 if players < 6 else 13  # Six must huddle.
        for player in range(players):
            x = 80 + pitch * player - pitch * (players - 1) // 2
            screen.fill_rect(x - 1, 33, 17, 16, 0)
            screen.picture(cast.ANIMALS[player][1], x, 33)


def _shows_both(screen: "Canvas", game: "StoneSoup") -> bool:
    if len(game.turned) < 2 or max(game.card_at(place) for place in game.turned) >= INGREDIENTS:
        return False
    return not game.matched or 0 <= screen.motion_ms < _SEEN_MS


def _corner(game: "StoneSoup", place: int) -> "tuple[int, int]":
    pot = game.pot
    x = 3 + (7 - pot.columns) * _PITCH // 2 + place % pot.columns * _PITCH
    return x, 8 + (5 - pot.rows) * _PITCH // 2 + place // pot.columns * _PITCH


def _draw_board(screen: "Canvas", game: "StoneSoup", faces: "Faces") -> None:
    left, top = _corner(game, 0)
    columns = game.pot.columns
    screen.picture(art.RULERS[0], left, top - 7)
    screen.picture(art.RULERS[1], max(0, left - 5), top)
    screen.fill_rect(left + columns * _PITCH, 0, 128, 64, 0)
    screen.fill_rect(0, top + game.pot.rows * _PITCH, 128, 64, 0)
    card = screen.sprite(art.CARD)
    for place in game.on_board():
        screen.blit(card, left + place % columns * _PITCH, top + place // columns * _PITCH)
    if game.marks and game.turned_back(game.spared):
        screen.picture(art.CARD_MARKED, *_corner(game, game.spared))
    if game.hints and not (game.turn_finished or game.fire_pending):
        for place in game.hint():
            screen.picture(art.CARD_HINTED, *_corner(game, place))
    hopped = game.matched and not 0 <= screen.motion_ms < _SEEN_MS
    for place in game.turned:
        if not (hopped or game.turned_back(place)):
            screen.blit(_likeness(screen, faces[game.card_at(place)]), *_corner(game, place))


def _likeness(screen: "Canvas", face: "Picture") -> FrameBuffer:
    """Return a card as small as its place. Of a pantry's, thickened, take every third pixel."""
    if isinstance(face, int):
        return screen.sprite(art.LIKENESSES[art.SOUP_CARDS.index(face)])
    thick, thin = screen.sprite(face), screen.sprite(face)
    thick.blit(thin, 1, 0, 0)
    thick.blit(thin, 0, 1, 0)
    small = FrameBuffer(bytearray(2 * _PITCH), _PITCH, _PITCH, MONO_HLSB)
    for at in range(_PITCH * _PITCH):
        x, y = at % _PITCH, at // _PITCH
        small.pixel(x, y, thick.pixel(3 * x + 1, 3 * y + 1))
    return small


def _draw_hop(screen: "Canvas", game: "StoneSoup", face: "Picture") -> None:
    """Let the pair jump from their places into the kettle."""
    way = (screen.motion_ms - _SEEN_MS) * 16 // (EVENT_MS - _SEEN_MS)  # In sixteenths.
    small = _likeness(screen, face)
    for place in game.turned:
        x, y = _corner(game, place)
        screen.blit(
            small, x + (106 - x) * way // 16, y + (34 - y) * way // 16 - way * (16 - way) // 4
        )


def _draw_hearth(screen: "Canvas", game: "StoneSoup", arriving: int) -> None:
    """Draw the kettle, the stone and the flames as they are, or were before the `arriving` card."""
    cooked = game.pairs_cooked - (1 if 0 <= arriving < INGREDIENTS and game.matched else 0)
    if cooked == game.pot.pairs:
        screen.picture(art.KETTLE_FULL, _PICTURE_X, _SIDE)
    else:
        if cooked:  # Even one pair is a good depth, and only the last fills it.
            screen.picture(art.KETTLE_FULL, _PICTURE_X, _SIDE)
            screen.fill_rect(_PICTURE_X, _SIDE, _SIDE, 18 - 12 * cooked // game.pot.pairs, 0)
        screen.picture(art.KETTLE, _PICTURE_X, _SIDE)
    if game.stone_held and arriving != STONE:
        screen.picture(art.PEBBLE, 83, 44)
    burning = game.fire_left + (1 if arriving == FIRE_OUT and not game.fire_pending else 0)
    just_out = [place for place in game.turned if game.card_at(place) == FIRE_OUT]
    smoking = len([place for place in just_out if place not in game.on_board()])
    flame = screen.sprite(art.FLAME)
    for index in range(game.full_fire):
        x = _flame_x(game, index)
        if index < burning:
            screen.blit(flame, x, 56)
        elif index < game.fire_left + smoking:
            screen.picture(art.WISP, x, 56)
        else:
            screen.hline(x, 62, 3, 1)


def _flame_x(game: "StoneSoup", index: int) -> int:
    return 130 - 5 * (game.full_fire - index)
