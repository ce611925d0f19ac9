"""The games that home offers. This imports none of them: each is read when it is wanted."""

from micropython import const

from soup.logic import light
from soup.logic.wording import N_
from soup.ui import art, cast

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.logic.light import Colour
    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Draw


class Door:
    """A place on home: the name of a folder or module in `games`, and what the child sees of it."""

    def __init__(
        self, name: str, title: str, colour: "Colour", picture: "int | Draw", icon: int = 0
    ) -> None:
        self.name = "soup.games." + name
        self.title = title
        self.colour = colour
        self.picture = picture
        self.icon = icon  # A still picture, for where a drawing would be too small.


def _draw_kettle(screen: "Canvas") -> None:
    screen.picture(art.CAULDRON, 5, 9)
    cast.draw_steam(screen, 29, 5)
    for flame in range(3):
        cast.draw_flame(screen, 21 + 6 * flame, 49, screen.beat + flame)


def _draw_monster(screen: "Canvas") -> None:
    cast.draw_monster(screen, 0, 5, 6, scale=2)


# The settings hold a game's place in this list, so a new game goes at the end.
GAMES = [
    Door("stone", N_("Stone Soup"), light.ORANGE, _draw_kettle, art.CAULDRON),
    Door("monster", N_("Monster Soup"), light.GREEN, _draw_monster, art.ICON_MONSTER),
]
