"""Running every measurement, and setting each beside its baseline and its target."""

import json
import platform
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import mean, median, quantiles

from rich.console import Console
from rich.table import Table

from workshop.bench import probes
from workshop.bench.games import baseline, play_games
from workshop.bench.heap import peak_heap_bytes

_GROWTH = 10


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
    ours, many = play_games(games), play_games(games * _GROWTH)
    frames, pages, loop, as_json = (
        play_games(games, baseline(name))
        for name in ("whole_frames", "whole_pages", "byte_loop", "json_saves")
    )
    still_bytes, still_writes = probes.still_costs()
    poll, fire = probes.allocations()
    _, adafruit_fire = probes.allocations("devkit-adafruit")
    boots = [probes.boot() for _ in range(5)]
    adafruit_us = probes.fire_frame_us("devkit-adafruit")
    whole, adafruit, longer = "whole frames", "Adafruit's library", f"{games} games"
    more = f"over {games * _GROWTH} games"
    return [
        Figure(
            "I2C bytes per cursor move", mean(ours.move_bytes), mean(frames.move_bytes), whole, 130
        ),
        Figure(
            "I2C bytes per cursor move",
            mean(ours.move_bytes),
            mean(pages.move_bytes),
            "whole pages",
            130,
        ),
        Figure("I2C bytes on still screens", still_bytes, at_most=0),
        Figure("pixel writes with still colours", still_writes, at_most=0),
        Figure(
            "cursor move, 99th percentile, ms", _p99(ours.move_ms), _p99(frames.move_ms), whole, 30
        ),
        Figure(
            "first sign of a flip, 99th percentile, ms",
            _p99(ours.flip_ms),
            _p99(frames.flip_ms),
            whole,
            100,
        ),
        Figure(
            "longest bus transfer, ms",
            ours.longest_transfer_us / 1000,
            frames.longest_transfer_us / 1000,
            whole,
            3.5,
        ),
        Figure(
            "block erases per game",
            mean(ours.game_erases),
            mean(as_json.game_erases),
            "JSON per move",
            5,
        ),
        Figure("peak live heap, 32-bit, KB", peak_heap_bytes() / 1000, at_most=100),
        Figure("bytes allocated per button poll", poll, at_most=0),
        Figure("bytes allocated per frame of fire", fire, adafruit_fire, adafruit, 0),
        Figure("power-on to home, ms", boots[0][0], at_most=500),
        Figure(
            "work per cursor move, µs",
            median(ours.move_work_us),
            median(loop.move_work_us),
            "a loop over 1,024 bytes",
        ),
        Figure(
            "work per flip, µs",
            median(ours.flip_work_us),
            median(loop.flip_work_us),
            "a loop over 1,024 bytes",
        ),
        Figure(
            "work per frame of fire, µs",
            probes.fire_frame_us("devkit"),
            adafruit_us,
            adafruit,
            adafruit_us,
        ),
        Figure("work per boot, µs", min(work_us for _, work_us in boots)),
        Figure(
            f"block erases per game {more}",
            mean(many.game_erases),
            mean(ours.game_erases),
            longer,
            5,
        ),
        Figure(
            f"I2C KB per game {more}",
            mean(many.game_bytes) / 1000,
            mean(ours.game_bytes) / 1000,
            longer,
        ),
        Figure(
            f"unix heap after {games * _GROWTH} games, KB",
            many.game_heap[-1] / 1000,
            ours.game_heap[-1] / 1000,
            longer,
        ),
    ]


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


def _p99(samples: list[int] | list[float]) -> float:
    return float(quantiles(samples, n=100, method="inclusive")[-1])


def _round(value: float | None) -> str:
    return "" if value is None else f"{value:,.1f}".removesuffix(".0")
