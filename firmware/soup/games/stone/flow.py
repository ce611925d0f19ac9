"""A move of Stone Soup, from the question to the rules' answer."""

from micropython import const

from soup.games.stone import view
from soup.logic import cursor, light, tunes
from soup.logic.keypad import A
from soup.logic.stone import FIRE_OUT, STONE
from soup.logic.wording import N_
from soup.ui import cast
from soup.ui.dialogs import pick, show_until_a

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.games.stone.faces import Faces
    from soup.logic.stone import StoneSoup
    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Draw, Pocket


async def move(pocket: "Pocket", game: "StoneSoup", faces: "Faces") -> None:
    pocket.lights.play(light.FIRE, light.ORANGE, game.fire_left, game.full_fire)
    draw = view.table(game, faces)
    if game.fire_pending:
        use_stone = await _pick_future(pocket, game, draw)
        game.settle_fire(use_stone)
        pocket.sound(tunes.MAGIC if use_stone else tunes.FIZZLE)
    elif game.decided:
        await show_until_a(pocket, draw)
        game.end_turn()
    else:
        if game.turn_finished or not game.turned:
            animal = pocket.screen.words.say(cast.ANIMALS[game.next_player][0])
            pocket.announce(N_("{name}, your turn!"), name=animal)
        game.flip(await _pick_place(pocket, game, draw))
        pocket.save(game)  # Before it is shown, so that pulling the battery buys no free look.
        _greet_card(pocket, game, faces)


async def _pick_future(pocket: "Pocket", game: "StoneSoup", draw_table: "Draw") -> bool:
    """Return whether the team spends the stone. Only for the last flame does it start on that."""

    def draw(screen: "Canvas", chosen: int) -> None:
        draw_table(screen)
        view.draw_question(screen, game, chosen)

    pocket.announce(N_("Keep the stone, or use it?"))
    return await pick(pocket, 2, draw, int(game.fire_left == 1), wraps=False, question=True) == 1


async def _pick_place(pocket: "Pocket", game: "StoneSoup", draw: "Draw") -> int:
    """Return the place of the next card to turn. Any press on the way ends a finished turn.

    A tap on a card does both at once.
    """
    cards = game.on_board()
    while True:
        button = await pocket.ask(draw)
        tapped = pocket.finger and pocket.finger.choice
        if game.turn_finished:
            _pass_on(pocket, game, button)
            if not tapped:
                pocket.save(game)
                continue
        if tapped:
            game.cursor = tapped[0]
        if button != A:
            game.cursor = cursor.step(game.cursor, button, cards, game.pot.columns)
        elif game.can_flip(game.cursor):
            return game.cursor
        else:
            pocket.sound(tunes.BUMP)


def _pass_on(pocket: "Pocket", game: "StoneSoup", button: int) -> None:
    """End the turn. An arrow also moves the cursor, as it would have a moment later."""
    game.end_turn()
    # The next child's A must not undo what the stone did.
    cards = [place for place in game.on_board() if place != game.spared]
    if button == A:
        game.cursor = cursor.nearest(game.cursor, cards, game.pot.columns)
    else:
        game.cursor = cursor.step(game.cursor, button, cards, game.pot.columns)
    pocket.lights.tint(cast.ANIMALS[game.player][3])


def _greet_card(pocket: "Pocket", game: "StoneSoup", faces: "Faces") -> None:
    card = game.card_at(game.turned[-1])
    faces[card].announce(pocket)
    lasts_ms = view.EVENT_MS
    if game.matched:
        pocket.announce(N_("A pair!"))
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
