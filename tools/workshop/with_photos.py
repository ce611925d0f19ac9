"""Runs `pocket-soup` for the make targets, adding the extra `photos` when a photo needs it."""

import importlib
import subprocess
import sys

from pocket_soup.cli import main

_NEEDS_PHOTOS = 3

try:
    main()
except SystemExit as ended:
    if ended.code != _NEEDS_PHOTOS:
        raise
    print("Running that for you, once...", file=sys.stderr)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--prefer-binary"]
    if failed := subprocess.call([*pip, "--editable", ".[photos]"]):
        sys.exit(failed)
    importlib.invalidate_caches()
    main()
