"""Every kind of record, by the name of its file. This runs on CPython and on the device."""

from soup.games.monster.choices import MonsterSetUp
from soup.games.stone.choices import StoneSetUp
from soup.logic.bests import Bests
from soup.logic.choices import BOX_PANTRY, Settings
from soup.logic.monster import MonsterSoup
from soup.logic.pantry import Pantry, Switches
from soup.logic.stone import StoneSoup

try:
    from workshop.art.stored import built_in_pantry

    _INDEX = built_in_pantry().split(b"\n")[0]
except ImportError:
    with open("/soup/pantries/monster.pantry", "rb") as file:
        _INDEX = file.readline()
_BOX = Pantry("", BOX_PANTRY, _INDEX)


def _ending(kind, name):
    record = kind()
    record.NAME = name
    return record


def _calibration():
    from soup.logic.taps import Calibration  # Only a board with a touch screen has it.

    return Calibration(False, (0, 4095, 0, 4095))


KINDS = {kind.NAME: kind for kind in (Settings, StoneSetUp, MonsterSetUp, StoneSoup, MonsterSoup)}
KINDS[Bests.NAME] = Bests
KINDS["touch"] = _calibration
KINDS["off-00000001"] = lambda: Switches(_BOX)
KINDS["stone-ending"] = lambda: _ending(StoneSoup, "stone-ending")
KINDS["monster-ending"] = lambda: _ending(MonsterSoup, "monster-ending")

# What a record tells only when asked.
_ASKED = {
    "board": lambda game: [game.card_at(at) for at in range(game.pot.columns * game.pot.rows)],
    "on_board": lambda game: game.on_board(),
    "hint": lambda game: game.hint(),
    "find_tenths": lambda game: [game.find_tenths(number) for number in (1, 2, 3, 4)],
    "pixels": lambda touch: [list(touch.pixel(raw)) for raw in ((1000, 1000), (3000, 2000))],
    "off": lambda bags: [each.name for each in _BOX.ingredients if each not in bags.switched_on()],
}


def fields_of(record, names):
    """Return these fields of a record, as JSON would hold them."""
    fields = {
        name: _ASKED[name](record) if name in _ASKED else getattr(record, name) for name in names
    }
    return {
        name: value.hex() if isinstance(value, bytes) else value for name, value in fields.items()
    }
