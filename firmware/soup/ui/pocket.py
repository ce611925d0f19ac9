"""The one object that every flow is handed: screen, presses, lights, sound and saving."""

from time import ticks_diff, ticks_ms

from soup.logic import light, tunes
from soup.logic.choices import Settings
from soup.logic.keypad import NO_PRESS, B
from soup.ui import notices
from soup.ui.canvas import Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, TypeVar

    from soup.logic.record import Record
    from soup.ui.devices import Devices

    Draw = Callable[[Canvas], None]
    AnyRecord = TypeVar("AnyRecord", bound=Record)

GUARD_MS = 700  # How long a screen that must be seen ignores presses.

_BEAT_MS = 400
_REST_MS = 4900  # Idle animation has stopped by then.


class Back(Exception):
    """B was pressed."""


class Pocket:
    def __init__(self, devices: "Devices") -> None:
        self.devices = devices
        self.lights = devices.lights
        self.storage = devices.storage
        self.screen = Canvas(devices.display.buffer, devices.storage.read_art)
        self.game: "Record | None" = None  # The one being played, if any.
        self.unanswered_faults = 0  # Exceptions since a screen last got its press.
        self.cannot_save = False
        self._buttons = devices.buttons
        self._scene: object = None
        self._interruptions: "list[Exception]" = []
        self._notices: "list[Draw]" = []
        self.settings = self.load(Settings())
        self.apply_settings()

    async def ask(self, draw: "Draw", scene: object = None, guard_ms: int = 0) -> int:
        """Show a screen and return the press that answers it. B raises Back.

        A new screen first forgets earlier presses. Calls that name the same `scene` are one
        screen being updated, and lose none.
        """
        button = NO_PRESS
        while button == NO_PRESS:
            while self._notices:
                notice = self._notices.pop(0)
                self.sound(tunes.NOTICE)
                while await self._present(notice, None, GUARD_MS) == NO_PRESS:
                    pass
            button = await self._present(draw, scene, guard_ms)
        self.sound(tunes.CLICK)
        if button == B:
            raise Back
        return button

    async def _present(self, draw: "Draw", scene: object, guard_ms: int) -> int:
        """Animate a screen, let it rest, and return a press, or NO_PRESS if a notice came up."""
        began_ms = ticks_ms()
        notices_before = len(self._notices)
        if scene is None or scene is not self._scene:
            await self.show(draw)
            await self.ignore_presses(guard_ms)
        else:
            self.paint(draw)
        self._scene = scene
        lively = True
        while len(self._notices) == notices_before:
            button = await self.next_press(_BEAT_MS if lively else 0)
            if button != NO_PRESS:
                self.unanswered_faults = 0
                return button
            lively = lively and ticks_diff(ticks_ms(), began_ms) + _BEAT_MS < _REST_MS
            self.screen.beat = self.screen.beat + 1 if lively else 0
            self.paint(draw)
        return NO_PRESS

    def paint(self, draw: "Draw") -> None:
        self.screen.fill(0)
        draw(self.screen)
        self.devices.display.show()

    async def show(self, draw: "Draw") -> None:
        """Put a new screen on the glass, and forget the presses made before it could be seen."""
        self._scene = None
        self.screen.beat = 0
        self.paint(draw)
        await self.devices.display.shown()
        self._buttons.forget()

    async def next_press(self, timeout_ms: int = 0) -> int:
        """Return a press, or NO_PRESS after the timeout (0 for none) or an earlier nudge."""
        await self.linger(timeout_ms)
        return self._buttons.take()

    async def linger(self, timeout_ms: int) -> None:
        """Hold a frame of animation. A press cuts it short, and is kept for whoever asks next."""
        if not self._interruptions:
            await self._buttons.wait(timeout_ms)
        if self._interruptions:
            raise self._interruptions.pop(0)

    async def ignore_presses(self, duration_ms: int, but: int = NO_PRESS) -> bool:
        """Let time pass. Return True at once if the one button that is not ignored is pressed."""
        began_ms = ticks_ms()
        while (left_ms := duration_ms - ticks_diff(ticks_ms(), began_ms)) > 0:
            if await self.next_press(left_ms) == but != NO_PRESS:
                return True
        self._buttons.forget()
        return False

    def interrupt(self, error: Exception) -> None:
        """Raise an exception in the flow, at its next wait."""
        self._interruptions.append(error)
        self._buttons.nudge()

    def notify(self, notice: "Draw") -> None:
        """Show a notice before the flow's next question, or over the one being asked."""
        if notice not in self._notices:
            self._notices.append(notice)
            self._buttons.nudge()

    def sound(self, tune: "tuple[int, ...]") -> None:
        if self.settings.sound:
            self.devices.piezo.play(tune)

    def go_quiet(self) -> None:
        self.lights.play(light.GLOW, light.BLACK)
        self.devices.piezo.play(())

    def apply_settings(self) -> None:
        self.devices.display.set_contrast(self.settings.contrast)
        self.lights.set_brightness(self.settings.brightness)

    def load(self, record: "AnyRecord") -> "AnyRecord":
        """Return the record as it was saved, or with its defaults."""
        self.storage.load(record)
        return record

    def save(self, record: "Record") -> None:
        self._note_saving(self.storage.save(record))

    def discard(self, record: "Record") -> None:
        self._note_saving(self.storage.discard(record))

    def _note_saving(self, saved: bool) -> None:
        if not (saved or self.cannot_save):
            self.notify(notices.draw_cannot_save)
        self.cannot_save = not saved
