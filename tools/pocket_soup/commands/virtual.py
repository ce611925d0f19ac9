"""The commands that run a virtual board."""

import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from pocket_soup.build import device_files
from pocket_soup.commands.language import OptionalLanguage
from pocket_soup.commands.options import Board, FlashImage
from pocket_soup.downloads import unix_micropython
from pocket_soup.languages.device import CHOICE_FILE, overruling
from pocket_soup.profile.reading import DEFAULT_BOARD, load_profile
from pocket_soup.textfile import read_text
from pocket_soup.virtual.device import VirtualDevice
from pocket_soup.virtual.drive import drive as drive_device
from pocket_soup.virtual.launch import require_virtual_board


def virtual(board: Board = DEFAULT_BOARD, image: FlashImage = None) -> None:
    """Run a virtual board on a serial port, and print the port.

    It has no screen. Flash it, stop it with Ctrl-C, and `drive` its image. Not on Windows.
    """
    require_virtual_board("virtual")
    from pocket_soup.virtual.image import claim_image  # Only now is it sure that these import.
    from pocket_soup.virtual.serial_board import SerialBoard

    profile = load_profile(board)
    unix_micropython()
    with claim_image(image) as claimed:
        serial_board = SerialBoard(profile, claimed)
        for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(stop, lambda *_: serial_board.stopping.set())
        print(serial_board.port, flush=True)
        serial_board.run(
            lambda: print("The board is asleep, and deaf. Restart it to flash it.", file=sys.stderr)
        )


def drive(
    script: Annotated[
        Path | None, typer.Argument(metavar="SCRIPT", help="Default: standard input.")
    ] = None,
    board: Board = DEFAULT_BOARD,
    image: FlashImage = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Decides every shuffle.")] = 0,
    language: OptionalLanguage = None,
) -> None:
    """Press a virtual device's buttons, or touch its glass, from a script.

    One step a line: hold BUTTON, release BUTTON, press BUTTON, tap X Y, touch X Y, lift, wait MS,
    cut, shot FILE.png, glass FILE.png. Each is answered with a line of JSON. Not on Windows.
    """
    require_virtual_board("drive")
    from pocket_soup.virtual.image import claim_image, write_files  # It needs littlefs.

    profile = load_profile(board)
    unix_micropython()
    from_file = script is not None and str(script) != "-"
    lines = read_text(script, most_bytes=None).split("\n") if script and from_file else sys.stdin
    files = None if image and image.exists() else device_files(profile)
    with claim_image(image, files) as claimed:
        if language:
            write_files(claimed, {CHOICE_FILE: overruling(language).encode()})
        with VirtualDevice(profile, claimed, seed) as device:
            for reply in drive_device(device, lines):
                print(reply, flush=True)
