"""Working out exactly which files go on the device, and compiling them."""

import hashlib
import json
import os
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from importlib import metadata
from pathlib import Path

import mpy_cross

from pocket_soup.bundle import bundle, needed_by
from pocket_soup.errors import SoupError
from pocket_soup.languages.device import CHOICE_FILE, words_files
from pocket_soup.paths import FIRMWARE
from pocket_soup.profile.reading import Profile

Files = dict[str, bytes]  # By path on the device, without the leading slash.

PROFILE_FILE = "soup/board.json"
_ART_FILE = "soup/ui/art.bin"
_TYPES_ONLY = "soup/ui/devices.py"
_BUNDLE = "soup/modules.bin"
_BUNDLE_READER = "soup/bundle.py"
_RESCUE = "soup/rescue.py"
RECEIPT = "soup/installed.json"
_ADAFRUIT_FOLDER = "soup/hw/adafruit"
_ADAFRUIT_MODULES = {
    "adafruit-circuitpython-neopixel": "neopixel.py",
    "adafruit-circuitpython-pixelbuf": "adafruit_pixelbuf.py",
}


def device_files(profile: Profile, language: str | None = None) -> Files:
    """Return the firmware, with every language. It starts in `language`, or else in English."""
    sources = {_on_device(path): path.read_bytes() for path in FIRMWARE.glob("soup/**/*.py")}
    del sources[_TYPES_ONLY], sources["soup/__init__.py"]
    if profile.settings.get("pixels", {}).get("driver") == "adafruit":
        for package, module in _ADAFRUIT_MODULES.items():
            sources[f"{_ADAFRUIT_FOLDER}/{module}"] = _installed_module(package, module)
    else:
        sources = {name: text for name, text in sources.items() if _ADAFRUIT_FOLDER not in name}

    with ThreadPoolExecutor() as pool:
        # Tracebacks give a module's dotted name, which is in RAM anyway. Its path would be too.
        names = [name.removesuffix(".py").removesuffix("/__init__") for name in sources]
        dotted = [name.replace("/", ".") for name in names]
        # Their line numbers would take 2.7 KB more.
        compile_one = partial(compile_module, lines=bool(os.environ.get("POCKET_SOUP_LINES")))
        compiled = pool.map(compile_one, dotted, sources.values())
    modules = dict(zip(sources, compiled, strict=True))
    files = dict.fromkeys(("soup/__init__.mpy", "soup/spare.mpy"), modules.pop(_BUNDLE_READER))
    files[_BUNDLE] = bundle(modules)
    files["soup/spare.bin"] = bundle({name: modules[name] for name in needed_by(_RESCUE, sources)})
    files |= words_files()
    for path in [
        FIRMWARE / "main.py",
        FIRMWARE / _ART_FILE,
        *FIRMWARE.glob("soup/pantries/*.pantry"),
    ]:
        files[_on_device(path)] = path.read_bytes()  # MicroPython runs main.py only as source.
    files[PROFILE_FILE] = json.dumps(profile.settings).encode()
    files[RECEIPT] = _receipt(files, profile)
    if language:  # Not on the receipt: it outlives an install, and the game starts without it.
        files[CHOICE_FILE] = language.encode()
    return dict(sorted(files.items()))


def _receipt(files: Files, profile: Profile) -> bytes:
    """Return the sizes that main.py checks at each start, after a second copy of the profile.

    The profile's own size is left out: people may edit it, and damage shows when it is read.
    """
    sizes: dict[str, dict[str, int]] = {}
    for path in sorted(files.keys() - {"main.py", PROFILE_FILE}):
        folder, _, name = path.rpartition("/")
        sizes.setdefault(f"/{folder}/", {})[name] = len(files[path])
    return json.dumps({"profile": profile.settings, "sizes": sizes}).encode()


@cache
def compile_module(name: str, source: bytes, lines: bool = True) -> bytes:
    """Return plain bytecode, which loads on any chip and any MicroPython from 1.19."""
    with tempfile.TemporaryDirectory() as folder:
        given, made = Path(folder, "module.py"), Path(folder, "module.mpy")
        given.write_bytes(source)
        arguments = ("-O0" if lines else "-O3", "-s", name, "-o", str(made), str(given))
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


def _installed_module(package: str, module: str) -> bytes:
    try:
        return Path(str(metadata.distribution(package).locate_file(module))).read_bytes()
    except metadata.PackageNotFoundError as error:
        raise SoupError(f"This profile needs {package}. Install it with pip.") from error


def _on_device(path: Path) -> str:
    return path.relative_to(FIRMWARE).as_posix()
