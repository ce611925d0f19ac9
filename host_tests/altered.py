"""Building a copy of the firmware that a test has changed."""

import shutil
import tempfile
from pathlib import Path
from unittest.mock import patch

from pocket_soup import build
from pocket_soup.paths import FIRMWARE
from pocket_soup.profile.reading import load_profile


def source_of(path):
    return (FIRMWARE / path).read_text(encoding="utf-8")


def built_with(sources, board="devkit"):
    """Return a board's files, built with these sources added or in place of the firmware's own."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copytree(FIRMWARE, Path(folder, "firmware")))
        build.write_files({path: text.encode() for path, text in sources.items()}, copy)
        with patch.object(build, "FIRMWARE", copy):
            return build.device_files(load_profile(board))
