"""A walk by touch through every screen of a colour board, stopping at each to name it."""

from collections.abc import Iterator

from soup.ui import art
from workshop.robot.finger import ANSWERS, CORNER, MIDDLE, Finger, RefereeByTouch, StoneByTouch

CROSSES = ((32, 32), (288, 32), (288, 208), (32, 208))
_ROUNDS = ((1, 0, 1, 0), (1, 1, 1, 0), (1, 3, 2, 2), (4, 3, 4, 2))
_MISSING, _NEXT_THING = (250, 150), (92, 216)


def touch_tour(finger: Finger) -> Iterator[str]:
    """Start at home on a device with `largest_pantry`, and end there."""
    yield "home"
    yield from _stone_soup(finger)
    yield from _own_pantry(finger)
    yield from _monster_soup(finger)
    finger.enter("Records")
    yield "records"
    finger.go()
    yield "monster-records"
    finger.go()
    yield from _settings(finger)


def _rows(finger: Finger, name: str, *icons: int) -> Iterator[str]:
    for icon in icons:
        finger.touch(icon)
        yield name


def _how_to_play(finger: Finger, name: str) -> Iterator[str]:
    finger.touch(art.ICON_HELP)
    finger.go()
    while not finger.glass.find(art.ICON_HELP):
        yield name
        finger.tap(MIDDLE)


def _stone_soup(finger: Finger) -> Iterator[str]:
    finger.enter("Stone")
    yield "stone-start"
    finger.set_option(art.ICON_PEOPLE, "3")
    yield "stone-players"
    icons = (
        art.ICON_HEART,
        art.ICON_POT,
        art.ICON_BASKET,
        art.ICON_BOLT,
        art.ICON_MARK,
        art.ICON_BULB,
    )
    yield from _rows(finger, "stone-row", *icons)
    yield from _how_to_play(finger, "stone-how-to")
    finger.start()
    yield "stone-board"
    for move in StoneByTouch(finger).moves():
        yield f"stone-{move}"
    finger.touch(art.ICON_NEW)
    finger.tap(CORNER)
    yield "pause"
    finger.touch(art.ICON_BIN)
    yield "quit"
    finger.touch(art.ICON_CROSS)
    finger.touch(art.ICON_PLAY)
    yield f"stone-{StoneByTouch(finger, spends=False, curious=True).play()}"
    finger.go_home()


def _own_pantry(finger: Finger) -> Iterator[str]:
    finger.enter("Monster")
    finger.start()
    referee = RefereeByTouch(finger)
    for finds in ((1, 0), (2, 1), (3, 3), (4, 0)):
        for move in referee.round_moves(finds):
            yield f"names-{move}"
    finger.go_home()


def _monster_soup(finger: Finger) -> Iterator[str]:
    finger.enter("Monster")
    finger.set_option(art.ICON_BASKET, -2)
    finger.set_option(art.ICON_PEOPLE, "4")
    yield "monster-players"
    yield from _rows(finger, "monster-row", art.ICON_TIMER, art.ICON_CUBE, art.ICON_TICK)
    finger.go()
    finger.tap(_NEXT_THING)
    finger.tap(_MISSING)
    yield "monster-ingredients"
    finger.tap(_MISSING)
    finger.tap(CORNER)
    yield from _how_to_play(finger, "monster-how-to")
    finger.start()
    referee = RefereeByTouch(finger)
    for number, finds in enumerate(_ROUNDS, 1):
        for move in referee.round_moves(finds):
            yield f"monster-{move}"
        if number == 2:
            finger.tap(CORNER)
            yield "monster-pause"
            for icon, name in (
                (art.ICON_PENCIL, "fix"),
                (art.ICON_DOOR, "drop-out"),
                (art.ICON_GEAR, "settings"),
            ):
                finger.touch(icon)
                yield f"monster-{name}"
                finger.tap(CORNER)
            finger.tap(CORNER)
    for move in referee.reveal():
        yield f"monster-{move}"
    yield "monster-win"
    finger.go_home()


def _settings(finger: Finger) -> Iterator[str]:
    finger.enter("Settings")
    yield "settings"
    yield from _rows(
        finger, "settings", art.ICON_RING, art.ICON_CONTRAST, art.ICON_GLOBE, art.ICON_BIN
    )
    finger.go()
    yield "erase"
    finger.tap(ANSWERS[0])
    finger.touch(art.ICON_TOOL)
    finger.go()
    yield "self-test-colours"
    finger.go()
    for cross in CROSSES:
        yield "self-test-cross"
        finger.tap(cross)
    while not finger.glass.find(art.ICON_TOOL):
        yield "self-test"
        finger.tap(MIDDLE)
    finger.go_home()
