"""Turning samples of six bouncing contacts into presses."""

from soup.logic import const

UP, DOWN, LEFT, RIGHT, A, B, TAP = range(7)  # The last is a touch screen's, and no contact.
BUTTON_NAMES = ("up", "down", "left", "right", "a", "b")
NO_PRESS = -1

_SETTLE_MS = const(25)  # A worn contact bounces for 20.
_REPEAT_AFTER_MS = const(450)
_REPEAT_EVERY_MS = const(170)  # Two steps take over a third of a second, so nothing strobes.
_HOLD_FOR_B_MS = const(700)
_STUCK_MS = const(10_000)


class Keypad:
    """Believes a contact's first edge, so a press costs no waiting, and then lets it settle.

    Sets of buttons are bits in an integer, so that a sample allocates nothing.

    On a board without B, holding DOWN stands in for it. DOWN has been believed by then, so the
    hold counts as UP, which takes that step back, and then B.
    """

    def __init__(self, closed: int, fitted: int = 0x3F) -> None:
        self._stand_in = NO_PRESS if fitted >> B & 1 else DOWN
        self.down = closed  # Whatever is held from the start was never pressed.
        self._age_ms = [0] * len(BUTTON_NAMES)
        self._settling = True
        self._repeating = NO_PRESS
        self._repeat_at_ms = 0

    def sample(self, closed: int, elapsed_ms: int) -> int:
        """Take the contacts that are closed now, and return those that count as a press."""
        if not (closed or self.down or self._settling):
            return 0
        pressed = 0
        self._settling = False
        for button in range(len(BUTTON_NAMES)):
            bit = 1 << button
            age_ms = min(self._age_ms[button] + elapsed_ms, _STUCK_MS)
            if age_ms >= _SETTLE_MS and (closed ^ self.down) & bit:
                self.down ^= bit
                age_ms = 0
                if closed & bit:
                    pressed |= bit
                    self._repeating = button if button < A else NO_PRESS
                    stands_in = button == self._stand_in
                    self._repeat_at_ms = _HOLD_FOR_B_MS if stands_in else _REPEAT_AFTER_MS
            elif (
                button == self._repeating
                and closed & self.down & bit
                and self._repeat_at_ms <= age_ms < _STUCK_MS
            ):
                stands_in = button == self._stand_in
                pressed |= 1 << UP | 1 << B if stands_in else bit
                self._repeat_at_ms = _STUCK_MS if stands_in else age_ms + _REPEAT_EVERY_MS
            self._age_ms[button] = age_ms
            self._settling |= age_ms < _SETTLE_MS
        return pressed

    def stop_repeating(self) -> None:
        self._repeating = NO_PRESS
