"""Borrowing code for a while, for programs that are short of memory. Home has `_reading`."""

import gc
import sys

from soup.games.preload import forget_all_but


class Borrowed:
    """Modules first imported inside this `with` block are forgotten when it ends."""

    def __enter__(self) -> None:
        self._before = list(sys.modules)
        gc.collect()

    def __exit__(self, *_: object) -> None:
        forget_all_but(self._before)
