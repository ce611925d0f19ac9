"""The measurements that need no whole game: rest, allocation, boot and frames of fire."""

from pocket_soup.virtual.device import State
from workshop.bench.games import on_board_program
from workshop.robot.glass import Glass
from workshop.robot.hands import Handheld, Lost
from workshop.robot.stone import StonePlayer

_REST_MS = 5500
_WINDOW_MS = 10_000
_POLL_MS = 10
_FIRE_FRAMES = 2000
_TRIES = 5


def _at_rest(device: Handheld) -> tuple[State, State]:
    return device.wait(_REST_MS), device.wait(_WINDOW_MS)


def still_costs() -> tuple[int, int]:
    """Return the I2C bytes on four still screens, and the pixel writes where colours are still."""
    with Handheld() as device:
        home = _at_rest(device)
        device.enter("Stone")
        set_up = _at_rest(device)
        device.choose("Start")
        board = _at_rest(device)
        StonePlayer(device).play()
        ending = _at_rest(device)
    i2c_bytes = sum(end.i2c_bytes - start.i2c_bytes for start, end in (home, set_up, board, ending))
    return i2c_bytes, sum(
        end.pixel_writes - start.pixel_writes for start, end in (home, set_up, ending)
    )


def allocations(board: str = "devkit") -> tuple[float, float]:
    """Return the bytes allocated for each button poll, and for each frame of fire."""
    with Handheld(board) as device:
        start, end = _at_rest(device)
        poll = (end.allocated - start.allocated) / (_WINDOW_MS / _POLL_MS)
        device.tap("a a")
        start, end = _at_rest(device)
        return poll, (end.allocated - start.allocated) / (end.pixel_writes - start.pixel_writes)


def boot_waits_ms(board: str) -> int:
    """Return how long power-on waits for the panel, the bus and the flash, until home shows."""
    with Handheld(board, boot_ms=0) as device:
        while not any(device.state.frame):
            device.wait(_POLL_MS)
        if not (Glass(device.glass()) if device.profile.has_colour else device).at_home():
            raise Lost(f"the first screen is not home: {device.screen}")
        return device.state.ms


def fire_frame_us(board: str) -> float:
    """Return the interpreter's real time for a frame of fire, at best of several tries."""
    program = on_board_program("fire_frames", f"run({_FIRE_FRAMES})")
    tries = []
    for _ in range(_TRIES):
        with Handheld(board, files=program) as device:
            before = device.state
            after = device.wait(_WINDOW_MS)
            tries.append(
                (after.work_us - before.work_us) / (after.pixel_writes - before.pixel_writes)
            )
    return min(tries)
