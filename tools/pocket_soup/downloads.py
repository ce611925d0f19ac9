"""The programs and files that are no part of the install, fetched once into the user's cache."""

import asyncio
import os
import platform
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from pocket_soup.cache import cache_folder
from pocket_soup.errors import SoupError

_MICROPYTHON_VERSION = "1.29.0"
_WEBASSEMBLY = "@micropython/micropython-webassembly-pyscript@1.29.0-6"
_ESPTOOL_JS = "esptool-js@0.7.0"
_OUTLINE_EMOJI = "@expo-google-fonts/noto-emoji@0.4.7"
_COLOUR_EMOJI = "@iconify-json/noto@1.2.9"
_COLOUR_FLAGS = "@iconify-json/twemoji@1.2.5"  # The Noto set has no countries.
_SMOOTH_FONT = "@fontsource/nunito@5.3.1"
_ADAFRUIT = ["adafruit-circuitpython-neopixel==6.4.2", "adafruit-circuitpython-pixelbuf==2.1.0"]
_TIMEOUT_S = 180
_GET_MICROPYTHON = (
    f"Install MicroPython's unix port {_MICROPYTHON_VERSION} (from your package manager, or "
    "build ports/unix), and put it on PATH or name it in $MICROPYTHON."
)


def cached(name: str, fill: Callable[[Path], None]) -> Path:
    """Return a folder of the cache, filling it first unless it is as an earlier run left it."""
    cache = cache_folder()
    folder, receipt = cache / name, cache / f"{name}.finished"

    def contents() -> str:
        return str(
            sorted((each.name, each.is_dir() or each.stat().st_size) for each in folder.iterdir())
        )

    def is_whole() -> bool:
        return receipt.exists() and folder.is_dir() and receipt.read_text("utf-8") == contents()

    if not is_whole():
        cache.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / f"{name}.lock"):
            if not is_whole():
                receipt.unlink(missing_ok=True)
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                fill(folder)
                receipt.write_text(contents(), "utf-8")
    return folder


def unix_micropython() -> Path:
    if named := os.environ.get("MICROPYTHON"):
        if found := shutil.which(named):
            return Path(found).absolute()
        raise SoupError(f"$MICROPYTHON is {named}, which is not a program. {_GET_MICROPYTHON}")
    if found := shutil.which("micropython"):
        return Path(found).absolute()
    if (platform.system(), platform.machine()) != ("Linux", "x86_64"):
        raise SoupError(f"No ready-made MicroPython exists for this computer. {_GET_MICROPYTHON}")
    return _conda_package("micropython", _MICROPYTHON_VERSION, _GET_MICROPYTHON) / "bin/micropython"


def webassembly_micropython() -> Path:
    """Return the folder that holds micropython.mjs and micropython.wasm."""
    return _npm_package(_WEBASSEMBLY, ["micropython.mjs", "micropython.wasm"])


def esptool_js() -> Path:
    return _npm_package(_ESPTOOL_JS, ["bundle.js"]) / "bundle.js"


def outline_emoji_font() -> Path:
    name = "NotoEmoji_400Regular.ttf"
    return _npm_package(_OUTLINE_EMOJI, [f"400Regular/{name}"]) / name


def colour_emoji(flags: bool) -> Path:
    """Return the folder of an Iconify set: chars.json names each emoji, and icons.json draws it."""
    return _npm_package(_COLOUR_FLAGS if flags else _COLOUR_EMOJI, ["chars.json", "icons.json"])


def smooth_font_woffs() -> list[Path]:
    names = [f"nunito-{script}-800-normal.woff" for script in ("latin", "latin-ext", "cyrillic")]
    folder = _npm_package(_SMOOTH_FONT, [f"files/{name}" for name in names])
    return [folder / name for name in names]


def adafruit_modules() -> list[Path]:
    """Return the sources of Adafruit's pixel driver."""

    def fill(folder: Path) -> None:
        pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-compile", "--target", "."]
        _fetch("Adafruit's pixel driver", [*pip, *_ADAFRUIT], folder)

    folder = cached(_ADAFRUIT[0].replace("==", "-"), fill)
    return [folder / "neopixel.py", folder / "adafruit_pixelbuf.py"]


def node_program(name: str) -> tuple[str, dict[str, str]]:
    """Return the path of `node` or `npm`, and the environment to run it in."""
    search = os.environ.get("PATH", "")
    if not shutil.which(name):
        prefix = _conda_package("nodejs", "22", "Or install Node.js yourself.")
        search = os.pathsep.join([str(prefix / "bin"), str(prefix), search])
    program = shutil.which(name, path=search)
    if program is None:
        raise SoupError(f"Cannot find {name}. Install Node.js and try again.")
    return program, {**os.environ, "PATH": search}


def _conda_package(name: str, version: str, other_way: str) -> Path:
    async def install(prefix: Path) -> None:
        import rattler  # Slow to load, and needed once.

        records = await rattler.solve(
            ["conda-forge"],
            [f"{name} {version}.*"],
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(records, target_prefix=prefix, show_progress=False)

    def fill(prefix: Path) -> None:
        print(f"Downloading {name} {version}, once...", file=sys.stderr)
        try:
            asyncio.run(install(prefix))
        except Exception as error:  # rattler's errors share no base class.
            raise _download_failed(name, str(error), other_way) from error

    return cached(f"{name}-{version}", fill)


def _npm_package(spec: str, members: list[str]) -> Path:
    def fill(folder: Path) -> None:
        npm, environment = node_program("npm")
        command = [npm, "pack", spec, "--ignore-scripts", "--fetch-retries=1", "--loglevel=error"]
        with tempfile.TemporaryDirectory() as scratch:
            _fetch(spec, command, Path(scratch), environment)
            try:
                with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
                    for member in members:
                        file = archive.extractfile(f"package/{member}")
                        (folder / Path(member).name).write_bytes(file.read() if file else b"")
            except (StopIteration, KeyError, EOFError, tarfile.TarError) as error:
                raise _download_failed(spec, "the package is incomplete") from error

    return cached(spec.split("/")[-1].replace("@", "-"), fill)


def _fetch(name: str, command: list[str], folder: Path, env: dict[str, str] | None = None) -> None:
    print(f"Downloading {name}, once...", file=sys.stderr)
    try:
        done = subprocess.run(
            command, cwd=folder, env=env, capture_output=True, text=True, timeout=_TIMEOUT_S
        )
    except subprocess.TimeoutExpired as error:
        raise _download_failed(name, "it took too long") from error
    if done.returncode:
        raise _download_failed(name, done.stderr)


def _download_failed(name: str, detail: str, other_way: str = "") -> SoupError:
    cause = (detail.strip().splitlines() or ["no reason given"])[0]
    advice = f"Check the internet connection and try again. {other_way}".strip()
    return SoupError(f"Could not download {name} ({cause}). {advice}")
