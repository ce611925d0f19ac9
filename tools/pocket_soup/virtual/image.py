"""Flash images: making them, checking them, and reaching the files inside."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from littlefs import LittleFS, LittleFSError, UserContext

from pocket_soup.build import Files
from pocket_soup.errors import SoupError

BLOCK_BYTES = 4096
BLOCKS = 512
_BLANK = b"\xff" * (BLOCK_BYTES * BLOCKS)


@contextmanager
def filesystem(image: Path) -> Iterator[LittleFS]:
    """Mount an image with an ESP32's littlefs settings, and write back what is changed."""
    before = image.read_bytes() if image.exists() else _BLANK
    mounted = _mount(before)
    yield mounted
    if (after := bytes(mounted.context.buffer)) != before:
        image.write_bytes(after)


def write_files(image: Path, files: Files) -> None:
    """Put files into an image, which is created if it is missing."""
    with filesystem(image) as mounted:
        for name, content in files.items():
            if folder := name.rpartition("/")[0]:
                mounted.makedirs(folder, exist_ok=True)
            with mounted.open(name, "wb") as file:
                file.write(content)


def read_files(image: Path) -> Files:
    mounted = _mount(image.read_bytes())
    files = {}
    for folder, _, names in mounted.walk("/"):
        for name in names:
            path = f"{folder}/{name}".lstrip("/")
            with mounted.open(path, "rb") as file:
                files[path] = file.read()
    return files


@contextmanager
def claim_image(image: Path | None, files: Files | None = None) -> Iterator[Path]:
    """Hold an image for one board. A missing one is made with these files; None is temporary."""
    import fcntl  # Not on Windows, where nothing gets this far.

    with tempfile.TemporaryDirectory() as folder:
        image = (image or Path(folder, "flash.img")).absolute()
        if not image.exists():
            write_files(image, files or {})
        with image.open("r+b") as file:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError as error:
                raise SoupError(
                    f"Another virtual board is using {image}. Stop it first."
                ) from error
            try:
                _mount(file.read(len(_BLANK) + 1))
            except (LittleFSError, ValueError) as error:
                raise SoupError(
                    f"{image} is not a littlefs image of {BLOCKS} blocks of {BLOCK_BYTES} bytes. "
                    "Name a file that does not exist yet to get a new one."
                ) from error
            yield image


def _mount(content: bytes) -> LittleFS:
    if len(content) != len(_BLANK):
        raise ValueError("wrong size")
    mounted = LittleFS(
        UserContext(buffer=bytearray(content)),
        mount=False,
        block_size=BLOCK_BYTES,
        block_count=BLOCKS,
        read_size=32,
        prog_size=32,
        cache_size=128,
        lookahead_size=32,
    )
    if content.startswith(_BLANK[: 2 * BLOCK_BYTES]):
        mounted.format()
    mounted.mount()
    return mounted
