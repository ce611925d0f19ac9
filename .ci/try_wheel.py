"""Installs Pocket Soup into a clean environment outside the checkout, and uses it there.

With no argument it builds and installs the wheel. Given one, it installs that instead,
for example a git URL.
"""

import json
import os
import subprocess
import sys
import tempfile
import venv
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

CHECKOUT = Path(__file__).resolve().parent.parent
NOT_IN_A_BARE_INSTALL = ["workshop", "pytest", "babel", "numpy", "cv2", "pillow_heif"]
DRAW_AN_ICON_AND_A_PHOTO = """
from PIL import Image, ImageDraw
icon = Image.new("RGBA", (64, 64))
ImageDraw.Draw(icon).ellipse((8, 8, 56, 56), outline="red", width=8)
icon.save("ring.png")
for name in "abcd":
    Image.effect_noise((800, 600), 40).save(f"Photos/{name}.jpg")
"""


def run(*command: str | Path, stdin: str = "") -> str:
    return subprocess.check_output(command, input=stdin, text=True, timeout=900)


@contextmanager
def first_line_of(*command: str | Path) -> Iterator[str]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        try:
            yield process.stdout.readline().strip()
        finally:
            process.terminate()


def try_pantries(python: Path, soup: Path) -> None:
    """A list with an emoji and an icon needs nothing more. A photo names the line that it needs."""
    Path("Photos").mkdir()
    run(python, "-c", DRAW_AN_ICON_AND_A_PHOTO)
    Path("Toys.csv").write_text("Name,Picture\nDuck,🦆\nRing,ring.png\nKey\nSock\n", "utf-8")
    assert "Ring" in run(soup, "check", "Toys.csv", "--save", "Toys.pantry", "--preview", "out.png")
    refusal = subprocess.run([soup, "check", "Photos"], capture_output=True, text=True)
    assert refusal.returncode == 3 and "-m pip install" in refusal.stderr, refusal


def try_install(requirement: str | Path) -> None:
    venv.create("env", with_pip=True)
    python, soup = Path("env/bin/python"), Path("env/bin/pocket-soup")
    run(python, "-m", "pip", "install", "--quiet", requirement)
    finds = f"import importlib.util as u; print([*filter(u.find_spec, {NOT_IN_A_BARE_INSTALL})])"
    assert run(python, "-c", finds).strip() == "[]", "a bare install is heavier than it should be"
    for notice in ("LICENSE", "NOTICES.txt"):
        assert any(Path("env").glob(f"lib/*/site-packages/pocket_soup-*/**/{notice}")), notice
    try_pantries(python, soup)

    board = ("--board", "devkit-adafruit")
    with first_line_of(soup, "virtual", "--flash", "board.img") as port:
        assert "All verified" in run(
            soup, "flash", "--port", port, "--pantry", "Toys.pantry", *board
        )
    state = json.loads(run(soup, "drive", "--flash", "board.img", stdin="wait 1000"))
    assert (state["power"], state["console"]) == ("on", "")
    assert int(state["frame"], 16) and any(state["leds"][0])

    with first_line_of(soup, "play", "--no-browser", "--port", "0") as address:
        for name in ("", "cards.html", "install.html", "micropython.wasm", "notices.txt"):
            connection = HTTPConnection(urlsplit(address).netloc)
            connection.request("GET", f"/{name}")
            assert connection.getresponse().status == 200, name
            connection.close()
    print(f"{run(soup, '--version').strip()} flashes, drives and plays from a clean install")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        if not sys.argv[1:]:
            run(sys.executable, "-m", "build", "--wheel", "--outdir", ".", CHECKOUT)
        try_install(sys.argv[1] if sys.argv[1:] else next(Path().glob("*.whl")))
        os.chdir(CHECKOUT)


main()
