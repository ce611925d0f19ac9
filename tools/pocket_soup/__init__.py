"""The host tools of Pocket Soup: flash it, play it in a browser, run it on a virtual board."""

import sys

from pocket_soup.paths import FIRMWARE

sys.path.append(str(FIRMWARE))  # Host and device share the pure modules of `soup`.
