"""A move of Stone Soup, from the question to the rules' answer."""

from soup.games.stone import view
from soup.logic import cursor, light, tunes
from soup.logic.keypad import A
from soup.logic.stone import FIRE_OUT, STONE
from soup.ui import art, cast
from soup.ui.dialogs import pick_answer
from soup.ui.pocket import GUARD_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from soup.logic.stone import StoneSoup
    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Pocket

_FLIP_FRAME_MS = 25
_FLIP_WIDTHS = (16, 4, -16)  # The card's back narrows, then its face widens.
_STONE_ANSWERS = ((art.PEBBLE, "Keep"), (art.PEBBLE_TO_CARD, "Use"))


async def move(pocket: "Pocket", game: "StoneSoup") -> None:
    _light_fire(pocket, game)
    if game.fire_pending:
        use_stone = await _offer_stone(pocket, game)
        game.settle_fire(use_stone)
        pocket.sound(tunes.MAGIC if use_stone else tunes.FIZZLE)
    elif game.turn_finished:
        await pocket.ask(lambda screen: view.draw_table(screen, game), guard_ms=GUARD_MS)
        game.end_turn()
        if not game.over:
            game.cursor = cursor.nearest(game.cursor, game.on_board(), game.pot.columns)
            pocket.lights.tint(cast.ANIMALS[game.player][3])
    else:
        game.flip(await _pick_card(pocket, game))
        pocket.save(game)  # Before it is shown, so that pulling the battery buys no free look.
        await _show_flip(pocket, game)


async def _pick_card(pocket: "Pocket", game: "StoneSoup") -> int:
    # The table is drawn once. A cursor move only copies it and draws on top.
    table = pocket.screen.sketch(lambda screen: view.draw_table(screen, game))
    cards = game.on_board()

    def draw(screen: "Canvas") -> None:
        screen.restore(table)
        view.draw_choosing(screen, game)

    while True:
        button = await pocket.ask(draw, scene=game)
        if button != A:
            game.cursor = cursor.step(game.cursor, button, cards, game.pot.columns)
        elif game.can_flip(game.cursor):
            return game.cursor
        else:
            pocket.sound(tunes.BUMP)


async def _show_flip(pocket: "Pocket", game: "StoneSoup") -> None:
    card = game.card_at(game.turned[-1])
    _light_fire(pocket, game)
    if game.matched:
        pocket.sound(tunes.MATCH)
        pocket.lights.tint(light.GREEN)
    elif card == STONE:
        pocket.sound(tunes.MAGIC)
        pocket.lights.tint(light.PURPLE)
    else:
        pocket.sound(tunes.FIZZLE if card == FIRE_OUT and not game.fire_pending else tunes.FLIP)

    table = pocket.screen.sketch(lambda screen: view.draw_table(screen, game))

    def draw(screen: "Canvas") -> None:
        screen.restore(table)
        view.draw_flipping(screen, game, width)

    for width in _FLIP_WIDTHS:  # noqa: B007 (draw reads it)
        pocket.paint(draw)
        await pocket.linger(_FLIP_FRAME_MS)


async def _offer_stone(pocket: "Pocket", game: "StoneSoup") -> bool:
    last_flame = game.fire_left == 1
    answer = await pick_answer(
        pocket,
        lambda screen: view.draw_table(screen, game),
        _STONE_ANSWERS,
        int(last_flame),
        GUARD_MS,
        view.place_for_answers(game),
    )
    return answer == 1


def _light_fire(pocket: "Pocket", game: "StoneSoup") -> None:
    pocket.lights.play(light.FIRE, light.ORANGE, game.fire_left, game.full_fire)
