"""The command that plays in a browser."""

import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from pocket_soup.browser.export import Export
from pocket_soup.browser.server import USUAL_PORT, SiteServer
from pocket_soup.browser.site import site_files
from pocket_soup.build import Files, digest
from pocket_soup.commands.language import ENGLISH, OptionalLanguage
from pocket_soup.commands.options import BOARD_HELP, Pantries, warned_profile
from pocket_soup.commands.pantries import offered_pantries
from pocket_soup.errors import SoupError
from pocket_soup.flashing import remembered
from pocket_soup.flashing.pantries import Offered, installed_path, made_from_same_list
from pocket_soup.languages.device import overruling
from pocket_soup.pantry.replacing import inheriting, is_edit
from pocket_soup.terminal import agrees


def play(
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="The port to serve on; 0 for any.")
    ] = USUAL_PORT,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    board: Annotated[
        str | None,
        typer.Option(metavar="BOARD", help=f"{BOARD_HELP} Default: devkit and cyd, by a switch."),
    ] = None,
    pantries: Pantries = None,
    export: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write a static site there instead.")
    ] = None,
    remove_pantry: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Take one of your pantries out of an export."),
    ] = None,
    yes: Annotated[
        bool, typer.Option("--yes", help="Agree to replace a different pantry in an export.")
    ] = False,
    language: OptionalLanguage = None,
    micropython: Annotated[
        list[str] | None,
        typer.Option(
            metavar="official|FILE", help="Give the install page MicroPython's image. Repeatable."
        ),
    ] = None,
) -> None:
    """Play the handheld in a browser, with no hardware."""
    if remove_pantry and not export:
        raise SoupError("--remove-pantry needs --export DIR. Only an export keeps pantries.")
    profile = warned_profile(board) if board else None
    offered = offered_pantries(pantries, language or ENGLISH)
    if not export:
        files = {path: pantry.content for path, pantry in offered.items()}
        choice = overruling(language) if language else None
        _serve(site_files(files, choice, micropython or [], profile), port, not no_browser)
        return
    folder = Export(export)
    files = _pantries_after(folder.pantries(), offered, remove_pantry or [], yes)
    folder.write(site_files(files, language, micropython or [], profile))
    for path, pantry in offered.items():
        remembered.note_source(files[path], pantry.source)
    print(f"Wrote the site to {export}. Open its index.html, or copy the folder to any web host.")
    if files:
        print(f"Your pantries there: {', '.join(sorted(Path(path).stem for path in files))}.")


def _serve(files: Files, port: int, opens_browser: bool) -> None:
    with SiteServer(files, port) as server, suppress(KeyboardInterrupt):
        print(f"{server.address}\nPocket Soup is playing there. Ctrl-C stops it.", flush=True)
        if opens_browser:
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.serve_forever()


def _pantries_after(
    had: Files, offered: dict[str, Offered], removed: list[str], yes: bool
) -> Files:
    """Return an export's pantries, kept and replaced as `flash` does a board's."""
    unwanted = {installed_path(name, had, "The export") for name in removed}
    files = {path: content for path, content in had.items() if path not in unwanted}
    for path, new in offered.items():
        old = files.get(path, b"")
        if old and not is_edit(new.content, old, made_from_same_list(digest(old), new)):
            in_the_way = f'The export has a different pantry called "{Path(path).stem}"'
            if not (yes or agrees(f"{in_the_way}. Replace it?")):
                raise SoupError(
                    f"{in_the_way}, so nothing was changed. Add --yes to replace it. "
                    "To have both, give yours another name."
                )
        files[path] = inheriting(new.content, old)
    return files
