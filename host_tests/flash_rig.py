"""A virtual board on a serial port, a cable to it that a test can spoil, and images for it."""

import hashlib
import json
import os
import select
import struct
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

from pocket_soup.build import PROFILE_FILE, RECEIPT, device_files
from pocket_soup.profile.reading import load_profile
from pocket_soup.virtual.image import write_files
from soup.logic.choices import Settings

FILES = device_files(load_profile())
SAVES = {"saves/settings": Settings().seal(), "notes.txt": b"mine", "soup/notes.txt": b"mine"}
RUNNING = "Pocket Soup is running."
RELEASED = Path(__file__).parent / "released"
FIRST_RELEASE = {
    PROFILE_FILE: (RELEASED / "1/soup/board.json").read_bytes(),
    "main.py": (RELEASED / "main-1.0.0.txt").read_bytes(),
    **dict.fromkeys(["soup/__init__.mpy", "soup/app.mpy", "soup/games/stone/view.mpy"], b"M"),
    "soup/ui/art.bin": b"old",
}
SECOND_RELEASE = {
    PROFILE_FILE: (RELEASED / "2/soup/board.json").read_bytes(),
    "main.py": (RELEASED / "main-1.1.0.txt").read_bytes(),
    "soup/modules.bin": b"old",
    "soup/gone.bin": b"old",
}
SECOND_RELEASE[RECEIPT] = json.dumps(
    {
        "profile": json.loads(SECOND_RELEASE[PROFILE_FILE]),
        "sizes": {"/soup/": {"modules.bin": 3, "gone.bin": 3}},
    }
).encode()
# For a boot.py that makes a board look like another.
UNMOUNTED = "import vfs; disk = {at: fs for fs, at in vfs.mount()}['/']; vfs.umount('/')"
AS_IF = """import sys, collections
Implementation = collections.namedtuple("Implementation", "name version _machine")
class Sys: path = sys.path
sys.modules["sys"] = Sys
Sys.implementation = Implementation"""


def partitions(app_bytes):
    return b"\xaa\x50\0\0" + struct.pack("<2I", 0x10000, app_bytes) + b"factory".ljust(20, b"\0")


def firmware(chip_id=0, says="MicroPython v1.27.0", machine="module with ESP32", flash_mb=4):
    """Return an image laid out as the official ones are: bootloader, partition table, program."""
    header = struct.pack("<4B8xH9xB", 0xE9, 1, 2, flash_mb.bit_length() - 1 << 4, chip_id, 1)
    text = f"\0{says}\0{machine}\0".encode().ljust(100, b"\0")
    app = (header + struct.pack("<2I", 0, len(text)) + text).ljust(144, b"\0")
    whole = header.ljust(0x8000 - (0 if chip_id else 0x1000), b"\xff")
    return whole + partitions(0x1F0000).ljust(0x8000, b"\xff") + app + hashlib.sha256(app).digest()


@contextmanager
def virtual(image, board="devkit"):
    from pocket_soup.virtual.serial_board import SerialBoard  # Windows cannot import it.

    write_files(image, {})
    serial_board = SerialBoard(load_profile(board), image)
    thread = threading.Thread(target=serial_board.run)
    thread.start()
    try:
        yield serial_board.port
    finally:
        serial_board.stopping.set()
        thread.join()


def mpremote(port, *commands, **options):
    command = [sys.executable, "-m", "mpremote", "connect", port, *commands]
    return subprocess.check_output(command, text=True, timeout=120, **options)


@contextmanager
def cable(port, passes):
    """Yield a port wired to this one. `passes(data)` gives what arrives, or None to unplug."""
    import pty
    import tty

    near, far = pty.openpty()
    tty.setraw(far)
    board = os.open(port, os.O_RDWR | os.O_NOCTTY)
    done = threading.Event()

    def carry():
        while not done.is_set():
            ready = select.select([near, board], [], [], 0.05)[0]
            if board in ready:
                os.write(near, os.read(board, 4096))
            if near in ready:
                if (data := passes(os.read(near, 4096))) is None:
                    break
                os.write(board, data)
        for descriptor in (near, far, board):
            os.close(descriptor)

    thread = threading.Thread(target=carry)
    name = os.ttyname(far)
    thread.start()
    try:
        yield name
    finally:
        done.set()
        thread.join()
