"""What each Soup card looks like: a vegetable, or a thing from a pantry that took its place."""

import struct
from random import randrange

from micropython import const

from soup.games.pantries import Card
from soup.logic.rules import shuffled
from soup.logic.stone import INGREDIENTS
from soup.logic.wording import N_
from soup.ui import art

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.games.pantries import Pantries
    from soup.logic.pantry import Pantry
    from soup.logic.stone import StoneSoup
    from soup.ui.canvas import Canvas

    Faces = list[Card]  # By the number that the rules give a card.

_NAMES = (
    N_("Carrot"),
    N_("Onion"),
    N_("Potato"),
    N_("Corn"),
    N_("Mushroom"),
    N_("Tomato"),
    N_("Pepper"),
    N_("Broccoli"),
    N_("Peas"),
    N_("Pasta"),
    N_("Beans"),
    N_("Salt"),
    N_("Fire Out"),
    N_("Magic Stone"),
)
VEGETABLES = [Card(name, art.SOUP_CARDS[card], b"", True) for card, name in enumerate(_NAMES)]


def deal_looks(pantry: "Pantry", pairs: int) -> bytes:
    """Return a game's `looks`: the pantry, and the low half of each chosen thing's card number."""
    things = shuffled([each.card & 0xFFFF for each in pantry.pictured()], randrange)[:pairs]
    return struct.pack(f"<I{len(things)}H", pantry.number, *things)


def read_faces(pantries: "Pantries", screen: "Canvas", game: "StoneSoup") -> "Faces":
    """Return every card's face, no two alike. A thing that is gone gives way to a vegetable."""
    faces = list(VEGETABLES)
    pantry = pantries.pantry(int.from_bytes(game.looks[:4], "little"))
    if not pantry:
        return faces
    things = {each.former & 0xFFFF: each for each in pantry.pictured()}
    things.update({each.card & 0xFFFF: each for each in pantry.pictured()})
    pictures = [screen.load(face.small) for face in faces[:INGREDIENTS]]
    for card, at in zip(game.soup_cards(), range(4, len(game.looks), 2)):
        thing = things.get(int.from_bytes(game.looks[at : at + 2], "little"))
        if not (thing and (face := pantries.card(pantry, thing)).small):
            continue
        face.large = b""  # Memory is short, and this game never shows it.
        picture = screen.load(face.small)
        if picture in pictures:  # The family's own carrot: swap, or there would be two pairs.
            twin = pictures.index(picture)
            if faces[twin] not in VEGETABLES:
                continue
            faces[twin], pictures[twin] = faces[card], pictures[card]
        faces[card], pictures[card] = face, picture
    return faces
