"""Drawing Stone Soup: the board on the left, the panel on the right, and the endings.

The panel has an upper and a lower slot. The upper shows whose turn it is, and then the turn's
card. The lower is the hearth, unless a second card or a name needs it. Beside them stand the animal
that presses next, and the prompt.
"""

from framebuf import MONO_HLSB, FrameBuffer
from micropython import const

from soup.logic.cursor import place_name
from soup.logic.keypad import LEFT, RIGHT
from soup.logic.stone import FIRE_OUT, INGREDIENTS, STONE
from soup.logic.text import fits, text_width
from soup.logic.wording import N_
from soup.ui import art, cast
from soup.ui.notices import draw_a_prompt, draw_arrow

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.games.stone.faces import Faces
    from soup.logic.stone import StoneSoup
    from soup.ui.canvas import Canvas, Picture
    from soup.ui.pocket import Draw

# A card turns over, is seen, and then does what it does.
FLIP_MS = const(120)
_SEEN_MS = const(600)
EVENT_MS = const(1100)

_PITCH = const(11)
_BOARD_TOP = const(8)
_BOARD_WIDTH = const(80)
_PICTURE_X = const(96)
_SIDE = const(32)
_FLAMES_Y = const(56)
_QUESTION_HEIGHT = const(30)
_FUTURES = ((art.KEEP_STONE, N_("Keep")), (art.USE_STONE, N_("Use")))


def table(game: "StoneSoup", faces: "Faces") -> "Draw":
    """Return the table's drawing for one move. A step of the cursor only draws over a copy."""
    still, cards_up = b"", -1

    def draw(screen: "Canvas") -> None:
        nonlocal still, cards_up
        if screen.motion_ms >= 0:
            _draw_table(screen, game, faces)
        else:
            if cards_up != len(game.turned):
                still = screen.sketch(lambda screen: _draw_table(screen, game, faces))
                cards_up = len(game.turned)
            screen.restore(still)
        _draw_choosing(screen, game, faces)

    return draw


