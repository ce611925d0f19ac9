"""Asking for the extra `photos`, which a bare install lacks."""

import os
import shlex
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import metadata

from pocket_soup.errors import SoupError

_IMPORTING = threading.Lock()  # Or a second thread may be handed a module that is half loaded.


class NeedsPhotos(SoupError):
    exit_status = 3  # The make targets then add the extra, and run the command again.


@contextmanager
def needing_photos(name: str) -> Iterator[None]:
    """Turn a failed import into the line that cures it."""
    try:
        with _IMPORTING:
            yield
    except ImportError as error:
        # Its packages are named one by one, since only the user knows where this tool came from.
        lines = (each.partition(";") for each in metadata.requires("pocket-soup") or ())
        packages = [package.strip() for package, _, marker in lines if "photos" in marker]
        join = subprocess.list2cmdline if os.name == "nt" else shlex.join
        line = join([sys.executable, "-m", "pip", "install", "--prefer-binary", *packages])
        raise NeedsPhotos(f"{name} needs the extra `photos`. Add it with:\n{line}") from error
