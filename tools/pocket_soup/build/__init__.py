"""Working out exactly which files go on the device, and compiling them."""

import hashlib
import json
import subprocess
import tempfile
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import mpy_cross

from pocket_soup.build.bundle import bundle, with_checksum
from pocket_soup.build.folding import folded
from pocket_soup.build.import_order import doors, needed_by
from pocket_soup.downloads import adafruit_modules
from pocket_soup.errors import SoupError
from pocket_soup.languages.device import CHOICE_FILE, words_files
from pocket_soup.pantry.file_format import without_colour
from pocket_soup.paths import FIRMWARE
from pocket_soup.profile.reading import Profile

Files = dict[str, bytes]  # By path on the device, without the leading slash.

PROFILE_FILE = "soup/board.json"
RECEIPT = "soup/installed.json"
_TYPES_ONLY = "soup/ui/devices.py"
_COLOUR = "/colour/"
_ADAFRUIT_FOLDER = "soup/hw/adafruit"


def device_files(profile: Profile, language: str | None = None) -> Files:
    """Return the firmware, with every language. It starts in `language`, or else in English."""
    firmware = _firmware_for(profile)
    sources = {path: firmware.pop(path) for path in list(firmware) if path.endswith(".py")}
    files = firmware | _compiled(sources) | words_files()
    files["main.py"] = (FIRMWARE / "main.py").read_bytes()  # MicroPython runs it only as source.
    files[PROFILE_FILE] = json.dumps(profile.settings).encode()
    files[RECEIPT] = _receipt(files, profile)
    if language:  # Not on the receipt: it outlives an install, and the game starts without it.
        files[CHOICE_FILE] = language.encode()
    return dict(sorted(files.items()))


def _firmware_for(profile: Profile) -> Files:
    """Return the sources, art and pantries that this board can use.

    What is in a `colour` folder goes only to a colour board. There a module takes the place of
    the one of the same name in the folder above, so that neither board loads the other's code.
    """
    patterns = ("soup/**/*.py", "soup/**/*.bin", "soup/pantries/*.pantry")
    paths = sorted(path for pattern in patterns for path in FIRMWARE.glob(pattern))
    files = {path.relative_to(FIRMWARE).as_posix(): path.read_bytes() for path in paths}
    del files[_TYPES_ONLY], files["soup/__init__.py"]
    colour = profile.has_colour
    for path in list(files):
        twin = path.replace(_COLOUR, "/")
        if path.endswith(".pantry") and not colour:
            files[path] = without_colour(files[path])
        elif _COLOUR in path and not colour:
            del files[path]
        elif _COLOUR in path and twin in files and not path.endswith(("__init__.py", ".bin")):
            files[twin] = files.pop(path)
    if profile.settings.get("pixels", {}).get("driver") != "adafruit":
        return {path: files[path] for path in files if _ADAFRUIT_FOLDER not in path}
    return files | {
        f"{_ADAFRUIT_FOLDER}/{each.name}": each.read_bytes() for each in adafruit_modules()
    }


def _compiled(by_path: Files) -> Files:
    """Return the bundle of code, the spare one that holds the rescue, and a reader for each."""
    paths = {path[:-3].removesuffix("/__init__").replace("/", "."): path for path in by_path}
    sources = {name: folded(by_path[path]) for name, path in paths.items()}
    with ThreadPoolExecutor() as pool:
        # Tracebacks give a module's dotted name, which is in RAM anyway. Its path would be too.
        code = dict(zip(sources, pool.map(compile_module, sources, sources.values()), strict=True))
    reader = with_checksum(code.pop("soup.bundle"))

    def modules(names: Iterable[str]) -> Files:
        return {paths[name].removeprefix("soup")[:-2] + "mpy": code[name] for name in names}

    lists = {f"/{door}": f"{' '.join(parts)}\n".encode() for door, parts in doors(sources).items()}
    return {
        "soup/__init__.mpy": reader,
        "soup/modules.bin": bundle(modules(code) | lists),
        "soup/spare.mpy": reader,
        "soup/spare.bin": bundle(modules(needed_by(["soup.rescue"], sources, lazily_too=True))),
    }


def _receipt(files: Files, profile: Profile) -> bytes:
    """Return the sizes that main.py checks at each start, after a second copy of the profile.

    The profile's own size is left out: people may edit it, and damage shows when it is read.
    """
    sizes: dict[str, dict[str, int]] = {}
    for path in sorted(files.keys() - {"main.py", PROFILE_FILE}):
        folder, _, name = path.rpartition("/")
        sizes.setdefault(f"/{folder}/", {})[name] = len(files[path])
    receipt = {"profile": profile.settings, "main": digest(files["main.py"]), "sizes": sizes}
    return json.dumps(receipt).encode()


@cache
def compile_module(name: str, source: bytes) -> bytes:
    """Return plain bytecode, which loads on any chip and any MicroPython from 1.19."""
    with tempfile.TemporaryDirectory() as folder:
        given, made = Path(folder, "module.py"), Path(folder, "module.mpy")
        given.write_bytes(source)
        arguments = ("-s", name, "-o", str(made), str(given))
        compiler = mpy_cross.run(*arguments, stderr=subprocess.PIPE)
        complaint = compiler.communicate()[1].decode(errors="replace")
        if compiler.returncode:
            raise SoupError(f"{name} does not compile for MicroPython:\n{complaint.strip()}")
        return made.read_bytes()


def write_files(files: Files, folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