def draw_question(screen: "Canvas", game: "StoneSoup", chosen: int) -> None:
    """Lay the two futures over the half of the board that leaves the Fire Out in view."""
    top = 64 - _QUESTION_HEIGHT if game.turned[-1] < 2 * game.pot.columns else 0
    screen.fill_rect(0, top, _BOARD_WIDTH, _QUESTION_HEIGHT, 0)
    words = [screen.words.say(word) for _, word in _FUTURES]
    edge = max(text_width(words[0]) + 6, min(40, 74 - text_width(words[1])))
    for at, (x, width) in enumerate(((0, edge - 1), (edge, _BOARD_WIDTH - 1 - edge))):
        ink = int(at != chosen)
        screen.tile(x, top, width, _QUESTION_HEIGHT, at == chosen)
        screen.centred(_FUTURES[at][0], x + width // 2, top + 10, ink)
        screen.paragraph(words[at], x + 1, top + 17, width - 2, 12, 1, ink)
    draw_arrow(screen, LEFT, 83, 33)
    draw_arrow(screen, RIGHT, 89, 33)
    if not screen.beat % 2:  # The flame that is at stake.
        screen.invert(max(_BOARD_WIDTH, _flame_x(game, game.fire_left - 1) - 1), 55, 5, 9)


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
            screen.picture(
                faces[cooked[(beat // 4 * 4 + dish) % len(cooked)]].small, _SIDE * dish, 10
            )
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
        screen.say("The fire fell asleep.", 52, 0, 76, 32)
        pitch = 16 if players < 6 else 13  # Six must huddle.
        for player in range(players):
            x = 80 + pitch * player - pitch * (players - 1) // 2
            screen.fill_rect(x - 1, 33, 17, 16, 0)
            screen.picture(cast.ANIMALS[player][1], x, 33)


def _draw_table(screen: "Canvas", game: "StoneSoup", faces: "Faces") -> None:
    _draw_board(screen, game, faces)
    animal = cast.ANIMALS[game.next_player][1]
    if not game.turned:
        screen.picture(animal, _PICTURE_X, 0, 1, 2)
        _draw_kettle(screen, game, game.pairs_cooked)
        _draw_fire(screen, game, -1)
        return
    screen.picture(animal, _BOARD_WIDTH, 0)
    _draw_panel(screen, game, faces)
    name = faces[game.card_at(game.turned[-1])].shown_name(screen)
    room = _flame_x(game, 0) - 2
    if game.pot.rows < 5 and text_width(name) <= room and not game.fire_pending:
        screen.paragraph(name, 0, 52, max(_BOARD_WIDTH, text_width(name)), 12)


def _draw_panel(screen: "Canvas", game: "StoneSoup", faces: "Faces") -> None:
    """Show the turn's cards. A first Soup card keeps the upper slot: it must be learnt."""
    motion_ms = screen.motion_ms
    first, newest = game.card_at(game.turned[0]), game.card_at(game.turned[-1])
    arriving = newest if 0 <= motion_ms < _SEEN_MS else -1
    spent = game.turned_back(game.turned[-1])
    below = len(game.turned) == 2 and first < INGREDIENTS
    if game.matched and arriving < 0:
        below = False
        screen.picture(faces[first].small, _PICTURE_X, 0)
        _draw_kettle(screen, game, game.pairs_cooked - (motion_ms >= 0))
        if motion_ms >= 0:
            _draw_hop(screen, game, faces[first].small)
        else:
            screen.tile(115, 20, 13, 12)
            screen.picture(art.ICON_TICK, 115, 20, 0)
    elif below:
        screen.picture(faces[first].small, _PICTURE_X, 0)
        if newest < INGREDIENTS:
            screen.picture(faces[newest].small, _PICTURE_X, _SIDE)
        else:  # Lower pictures, so that the flames stay in view.
            low = art.FIRE_OUT_LOW if newest == FIRE_OUT else art.MAGIC_STONE_LOW
            screen.picture(art.STONE_IN_KETTLE_LOW if spent else low, 101, _SIDE + 1)
    else:
        screen.picture(art.STONE_IN_KETTLE if spent else faces[newest].small, _PICTURE_X, 0)
        _draw_kettle(screen, game, game.pairs_cooked)
    if not (below and newest < INGREDIENTS):
        _draw_fire(screen, game, arriving)
    if 0 <= motion_ms < FLIP_MS:
        _draw_flipping(screen, _SIDE if below else 0, _FLAMES_Y if newest >= INGREDIENTS else 64)


def _draw_flipping(screen: "Canvas", top: int, limit: int) -> None:
    """Narrow the newest picture, down to `limit` at most: first its back, and then its face."""
    step = screen.motion_ms * 3 // FLIP_MS
    half, height = 2 if step == 1 else 8, min(_SIDE, limit - top)
    middle = _PICTURE_X + 16
    screen.fill_rect(_PICTURE_X, top, 16 - half, height, 0)
    screen.fill_rect(middle + half, top, 16 - half, height, 0)
    if step < 2:
        screen.tile(middle - half, top, 2 * half, height, False)


def _draw_choosing(screen: "Canvas", game: "StoneSoup", faces: "Faces") -> None:
    """Add what moves while the table waits: the cursor, its place's name, and the prompt."""
    if game.turn_finished or game.fire_pending:
        draw_a_prompt(screen, 84, 20)
        return
    x, y = _corner(game, game.cursor)
    screen.invert(x, y, _PITCH, _PITCH)
    on_turned = game.cursor in game.turned
    screen.write(place_name(game.cursor, game.pot.columns), 83, 25 if on_turned else 33)
    if not on_turned:
        draw_a_prompt(screen, 84, 20)
        return
    draw_arrow(screen, LEFT, 84, 17)  # A would only bump.
    draw_arrow(screen, RIGHT, 89, 17)
    card = game.card_at(game.cursor)
    if game.pot.rows == 5 and card < INGREDIENTS:  # No room is left below such a board.
        name = faces[card].shown_name(screen)
        height = 12 if text_width(name) <= 48 else 24  # The less it hides, the less a step sends.
        if name and fits(name, 48, height):
            screen.fill_rect(_BOARD_WIDTH, _SIDE, 48, height - 1, 0)
            screen.paragraph(name, _BOARD_WIDTH, _SIDE - 2, 48, height)


def _corner(game: "StoneSoup", place: int) -> "tuple[int, int]":
    pot = game.pot
    x = 3 + (7 - pot.columns) * _PITCH // 2 + place % pot.columns * _PITCH
    return x, _BOARD_TOP + place // pot.columns * _PITCH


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
            screen.blit(_likeness(screen, faces[game.card_at(place)].small), *_corner(game, place))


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


def _draw_kettle(screen: "Canvas", game: "StoneSoup", cooked: int) -> None:
    if cooked == game.pot.pairs:
        screen.picture(art.KETTLE_FULL, _PICTURE_X, _SIDE)
    else:
        if cooked:  # Even one pair is a good depth, and only the last fills it.
            screen.picture(art.KETTLE_FULL, _PICTURE_X, _SIDE)
            screen.fill_rect(_PICTURE_X, _SIDE, _SIDE, 18 - 12 * cooked // game.pot.pairs, 0)
        screen.picture(art.KETTLE, _PICTURE_X, _SIDE)


def _draw_fire(screen: "Canvas", game: "StoneSoup", arriving: int) -> None:
    """Draw the stone and the flames as they are, or as they were before the `arriving` card."""
    if game.stone_held and arriving != STONE:
        screen.picture(art.PEBBLE, 83, 44)
    burning = game.fire_left + (1 if arriving == FIRE_OUT and not game.fire_pending else 0)
    just_out = [place for place in game.turned if game.card_at(place) == FIRE_OUT]
    smoking = len([place for place in just_out if place not in game.on_board()])
    flame = screen.sprite(art.FLAME)
    for index in range(game.full_fire):
        x = _flame_x(game, index)
        if index < burning:
            screen.blit(flame, x, _FLAMES_Y)
        elif index < game.fire_left + smoking:
            screen.picture(art.WISP, x, _FLAMES_Y)
        else:
            screen.hline(x, 62, 3, 1)


def _flame_x(game: "StoneSoup", index: int) -> int:
    return 130 - 5 * (game.full_fire - index)
