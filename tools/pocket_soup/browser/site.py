"""The files of the site: the page, MicroPython, and the very firmware that `flash` installs."""

import base64
import json
from pathlib import Path

from pocket_soup.browser.cards import cards_files
from pocket_soup.browser.icon import icon_png
from pocket_soup.browser.install import install_files
from pocket_soup.browser.scripts import (
    PAGE,
    PAGES,
    START,
    data_script,
    linked_script,
    plain_micropython,
)
from pocket_soup.browser.words import words_script
from pocket_soup.build import Files, compile_module, device_files, digest, write_files
from pocket_soup.downloads import webassembly_micropython
from pocket_soup.errors import SoupError
from pocket_soup.profile.reading import load_profile
from pocket_soup.virtual.launch import EMULATOR, Conditions, emulator_setup

_BUNDLE = "device.js"
_OFFLINE_LIST = "offline.json"
_ICON_SIZES_PX = (192, 512)
_UNIX_ONLY = ("flash.py", "serial.py", "stepped.py", "unix.py")


def site_files(
    pantries: Files, language: str | None = None, micropython: list[str] | None = None
) -> Files:
    """Return the site. Given no `language`, it starts in the browser's."""
    paths = [path for path in sorted(PAGE.rglob("[!.]*.*")) if path.suffix not in (".js", ".ts")]
    paths += [PAGE / START, PAGE / "offline.js"]
    files = {path.relative_to(PAGE).as_posix(): path.read_bytes() for path in paths}
    for page in PAGES:
        files[f"{page}.js"] = linked_script(page)
        files[f"{page}-words.js"] = words_script(page, language)
    runtime = webassembly_micropython()
    files["micropython.js"] = plain_micropython((runtime / "micropython.mjs").read_text("utf-8"))
    files["micropython.wasm"] = (runtime / "micropython.wasm").read_bytes()
    files |= data_script("micropython.wasm", _base64(files["micropython.wasm"]))
    files |= data_script("device", _bundle())
    files |= data_script(
        "pantries", {Path(name).stem: _base64(pantries[name]) for name in pantries}
    )
    files |= {f"icon-{size}.png": icon_png(size) for size in _ICON_SIZES_PX}
    files |= cards_files() | install_files(micropython or [])
    offline = [name for name in files if not name.startswith(("install", "micropython.wasm.js"))]
    # Last, so that a browser hears of a new export only once all of it is written.
    files[_OFFLINE_LIST] = json.dumps({name: digest(files[name]) for name in offline}).encode()
    return files


def export_site(files: Files, folder: Path) -> None:
    """Write the site into a folder, unless that would overwrite another site's files."""
    if not (folder / _BUNDLE).exists():
        for name in files:
            if (folder / name).exists():
                raise SoupError(f"{folder} already has its own {name}. Name another folder.")
    write_files(files, folder)


def _bundle() -> dict[str, object]:
    profile = load_profile()
    files = device_files(profile)
    for path in sorted(EMULATOR.glob("*.py")):
        if path.name not in _UNIX_ONLY:
            name = f"emulator/{path.name}"
            files[f"lib/emulator/{path.stem}.mpy"] = compile_module(name, path.read_bytes())
    encoded = {name: _base64(content) for name, content in files.items()}
    return {"setup": emulator_setup(profile, Conditions(), 0), "files": encoded}


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
