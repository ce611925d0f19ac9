"""The task that keeps the glass equal to the frame buffer, sending only what changed."""

import asyncio

from soup.hw.oled import PAGES, WIDTH, Oled
from soup.logic.idle import AWAKE, DIM
from soup.logic.spans import changed_spans

_CONTRASTS = (1, 24, 72, 150, 255)  # Dimmed, then the four settings.
_RETRY_MS = 500


class Display:
    def __init__(self, oled: Oled) -> None:
        self._oled = oled
        self.controller = oled.controller
        self.buffer = bytearray(WIDTH * PAGES)
        self.missing = False
        self._pages = _split(self.buffer)
        self._sent_pages = _split(bytearray(WIDTH * PAGES))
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
            await self._oled.power_up()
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
        contrast = 0
        if self._wakefulness <= DIM:
            contrast = _CONTRASTS[self._setting if self._wakefulness == AWAKE else 0]
        if self._started and contrast == self._sent_contrast and self._pages == self._sent_pages:
            return

        # A dark panel cannot say whether it lost power meanwhile, so lighting it starts it afresh.
        lighting = contrast and not self._sent_contrast
        new_screen = all(self._pages[page] != self._sent_pages[page] for page in range(PAGES))
        whole = not self._started or lighting or self._oled.may_have_restarted(new_screen)
        if whole:
            await self._oled.start()
            self._started = True
        for page in range(PAGES):
            new, sent = self._pages[page], self._sent_pages[page]
            if whole or new != sent:
                for start, end in [(0, WIDTH)] if whole else changed_spans(new, sent):
                    self._oled.write(page, start, new[start:end])
                sent[:] = new
                await asyncio.sleep_ms(0)  # The bus blocks every task: let them in between pages.
        if whole or contrast != self._sent_contrast:
            self._oled.light(contrast)
            self._sent_contrast = contrast

    def _give_up(self) -> None:
        if not self.missing:
            print(self._oled.wiring_hint)
        self.missing = True
        self._started = False
        self._settled.set()

    def switch_off(self) -> None:
        self._oled.switch_supply(False)


def _split(buffer: bytearray) -> "list[memoryview]":
    view = memoryview(buffer)
    return [view[page * WIDTH : (page + 1) * WIDTH] for page in range(PAGES)]
