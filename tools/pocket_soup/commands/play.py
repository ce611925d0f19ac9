"""The command that plays in a browser."""

import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from pocket_soup.browser.server import USUAL_PORT, SiteServer
from pocket_soup.browser.site import export_site, site_files
from pocket_soup.commands.language import ENGLISH, OptionalLanguage
from pocket_soup.commands.options import Pantries
from pocket_soup.commands.pantries import chosen_pantries
from pocket_soup.languages.device import overruling


def play(
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="The port to serve on; 0 for any.")
    ] = USUAL_PORT,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    pantries: Pantries = None,
    export: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write a static site there instead.")
    ] = None,
    language: OptionalLanguage = None,
    micropython: Annotated[
        list[str] | None,
        typer.Option(
            metavar="official|FILE", help="Give the install page MicroPython's image. Repeatable."
        ),
    ] = None,
) -> None:
    """Play the handheld in a browser, with no hardware."""
    # Exporting again leaves each visitor's own choice alone.
    choice = overruling(language) if language and not export else language
    files = site_files(chosen_pantries(pantries, language or ENGLISH), choice, micropython)
    if export:
        export_site(files, export)
        print(f"Wrote the site to {export}. Copy that folder to any web host.")
        return
    with SiteServer(files, port) as server, suppress(KeyboardInterrupt):
        print(f"{server.address}\nPocket Soup is playing there. Ctrl-C stops it.", flush=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.serve_forever()
