"""The task that keeps the glass equal to the frame buffer, sending only what changed."""

import asyncio

from micropython import const

from soup.logic.idle import AWAKE, DIM
from soup.logic.spans import changed_spans, split

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Protocol

    class Panel(Protocol):
        """What `Display` needs of a driver. Using the bus may raise OSError."""

        controller: str
        alternative: str  # What it is most often mistaken for, or nothing.

        @property
        def wiring_hint(self) -> str: ...
        def pages(self, canvas: bytearray) -> list[memoryview]: ...
        def refresh(self) -> None: ...
        async def power_up(self) -> None: ...
        async def start(self) -> None: ...
        def write(self, page: int, column: int, data: memoryview) -> None: ...
        def light(self, contrast: int) -> None: ...
        def may_have_restarted(self, new_screen: bool) -> bool: ...
        def switch_supply(self, on: bool) -> None: ...


_FRAME_BYTES = const(1024)
_CONTRASTS = const((1, 24, 72, 150, 255))  # Dimmed, then the four settings.
_RETRY_MS = const(500)
# The bus blocks every task. They are let in after this much, and so never within a cursor move.
_BURST_BYTES = const(400)


class Display:
    def __init__(self, profile: "dict[str, Any]") -> None:
        self._panel = oled = open_panel(profile["display"])
        self.controller = oled.controller
        self.alternative = oled.alternative
        self.buffer = bytearray(_FRAME_BYTES)
        self.missing = False
        self._pages = oled.pages(self.buffer)
        self._sent_pages = split(bytearray(_FRAME_BYTES), len(self._pages[0]))
        self._setting = 1
        self._wakefulness = AWAKE
        self._sent_contrast = 0
        self._started = False
        self._changed = asyncio.Event()
        self._settled = asyncio.Event()

    def show(self) -> None:
        self._settled.clear()
        self._changed.set()

    async def shown(self) -> None:
        """Wait until the buffer is on the glass, or it is clear that it cannot be."""
        if not self.missing:
            await self._settled.wait()

    def set_contrast(self, setting: int) -> None:
        self._setting = setting
        self.show()

    def set_wakefulness(self, level: int) -> None:
        self._wakefulness = level
        self.show()

    async def run(self) -> None:
        self._started = False
        try:
            await self._panel.power_up()
            while True:
                self._changed.clear()
                try:
                    await self._update()
                except OSError:
                    self._give_up()
                    await asyncio.sleep_ms(_RETRY_MS)
                    continue
                self.missing = False
                if not self._changed.is_set():
                    self._settled.set()
                    await self._changed.wait()
        except Exception:
            self._give_up()  # Or the flow would wait for this task for ever.
            raise

    async def _update(self) -> None:
        panel, pages, sent_pages = self._panel, self._pages, self._sent_pages
        contrast = 0
        if self._wakefulness <= DIM:
            contrast = _CONTRASTS[self._setting if self._wakefulness == AWAKE else 0]
        panel.refresh()
        changed = [page for page in range(len(pages)) if pages[page] != sent_pages[page]]
        if self._started and contrast == self._sent_contrast and not changed:
            return

        # A dark panel cannot say whether it lost power meanwhile, so lighting it starts it afresh.
        lighting = contrast and not self._sent_contrast
        new_screen = len(changed) == len(pages)
        whole = not self._started or lighting or (contrast and panel.may_have_restarted(new_screen))
        if whole:
            await panel.start()
            self._started = True
        burst_bytes = 0
        for page in range(len(pages)) if whole else changed:
            if burst_bytes >= _BURST_BYTES:
                burst_bytes = 0
                await asyncio.sleep_ms(0)
            new, sent = pages[page], sent_pages[page]
            for start, end in ((0, len(new)),) if whole else changed_spans(new, sent):
                panel.write(page, start, new[start:end])
                burst_bytes += end - start
            sent[:] = new
        if whole or contrast != self._sent_contrast:
            panel.light(contrast)
            self._sent_contrast = contrast

    def _give_up(self) -> None:
        if not self.missing:
            print(self._panel.wiring_hint)
        self.missing = True
        self._started = False
        self._settled.set()

    def switch_off(self) -> None:
        self._panel.switch_supply(False)


def open_panel(wiring: "dict[str, Any]") -> "Panel":
    """Only the driver that the profile needs is read into memory."""
    if wiring["controller"] == "sh1107":
        from soup.hw.display.sh1107 import SidewaysOled

        return SidewaysOled(wiring)
    from soup.hw.display.oled import Oled

    return Oled(wiring)
