"""What the referee enters: a round's cubes, corrections to earlier ones, and who plays on."""

from micropython import const

from soup.games.monster import choice_view
from soup.logic import light, tunes
from soup.logic.wording import N_
from soup.ui import cast
from soup.ui.dialogs import pick, step_within

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.games.pantries import Card
    from soup.logic.monster import MonsterSoup
    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Pocket

NAMES = (N_("Green monster"), N_("Blue monster"), N_("Red monster"), N_("Yellow monster"))


async def enter_cubes(pocket: "Pocket", game: "MonsterSoup", recipe: "list[Card]") -> None:
    """Take each monster's finds in this round, until A on the last monster."""
    playing = game.playing

    def draw(screen: "Canvas", index: int) -> None:
        choice_view.draw_cubes(screen, game, recipe, playing[index])

    def moved(index: int) -> None:
        game.cursor = index
        pocket.lights.play(light.GLOW, cast.MONSTERS[playing[index]][2])
        name = pocket.screen.words.say(NAMES[playing[index]])
        pocket.announce(N_("{name}, how many did you find?"), name=name)
        pocket.save(game)

    def adjust(index: int, step: int) -> None:
        _add_cubes(pocket, game, game.round, playing[index], step)

    index = game.cursor
    while index < len(playing):
        moved(index)
        index = await pick(pocket, len(playing), draw, index, moved, adjust, wraps=False) + 1


async def fix_cubes(pocket: "Pocket", game: "MonsterSoup", recipe: "list[Card]") -> None:
    """Go round the entries of the finished rounds, starting in the last."""
    rounds = range(1, game.rounds_scored + 1)
    entries = [(number, monster) for number in rounds for monster in game.playing]

    def draw(screen: "Canvas", index: int) -> None:
        choice_view.draw_fixing(screen, game, recipe, *entries[index])

    def adjust(index: int, step: int) -> None:
        _add_cubes(pocket, game, entries[index][0], entries[index][1], step)

    await pick(pocket, len(entries), draw, len(entries) - len(game.playing), None, adjust)


async def swap_players(pocket: "Pocket", game: "MonsterSoup") -> None:
    def draw(screen: "Canvas", chosen: int) -> None:
        choice_view.draw_playing(screen, game, chosen)

    def toggle(monster: int, step: int) -> None:
        if game.playing == [monster]:
            pocket.sound(tunes.BUMP)
        else:
            game.toggle_monster(monster)
            pocket.save(game)

    await pick(pocket, game.players, draw, 0, None, toggle)


def _add_cubes(
    pocket: "Pocket", game: "MonsterSoup", round_number: int, monster: int, step: int
) -> None:
    had = game.cubes[round_number - 1][monster]
    found = step_within(pocket, had, step, round_number + 1)
    if found == had:
        pocket.sound(tunes.BUMP)
    game.give_cubes(round_number, monster, found)
    pocket.save(game)
