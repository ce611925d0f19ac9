"""Drawing Stone Soup: the board on the left, the panel on the right, and the endings."""

from soup.logic.cursor import place_name
from soup.ui import art, cast
from soup.ui.dialogs import ANSWERS_HEIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from soup.logic.stone import StoneSoup
    from soup.ui.canvas import Canvas

_PITCH_X = 13
_PITCH_Y = 12
_BOARD_WIDTH = 91
_PANEL_X = 93
_PICTURE_X = 96
_SLOT_HEIGHT = 32
_KETTLE_DEPTH = 12
_CONFETTI = ((2, 1), (52, 3), (52, 36), (120, 2), (122, 22), (1, 38))


def draw_table(screen: "Canvas", game: "StoneSoup") -> None:
    _draw_board(screen, game)
    if not game.turned:
        _draw_player(screen, game, 0)
        _draw_hearth(screen, game, _SLOT_HEIGHT)
        return
    for slot, place in enumerate(game.turned):
        _draw_turned_card(screen, game, slot, place)
    other_top = _SLOT_HEIGHT * (2 - len(game.turned))
    if game.fire_pending or (game.lost and other_top):
        screen.fill_rect(_BOARD_WIDTH, other_top, 128, _SLOT_HEIGHT, 0)
        _draw_hearth(screen, game, other_top)
    elif other_top:
        _draw_player(screen, game, other_top + 4)
    elif game.matched:
        screen.fill_rect(114, 25, 14, 14, 0)
        screen.tile(115, 26, 13, 12)
        screen.picture(art.ICON_TICK, 115, 26, 0)


def draw_choosing(screen: "Canvas", game: "StoneSoup") -> None:
    """Add what moves while a card is chosen: the cursor, the name of its place, and steam."""
    x, y = _corner(game, game.cursor)
    if game.cursor not in game.turned or game.turned_back(game.cursor):
        screen.picture(art.CURSOR_EYE, x - 1, y - 1)
    screen.picture(art.CURSOR, x - 1, y - 1)
    name_y = _SLOT_HEIGHT + 8 if game.turned else 4
    screen.write(place_name(game.cursor, game.pot.columns), 114, name_y, 0)
    if game.pairs_cooked and not game.turned:
        cast.draw_steam(screen, _PANEL_X + 12, _SLOT_HEIGHT - 6)


def draw_flipping(screen: "Canvas", game: "StoneSoup", width: int) -> None:
    """Cover the newest picture with the card's back, or with a negative width trim its face."""
    top, middle = _SLOT_HEIGHT * (len(game.turned) - 1), _PICTURE_X + 16
    half = abs(width) // 2
    screen.fill_rect(_PICTURE_X, top, 16 - half, _SLOT_HEIGHT, 0)
    screen.fill_rect(middle + half, top, 16 - half, _SLOT_HEIGHT, 0)
    if width > 0:
        screen.tile(middle - half, top, width, _SLOT_HEIGHT, filled=False)


def place_for_answers(game: "StoneSoup") -> "tuple[int, int]":
    """Return a strip of the board for the stone question that leaves the Fire Out in view."""
    low_top = 64 - ANSWERS_HEIGHT
    _, y = _corner(game, game.turned[-1])
    return (low_top if y + _PITCH_Y <= low_top else 0), _BOARD_WIDTH


def draw_ending(screen: "Canvas", game: "StoneSoup") -> None:
    screen.picture(art.CAULDRON, 3, 2)
    if game.won:
        cast.draw_steam(screen, 27, 0)
        cast.draw_confetti(screen, _CONFETTI)
        screen.label("Soup!", 89, 7, 1, 2)
        screen.label(f"in {game.turns} turns", 89, 30)
    else:
        screen.write("z", 51, 3 - screen.beat % 2)
        screen.write("Z", 56, 1 - screen.beat % 2)
        screen.paragraph("The fire fell asleep.", 64, 0, 64, 24)
        screen.label("Cook again?", 95, 29)
    cast.draw_animals(screen, game.players, 56, 48, hop=2 * game.won)
    screen.picture(art.ICON_NEW, 115, 42)
    screen.picture(art.BUTTON_A, 117, 55)


def _corner(game: "StoneSoup", place: int) -> "tuple[int, int]":
    pot = game.pot
    x = (_BOARD_WIDTH - pot.columns * _PITCH_X) // 2 + 1 + place % pot.columns * _PITCH_X
    return x, (64 - pot.rows * _PITCH_Y) // 2 + 1 + place // pot.columns * _PITCH_Y


def _draw_board(screen: "Canvas", game: "StoneSoup") -> None:
    card = screen.sprite(art.CARD)
    for place in game.on_board():
        x, y = _corner(game, place)
        screen.blit(card, x, y)
    if game.marks and game.turned_back(game.spared):
        screen.picture(art.CARD_MARKED, *_corner(game, game.spared))
    if game.hints and not (game.turn_finished or game.fire_pending):
        for place in game.hint():
            screen.picture(art.CARD_HINTED, *_corner(game, place))


def _draw_turned_card(screen: "Canvas", game: "StoneSoup", slot: int, place: int) -> None:
    top = slot * _SLOT_HEIGHT
    if game.turned_back(place):
        screen.picture(art.STONE_IN_KETTLE, _PICTURE_X, top)
        return
    screen.picture(art.SOUP_CARDS[game.card_at(place)], _PICTURE_X, top)
    x, y = _corner(game, place)
    screen.blit(screen.sprite(art.CARD_SECOND if slot else art.CARD_FIRST), x, y)
    for dot in range(slot + 1):  # One dot or two, as on the card's place.
        screen.fill_rect(_BOARD_WIDTH + 1, top + 15 - 2 * slot + 4 * dot, 3, 2, 1)


def _draw_player(screen: "Canvas", game: "StoneSoup", top: int) -> None:
    _, animal, colour_name, _ = cast.ANIMALS[game.player]
    screen.picture(animal, _PANEL_X, top)
    screen.tile(111, top + 2, 17, 11)  # For the name of the cursor's place.
    screen.write(colour_name, _PANEL_X, top + 17)


def _draw_hearth(screen: "Canvas", game: "StoneSoup", top: int) -> None:
    """Draw the kettle with its soup, the stone if it is held, and a flame for each one left."""
    screen.picture(art.KETTLE_FULL, _PANEL_X, top + 1)
    empty_rows = _KETTLE_DEPTH - _KETTLE_DEPTH * game.pairs_cooked // game.pot.pairs
    screen.fill_rect(_PANEL_X, top + 2, 24, empty_rows, 0)
    screen.picture(art.KETTLE, _PANEL_X, top + 1)
    if game.stone_held:
        screen.picture(art.PEBBLE, 118, top + 5)
    for flame in range(game.full_fire):
        x, y = _PANEL_X + flame % 5 * 7, top + 25 - flame // 5 * 8
        if flame < game.fire_left:
            cast.draw_flame(screen, x, y)
        else:
            screen.hline(x + 1, y + 6, 3, 1)
