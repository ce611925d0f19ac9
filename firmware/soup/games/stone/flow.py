"""A move of Stone Soup, from the question to the rules' answer."""

from micropython import const

from soup.games.stone import view
from soup.logic import cursor, light, tunes
from soup.logic.keypad import A
from soup.logic.stone import FIRE_OUT, STONE
from soup.logic.wording import N_
from soup.ui import art, cast
from soup.ui.dialogs import pick_answer, show_until_a

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.games.stone.view import Faces
    from soup.logic.stone import StoneSoup
    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Pocket

_STONE_ANSWERS = ((art.KEEP_STONE, N_("Keep")), (art.PEBBLE_TO_CARD, N_("Use")))


async def move(pocket: "Pocket", game: "StoneSoup", faces: "Faces") -> None:
    pocket.lights.play(light.FIRE, light.ORANGE, game.fire_left, game.full_fire)
    still = b""

    def draw(screen: "Canvas") -> None:
        nonlocal still
        if screen.motion_ms >= 0:
            view.draw_table(screen, game, faces)
        else:  # The table is drawn once. A cursor move only copies it and draws on top.
            still = still or screen.sketch(lambda screen: view.draw_table(screen, game, faces))
            screen.restore(still)
        view.draw_choosing(screen, game)

    if game.fire_pending:
        first = 1 if game.fire_left == 1 else 0
        place = view.place_for_answers(game)
        use_stone = await pick_answer(pocket, draw, _STONE_ANSWERS, first, True, place) == 1
        game.settle_fire(use_stone)
        pocket.sound(tunes.MAGIC if use_stone else tunes.FIZZLE)
    elif game.decided:
        await show_until_a(pocket, draw)
        game.end_turn()
    else:
        cards = game.on_board()
        while (button := await pocket.ask(draw)) != A or not game.can_flip(game.cursor):
            if game.turn_finished:
                _pass_on(pocket, game, button)
                still = b""
            elif button == A:
                pocket.sound(tunes.BUMP)
            else:
                game.cursor = cursor.step(game.cursor, button, cards, game.pot.columns)
        game.flip(game.cursor)
        pocket.save(game)  # Before it is shown, so that pulling the battery buys no free look.
        _greet_card(pocket, game)


def _pass_on(pocket: "Pocket", game: "StoneSoup", button: int) -> None:
    """End the turn. An arrow also moves the cursor, as it would have a moment later."""
    game.end_turn()
    # The next child's A must not undo what the stone did.
    cards = [place for place in game.on_board() if place != game.spared]
    if button == A:
        game.cursor = cursor.nearest(game.cursor, cards, game.pot.columns)
    else:
        game.cursor = cursor.step(game.cursor, button, cards, game.pot.columns)
    pocket.save(game)
    pocket.lights.tint(cast.ANIMALS[game.player][3])


def _greet_card(pocket: "Pocket", game: "StoneSoup") -> None:
    card = game.card_at(game.turned[-1])
    lasts_ms = view.EVENT_MS
    if game.matched:
        pocket.sound(tunes.MATCH)
        pocket.lights.tint(light.GREEN)
    elif card == STONE:
        pocket.sound(tunes.MAGIC)
        pocket.lights.tint(light.PURPLE)
    elif card == FIRE_OUT and not game.fire_pending:
        pocket.sound(tunes.FIZZLE)
    else:
        pocket.sound(tunes.FLIP)
        lasts_ms = view.FLIP_MS
    pocket.animate(lasts_ms)
