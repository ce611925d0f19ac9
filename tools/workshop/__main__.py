"""The developers' command line, which the Makefile calls."""

import subprocess
from pathlib import Path
from typing import Annotated

import typer

from pocket_soup.build import compile_module
from pocket_soup.cli import run
from pocket_soup.downloads import node_program
from pocket_soup.languages.catalogue import language_codes
from pocket_soup.paths import FIRMWARE

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)

# Each command imports its own module, because most of them read the art that `art` writes.


@app.command()
def art() -> None:
    """Draw the firmware's pictures, font and built-in pantries."""
    from workshop.art.generate import write_art

    write_art()


@app.command()
def screens() -> None:
    """Take every picture in the manual."""
    from workshop.screens import write_screens

    write_screens()


@app.command()
def words(
    codes: Annotated[
        list[str] | None, typer.Argument(metavar="[CODE]...", help="Default: every language.")
    ] = None,
) -> None:
    """Start or refresh catalogues, and draw their screens. Exits 1 if a word does not fit."""
    from workshop.words.translating import prove

    chosen = [code.lower() for code in codes or language_codes()]
    raise typer.Exit(not prove(chosen, FIRMWARE.parent / "build/proofs"))


@app.command("compile")
def compile_firmware() -> None:
    """Check that mpy-cross accepts every firmware file."""
    paths = sorted(FIRMWARE.rglob("*.py"))
    for path in paths:
        compile_module(path.relative_to(FIRMWARE).as_posix(), path.read_bytes())
    print(f"mpy-cross compiled {len(paths)} files")


@app.command()
def scripts() -> None:
    """Lint the site's scripts and check their types, with the tools that package.json names."""
    npm, environment = node_program("npm")
    for words in (["install", "--no-save", "--no-audit", "--no-fund"], ["run", "check"]):
        if failed := subprocess.call([npm, *words], cwd=FIRMWARE.parent, env=environment):
            raise typer.Exit(failed)


@app.command()
def soak(events: int = 100_000, seed: int = 0, board: str = "devkit") -> None:
    """Take a long random walk through the firmware."""
    from workshop.soak import soak as walk

    result = walk(events, seed, board)
    print(", ".join(f"{count:,} {kind}" for kind, count in result.events.most_common()))
    print(f"{result.events.total():,} events, {result.screens:,} different frames, no exception.")
    print(f"Live heap at home: {result.heap_early:,} bytes early, {result.heap_late:,} late.")


@app.command()
def bench(
    games: Annotated[int, typer.Option(min=1)] = 10,
    json: Annotated[Path | None, typer.Option(metavar="FILE", help="Write JSON too.")] = None,
) -> None:
    """Measure Pocket Soup beside the usual drivers. Exits 1 if a target is missed."""
    from workshop.bench.report import measure, report

    figures = measure(games)
    report(figures, json)
    raise typer.Exit(not all(figure.met for figure in figures))


run(app, "python -m workshop")
