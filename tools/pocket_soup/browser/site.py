"""The files of the site: its three pages, MicroPython, and the firmware that `flash` installs."""

import base64
import json
from collections.abc import Sequence
from pathlib import Path

from pocket_soup.browser.cards import SPARE_EMOJI, cards_files
from pocket_soup.browser.handhelds import handheld_data, offered
from pocket_soup.browser.icon import icon_png
from pocket_soup.browser.install import install_files
from pocket_soup.browser.scripts import (
    PAGE,
    PAGES,
    START,
    data_script,
    linked_script,
    markup_script,
    plain_micropython,
)
from pocket_soup.browser.words import words_script
from pocket_soup.build import Files, digest
from pocket_soup.downloads import webassembly_micropython
from pocket_soup.paths import PACKAGE
from pocket_soup.profile.reading import Profile

_WORKER = "offline.js"
_OFFLINE_LIST = "offline.json"
_FOR_A_DOUBLE_CLICK = ("micropython.wasm.js", "cards.html.js")
_NOT_OFFLINE = ("install", SPARE_EMOJI, *_FOR_A_DOUBLE_CLICK)
_ICON_SIZES_PX = (192, 512)


def site_files(
    pantries: Files,
    language: str | None = None,
    micropython: Sequence[str] = (),
    board: Profile | None = None,
) -> Files:
    """Given no `language`, it starts in the browser's. Given no `board`, it offers two."""
    files = _pages(language) | _runtime()
    handhelds = offered(board)
    files |= data_script("handhelds", list(handhelds))
    for name, profile in handhelds.items():
        files |= data_script(f"handhelds/{name}", handheld_data(profile))
    by_name = {Path(path).stem: _base64(content) for path, content in sorted(pantries.items())}
    files |= data_script("pantries", by_name)
    files |= cards_files() | install_files(list(micropython))
    # Last, so that a browser hears of a new export only once all of it is written.
    digests = {name: digest(files[name]) for name in files if not name.startswith(_NOT_OFFLINE)}
    return files | {_OFFLINE_LIST: json.dumps(digests).encode()}


def _pages(language: str | None) -> Files:
    paths = [path for path in sorted(PAGE.rglob("[!.]*.*")) if path.suffix not in (".js", ".ts")]
    paths += [PAGE / START, PAGE / _WORKER]
    files = {path.relative_to(PAGE).as_posix(): path.read_bytes() for path in paths}
    for page in PAGES:
        files[f"{page}.js"] = linked_script(page)
        files[f"{page}-words.js"] = words_script(page, language)
    files |= markup_script("cards") | markup_script("install")
    files["notices.txt"] = (PACKAGE / "NOTICES.txt").read_bytes()
    return files | {f"icon-{size}.png": icon_png(size) for size in _ICON_SIZES_PX}


def _runtime() -> Files:
    folder = webassembly_micropython()
    loader = plain_micropython((folder / "micropython.mjs").read_text("utf-8"))
    wasm = (folder / "micropython.wasm").read_bytes()
    files = {"micropython.js": loader, "micropython.wasm": wasm}
    return files | data_script("micropython.wasm", _base64(wasm))


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
