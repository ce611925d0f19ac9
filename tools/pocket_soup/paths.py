"""Where the firmware and the board profiles are, in a checkout or an installed package."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
_ROOT = PACKAGE if (PACKAGE / "firmware").is_dir() else PACKAGE.parent.parent
FIRMWARE = _ROOT / "firmware"
BOARDS = _ROOT / "boards"
