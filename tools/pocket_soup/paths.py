"""Where the firmware and the board profiles are, in a checkout or an installed package."""

import importlib
import sys
from pathlib import Path
from types import ModuleType

PACKAGE = Path(__file__).resolve().parent
_ROOT = PACKAGE if (PACKAGE / "firmware").is_dir() else PACKAGE.parent.parent
FIRMWARE = _ROOT / "firmware"
BOARDS = _ROOT / "boards"


def firmware_module(name: str) -> ModuleType:
    """Import a pure module of the firmware, so that host and device share one definition."""
    if str(FIRMWARE) not in sys.path:
        sys.path.append(str(FIRMWARE))
    return importlib.import_module(name)
