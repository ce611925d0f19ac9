"""What readings of a one-cell lithium battery mean."""

from soup.logic import const

BARS = 4

_BAR_MV = const((3500, 3700, 3800, 3950))
_FLAT_MV = const(3350)  # Below this a 3.3 V regulator is about to drop out.
ABSENT_MV = const(2500)  # The chip could not run on so little: it is on USB, with no cell.
_RECOVERY_MV = const(100)
_READINGS = const(3)


class Gauge:
    """Goes by the highest of the last few readings, since bright pixels pull single ones down."""

    def __init__(self) -> None:
        self._readings_mv = [0] * _READINGS
        self._next = 0
        self.millivolts = 0  # 0 with no battery.
        self.low = self.flat = False

    def take(self, millivolts: int) -> None:
        self._readings_mv[self._next] = millivolts if millivolts >= ABSENT_MV else 0
        self._next = (self._next + 1) % _READINGS
        self.millivolts = max(self._readings_mv)
        self.low = 0 < self.millivolts < _BAR_MV[0] + (_RECOVERY_MV if self.low else 0)
        # An empty cell recovers a little once the pixels are off, so only charging ends this.
        flat_mv = _BAR_MV[0] if self.flat else _FLAT_MV
        self.flat = self.millivolts < flat_mv and min(self._readings_mv) > 0

    @property
    def bars(self) -> int:
        return sum(self.millivolts >= step_mv for step_mv in _BAR_MV)
