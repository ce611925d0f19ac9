"""Running every measurement, and setting each beside its baseline and its target."""

import json
import platform
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import mean

from rich.console import Console
from rich.table import Table

from workshop.bench import probes
from workshop.bench.games import Samples, baseline, play_games
from workshop.bench.heap import peak_heap_bytes
from workshop.bench.photos import costs
from workshop.bench.reading import LIMITS, readings
from workshop.bench.touch import WHOLE_GLASS_BYTES, touch_games

_GROWTH = 10
_ADAFRUIT = "Adafruit's library"


@dataclass(frozen=True)
class Figure:
    what: str
    ours: float
    baseline: float | None = None
    baseline_is: str = ""
    at_most: float | None = None

    @property
    def met(self) -> bool:
        return self.at_most is None or self.ours <= self.at_most


def measure(games: int) -> list[Figure]:
    ours = play_games(games)
    return [
        *_reading(),
        *_bus_and_flash(ours, games),
        *_by_touch(ours, games),
        *_memory(),
        *_growth(ours, games),
        *_on_this_computer(),
    ]


def _reading() -> Iterator[Figure]:
    for when, reading in readings().items():
        yield Figure(f"files opened: {when}", reading.files, at_most=LIMITS[when].files)
        yield Figure(f"bytes read: {when}", reading.bytes, at_most=LIMITS[when].bytes)


def _bus_and_flash(ours: Samples, games: int) -> Iterator[Figure]:
    stock = play_games(games, baseline("whole_frames"))
    as_json = play_games(games, baseline("json_saves"))
    for what, meter, usual, usual_is, at_most in (
        ("I2C bytes per cursor move", _move_bytes, stock, "the stock driver", 130),
        ("longest bus transfer, ms", _longest_transfer_ms, stock, "the stock driver", 3.5),
        ("block erases per game", _erases, as_json, "JSON per move", 5),
    ):
        yield Figure(what, meter(ours), meter(usual), usual_is, at_most)
    still_bytes, still_writes = probes.still_costs()
    yield Figure("I2C bytes on still screens", still_bytes, at_most=0)
    yield Figure("pixel writes with still colours", still_writes, at_most=0)


def _by_touch(by_buttons: Samples, games: int) -> Iterator[Figure]:
    ours, whole = touch_games(games), (WHOLE_GLASS_BYTES, "the whole glass")
    presses = mean(by_buttons.game_presses)
    yield Figure("cyd: taps per game", mean(ours.taps), presses, "presses on an OLED")
    yield Figure("cyd: taps beyond cards and questions", max(ours.extra_taps), at_most=4)
    yield Figure("cyd: SPI bytes for the table", mean(ours.table_bytes), *whole, 155_000)
    yield Figure("cyd: SPI bytes per card, animated", mean(ours.card_bytes), *whole, 153_600)
    yield Figure("cyd: SPI bytes on a still table", ours.still_bytes, at_most=0)


def _memory() -> Iterator[Figure]:
    for language in ("en", "uk"):
        peak_kb = peak_heap_bytes(language) / 1000
        yield Figure(f"peak live heap, 32-bit, {language}, KB", peak_kb, at_most=135)
    poll, fire = probes.allocations()
    _, adafruit_fire = probes.allocations("devkit-adafruit")
    yield Figure("bytes allocated per button poll", poll, at_most=0)
    yield Figure("bytes allocated per frame of fire", fire, adafruit_fire, _ADAFRUIT, 0)


def _growth(few: Samples, games: int) -> Iterator[Figure]:
    many = play_games(games * _GROWTH)
    for what, meter, at_most in (
        ("block erases per game", _erases, 5),
        ("I2C KB per game", lambda samples: mean(samples.game_bytes) / 1000, None),
        ("last unix heap, KB", lambda samples: samples.game_heap[-1] / 1000, None),
    ):
        what += f", {games * _GROWTH} games"
        yield Figure(what, meter(many), meter(few), f"{games} games", at_most)


def _on_this_computer() -> Iterator[Figure]:
    ours_us, adafruit_us = map(probes.fire_frame_us, ("devkit", "devkit-adafruit"))
    yield Figure("this computer: a frame of fire, µs", ours_us, adafruit_us, _ADAFRUIT, adafruit_us)
    for kind, cost in costs().items():
        yield Figure(f"this computer: cards from 24 {kind} photos, s", cost.seconds, at_most=20)
        yield Figure(f"this computer: memory for 24 {kind} photos, MB", cost.peak_mb, at_most=400)


def _move_bytes(samples: Samples) -> float:
    return mean(samples.move_bytes)


def _longest_transfer_ms(samples: Samples) -> float:
    return samples.longest_transfer_us / 1000


def _erases(samples: Samples) -> float:
    return mean(samples.game_erases)


def report(figures: list[Figure], json_file: Path | None) -> None:
    table = Table("what", "Pocket Soup", "baseline", "baseline is", "target", box=None)
    for figure in figures:
        target = "" if figure.at_most is None else f"≤ {_round(figure.at_most)}"
        verdict = "" if figure.met else " MISSED"
        table.add_row(
            figure.what,
            _round(figure.ours),
            _round(figure.baseline),
            figure.baseline_is,
            target + verdict,
        )
    Console(width=110).print(table)
    if json_file:
        rows = [asdict(figure) | {"met": figure.met} for figure in figures]
        json_file.write_text(json.dumps({"machine": platform.machine(), "figures": rows}, indent=2))


def _round(value: float | None) -> str:
    return "" if value is None else f"{value:,.1f}".removesuffix(".0")
