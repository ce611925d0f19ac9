"""What each Soup card looks like: a vegetable, or a thing from a pantry that took its place."""

import struct
from random import randrange

from micropython import const

from soup.logic.rules import shuffled
from soup.logic.stone import INGREDIENTS
from soup.ui import art

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.games.pantries import Pantries
    from soup.logic.stone import StoneSoup
    from soup.ui.canvas import Canvas, Picture


def deal_looks(pantries: "Pantries", number: int, pairs: int) -> bytes:
    """Return a game's `looks`: the pantry, and the low half of each chosen thing's card number."""
    if not (pantry := pantries.pantry(number)):
        return b""
    things = shuffled([each.card & 0xFFFF for each in pantry.pictured()], randrange)[:pairs]
    return struct.pack(f"<I{len(things)}H", number, *things)


def read_faces(pantries: "Pantries", screen: "Canvas", game: "StoneSoup") -> "list[Picture]":
    """Return every card's picture, no two alike. A thing that is gone gives way to a vegetable."""
    faces: "list[Picture]" = list(art.SOUP_CARDS)
    pantry = pantries.pantry(int.from_bytes(game.looks[:4], "little"))
    if not pantry:
        return faces
    things = {each.former & 0xFFFF: each for each in pantry.pictured()}
    things.update({each.card & 0xFFFF: each for each in pantry.pictured()})
    vegetables: "list[Picture]" = [screen.load(face) for face in faces[:INGREDIENTS]]
    for card, at in zip(game.soup_cards(), range(4, len(game.looks), 2)):
        thing = things.get(int.from_bytes(game.looks[at : at + 2], "little"))
        picture: "Picture" = pantries.pictures(pantry, thing)[0] if thing else b""
        if picture in vegetables:  # The family's own carrot: swap, or there could be two pairs.
            picture = art.SOUP_CARDS[vegetables.index(picture)]
            if picture in faces:
                other = faces.index(picture)
                faces[other], faces[card] = faces[card], picture
        if picture and picture not in faces:
            faces[card] = picture
    return faces
