"""Playing Stone Soup by touch on a `cyd`, counting the taps and the bytes sent to its panel."""

from dataclasses import dataclass, field

from workshop.robot.finger import MIDDLE, Finger, StoneByTouch
from workshop.robot.hands import Handheld

WHOLE_GLASS_BYTES = 320 * 240 * 2

_REST_MS = 6000


@dataclass
class TouchSamples:
    taps: list[int] = field(default_factory=list)  # Of each game, from home to its ending.
    extra_taps: list[int] = field(default_factory=list)  # Neither a card nor a stone question.
    table_bytes: list[int] = field(default_factory=list)
    card_bytes: list[int] = field(default_factory=list)  # From the tap until all is still again.
    still_bytes: int = 0


def touch_games(games: int) -> TouchSamples:
    samples = TouchSamples()
    for seed in range(games):
        with Handheld("cyd", seed) as device:
            finger = Finger(device)
            finger.tap(MIDDLE, _REST_MS)
            sent = device.state.spi_bytes
            finger.tap(MIDDLE)
            samples.table_bytes.append(device.state.spi_bytes - sent)
            sent = device.state.spi_bytes
            samples.still_bytes += device.wait(_REST_MS).spi_bytes - sent
            player = StoneByTouch(finger)
            for move in player.moves():
                if move == "settled":
                    samples.card_bytes.append(device.state.spi_bytes - sent)
                    sent = device.state.spi_bytes
            samples.taps.append(finger.taps)
            samples.extra_taps.append(finger.taps - player.cards - player.questions)
    return samples
