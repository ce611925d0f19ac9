"""The files opened and bytes read while a child waits. On a chip, these are most of the wait."""

from dataclasses import dataclass

from workshop.bench.games import firmware_after
from workshop.robot.hands import Handheld

_POLL_MS = 5
_READ_AHEAD_MS = 2000


@dataclass(frozen=True)
class Reading:
    files: int  # Opened, listed or only looked for: each is a search of littlefs.
    bytes: int


# A little above what is measured. Raise one only after timing the change on a chip.
LIMITS = {
    "boot": Reading(16, 50_000),
    "resting on Stone Soup": Reading(1, 36_500),
    "opening Stone Soup": Reading(6, 700),
    "starting Stone Soup": Reading(2, 1100),
    "resting on Monster Soup": Reading(1, 31_000),
    "opening Monster Soup": Reading(7, 2600),
    "starting Monster Soup": Reading(4, 4800),
}


def readings() -> dict[str, Reading]:
    """Meter a new device, from power-on to the first screen of each game."""
    found = {}
    with Handheld(files=firmware_after("reads", "watch()"), boot_ms=0) as device:
        told = 0

        def since_last() -> Reading:
            nonlocal told
            lines, told = device.console[told:].splitlines(), len(device.console)
            lengths = [int(line[5:]) for line in lines if line.startswith("read ")]
            return Reading(sum(line.startswith("find ") for line in lines), sum(lengths))

        while not any(device.state.frame):
            device.wait(_POLL_MS)
        found["boot"] = since_last()
        for game in ("Stone", "Monster"):
            device.reach(game, "right")
            device.wait(_READ_AHEAD_MS)
            found[f"resting on {game} Soup"] = since_last()
            device.tap("a")
            device.expect("Start")
            found[f"opening {game} Soup"] = since_last()
            device.tap("a")
            found[f"starting {game} Soup"] = since_last()
            device.go_home()
            since_last()
    return found
