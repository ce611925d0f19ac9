"""The files of the site: the page, MicroPython, and the very firmware that `flash` installs."""

import base64
import json
from pathlib import Path

from pocket_soup.browser.icon import icon_png
from pocket_soup.build import Files, compile_module, device_files, digest, write_files
from pocket_soup.downloads import webassembly_micropython
from pocket_soup.errors import SoupError
from pocket_soup.languages.page import page_script
from pocket_soup.profile.reading import load_profile
from pocket_soup.virtual.launch import EMULATOR, Conditions, emulator_setup

PAGE = Path(__file__).parent / "page"
_BUNDLE = "device.json"
_OFFLINE_LIST = "offline.json"
_ICON_SIZES_PX = (192, 512)
_UNIX_ONLY = ("flash.py", "serial.py", "stepped.py", "unix.py")


def site_files(pantries: Files, language: str | None = None) -> Files:
    """Return the site. Given no `language`, it starts in the browser's."""
    paths = sorted(PAGE.rglob("[!.]*.*"))
    files = {path.relative_to(PAGE).as_posix(): path.read_bytes() for path in paths}
    files["scripts/catalogues.js"] = page_script(language)
    runtime = webassembly_micropython()
    # As .js, because some web hosts serve .mjs with a type that browsers refuse to run.
    files["micropython.js"] = (runtime / "micropython.mjs").read_bytes()
    files["micropython.wasm"] = (runtime / "micropython.wasm").read_bytes()
    files[_BUNDLE] = _bundle(pantries)
    files |= {f"icon-{size}.png": icon_png(size) for size in _ICON_SIZES_PX}
    # Last, so that a browser hears of a new export only once all of it is written.
    files[_OFFLINE_LIST] = json.dumps({name: digest(files[name]) for name in files}).encode()
    return files


def export_site(files: Files, folder: Path) -> None:
    """Write the site into a folder, unless that would overwrite another site's files."""
    if not (folder / _BUNDLE).exists():
        for name in files:
            if (folder / name).exists():
                raise SoupError(f"{folder} already has its own {name}. Name another folder.")
    write_files(files, folder)


def _bundle(pantries: Files) -> bytes:
    profile = load_profile()
    files = device_files(profile) | pantries
    for path in sorted(EMULATOR.glob("*.py")):
        if path.name not in _UNIX_ONLY:
            name = f"emulator/{path.name}"
            files[f"lib/emulator/{path.stem}.mpy"] = compile_module(name, path.read_bytes())
    encoded = {name: base64.b64encode(content).decode() for name, content in files.items()}
    return json.dumps(
        {"setup": emulator_setup(profile, Conditions(), 0), "files": encoded}
    ).encode()
