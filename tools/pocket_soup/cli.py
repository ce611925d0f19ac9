"""The `pocket-soup` command line."""

import io
import re
import signal
import sys
import threading
import webbrowser
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from typing import Annotated

import typer

from pocket_soup.browser.server import USUAL_PORT, SiteServer
from pocket_soup.browser.site import export_site, site_files
from pocket_soup.build import device_files, write_build
from pocket_soup.downloads import unix_micropython
from pocket_soup.errors import SoupError
from pocket_soup.flashing import install
from pocket_soup.flashing.ports import choose_port
from pocket_soup.pantry.device_file import pantry_files
from pocket_soup.pantry.reading import read_pantry
from pocket_soup.profile.reading import DEFAULT_BOARD, Profile, board_names, load_profile
from pocket_soup.profile.wiring import wiring_svg
from pocket_soup.textfile import read_text
from pocket_soup.virtual.device import VirtualDevice
from pocket_soup.virtual.drive import drive as drive_device
from pocket_soup.virtual.image import claim_image
from pocket_soup.virtual.launch import require_posix

_MISTAKE = 2

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

_BOARD_HELP = "A profile's name (see `boards`) or path."
Board = Annotated[str, typer.Option(metavar="BOARD", help=_BOARD_HELP)]
Pantries = Annotated[
    list[Path] | None,
    typer.Option("--pantry", metavar="FILE", help="Add your own ingredient list. Repeatable."),
]
FlashImage = Annotated[
    Path | None,
    typer.Option("--flash", metavar="IMAGE", help="Keep the board's flash in this littlefs image."),
]


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"pocket-soup {metadata.version('pocket-soup')}")
        raise typer.Exit


@app.callback()
def _top(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Flash, play and test Pocket Soup: two children's games for a pocket ESP32."""


@app.command()
def play(
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="The port to serve on; 0 for any.")
    ] = USUAL_PORT,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    pantries: Pantries = None,
    export: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write a static site there instead.")
    ] = None,
) -> None:
    """Play the handheld in a browser, with no hardware."""
    files = site_files(pantry_files(pantries or []))
    if export:
        export_site(files, export)
        print(f"Wrote the site to {export}. Copy that folder to any web host.")
        return
    with SiteServer(files, port) as server, suppress(KeyboardInterrupt):
        print(f"{server.address}\nPocket Soup is playing there. Ctrl-C stops it.", flush=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.serve_forever()


@app.command()
def flash(
    board: Annotated[
        str | None,
        typer.Option(metavar="BOARD", help=f"{_BOARD_HELP} Default: the one installed, or devkit."),
    ] = None,
    port: Annotated[
        str | None, typer.Option(metavar="PORT", help="The serial port. Default: the only USB one.")
    ] = None,
    pantries: Pantries = None,
    remove_pantry: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Take one of your pantries off.")
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Replace somebody else's main.py.")] = False,
) -> None:
    """Install on a board through mpremote, keeping its saves."""
    profile = _profile(board) if board else None
    files = pantry_files(pantries or [])
    install.flash(choose_port(port), profile, files, remove_pantry or [], yes)


@app.command()
def build(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="New, empty, or an earlier build.")],
    board: Board = DEFAULT_BOARD,
    pantries: Pantries = None,
) -> None:
    """Write exactly the files that go on the device."""
    files = device_files(_profile(board)) | pantry_files(pantries or [])
    write_build(files, folder)
    print(f"Wrote {len(files)} files to {folder}.")


@app.command()
def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A profile or a pantry.")],
) -> None:
    """Print a profile or pantry as it was understood."""
    if file.is_file() and file.suffix.lower() != ".toml":
        is_profile = bool(re.search(r"(?im)^\s*(chip\s*=|\[buttons\])", read_text(file)))
    else:
        is_profile = file.suffix.lower() == ".toml" or str(file).lower() in board_names()
    print((load_profile(str(file)) if is_profile else read_pantry(file)).describe())


@app.command()
def boards() -> None:
    """List the built-in board profiles."""
    for name in board_names():
        print(f"{name:17} {load_profile(name).title}")


@app.command()
def wiring(
    file: Annotated[Path, typer.Argument(metavar="FILE.svg", help="The picture to write.")],
    board: Board = DEFAULT_BOARD,
) -> None:
    """Draw a board's wiring diagram."""
    if file.suffix.lower() != ".svg":
        raise SoupError(f"The diagram is an SVG picture. Give it a name such as {file.stem}.svg.")
    file.write_bytes(wiring_svg(load_profile(board)).encode())
    print(f"Wrote {file}.")


@app.command()
def virtual(board: Board = DEFAULT_BOARD, image: FlashImage = None) -> None:
    """Run a virtual board on a serial port, and print the port.

    It has no screen. Flash it, stop it with Ctrl-C, and `drive` its image. Not on Windows.
    """
    require_posix("virtual")
    from pocket_soup.virtual.serial_board import SerialBoard  # Windows cannot import it.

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


@app.command()
def drive(
    script: Annotated[
        Path | None, typer.Argument(metavar="SCRIPT", help="Default: standard input.")
    ] = None,
    board: Board = DEFAULT_BOARD,
    image: FlashImage = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Decides every shuffle.")] = 0,
) -> None:
    """Press a virtual device's buttons from a script.

    One step a line: hold BUTTON, release BUTTON, press BUTTON, wait MS, cut, shot FILE.png.
    Each is answered with a line of JSON. Not on Windows.
    """
    require_posix("drive")
    profile = load_profile(board)
    unix_micropython()
    from_file = script is not None and str(script) != "-"
    lines = read_text(script, most_bytes=None).split("\n") if script and from_file else sys.stdin
    files = None if image and image.exists() else device_files(profile)
    with claim_image(image, files) as claimed, VirtualDevice(profile, claimed, seed) as device:
        for reply in drive_device(device, lines):
            print(reply, flush=True)


def _profile(board: str) -> Profile:
    profile = load_profile(board)
    for warning in profile.warnings:
        print(f"Warning: {warning}.", file=sys.stderr)
    return profile


def main() -> None:
    run(app, "pocket-soup")


def run(commands: typer.Typer, name: str) -> None:
    """Run a command line, showing a mistake as its message and never as a traceback."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # For emoji, in any locale.
    try:
        commands(prog_name=name)
    except SoupError as error:
        print(error, file=sys.stderr)
        sys.exit(_MISTAKE)
    except OSError as error:
        subject = error.filename or "a file"
        print(f"Cannot use {subject}: {error.strerror or error}. Check the path.", file=sys.stderr)
        sys.exit(_MISTAKE)
