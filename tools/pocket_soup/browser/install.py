"""The data that only the install page needs. Every name starts with "install"."""

import re
from base64 import b64encode
from pathlib import Path
from typing import Any

from pocket_soup.browser.scripts import data_script
from pocket_soup.build import Files, device_files, digest
from pocket_soup.downloads import esptool_js
from pocket_soup.errors import SoupError
from pocket_soup.flashing import image, link, starting
from pocket_soup.flashing.on_board.plan import OLDEST_MICROPYTHON
from pocket_soup.flashing.remote import OTHER_PYTHON, installer_program
from pocket_soup.profile.chips import CHIPS
from pocket_soup.profile.pins import used_pins
from pocket_soup.profile.reading import DEFAULT_BOARD, Profile, board_names, load_profile


def install_files(micropython: list[str]) -> Files:
    """Take the MicroPython images to carry: files, or "official" for every chip's."""
    profiles = {name: load_profile(name) for name in board_names()}
    images = _images(micropython)
    files = data_script("install/catalogue", _catalogue(profiles, images))
    files |= data_script("install/firmware", _firmware(profiles))
    for chip, content in images.items():
        files |= data_script(f"install/micropython-{chip}", b64encode(content).decode())
    return files | _esptool()


def _catalogue(profiles: dict[str, Profile], images: Files) -> dict[str, Any]:
    """Return what `flash` knows of boards, chips and consoles. install/catalogue.js types it."""
    return {
        "usual": DEFAULT_BOARD,
        "boards": {
            name: {"profile": profile.settings, "pins": used_pins(profile.settings)}
            for name, profile in profiles.items()
        },
        "chips": {
            chip: {
                "title": CHIPS[chip].title,
                "id": build.chip_id,
                "address": build.address,
                "download": f"{image.OFFICIAL_SITE}/{image.official_name(chip)}",
                "hasImage": chip in images,
            }
            for chip, build in image.BUILDS.items()
        },
        "oldest": OLDEST_MICROPYTHON,
        "findsFlashSize": image.FINDS_FLASH_SIZE,
        "keptForPsram": image.KEPT_FOR_PSRAM,
        "heard": {
            "prompt": link.PROMPT,
            "nothingToBoot": link.NOTHING_TO_BOOT,
            "verdict": starting.VERDICT,
            "running": starting.RUNNING,
            "stopped": starting.STOPPED,
            "noDisplay": starting.NO_DISPLAY,
        },
        "otherPython": OTHER_PYTHON,
        "installer": installer_program(),
    }


def _firmware(profiles: dict[str, Profile]) -> dict[str, Any]:
    """Return each board's files as digests, and each distinct content once."""
    builds = {name: device_files(profile) for name, profile in profiles.items()}
    contents = {digest(content): content for files in builds.values() for content in files.values()}
    return {
        "boards": {
            name: {path: digest(content) for path, content in files.items()}
            for name, files in builds.items()
        },
        "contents": {key: b64encode(content).decode() for key, content in contents.items()},
    }


def _images(names: list[str]) -> Files:
    """Return images by chip. A file takes the place of its chip's official one."""
    chosen: dict[str, image.Image] = {}
    for name in names:
        if name.lower() != image.OFFICIAL:
            given = image.read_image(Path(name))
            given.require_recent("Take a newer one, or use --micropython official.")
            if chosen.setdefault(given.chip, given) != given:
                raise SoupError(f"{name} and {chosen[given.chip].path} are for one chip. Name one.")
    if image.OFFICIAL in map(str.lower, names):
        try:
            chosen |= {it: image.official_image(it) for it in image.BUILDS if it not in chosen}
        except image.DownloadError as error:
            raise SoupError(f"{error}\nand then add --micropython {error.file_name}") from error
    return {chip: each.path.read_bytes() for chip, each in chosen.items()}


def _esptool() -> Files:
    """Return esptool-js, with its exports left where `loadData` looks."""
    body, _, exports = esptool_js().read_text("utf-8").rpartition("export")
    exports = re.sub(r"([\w$]+) as (\w+)", r"\2: \1", exports)
    script = f'(() => {{"use strict";{body}\nSITE_DATA["install/esptool"] = {exports}}})();\n'
    return {"install/esptool.js": script.encode()}
