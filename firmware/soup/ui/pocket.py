"""The one object that every flow is handed. It asks the players, and tells them."""

from time import ticks_diff, ticks_ms

from micropython import const

from soup.logic import light, tunes
from soup.logic.keypad import NO_PRESS, A, B
from soup.ui.canvas import Canvas
from soup.ui.painter import Painter
from soup.ui.preferences import Preferences

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable, TypeVar

    from soup.logic.record import Record
    from soup.ui.canvas import Draw as Draw
    from soup.ui.devices import Devices

    AnyRecord = TypeVar("AnyRecord", bound=Record)

_QUESTION_MS = const(400)


class Back(Exception):
    """B was pressed."""


class Pocket:
    def __init__(self, devices: "Devices") -> None:
        self.devices = devices
        self.lights = devices.lights
        self.saves = devices.saves
        self.assets = devices.assets
        self._buttons = devices.buttons
        self.screen = Canvas(devices)
        self._painter = Painter(self.screen, devices.display)
        self.finger = None
        if devices.touch:
            from soup.ui.colour.finger import Finger

            self.finger = Finger(self.screen, devices, self._painter)
        self.preferences = Preferences(devices, self.screen)
        self.game: "Record | None" = None  # The one being played, if any.
        self.on_press: "Callable[[int], None] | None" = None  # Hears each answer to `ask` first.
        self.answers = 0  # How many there have been.
        self._interruptions: "list[Exception]" = []
        self._notices: "list[Draw]" = []

    async def ask(self, draw: "Draw", question: bool = False) -> int:
        """Show a screen and return the next press. B raises Back.

        A `question` interrupts play, so it takes no press until it can have been seen.
        """
        button = NO_PRESS
        while button == NO_PRESS:
            while self._notices:
                notice = self._notices.pop(0)
                self.sound(tunes.NOTICE)
                while await self._present(notice, True) == NO_PRESS:
                    pass
                self._buttons.forget()
            button = await self._present(draw, question)
        self.sound(tunes.CLICK)
        if self.on_press:
            self.on_press(button)
        if button == B:
            raise Back
        if button == A:
            await self._painter.hide_prompt()  # What follows may be slow, so this answers first.
        return button

    async def _present(self, draw: "Draw", question: bool) -> int:
        """Keep a screen alive, and return a press, or NO_PRESS if a notice came up."""
        painter = self._painter
        notices_before = len(self._notices)
        painter.start_waiting()
        if question:
            await self._let_it_be_seen(draw)
        while len(self._notices) == notices_before:
            self.paint(draw)
            button = await self.next_press(painter.next_frame_ms())
            if button != NO_PRESS:
                self.answers += 1
                painter.stop(button < A)
                return button
            painter.advance()
        return NO_PRESS

    async def _let_it_be_seen(self, draw: "Draw") -> None:
        self._painter.paint(draw, False)
        await self.devices.display.shown()
        began_ms = ticks_ms()
        while (left_ms := _QUESTION_MS - ticks_diff(ticks_ms(), began_ms)) > 0:
            await self.next_press(min(left_ms, self._painter.next_frame_ms() or left_ms))
            self._painter.paint(draw, False)
        self._buttons.forget()

    async def next_press(self, timeout_ms: int = 0) -> int:
        """Return a press, or NO_PRESS after the timeout (0 for none) or an earlier nudge."""
        await self.linger(timeout_ms)
        button = self._buttons.take()
        return self.finger.press(button) if self.finger else button

    async def any_tap(self, timeout_ms: int) -> bool:
        """Tell whether anything is pressed in time. This is for a clock, so drumming counts."""
        await self.linger(timeout_ms)
        return self._buttons.take_any()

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
        return False

    def interrupt(self, error: Exception) -> None:
        """Raise an exception in the flow, at its next wait."""
        self._interruptions.append(error)
        self._buttons.nudge()

    def paint(self, draw: "Draw") -> None:
        self._painter.paint(draw, self._buttons.a_would_count())

    async def show(self, draw: "Draw") -> None:
        """Put a new screen on the glass, and forget the presses made before it could be seen."""
        self._painter.stop()
        self.paint(draw)
        await self.devices.display.shown()
        self._buttons.forget()

    def animate(self, duration_ms: int) -> None:
        """Draw the next screen again and again for a while, with `motion_ms`. A press ends that."""
        self._painter.animate(duration_ms)

    def notify(self, notice: "Draw") -> None:
        """Show a notice before the flow's next question, or over the one being asked."""
        if notice not in self._notices:
            self._notices.append(notice)
            self._buttons.nudge()

    def announce(self, sentence: str, **fields: object) -> None:
        """Say what happened, in the chosen language, if the board has a voice."""
        if voice := self.devices.voice:
            voice.say(self.screen.words.say(sentence, **fields))

    def sound(self, tune: "tuple[int, ...]") -> None:
        if self.preferences.settings.sound:
            self.devices.piezo.play(tune)

    def go_quiet(self) -> None:
        self.lights.play(light.GLOW, light.BLACK)
        self.devices.piezo.play(())

    def load(self, record: "AnyRecord") -> "AnyRecord":
        """Return the record as it was saved, or with its defaults."""
        self.saves.load(record)
        return record

    def save(self, record: "Record") -> None:
        self.saves.save(record)
